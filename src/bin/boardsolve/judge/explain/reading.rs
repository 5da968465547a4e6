//! Tells whether a failing program has read standard input.

use std::fs;

use crate::judge::languages::tools::workspace::{Build, Workspace};
use crate::judge::report::input_output::Reading;
use crate::judge::session::FailedTest;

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

pub fn reading<T>(failed: &FailedTest<T>) -> Reading {
    let FailedTest { run, history, runner, workspace, .. } = failed;
    let language = runner.conditions.language;
    if history.has_read_its_input() {
        return Reading::Done;
    }
    let is_in_the_errors = |message| run.execution.stderr.text.contains(message);
    if history.was_always_silent() && language.no_such_file.iter().any(is_in_the_errors) {
        return Reading::MissingFile;
    }
    let Some(workspace) = workspace else { return Reading::Unknown };
    let code = workspace.source.without_comment_lines(language.comments);
    if UNSEEN_READS.iter().any(|word| code.contains(word)) {
        Reading::Done
    } else if opens_a_file(workspace, &code) {
        Reading::OpensAFile
    } else {
        Reading::Nothing
    }
}

/// Many files keep a `freopen` under `#ifndef ONLINE_JUDGE`, where it does no harm. So the name
/// must be in the built program too.
fn opens_a_file(workspace: &Workspace, code: &str) -> bool {
    let is_in_the_program = |name| {
        let program = fs::read(workspace.executable(Build::Judged)).unwrap_or_default();
        String::from_utf8_lossy(&program).contains(name)
    };
    let names = workspace.language.opens_a_file_quietly;
    names.iter().any(|&name| code.contains(name) && is_in_the_program(name))
}
