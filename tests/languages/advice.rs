//! A report names a cause that the judge can see, and gives no advice that is false.

use libtest_mimic::Trial;

use crate::common::{Run, assert_has, command, feed};
use crate::helpers::{
    assert_not_judged, assert_verdict, edited, first_paragraph, judge, judge_command, saved,
};
use crate::{PYTHON, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(an_error_of_indentation_has_the_files_own_name, &[PYTHON]),
        quick(a_report_has_no_warning_if_the_file_passes_or_does_not_compile, &["g++"]),
        quick(a_crash_with_a_message_gets_its_shrunk_input_and_the_files_own_name, &[PYTHON]),
        quick(a_recursion_that_is_too_deep_on_a_small_input_is_asked_about, &[PYTHON]),
        quick(pythons_recursion_limit_is_asked_about_unless_the_file_sets_it, &[PYTHON]),
        quick(an_abort_with_a_message_gets_no_guesses, &["gcc"]),
        quick(atcoders_java_library_may_be_on_an_absolute_class_path, &["javac"]),
    ]
}

fn an_error_of_indentation_has_the_files_own_name() {
    for (text, error) in
        [("if 1:\npass", "IndentationError"), ("if 1:\n\tx\n        y", "TabError")]
    {
        let run = judge("queens", saved("indentation/MyMain.py", text));
        assert_verdict(&run, "CE", &[error]);
        assert_eq!(run.stdout.matches("Main.py").count(), 1, "{run:?}");
        assert!(run.stdout.contains("MyMain.py") && !run.stdout.contains("MyMy"), "{run:?}");
    }
}

fn a_report_has_no_warning_if_the_file_passes_or_does_not_compile() {
    let with =
        |code| edited("queens.c", "int main", &format!("int unused() {{}} {code}\nint main"));
    for (text, verdict) in [(with(""), "AC"), (with("typo"), "CE")] {
        let run = judge("queens", saved("no-warning/a.cpp", text));
        assert_verdict(&run, verdict, &[]);
        assert!(!run.stdout.contains("non-void") && !run.stdout.contains("`return`"), "{run:?}");
    }
    // GCC warns of this under the same flag, but no `return` is missing. Clang refuses it.
    let run = judge("queens", saved("no-warning/a.cpp", "main() {}"));
    assert!(run.code == Some(1) && !run.stdout.contains("warn"), "{run:?}");
}

fn a_crash_with_a_message_gets_its_shrunk_input_and_the_files_own_name() {
    let run = judge("knight", saved("traceback/mine.py", "input(); [][0]"));
    assert_verdict(&run, "RE", &["Input, shrunk:\n    1\n    4\n", "\"mine.py\"", "IndexError"]);
    assert!(!run.stdout.contains("printed nothing"), "{run:?}");
}

fn a_recursion_that_is_too_deep_on_a_small_input_is_asked_about() {
    let run = judge("queens", saved("recursion/a.py", "def place(): place()\nplace()"));
    assert_verdict(&run, "RE", &["Input, shrunk:\n    1\n"]);
    assert_has(first_paragraph(&run), &["Does every recursion end?"]);
}

fn pythons_recursion_limit_is_asked_about_unless_the_file_sets_it() {
    let is_asked = |run: Run| {
        assert_verdict(&run, "RE", &["Error"]);
        first_paragraph(&run).contains("sys.setrecursionlimit")
    };
    let endless = "def place(): place()\nplace()";
    let deep_from_12 = "def down(calls): return calls and down(calls - 1)
n = int(input())
down(5000 * (n > 11))
print([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680][n - 1])";
    for (text, expected) in [
        (endless, true),
        (deep_from_12, true),
        (&format!("# sys.setrecursionlimit(2000)\n{endless}"), true),
        (&format!("from sys import setrecursionlimit\n{endless}"), true),
        (&format!("import sys; sys.setrecursionlimit(2000)\n{endless}"), false),
        ("[][0]", false),
    ] {
        let source = saved("recursion-limit/a.py", text);
        assert_eq!(is_asked(judge("queens", source)), expected, "{text}");
    }
    // A command has no source that could show whether it sets the limit.
    let mut judge = command(&format!("judge queens --time-limit 60 -- {PYTHON} -c"));
    let raised = format!("import sys; sys.setrecursionlimit(2000)\n{endless}");
    assert!(!is_asked(feed(judge.arg(raised), "")));
}

fn an_abort_with_a_message_gets_no_guesses() {
    let opens = "if (!fopen(\"in.txt\", \"r\")) perror(\"in.txt\"); exit(1);";
    for (code, shown, has_guesses) in [
        (
            "fputs(\"N is too large\", stderr); fflush(stderr); abort();",
            &["Standard error"][..],
            false,
        ),
        (opens, &["Standard error", "freopen"], true),
        #[cfg(unix)]
        ("assert(1 > 2);", &["Standard error"], false),
        #[cfg(unix)]
        ("abort();", &["outside an array?"], true),
    ] {
        let headers = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>";
        let run =
            judge("queens", saved("abort/a.c", format!("{headers}\nint main() {{ {code} }}")));
        assert_verdict(&run, "RE", shown);
        assert_eq!(run.stdout.contains('?'), has_guesses, "{run:?}");
    }
}

fn atcoders_java_library_may_be_on_an_absolute_class_path() {
    let source = saved("java-library/a.java", "import ac_library.DSU; class Main {}");
    let mut judge = judge_command("robot", source);
    let run = feed(judge.env("CLASSPATH", "ac_library.jar"), "");
    assert_not_judged(&run, &["copy the classes", "absolute path on CLASSPATH"]);
}
