//! Runs the real binary.
#![allow(dead_code, reason = "each test program uses a different part")]

use std::fs;
use std::io::Write;
use std::path::{self, PathBuf};
use std::process::{Command, Stdio};

use boardsolve::knight::Case;
use libtest_mimic::{Arguments, Completion, Trial};

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardsolve");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `boardsolve` with the words of `arguments`, and all three streams piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading before the end.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(arguments), input)
}

/// The standard output of a run that must succeed without a word on standard error.
#[track_caller]
pub fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{arguments}");
    run.stdout
}

/// The one-line message of a run that must exit with 1 and print nothing.
#[track_caller]
pub fn refusal(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""), "{arguments}: {run:?}");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    run.stderr
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}

/// After a deliberate change, run with `UPDATE_SNAPSHOTS=1` and look at the difference.
#[track_caller]
pub fn assert_snapshot(name: &str, text: &str) {
    let path = format!("tests/fixtures/snapshots/{name}");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert_eq!(text, fs::read_to_string(&path).unwrap(), "{path}");
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let path = path::absolute(env!("CARGO_TARGET_TMPDIR")).unwrap().join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

#[cfg(unix)]
pub fn write_script(path: &path::Path, text: &str) {
    // Writing in a child keeps the file from being open in our other threads' children.
    let mut writer = Command::new("sh");
    writer.args(["-c", "printf %s \"$1\" > \"$0\" && chmod +x \"$0\""]).arg(path).arg(text);
    assert!(writer.status().unwrap().success());
}

/// A test that shows as ignored, with the reason.
pub fn ignored(name: impl Into<String>, reason: impl ToString) -> Trial {
    // The flag hides the reason, so it is set only for those who go by it: cargo-nextest, which
    // reads a list, and `--ignored`.
    let Arguments { list, ignored, .. } = Arguments::from_args();
    let completion = Completion::ignored_with(reason);
    Trial::ignorable_test(name, || Ok(completion)).with_ignored_flag(list || ignored)
}

/// A whole input in the judge's format.
pub fn knight_input(cases: &[Case]) -> String {
    format!("{}\n", cases.len()) + &String::from_iter(cases.iter().map(Case::to_string))
}

/// OEIS A000170, from N = 1.
pub const QUEENS: [u128; 20] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
];
