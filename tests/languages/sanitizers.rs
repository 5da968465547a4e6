//! A C or C++ file that fails is built once more, with the sanitizers, and a Rust file with overflow
//! checks.

use libtest_mimic::Trial;

use crate::common::{assert_has, assert_lacks};
use crate::helpers::{assert_verdict, first_paragraph, judge, saved};
use crate::{SANITIZERS, quick};
#[cfg(unix)]
use crate::{common::feed, common::write_script, helpers::fixture, helpers::judge_command};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(the_first_finding_is_shown_with_the_users_line, &["gcc", SANITIZERS]),
        quick(a_wrong_answer_without_a_finding_gets_no_word_of_them, &["gcc"]),
        quick(a_missing_return_is_named_only_if_the_end_is_reached, &["g++", SANITIZERS]),
        quick(a_full_stack_is_told_from_a_full_queue, &["gcc", SANITIZERS]),
        #[cfg(target_os = "linux")]
        quick(the_fake_stack_hides_no_recursion_and_finds_a_use_after_return, &["gcc", SANITIZERS]),
        quick(a_frame_may_have_only_the_files_name, &["gcc", SANITIZERS]),
        quick(an_overflow_in_rust_is_shown_with_its_line, &["cargo"]),
        #[cfg(unix)]
        quick(a_run_that_hangs_is_tried_without_address_sanitizer, &["g++", SANITIZERS]),
        #[cfg(unix)]
        quick(the_overflow_checks_rebuild_no_crate, &["cargo"]),
        #[cfg(unix)]
        quick(only_a_failure_is_built_again_and_a_machine_without_them_can_only_ask, &["g++"]),
    ]
}

fn the_first_finding_is_shown_with_the_users_line() {
    let debug_output = "for (int i = 0; i < 9999; i++) fputs(\"debug\\n\", stderr);";
    for (name, mistake, verdict, finding) in [
        ("a.c", "static volatile char a[2]; n = a[n + 1];", "WA", "index 2 out of bounds"),
        ("a.c", "volatile int *volatile p = 0; *p = n;", "RE", "null pointer"),
        ("a.cpp", "std::vector<int> a(1); n = a[n];", "WA", "outside an array"),
        ("a.c", "void *volatile p = malloc(1); free(p); free(p);", "RE", "freed twice"),
        ("a.c", "char *volatile p = malloc(9); free(p + n);", "RE", "(bad-free)"),
        ("a.c", "int *volatile p = malloc(9); free(p); n = *p;", "WA", "after it was freed"),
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
        assert_lacks(&run.stdout, &["freopen"]);
    }
}

fn a_wrong_answer_without_a_finding_gets_no_word_of_them() {
    // A leak is no mistake in a contest.
    let text = "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%d\", !malloc(getchar())); }";
    let run = judge("queens", saved("no-finding/a.c", text));
    assert_verdict(&run, "WA", &["your arrays"]);
    assert_eq!(first_paragraph(&run).lines().count(), 2, "{run:?}");
}

fn a_missing_return_is_named_only_if_the_end_is_reached() {
    // What -O2 makes of such an end depends on the compiler, so only the checked run gets there.
    let fill = "for (;;) memset(kept = new char[1 << 20], 1, 1 << 20);";
    for (before_the_end, is_named) in [("return 7;", false), ("", true)] {
        let text = format!(
            "#include <cstdio>\n#include <cstring>\n#include <cstdlib>\nchar *volatile kept; int unused() {{}}
            int place(int n) {{ if (n < 99) {{ {before_the_end} }}\n}}
            int main() {{ int n; scanf(\"%d\", &n);
            if (getenv(\"UBSAN_OPTIONS\")) place(n);\n{fill} }}"
        );
        let run = judge("queens --memory-limit 32", saved("no-return/a.cpp", text));
        assert_verdict(&run, "MLE", &[]);
        let finding = "a.cpp, line 6: a function reached its end without a `return`";
        assert_eq!(run.stdout.contains(finding), is_named, "{run:?}");
        assert_eq!(run.stdout.matches("`return`").count(), usize::from(is_named), "{run:?}");
        assert_eq!(run.stdout.contains("far too large"), !is_named, "{run:?}");
    }
}

fn a_full_stack_is_told_from_a_full_queue() {
    let recursion = "int fill(int n) { volatile int a[9]; a[0] = n; return fill(n + 1) + a[0]; }";
    let array = "int fill(int n) { volatile char a[40 << 20]; return a[n] = 1; }";
    for (function, question) in
        [(recursion, "Does every recursion end?"), (array, "Is a local array too large?")]
    {
        let source =
            saved("full-stack/a.c", format!("{function}\nint main() {{ return fill(0); }}"));
        let run = judge("robot --memory-limit 32", source);
        assert_has(first_paragraph(&run), &["a.c, line 1: the stack filled", question]);
        assert_eq!(run.stdout.contains("recursion"), function == recursion, "{run:?}");
        assert!(!run.stdout.contains("deque") && !run.stdout.contains("far too"), "{run:?}");
    }
}

/// On Linux, GCC 13 and Clang 15 have the fake stack by default. The file turns it on for older ones.
#[cfg(target_os = "linux")]
fn the_fake_stack_hides_no_recursion_and_finds_a_use_after_return() {
    let recursion = "int f(int n) { volatile int a = n; return f(n + 1) + a; }";
    let dangling = "int *volatile p; void g(int n) { p = &n; } void (*volatile h)(int) = g; \
                    int f(int n) { h(n); return *p == 12345; }";
    for (function, finding) in [(recursion, "the stack filled"), (dangling, "use-after-return")] {
        let text = format!(
            "#include <stdio.h>\n{function}\nint main() {{ printf(\"%d\", f(getchar())); }}
            const char *__asan_default_options() {{ return \"detect_stack_use_after_return=1\"; }}"
        );
        let run = judge("queens --memory-limit 64", saved("fake-stack/a.c", text));
        assert_has(first_paragraph(&run), &["a.c, line 2: ", finding]);
    }
}

/// The program stands in for the sanitizer of macOS here.
fn a_frame_may_have_only_the_files_name() {
    let kind = "AddressSanitizer: heap-buffer-overflow";
    let report = format!(r"ERROR: {kind} on\nNotMain.c:3\nMain.c:7:5\nSUMMARY: {kind} in main\n");
    let text = format!("#include <stdio.h>\nint main() {{ fputs(\"{report}\", stderr); }}");
    let run = judge("queens", saved("frames/a.c", text));
    assert_has(first_paragraph(&run), &["a.c, line 7: an access outside an array"]);
}

#[cfg(unix)]
fn a_run_that_hangs_is_tried_without_address_sanitizer() {
    let text = "#include <cstdio>\n#include <unistd.h>\nvolatile char a[2];
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", a[n + 1] + 77); }
        #ifdef HANGS\nint before_main = pause();\n#endif";
    let source = saved("hanging/a.cpp", text);
    let compiler = source.with_file_name("cxx");
    let script =
        "#!/bin/sh\ncase \"$*\" in *address*) exec g++ -DHANGS \"$@\";; esac; exec g++ \"$@\"";
    write_script(&compiler, script);
    let run = feed(judge_command("queens", &source).env("CXX", compiler), "");
    assert_verdict(&run, "WA", &["a.cpp, line 4: index 2 out of bounds"]);
}

fn an_overflow_in_rust_is_shown_with_its_line() {
    for (code, verdict, is_shown) in [
        ("print!(\"{}\", row - 2)", "WA", true),
        ("print!(\"{}\", [7][row - 2])", "RE", true),
        ("print!(\"{}\", row + 76)", "WA", false),
        ("print!(\"{}\", [7][row])", "RE", false),
    ] {
        let text = format!("fn main() {{ let row = std::hint::black_box(1_usize);\n{code} }}");
        let run = judge("queens", saved("overflow/a.rs", text));
        assert_verdict(&run, verdict, &[]);
        let finding = "\n    a.rs, line 2: attempt to subtract with overflow\n";
        assert_eq!(run.stdout.contains(finding), is_shown, "{run:?}");
        assert_eq!(first_paragraph(&run).contains("overflow"), is_shown, "{run:?}");
    }
}

#[cfg(unix)]
fn the_overflow_checks_rebuild_no_crate() {
    let text = "fn main() { proconio::input! { n: u8 } print!(\"{}\", n - 9) }";
    let source = saved("overflow-crates/a.rs", text);
    let rustc = source.with_file_name("rustc");
    write_script(&rustc, "#!/bin/sh\necho \"$*\" >> \"$0.log\"; exec rustc \"$@\"");
    let mut judge = judge_command("queens", &source);
    judge.env("RUSTC", &rustc).env("XDG_CACHE_HOME", source.parent().unwrap());
    assert_verdict(&feed(&mut judge, ""), "WA", &["with overflow"]);
    let log = std::fs::read_to_string(rustc.with_extension("log")).unwrap();
    assert_eq!(log.matches("--crate-name proconio ").count(), 1);
    assert_eq!(log.matches("overflow-checks=on").count(), 1);
}

#[cfg(unix)]
fn only_a_failure_is_built_again_and_a_machine_without_them_can_only_ask() {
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
        assert_eq!(run.stdout.contains("a.cpp, line 2"), verdict == "RE", "{run:?}");
        assert_eq!(run.stdout.contains("without a `return`?"), verdict == "RE", "{run:?}");
        assert_eq!(std::fs::read_to_string(compiler.with_extension("log")).unwrap(), builds);
    }
}
