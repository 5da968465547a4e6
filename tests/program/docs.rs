//! Runs every `console` block of the README and the docs, and compares it with what it prints now.
//! After a deliberate change, run with `UPDATE_SNAPSHOTS=1` and look at the difference.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const FAILURES: [&str; 3] = ["error:", "WA", "FAIL "];

/// The block's commands, each followed by its output. A command must succeed, unless its output
/// tells of an error or a rejection, and then it must fail.
fn transcript(block: &str, folder: &Path) -> String {
    let binaries = Path::new(crate::common::BINARY).parent().unwrap().display();
    let mut text = String::new();
    for command in block.lines().filter_map(|line| line.strip_prefix("$ ")) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(folder);
        let output =
            shell.env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap())).output();
        let output = output.unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let tells_of_failure =
            printed.lines().any(|line| FAILURES.iter().any(|word| line.starts_with(word)));
        // The exit code of a pipe is that of its last command.
        let must_fail = tells_of_failure && !command.contains("| head");
        assert_eq!(output.status.code(), Some(i32::from(must_fail)), "{command}\n{printed}");
        text += &format!("$ {command}\n{printed}");
    }
    text
}

/// The lines without the times and sizes that differ from run to run.
fn without_measurements(text: &str) -> Vec<String> {
    let without_measurement = |line: &str| {
        let mut words: Vec<_> = line.split_whitespace().collect();
        for at in 1..words.len() {
            if ["s", "ms", "MB"].contains(&words[at]) {
                words[at - 1] = "?";
            }
        }
        words.join(" ")
    };
    let exact = |line: &str| ![" s ", " ms", " MB "].iter().any(|unit| line.contains(unit));
    text.lines()
        .map(|line| if exact(line) { line.into() } else { without_measurement(line) })
        .collect()
}

#[test]
fn examples_are_current() {
    let folder = crate::common::scratch("docs");
    fs::create_dir(folder.join("target")).unwrap();
    std::os::unix::fs::symlink(fs::canonicalize("tests").unwrap(), folder.join("tests")).unwrap();

    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut blocks = 0;
    for page in pages.chain([PathBuf::from("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let mut updated = text.clone();
        for block in text.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next())
        {
            let now = transcript(block, &folder);
            if env::var_os("UPDATE_SNAPSHOTS").is_some() {
                updated = updated.replace(block, &now);
                fs::write(&page, &updated).unwrap();
            } else {
                assert_eq!(
                    without_measurements(block),
                    without_measurements(&now),
                    "{}",
                    page.display()
                );
            }
            blocks += 1;
        }
    }
    assert!(blocks >= 10, "only {blocks} examples were found");
}
