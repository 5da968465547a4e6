//! JavaScript, under Node.js.

use super::workspace::{Workspace, split};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::program::Program;
use crate::limits::MB;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    interpreters: &["node", "nodejs"],
    package: "Node.js",
    compile: |workspace| workspace.run_on_file("node --check"),
    program,
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory),
    full_heap: Some("JavaScript heap out of memory"),
    libraries: &[(FILE, "\\dev\\stdin", "readFileSync(0) works on every system")],
    opens_a_file: "readFileSync",
    prints_nothing: "an answer that is never printed",
    ..UNKNOWN
};

const FILE: &str = "no such file or directory, open ";

fn program(workspace: &Workspace) -> Result<Program, Failure> {
    // node is linked with 1 MB on Windows, and it needs a part of the stack for itself.
    let stack = workspace.stack.unwrap_or(MB);
    let usable = stack.min(1024 * MB) / 16 * 15 / 1024;
    let heap = workspace.memory / MB;
    let judge = workspace.by_judge("", "ONLINE_JUDGE ATCODER");
    let command = format!("node --max-old-space-size={heap} --stack-size={usable} Main.js {judge}");
    Ok(workspace.program(split(&command), Some(stack)))
}
