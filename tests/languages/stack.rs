//! A program gets the judge's stack, as far as the system allows.

use libtest_mimic::Trial;

use crate::helpers::{assert_verdict, judge, saved};
use crate::{STACK, quick};

#[cfg(unix)]
const SMALL_STACK: &str = "ulimit -s 8192";

/// These take about 200 MB of stack, which is more than any system gives by default.
const DEEP_RUST: &str = "fn deep(n: u32) -> u32 {
        let frame = std::hint::black_box([n; 25]);
        if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(&frame)[0] - n + 1 }
    }
    fn main() { eprint!(\"depth {}\", deep(1_000_000)) }";
const DEEP_C: &str = "#include <stdio.h>
    int deep(int n) {
        volatile int frame[50];
        frame[0] = n;
        if (n == 0) return 0;
        int below = deep(n - 1);
        return below + frame[0] - n + 1;
    }
    int main() { fprintf(stderr, \"depth %d\", deep(1000000)); }";

pub fn tests() -> Vec<Trial> {
    vec![
        #[cfg(target_os = "linux")]
        quick(a_commands_stack_is_the_memory_limit, &[STACK]),
        #[cfg(target_os = "linux")]
        quick(cpp_that_maps_its_input_and_recurses_deeply_is_accepted, &["g++", STACK]),
        #[cfg(unix)]
        crate::slow(java_recurses_deeply_even_where_the_system_limits_the_stack, &["javac"]),
        #[cfg(target_os = "linux")]
        quick(javascript_that_recurses_deeply_is_accepted, &["node", STACK]),
        #[cfg(target_os = "linux")]
        quick(
            a_full_stack_that_is_smaller_than_the_judges_gives_no_verdict,
            &["g++", "node", "cargo"],
        ),
        #[cfg(target_os = "linux")]
        quick(any_other_crash_under_a_small_stack_is_a_runtime_error, &["g++", crate::PYTHON]),
        #[cfg(target_os = "linux")]
        quick(a_score_counts_the_tests_without_a_verdict, &["g++", crate::PYTHON]),
        quick(rust_gets_the_judges_stack, &["cargo", STACK]),
        quick(c_and_cpp_get_the_judges_stack, &["g++", STACK]),
    ]
}

#[cfg(target_os = "linux")]
fn a_commands_stack_is_the_memory_limit() {
    let mut judge =
        crate::common::command("judge queens --time-limit 60 --memory-limit 20 -- sh -c");
    let run = crate::common::feed(judge.arg("echo stack $(ulimit -s)"), "");
    assert_verdict(&run, "WA", &["stack 20480\n"]);
}

#[cfg(target_os = "linux")]
fn cpp_that_maps_its_input_and_recurses_deeply_is_accepted() {
    let text =
        format!("#if !ATCODER || BOJ\n#error\n#endif\n{}", crate::helpers::fixture("robot.cpp"));
    let run = judge("robot", saved("atcoder/a.cpp", text));
    assert_verdict(&run, "AC", &["limit 1024 MB"]);
}

#[cfg(unix)]
fn java_recurses_deeply_even_where_the_system_limits_the_stack() {
    let deep = "class Deep { static int go(int n) { return n == 0 ? 0 : 1 + go(n - 1); } }";
    let text =
        crate::helpers::edited("queens.java", "nextInt();", "nextInt(); Deep.go(2_000_000);")
            + deep;
    let run = crate::helpers::judge_after(SMALL_STACK, "queens", saved("java-deep/a.java", text));
    assert_verdict(&run, "AC", &[]);
    assert_eq!(run.stderr, "");
}

#[cfg(target_os = "linux")]
fn a_full_stack_that_is_smaller_than_the_judges_gives_no_verdict() {
    let javascript = "const deep = n => n ? deep(n - 1) + 1 : 0; console.log(deep(1e6))";
    for (problem, name, text) in
        [("robot", "a.cpp", DEEP_C), ("robot", "a.rs", DEEP_RUST), ("queens", "a.js", javascript)]
    {
        let source = saved(&format!("small-stack/{name}"), text);
        let run = crate::helpers::judge_after(SMALL_STACK, problem, source);
        crate::helpers::assert_not_judged(&run, &["stack of 8 MB", "ulimit -Hs"]);
        assert!(run.stderr.starts_with("error: no verdict"), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
fn any_other_crash_under_a_small_stack_is_a_runtime_error() {
    for (name, text) in [
        ("a.cpp", "int main() { *(volatile int *)0 = 1; }"),
        ("a.py", "large = [0] * 10**7; 1 / 0"),
    ] {
        let source = saved(&format!("other-crash/{name}"), text);
        let run = crate::helpers::judge_after(SMALL_STACK, "queens", source);
        assert_verdict(&run, "RE", &[]);
        assert_eq!(run.stderr, "");
    }
}

#[cfg(target_os = "linux")]
fn a_score_counts_the_tests_without_a_verdict() {
    let deep =
        DEEP_C.replace("main() {", "main() { int n; scanf(\"%d\", &n); if (n < 13) return 0;");
    let source = saved("later-causes/a.cpp", deep);
    let run = crate::helpers::judge_after(SMALL_STACK, "queens --keep-going", source);
    let why = "2 tests got no verdict, because the program may have filled this system's stack";
    assert_verdict(&run, "WA, 0 of 14 tests passed, 2 with no verdict\n", &[why, "ulimit -Hs"]);

    let text = "import sys\nif input() == '9': sys.exit(\"No module named 'resource'\")";
    let run = judge("queens --keep-going", saved("later-causes/a.py", text));
    let why = "1 test got no verdict, because the original judge has resource";
    assert_verdict(&run, "WA, 0 of 14 tests passed, 1 with no verdict\n", &[why]);
}

#[cfg(target_os = "linux")]
fn javascript_that_recurses_deeply_is_accepted() {
    let run = judge("queens", "tests/fixtures/submissions/queens.js");
    assert_verdict(&run, "AC", &["limit 256 MB"]);
}

fn rust_gets_the_judges_stack() {
    assert_verdict(&judge("robot", saved("rust-stack/a.rs", DEEP_RUST)), "WA", &["depth 1000000"]);
}

fn c_and_cpp_get_the_judges_stack() {
    for path in ["c-stack/a.c", "c-stack/a.cpp"] {
        assert_verdict(&judge("robot", saved(path, DEEP_C)), "WA", &["depth 1000000"]);
    }
}
