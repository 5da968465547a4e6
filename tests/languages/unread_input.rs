//! A program that has not read its input is told so, and no other program is.

use libtest_mimic::Trial;

use crate::common::{Run, assert_has, command, feed};
use crate::helpers::{assert_verdict, edited, first_paragraph, judge, saved};
use crate::{PYTHON, SANITIZERS, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(a_program_that_opens_a_file_is_asked_about_it, &["gcc", "g++"]),
        quick(what_a_sanitizer_finds_after_a_missing_file_is_left_out, &["g++", SANITIZERS]),
        quick(a_crash_before_the_first_read_keeps_its_finding, &["gcc", SANITIZERS]),
        quick(a_program_with_a_fixed_size_is_asked_about_it, &[PYTHON]),
        quick(surer_leads_come_first, &[PYTHON, "g++", SANITIZERS]),
        quick(a_wrong_c_program_that_reads_gets_no_such_lead, &["gcc", "g++"]),
        quick(a_wrong_script_that_reads_gets_no_such_lead, &[PYTHON, "node"]),
        quick(a_wrong_java_or_rust_program_that_reads_gets_no_such_lead, &["javac", "cargo"]),
    ]
}

const UNREAD: &str = "read nothing from standard input";
const FIXED_INPUT: &str = "Is the input written in the code?";
const FREOPEN: &str = "freopen(\"input.txt\", \"r\", stdin);";

/// Judges a C or C++ file with this body of `main`, which starts on line 4.
fn judge_main(arguments: &str, path: &str, body: &str) -> Run {
    let header = if path.ends_with(".c") { "stdlib.h" } else { "fstream" };
    let text =
        format!("#include <stdio.h>\n#include <{header}>\nint main() {{ int n = 0;\n{body} }}");
    judge(arguments, saved(path, text))
}

#[track_caller]
fn assert_unread(run: &Run, question: &str) {
    assert_has(first_paragraph(run), &[UNREAD, question]);
    assert_has(&run.stdout, &["\nInput", "\nExpected:", "\nActual:"]);
    assert!(!run.stdout.contains("The right answer:") && !run.stdout.contains("arrays"), "{run:?}");
    assert_eq!(run.stdout.matches('?').count(), 1, "{run:?}");
}

#[track_caller]
fn assert_has_read(run: &Run) {
    assert_verdict(run, "WA", &["The right answer:", "compare your arrays"]);
    assert!(!run.stdout.contains("standard input"), "{run:?}");
}

fn a_program_that_opens_a_file_is_asked_about_it() {
    for (path, reading) in [
        ("opens/a.c", &format!("{FREOPEN} scanf(\"%d\", &n);")[..]),
        ("opens/a.c", "FILE *in = fopen(\"input.txt\", \"r\"); if (in) fscanf(in, \"%d\", &n);"),
        ("opens/a.cpp", "std::ifstream in(\"input.txt\"); in >> n;"),
    ] {
        let run = judge_main("queens", path, &format!("{reading} printf(\"%d\", n + 7);"));
        assert_verdict(&run, "WA", &[]);
        assert_unread(&run, "`freopen`, `fopen` or `ifstream`?");
    }
    // Garbage decides whether such a program prints anything, and the cause is the same.
    let run = judge_main("queens", "opens/a.c", &format!("{FREOPEN} scanf(\"%d\", &n);"));
    assert_verdict(&run, "WA", &[UNREAD, "It printed nothing"]);
}

fn what_a_sanitizer_finds_after_a_missing_file_is_left_out() {
    for (rest, verdict) in [
        ("static volatile char a[9]; printf(\"%d\", a[n - 1] + 7777);", "WA"),
        ("volatile int *volatile p = 0; *p = n;", "RE"),
        ("volatile char a[(n + 1) << 30]; a[0] = 1;", "RE"),
    ] {
        let body = format!("{FREOPEN} scanf(\"%d\", &n); {rest}");
        let run = judge_main("knight", "misleads/a.cpp", &body);
        assert_verdict(&run, verdict, &[]);
        assert_unread(&run, "freopen");
        assert!(!run.stdout.contains("sanitizer"), "{run:?}");
    }
}

fn a_crash_before_the_first_read_keeps_its_finding() {
    let guarded = format!("#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif");
    for opening in ["", &format!("// {FREOPEN}"), &guarded] {
        let body = format!("{opening}\nvolatile int *volatile p = 0; *p = 1; scanf(\"%d\", &n);");
        let run = judge_main("queens", "early-crash/a.c", &body);
        assert_verdict(&run, "RE", &["null pointer"]);
        assert!(!run.stdout.contains("standard input"), "{run:?}");
    }
    // This one ends normally, and has two mistakes.
    let body = "static volatile char a[2]; volatile int at = 2; printf(\"%d\", a[at] + 7777);";
    let run = judge_main("queens", "early-crash/a.c", body);
    assert_verdict(&run, "WA", &["out of bounds", UNREAD, FIXED_INPUT]);
}

fn a_program_with_a_fixed_size_is_asked_about_it() {
    let source = saved("fixed-size/a.py", "print(92)");
    assert_unread(&judge("queens", &source), FIXED_INPUT);
    // A command has no source, which could show that it reads in a way that we cannot see.
    let mut judge = command(&format!("judge queens --time-limit 60 -- {PYTHON}"));
    assert_has_read(&feed(judge.arg(source), ""));
}

fn surer_leads_come_first() {
    let with_a_file = |function| {
        format!("#include <cstdio>\n{function}\nint main() {{ {FREOPEN} printf(\"%d\", f(7)); }}")
    };
    let no_return = with_a_file("int f(volatile int n) { if (n < 0) return 1; }");
    let endless = with_a_file("int f(int n) { volatile int a = n; return f(n + 1) + a; }");
    for (name, text, lead) in [
        ("a.py", "def main(): print(input())", "a main function that is never called"),
        ("a.py", "def place(): place()\nplace()", "Does every recursion end?"),
        ("a.py", "print('Count: 92')", "so is other text"),
        ("a.cpp", &no_return, "without a `return`"),
        ("a.cpp", &endless, "Does every recursion end?"),
    ] {
        let run = judge("queens --memory-limit 64", saved(&format!("surer/{name}"), text));
        assert!(run.stdout.contains(lead) && !run.stdout.contains(UNREAD), "{run:?}");
    }
}

fn a_wrong_c_program_that_reads_gets_no_such_lead() {
    let guarded = edited("queens.c", "(right | queen) << 1", "right | queen");
    assert_has_read(&judge("queens", saved("reads-c/a.c", guarded)));
    for reading in [
        "std::ifstream local(\"input.txt\"); if (local) local >> n; else scanf(\"%d\", &n);",
        "scanf(\"%d\", &n); rewind(stdin);",
        #[cfg(unix)]
        "std::ifstream in(\"/dev/stdin\"); in >> n;",
        #[cfg(unix)]
        "fscanf(fopen(\"/dev/fd/0\", \"r\"), \"%d\", &n);",
        #[cfg(unix)]
        "freopen(NULL, \"rb\", stdin); scanf(\"%d\", &n);",
    ] {
        let body = format!("{reading} printf(\"%d\", n + 7);");
        assert_has_read(&judge_main("queens", "reads-c/a.cpp", &body));
    }
}

fn a_wrong_script_that_reads_gets_no_such_lead() {
    for (name, text) in [
        ("a.py", "print(int(input()) + 7)"),
        #[cfg(unix)]
        ("a.py", "import mmap; print(int(mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]) + 7)"),
        ("a.js", "console.log(+require('fs').readFileSync(0) + 7)"),
        ("a.js", "process.stdin.on('data', (n) => console.log(+n + 7))"),
        #[cfg(unix)]
        ("a.js", "console.log(+require('fs').readFileSync('dev/stdin') + 7)"),
    ] {
        assert_has_read(&judge("queens", saved(&format!("reads-script/{name}"), text)));
    }
}

fn a_wrong_java_or_rust_program_that_reads_gets_no_such_lead() {
    let java = "class Main { public static void main(String[] a) {
        System.out.println(new java.util.Scanner(System.in).nextInt() + 7); } }";
    let rust = "fn main() { print!(\"7{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    for (name, text) in [("a.java", java), ("a.rs", rust)] {
        assert_has_read(&judge("queens", saved(&format!("reads-others/{name}"), text)));
    }
}
