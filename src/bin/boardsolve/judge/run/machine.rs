//! A crash gets no verdict if this machine may be its cause.

use std::env;

use super::{Run, Runner, Verdict};
use crate::failure::Failure;
use crate::judge::languages::Language;
use crate::judge::languages::tools::{dev_stdin, libraries};
use crate::judge::process::system::{describe, may_be_a_stack_overflow};
use crate::limits::MB;

/// A crash on the input named `test` is an error if we may lack something that the judge had.
pub fn check(runner: &Runner, run: &Run, test: &str) -> Result<(), Failure> {
    let Runner { conditions, program, .. } = runner;
    let Verdict::RuntimeError(status) = run.verdict else { return Ok(()) };
    let execution = &run.execution;
    for errors in [&execution.stderr.text, &program.build_errors.text] {
        libraries::check(conditions.language, conditions.problem, errors)?;
    }
    dev_stdin::check(conditions.problem, &execution.stderr.text)?;
    check_the_dlls(status.code().unwrap_or(0).cast_unsigned())?;

    let stack = stack_on(env::consts::OS, conditions.language, program.stack);
    let Some(stack) = stack.filter(|&stack| stack < conditions.memory) else {
        return Ok(());
    };
    // An interpreter alone can hold more than a small stack, so the kind of crash must fit too.
    let could_be_the_stack = may_be_a_stack_overflow(status)
        || conditions.language.says(|it| it.full_stack, &execution.stderr.text);
    if !could_be_the_stack || execution.memory < stack {
        return Ok(());
    }
    let advice = if cfg!(target_os = "linux") {
        "Raise the hard limit that `ulimit -Hs` shows, or judge it on another machine"
    } else {
        "Judge it on Linux"
    };
    Err(Failure::NoVerdict(format!(
        "the program may have filled this system's stack of {} MB, and the \
         judge's stack has {} MB\nOn {test}, it used {} MB and ended with {}.\n{advice}. If the \
         recursion never ends, it would fail there too.",
        stack / MB,
        conditions.memory / MB,
        execution.memory.div_ceil(MB),
        describe(status),
    )))
}

/// Windows ends a program with these codes if a DLL is missing, lacks a function, or is for another
/// processor. No other system has such large codes.
fn check_the_dlls(code: u32) -> Result<(), Failure> {
    if !matches!(code, 0xc000_0135 | 0xc000_0139 | 0xc000_007b) {
        return Ok(());
    }
    Err(Failure::NoVerdict(format!(
        "Windows could not load a DLL that the program needs (exit code {code:#x})\n\
         If MinGW built it, put that compiler's own folder first on PATH, and judge it again. \
         Git Bash may put another MinGW first."
    )))
}

/// A stack that is fixed in the interpreter overrides the one that we have `allowed`.
fn stack_on(system: &str, language: &Language, allowed: Option<u64>) -> Option<u64> {
    let fixed = language.fixed_stacks.iter().find(|&&(name, _)| name == system);
    fixed.map(|&(_, bytes)| bytes).or(allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dll_that_cannot_be_loaded_gives_no_verdict() {
        for code in [0xc000_0135, 0xc000_0139, 0xc000_007b] {
            let result = check_the_dlls(code);
            assert!(matches!(result, Err(Failure::NoVerdict(why)) if why.contains("on PATH")));
        }
        assert!([1, 0x35, 0xc000_0005].into_iter().all(|code| check_the_dlls(code).is_ok()));
    }

    #[test]
    fn cpython_keeps_its_own_stack_on_macos_and_windows() {
        let stacks = |command: &str| {
            let language = Language::of_command(command.as_ref());
            ["linux", "macos", "windows"].map(|system| stack_on(system, language, Some(64 * MB)))
        };
        assert_eq!(stacks("python3"), [64, 16, 2].map(|size| Some(size * MB)));
        assert_eq!(stacks("pypy3"), [Some(64 * MB); 3]);
    }
}
