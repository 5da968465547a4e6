//! A program gets the judge's stack, as far as the system allows.

use libtest_mimic::Trial;

use crate::helpers::{assert_verdict, judge, saved};
use crate::{STACK, quick};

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
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -s 8192 && $0 judge queens --time-limit 60 $1",
        crate::common::BINARY,
    ]);
    let output = shell.arg(saved("java-deep/a.java", text)).output().unwrap();
    assert!(output.stdout.starts_with(b"AC") && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
fn javascript_that_recurses_deeply_is_accepted() {
    let run = judge("queens", "tests/fixtures/submissions/queens.js");
    assert_verdict(&run, "AC", &["limit 256 MB"]);
}

/// These take about 200 MB of stack, which is more than any system gives by default.
fn rust_gets_the_judges_stack() {
    let rust = "fn deep(n: u32) -> u32 {
            let frame = std::hint::black_box([n; 25]);
            if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(&frame)[0] - n + 1 }
        }
        fn main() { eprint!(\"depth {}\", deep(1_000_000)) }";
    assert_verdict(&judge("robot", saved("rust-stack/a.rs", rust)), "WA", &["depth 1000000"]);
}

fn c_and_cpp_get_the_judges_stack() {
    let c = "#include <stdio.h>
        int deep(int n) {
            volatile int frame[50];
            frame[0] = n;
            if (n == 0) return 0;
            int below = deep(n - 1);
            return below + frame[0] - n + 1;
        }
        int main() { fprintf(stderr, \"depth %d\", deep(1000000)); }";
    for path in ["c-stack/a.c", "c-stack/a.cpp"] {
        assert_verdict(&judge("robot", saved(path, c)), "WA", &["depth 1000000"]);
    }
}
