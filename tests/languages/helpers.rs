//! Saves a source file and judges it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{Run, assert_has, command, feed, scratch};

pub fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/submissions/{name}")).unwrap()
}

/// A fixture with one piece of its text replaced.
pub fn edited(name: &str, old: &str, new: &str) -> String {
    assert_has(&fixture(name), &[old]);
    fixture(name).replacen(old, new, 1)
}

/// Writes a file into an empty folder. `path` is the folder's name and the file's.
pub fn saved(path: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let (folder, name) = path.split_once('/').unwrap();
    let path = scratch(folder).join(name);
    fs::write(&path, text).unwrap();
    path
}

/// The time limit is one that a slow machine does not reach by accident.
pub fn judge_command(arguments: &str, source: impl AsRef<Path>) -> Command {
    let mut judge = command(&format!("judge {arguments} --time-limit 60"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    judge.arg(source.as_ref()).env("XDG_CACHE_HOME", cache).env_remove("CC").env_remove("CXX");
    judge
}

pub fn judge(arguments: &str, source: impl AsRef<Path>) -> Run {
    feed(&mut judge_command(arguments, source), "")
}

/// Judges a C or C++ file with this body of `main`, which starts on line 4.
pub fn judge_main(arguments: &str, path: &str, body: &str) -> Run {
    let header = if path.ends_with(".c") { "stdlib.h" } else { "fstream" };
    let text =
        format!("#include <stdio.h>\n#include <{header}>\nint main() {{ int n = 0;\n{body} }}");
    judge(arguments, saved(path, text))
}

/// Judges a C++ file with a shell script for its compiler.
#[cfg(unix)]
pub fn judge_with(script: &str, source: &Path) -> Run {
    let compiler = source.with_file_name("cxx");
    crate::common::write_script(&compiler, &format!("#!/bin/sh\n{script}"));
    feed(judge_command("robot", source).env("CXX", compiler), "")
}

/// Judges after a shell's command, such as `ulimit`, has changed what the judge inherits.
#[cfg(unix)]
pub fn judge_after(setting: &str, arguments: &str, source: impl AsRef<Path>) -> Run {
    use std::process::Stdio;

    let judge = judge_command(arguments, source);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setting} && exec \"$0\" \"$@\"")]);
    shell.arg(judge.get_program()).args(judge.get_args()).env_remove("CC").env_remove("CXX");
    feed(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

#[track_caller]
pub fn assert_verdict(run: &Run, verdict: &str, parts: &[&str]) {
    assert!(run.stdout.starts_with(verdict), "{run:?}");
    assert_eq!(run.code, Some(i32::from(verdict != "AC")));
    assert_has(&run.stdout, parts);
}

#[track_caller]
pub fn assert_not_judged(run: &Run, parts: &[&str]) {
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{run:?}");
    assert_has(&run.stderr, parts);
}

pub fn peak_megabytes(run: &Run) -> u32 {
    run.stdout.split_once("Peak memory ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// The top of a report, which is all that a reader may look at.
pub fn first_paragraph(run: &Run) -> &str {
    run.stdout.split("\n\n").next().unwrap()
}
