//! `check` on folders as judges and tools lay them out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Run, assert_has, command, feed, scratch};

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn check(arguments: &str, folder: &Path) -> Run {
    feed(command(&format!("check {arguments}")).current_dir(folder), "")
}

/// Each line of the output, without its time.
fn lines(run: &Run) -> Vec<String> {
    let without_time = |line: &str| match line.split_once(" ms  ") {
        Some((start, rest)) => format!("{} {}", start[..4].trim(), rest.replace('\\', "/")),
        None => line.to_owned(),
    };
    run.stdout.lines().map(without_time).collect()
}

#[test]
fn every_layout_is_found_and_compared() {
    for (input, expected) in [
        ("a.in", "a.out"),
        ("data/secret/a.b.in", "data/secret/a.b.ans"),
        ("A.IN", "A.OUT"),
        ("D/in/hand_01.txt", "D/out/hand_01.txt"),
        ("in/01", "out/01"),
        ("in/a.txt", "out/a"),
        ("in/a.in", "out/a.out"),
        ("input1.txt", "output1.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("tests/01", "tests/01.a"),
        ("out/1.in", "out/1.out"),
        ("in/1.txt", "out/1.ans"),
        ("INPUT1.TXT", "OUTPUT1.TXT"),
    ] {
        let others = [
            ("input.rs", "x"),
            ("in/README.md", "x"),
            ("._a.in", "x"),
            (".git/1.in", "x"),
            ("2024", "x"),
            ("in/a.2", "x"),
        ];
        for (answer, code, summary) in
            [("92", 0, "1 passed, 0 failed"), ("9", 1, "0 passed, 1 failed")]
        {
            let files = [&[(input, "8"), (expected, answer)], &others[..]].concat();
            let run = check("queens . ./.", &folder("layout", &files));
            let lines = lines(&run);
            assert_eq!((run.code, lines.len()), (Some(code), 2), "{input}: {run:?}");
            assert!(lines[0].contains(input) && lines[1] == summary, "{input}: {run:?}");
        }
    }
}

#[test]
fn each_case_gets_a_line_in_natural_order_whatever_the_others_do() {
    let sample = "2 8 0 0 7 0 8 0 0 1 2";
    let files = [
        ("1.in", sample),
        ("1.out", "\u{feff}5 \r\n1\r\n\r\n\x1a"),
        ("2.in", sample),
        ("2.out", "5 3"),
        ("3.in", sample),
        ("3.out", "5"),
        ("10.in", "1 eight"),
        ("10.out", "5"),
        ("11.in", sample),
        ("12.in", sample),
    ];
    let folder = folder("mixed", &files);
    fs::write(folder.join("12.out"), b"\xff\xfe5\0\n\x001\0").unwrap();
    let expected = [
        "ok 1.in",
        "FAIL 2.in: value 2: expected \"3\", got \"1\"",
        "FAIL 3.in: value 2: expected nothing, got \"1\"",
        "FAIL 10.in: line 1, case 1: expected the board's side (a whole number from 1 to 5000), found \"eight\"",
        "? 11.in: no expected file; the answer is 5 1",
        "ok 12.in",
        "1 input with no expected file",
        "2 passed, 3 failed",
    ];
    // A shell's `*` names the expected files too.
    let names = files.map(|(name, _)| name).join(" ");
    let run = check(&format!("knight --method textbook {names} 1.in"), &folder);
    assert_eq!((run.code, lines(&run)), (Some(1), expected.map(String::from).to_vec()));
}

#[test]
fn a_path_may_start_inside_the_input_folder() {
    let folder = folder("inside", &[("in/a.txt", "8"), ("out/a.txt", "92")]).join("in");
    for path in [".", "a.txt"] {
        assert_has(&check(&format!("queens {path}"), &folder).stdout, &["1 passed, 0 failed"]);
    }
}

#[test]
fn finding_nothing_is_an_error() {
    let folder = folder("nothing", &[("notes.txt", "8")]);
    let run = check("queens .", &folder);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    assert_has(&run.stderr, &["found no case", "NAME.in", "in/NAME", "input1.txt", "01.a"]);
    assert_has(&check("queens missing", &folder).stdout, &["FAIL", "cannot read \"missing\""]);
}

#[cfg(unix)]
#[test]
fn links_and_odd_names_do_no_harm() {
    let folder = folder("links", &[("a\x1b[2J\n.in", "8"), ("a\x1b[2J\n.out", "92")]);
    for (target, link) in [(".", "loop"), ("self", "self"), ("nowhere", "b.in")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let lines = lines(&check("queens .", &folder));
    assert_has(&lines[0], &["FAIL ./b.in: cannot read"]);
    assert_eq!(lines[1..], ["ok ./a/u{1b}[2J/n.in", "1 passed, 1 failed"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress() {
    let mut check = command("check queens .");
    check.current_dir(folder("progress", &[("1.in", "8"), ("1.out", "92")]));
    assert_has(&crate::terminal::screen(check, ""), &["] 1/1", "1 passed, 0 failed\n"]);
}
