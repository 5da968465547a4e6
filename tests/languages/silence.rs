//! A program that never prints is asked only about the causes that are still possible.

use libtest_mimic::Trial;

use crate::common::{Run, assert_has, assert_lacks, command, feed};
use crate::helpers::{assert_verdict, first_paragraph, judge, judge_main, saved};
use crate::{PYTHON, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_script_that_has_read_gets_its_smallest_input, &[PYTHON, "node"]),
        quick(a_program_that_writes_a_file_is_asked_about_standard_output, &["gcc"]),
        quick(a_writer_that_is_not_flushed_is_asked_about_after_a_read, &["javac", "cargo"]),
        quick(a_script_that_lacks_its_file_is_asked_only_about_that, &[PYTHON, "node"]),
        quick(java_or_rust_that_lacks_its_file_is_asked_only_about_that, &["javac", "cargo"]),
        quick(another_crash_is_not_taken_for_a_missing_input, &[PYTHON, "javac"]),
        quick(a_program_that_has_not_read_is_asked_why, &[PYTHON, "node", "gcc"]),
        quick(without_a_sign_of_a_file_that_question_comes_last, &[PYTHON, "javac"]),
        quick(a_crash_is_not_asked_about_the_line_that_prints, &["gcc"]),
        quick(a_command_may_have_read_its_input_unseen, &[PYTHON]),
    ]
}

const REACHED: &str = "Is the line that prints the answer reached?";
const A_FILE: &str = "Does it read a file instead";

fn judge_text(problem: &str, path: &str, text: &str) -> Run {
    judge(problem, saved(path, text))
}

#[track_caller]
fn assert_silent_after_reading(run: &Run, input: &str) {
    let input = format!("\nInput, shrunk:\n    {input}\n");
    assert_verdict(run, "WA", &[&input, "\nExpected:\n", "\nActual:\n    (nothing)"]);
    assert_has(first_paragraph(run), &["printed nothing", REACHED, "go to standard output"]);
    assert_lacks(&run.stdout, &["standard input", A_FILE, "never called", "array"]);
}

#[track_caller]
fn assert_only_the_file(run: &Run, error: &str, function: &str) {
    assert_verdict(run, "RE", &[error]);
    assert_has(first_paragraph(run), &[A_FILE, function, "standard input"]);
    assert_eq!(run.stdout.matches('?').count(), 1, "{run:?}");
    assert_lacks(&run.stdout, &["never", "flush", "\nInput"]);
}

fn a_script_that_has_read_gets_its_smallest_input() {
    let run = judge_text("knight", "has-read/a.py", "if input() == 3: print(5)");
    assert_silent_after_reading(&run, "1\n    4");
    for place in [
        "0",
        #[cfg(unix)]
        "'/dev/stdin'",
    ] {
        let text = format!("if (require('fs').readFileSync({place}) === 8) console.log(92)");
        assert_silent_after_reading(&judge_text("queens", "has-read/a.js", &text), "1");
    }
}

fn a_program_that_writes_a_file_is_asked_about_standard_output() {
    let body = r#"freopen("output.txt", "w", stdout); scanf("%d", &n); puts("92");"#;
    assert_silent_after_reading(&judge_main("queens", "writes/a.c", body), "1");
}

fn a_writer_that_is_not_flushed_is_asked_about_after_a_read() {
    let java = "class Main { public static void main(String[] a) throws Exception {
        READ; new java.io.PrintWriter(System.out).print(92); } }";
    let rust = "use std::io::*; fn main() { READ; let mut out = BufWriter::new(stdout());
        write!(out, \"92\"); std::process::exit(0) }";
    for (path, text, read) in [
        ("unflushed/a.java", java, "System.in.read()"),
        ("unflushed/a.rs", rust, "read_to_string(stdin())"),
    ] {
        let run = judge_text("queens", path, &text.replace("READ", read));
        assert_silent_after_reading(&run, "1");
        assert_has(first_paragraph(&run), &["flushed"]);
        let run = judge_text("queens", path, &text.replace("READ", ""));
        assert_verdict(&run, "WA", &["read nothing", A_FILE]);
        assert_lacks(&run.stdout, &["flushed"]);
    }
}

fn a_script_that_lacks_its_file_is_asked_only_about_that() {
    let run = judge_text("queens", "no-file/a.py", "open('input.txt')");
    assert_only_the_file(&run, "FileNotFoundError", "`open`");
    let run = judge_text("queens", "no-file/a.js", "require('fs').readFileSync('input.txt')");
    assert_only_the_file(&run, "ENOENT", "`readFileSync`");
}

fn java_or_rust_that_lacks_its_file_is_asked_only_about_that() {
    for (code, error) in [
        ("System.setIn(new java.io.FileInputStream(\"in.txt\"))", "FileNotFoundException"),
        ("java.nio.file.Files.size(java.nio.file.Paths.get(\"in.txt\"))", "NoSuchFileException"),
    ] {
        let text = format!(
            "class Main {{ public static void main(String[] a) throws Exception {{ {code}; }} }}"
        );
        let run = judge_text("queens", "no-file-built/a.java", &text);
        assert_only_the_file(&run, error, "`System.setIn`");
    }
    let caught = "class Main { public static void main(String[] a) {
        try { new java.io.FileReader(\"in.txt\"); } catch (Exception e) { e.printStackTrace(); } } }";
    let run = judge_text("queens", "no-file-built/a.java", caught);
    assert_eq!((run.stdout.contains(A_FILE), run.stdout.matches('?').count()), (true, 1));
    let text = "fn main() { std::fs::File::open(\"in.txt\").unwrap(); }";
    let run = judge_text("queens", "no-file-built/a.rs", text);
    assert_only_the_file(&run, "NotFound", "`File::open`");
}

fn another_crash_is_not_taken_for_a_missing_input() {
    let java = "class MyFile { public static void main(String[] a) { a[0].length(); } }";
    for (path, text) in
        [("no-input/a.py", "input(); open('logs/a.txt', 'w')"), ("no-input/a.java", java)]
    {
        let run = judge_text("queens", path, text);
        assert_verdict(&run, "RE", &["Input, shrunk:\n    1\n", "Standard error"]);
        assert_lacks(&run.stdout, &["standard input", "?"]);
    }
}

fn a_program_that_has_not_read_is_asked_why() {
    for (path, text) in [
        ("not-read/a.py", "def main(): print(input())"),
        ("not-read/a.js", "function solution(n) { return 92 }"),
    ] {
        let run = judge_text("queens", path, text);
        let questions = [A_FILE, "a main function that is never called?"];
        assert_has(first_paragraph(&run), &[&["read nothing"][..], &questions].concat());
        assert_lacks(&run.stdout, &["\nInput", "written in the code"]);
    }
    // The built program shows whether C opens a file.
    for (opening, count) in [("freopen(\"input.txt\", \"r\", stdin);", 1), ("", 0)] {
        let run = judge_main("queens", "not-read/a.c", opening);
        assert_verdict(&run, "WA", &["read nothing", "printed nothing"]);
        assert_eq!(run.stdout.matches("freopen").count(), count, "{run:?}");
    }
}

fn without_a_sign_of_a_file_that_question_comes_last() {
    for (path, text) in [
        ("file-last/a.py", "def main(): print(input())"),
        ("file-last/a.py", "try: print(open('input.txt').read())\nexcept OSError: pass"),
        ("file-last/a.java", "class Main { public static void main(String[] a) {} }"),
    ] {
        let run = judge_text("queens", path, text);
        assert_verdict(&run, "WA", &[A_FILE]);
        let (before, after) = run.stdout.split_once(A_FILE).unwrap();
        assert_has(before, &["called?"]);
        assert_eq!(after.matches('?').count(), 1, "{run:?}");
        assert_lacks(&run.stdout, &["such file", "its file", "fix that first"]);
    }
}

fn a_crash_is_not_asked_about_the_line_that_prints() {
    for (end, may_be_an_index) in [
        #[cfg(unix)]
        ("abort();", true),
        ("return 1;", false),
    ] {
        let run = judge_main("queens", "silent-crash/a.c", &format!("scanf(\"%d\", &n); {end}"));
        assert_verdict(&run, "RE", &["printed nothing", "Input, shrunk:\n    1\n"]);
        assert_eq!(run.stdout.contains("outside an array?"), may_be_an_index, "{run:?}");
        assert_lacks(&run.stdout, &[REACHED, "standard output", "freopen"]);
    }
}

fn a_command_may_have_read_its_input_unseen() {
    let judge =
        |text| feed(command(&format!("judge queens --time-limit 60 -- {PYTHON} -c")).arg(text), "");
    assert_silent_after_reading(&judge("input()"), "1");
    let run = judge("def main(): print(input())");
    assert_verdict(&run, "WA", &[A_FILE, "never called?", REACHED, "\nInput"]);
    assert_lacks(&run.stdout, &["read nothing"]);
    // A script with a bad `#!` line does not end normally.
    #[cfg(unix)]
    {
        let run = feed(&mut command("judge queens --time-limit 60 -- true"), "");
        assert_verdict(&run, "WA", &["printed nothing"]);
        assert_lacks(&run.stdout, &["CRLF"]);
    }
    assert_only_the_file(&judge("open('no-such-input.txt')"), "FileNotFoundError", "`open`");
}
