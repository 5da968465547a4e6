//! Tells whether a program failed because it did not read standard input.

use std::fs;

use crate::judge::languages::tools::workspace::{Build, Workspace};
use crate::judge::run::Run;
use crate::judge::run::history::History;

/// With any of these, a program can read the input and still leave our position in it at the start.
const UNSEEN_READS: [&str; 9] = [
    "dev/stdin",
    "/fd/0",
    "freopen(NULL",
    "freopen(nullptr",
    "freopen(0",
    "mmap",
    "MapMode",
    "rewind",
    "seek",
];

/// Why we think that the program was never going to read its input.
#[derive(Clone, Copy, PartialEq)]
pub enum Unread {
    OpensAFile,
    EndedNormally,
}

pub fn unread_input(workspace: &Workspace, history: History, run: &Run) -> Option<Unread> {
    let may_read_unseen = UNSEEN_READS.iter().any(|word| workspace.source.text.contains(word));
    if history.has_read_its_input() || may_read_unseen {
        None
    } else if opens_a_file(workspace) {
        Some(Unread::OpensAFile)
    } else if run.execution.succeeded() {
        Some(Unread::EndedNormally)
    } else {
        // It may have crashed or passed a limit before its first read, for a cause of its own.
        None
    }
}

/// Many files keep a `freopen` in a comment or under `#ifndef ONLINE_JUDGE`, where it does no harm.
/// So the name must be in the built program too.
fn opens_a_file(workspace: &Workspace) -> bool {
    let is_in_the_program = |name| {
        let program = fs::read(workspace.executable(Build::Judged)).unwrap_or_default();
        String::from_utf8_lossy(&program).contains(name)
    };
    let names = workspace.language.opens_a_file_quietly;
    names.iter().any(|&name| workspace.source.text.contains(name) && is_in_the_program(name))
}
