//! JavaScript, under Node.js.

use std::fs;

use super::tools::dev_stdin;
use super::tools::libraries::Library;
use super::tools::workspace::{Workspace, split};
use super::{IS_MAIN_CALLED, Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, no_temporary_file};
use crate::judge::process::program::Program;
use crate::limits::MB;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    interpreters: &["node", "nodejs"],
    package: "Node.js",
    compile,
    program,
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory),
    full_heap: Some("JavaScript heap out of memory"),
    full_stack: Some(STACK_OVERFLOW),
    too_deep: Some(STACK_OVERFLOW),
    libraries: &[Library {
        prefixes: &[dev_stdin::NO_SUCH_FILE],
        names: "\\dev\\stdin",
        advice: dev_stdin::ADVICE,
    }],
    atcoder_libraries: &[Library {
        prefixes: &["Cannot find module ", "Cannot find package "],
        names: "ac-library-js data-structure-typed immutable lodash mathjs tstl",
        advice: "install it with npm, and put that node_modules on NODE_PATH for `require`",
    }],
    opens_a_file: "`readFileSync`",
    no_such_file: &["ENOENT"],
    if_it_never_reads: IS_MAIN_CALLED,
    ..UNKNOWN
};

const STACK_OVERFLOW: &str = "Maximum call stack size exceeded";

fn compile(workspace: &mut Workspace) -> Result<Execution, Failure> {
    // Without one of our own, node would obey a package.json in any folder above.
    fs::write(workspace.folder.path().join("package.json"), "{}").map_err(no_temporary_file)?;
    workspace.run_on_file("node --check")
}

fn program(workspace: &Workspace) -> Result<Program, Failure> {
    let (stack, usable) = stack_and_flag(workspace.stack);
    let heap = workspace.memory / MB;
    let judge = workspace.by_judge("", "ONLINE_JUDGE ATCODER");
    let command = format!("node --max-old-space-size={heap} --stack-size={usable} Main.js {judge}");
    Ok(workspace.program(split(&command), Some(stack)))
}

/// The bytes of node's stack, and how many KB of them the program may use.
fn stack_and_flag(systems_stack: Option<u64>) -> (u64, u64) {
    // On Windows the linker sets the stack, and node has had 8 MB there since version 19.
    let stack = systems_stack.unwrap_or(8 * MB);
    // node needs a part of the stack for itself.
    (stack, stack.min(1024 * MB) / 16 * 15 / 1024)
}

#[cfg(test)]
mod tests {
    #[test]
    fn on_windows_a_program_gets_most_of_8_mb() {
        assert_eq!(super::stack_and_flag(None), (8 << 20, 7680));
    }
}
