//! A C or C++ file that fails is built once more, with the sanitizers.

use libtest_mimic::Trial;

use crate::common::assert_has;
use crate::helpers::{assert_verdict, first_paragraph, judge, saved};
use crate::{SANITIZERS, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(the_first_finding_is_shown_with_the_users_line, &["gcc", SANITIZERS]),
        quick(a_wrong_answer_without_a_finding_gets_no_word_of_them, &["gcc"]),
        #[cfg(unix)]
        quick(only_a_failure_is_built_again_and_a_machine_without_them_says_nothing, &["g++"]),
    ]
}

fn the_first_finding_is_shown_with_the_users_line() {
    let debug_output = "for (int i = 0; i < 9999; i++) fputs(\"debug\\n\", stderr);";
    for (name, mistake, verdict, finding) in [
        ("a.c", "static volatile char a[2]; n = a[n + 1];", "WA", "index 2 out of bounds"),
        ("a.c", "volatile int *volatile p = 0; *p = n;", "RE", "null pointer"),
        ("a.cpp", "std::vector<int> a(1); n = a[n];", "WA", "outside an array"),
        // Only the stack trace leads from the header to the user's line.
        ("a.cpp", "std::vector<int> a; n = a[0];", "RE", "null pointer"),
    ] {
        let header = if name == "a.c" { "stdlib.h" } else { "vector" };
        let text = format!(
            "#include <stdio.h>\n#include <{header}>\nint main() {{ int n; scanf(\"%d\", &n); \
             {debug_output}\n{mistake}\nputs(n == 12345 ? \"a\" : \"b\"); }}"
        );
        let run = judge("queens", saved(&format!("sanitized/{name}"), text));
        assert_verdict(&run, verdict, &["Input, shrunk:\n    1\n"]);
        assert_has(first_paragraph(&run), &[&format!("\n    {name}, line 4: "), finding]);
        assert!(!run.stdout.contains("freopen"), "{run:?}");
    }
}

fn a_wrong_answer_without_a_finding_gets_no_word_of_them() {
    // A leak is no mistake in a contest.
    let text =
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%d\", !malloc(9)); }";
    let run = judge("queens", saved("no-finding/a.c", text));
    assert_verdict(&run, "WA", &["compare your arrays"]);
    assert_eq!(first_paragraph(&run).lines().count(), 2, "{run:?}");
}

#[cfg(unix)]
fn only_a_failure_is_built_again_and_a_machine_without_them_says_nothing() {
    use crate::common::{feed, write_script};
    use crate::helpers::{fixture, judge_command};

    // As MinGW does, this compiles the file and then cannot link the sanitizers.
    let script = r#"#!/bin/sh
        case "$*" in *-fsanitize*) echo sanitized >> "$0.log"; g++ "$@"; exit 1;; esac
        echo plain >> "$0.log"; exec g++ "$@""#;
    let wrong =
        "#include <cstdio>\nint unused() {}\nint main() { volatile int *volatile p = 0; *p = 1; }";
    for (text, verdict, builds) in
        [(&fixture("queens.c")[..], "AC", "plain\n"), (wrong, "RE", "plain\nsanitized\n")]
    {
        let source = saved("builds/a.cpp", text);
        let compiler = source.with_file_name("cxx");
        write_script(&compiler, script);
        let run = feed(judge_command("queens", &source).env("CXX", &compiler), "");
        assert_verdict(&run, verdict, &[]);
        assert!(!run.stdout.contains("sanitizer"), "{run:?}");
        assert_eq!(run.stdout.contains("a.cpp:2:"), verdict == "RE", "{run:?}");
        assert_eq!(std::fs::read_to_string(compiler.with_extension("log")).unwrap(), builds);
    }
}
