//! What is the file's fault, what is the machine's, and what is nobody's.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use libtest_mimic::Trial;

use crate::common::{command, feed};
use crate::helpers::{assert_not_judged, assert_verdict, edited, judge, judge_command, saved};
use crate::{PYTHON, quick};

pub fn tests() -> Vec<Trial> {
    vec![
        quick(atcoders_variable_is_set_for_robot_alone, &[PYTHON, "cargo"]),
        quick(numpy_is_told_to_start_no_threads, &[PYTHON]),
        quick(cpp_that_is_saved_as_c_is_a_compile_error, &["gcc"]),
        quick(a_compile_error_names_its_version, &["g++", "cargo"]),
        #[cfg(unix)]
        quick(stand_ins::an_old_compiler_reports_the_typo, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::a_compiler_without_cpp_17_gives_no_compile_error, &["g++", "gcc"]),
        #[cfg(unix)]
        quick(stand_ins::gmp_is_linked_only_if_the_file_uses_it, &["g++"]),
        #[cfg(unix)]
        quick(stand_ins::the_launcher_py_leads_to_cpython, &[PYTHON]),
        #[cfg(unix)]
        quick(stand_ins::what_only_this_compiler_refuses_gives_no_verdict, &["g++"]),
        #[cfg(unix)]
        quick(a_compile_error_has_the_files_own_name_where_tmpdir_is_a_link, &["node"]),
        quick(the_words_of_python_3_15_for_a_missing_library_are_known, &[PYTHON]),
        quick(crates_that_are_downloaded_already_need_no_network, &["cargo"]),
        quick(java_runs_with_the_class_path_that_it_was_compiled_with, &["javac"]),
    ]
}

fn atcoders_variable_is_set_for_robot_alone() {
    let source = saved("atcoder-variable/a.py", "import os; print('is', os.getenv('ATCODER'))");
    assert_verdict(&judge("robot", &source), "WA", &["is 1"]);
    let run = feed(judge_command("queens", &source).env("ATCODER", "1"), "");
    assert_verdict(&run, "WA", &["is None"]);
    let run = feed(command(&format!("judge robot --time-limit 60 -- {PYTHON}")).arg(source), "");
    assert_verdict(&run, "WA", &["is 1"]);

    let text = "fn main() { print!(\"built with {}\", env!(\"ATCODER\")) }";
    assert_verdict(&judge("robot", saved("atcoder-variable/a.rs", text)), "WA", &["built with 1"]);
}

fn numpy_is_told_to_start_no_threads() {
    let text = "import os; print(os.getenv('OPENBLAS_NUM_THREADS'), os.getenv('OMP_NUM_THREADS'))";
    let mut judge = judge_command("robot", saved("threads/a.py", text));
    assert_verdict(&feed(judge.env("OMP_NUM_THREADS", "8"), ""), "WA", &["Actual:\n    1 1\n"]);
}

fn cpp_that_is_saved_as_c_is_a_compile_error() {
    for header in ["bits/stdc++.h", "atcoder/all", "boost/rational.hpp", "gmpxx.h", "iostream"] {
        let source = saved("cpp-as-c/a.c", format!("#include <{header}>\nusing namespace std;"));
        assert_verdict(&judge("robot", source), "CE", &["as C\n"]);
    }
}

fn a_compile_error_names_its_version() {
    for (path, version) in [("version/a.cpp", "gnu++20"), ("version/a.rs", "edition 2024")] {
        assert_verdict(&judge("queens", saved(path, "typo")), "CE", &[version]);
    }
}

#[cfg(unix)]
fn a_compile_error_has_the_files_own_name_where_tmpdir_is_a_link() {
    let source = saved("linked-tmpdir/a.js", "let (");
    let (link, real) = (source.with_file_name("link"), source.with_file_name("private"));
    fs::create_dir(&real).unwrap();
    std::os::unix::fs::symlink(real, &link).unwrap();
    let run = feed(judge_command("queens", &source).env("TMPDIR", link), "");
    assert_verdict(&run, "CE", &["\n    a.js:1"]);
}

fn the_words_of_python_3_15_for_a_missing_library_are_known() {
    for (message, advice) in [
        ("No module named 'numpy'. Did you mean: 'runpy'?", "has numpy,"),
        ("Standard library module 'resource' was not found", "has resource,"),
    ] {
        let source = saved("python-3-15/a.py", format!("import sys; sys.exit({message:?})"));
        assert_not_judged(&judge("robot", source), &[advice]);
    }
}

#[cfg(unix)]
mod stand_ins {
    use super::*;
    use crate::common::write_script;
    use crate::helpers::judge_with;

    pub fn an_old_compiler_reports_the_typo() {
        let old = r#"case "$*" in *++2?*) echo unrecognized >&2; exit 1;; esac; exec g++ "$@""#;
        let run = judge_with(old, &saved("old-gcc/a.cpp", "int main() { return typo; }"));
        assert_verdict(&run, "CE", &["gnu++17", "typo"]);
        assert!(!run.stdout.contains("unrecognized"), "{run:?}");
    }

    /// GCC 5 and 6 accept the flag for C++17 without its features, and GCC 4 refuses it.
    pub fn a_compiler_without_cpp_17_gives_no_compile_error() {
        let binds = "#include <utility>\nint main() { auto [y, x] = std::make_pair(1, 2); }";
        let plain = "#include <cstdio>\nint main() { puts(\"ran\"); }";
        for refused in ["*++2?*", "*++2?*|*++17*"] {
            let old = format!(
                r#"case "$*" in {refused}) echo unrecognized >&2; exit 1;; esac
                for word; do shift; [ "$word" = -w ] || set -- "$@" "$word"; done
                exec g++ "$@" -std=gnu++14 -pedantic-errors"#
            );
            let run = judge_with(&old, &saved("gcc-6/a.cpp", binds));
            assert_not_judged(&run, &["no verdict", "lacks C++17", "recent GCC", "a.cpp:2:"]);
            assert!(!run.stderr.contains("unrecognized"), "{run:?}");
            assert_verdict(&judge_with(&old, &saved("gcc-6/a.cpp", plain)), "WA", &["ran"]);
        }
        // C has no `__cplusplus` at all.
        assert_verdict(&judge("robot", saved("gcc-6/a.c", "typo")), "CE", &["typo"]);
    }

    /// These lines are from GCC 13.4, GCC 12 for ARM, Clang 14 for ARM, and GCC 12 for x86.
    pub fn what_only_this_compiler_refuses_gives_no_verdict() {
        let source = saved("compiler-faults/a.cpp", "// refused\nint main() {}");
        let refusing = |message: &str| {
            fs::write(source.with_file_name("message"), message).unwrap();
            let script = r#"grep -q refused Main.cpp || exec g++ "$@"
                cat "$(dirname "$0")/message" >&2; exit 1"#;
            judge_with(script, &source)
        };
        let mismatch = |function| {
            format!(
                "error: inlining failed in call to 'always_inline' '{function}': target specific option mismatch"
            )
        };
        for (message, advice) in [
            (
                &mismatch("std::allocator< <template-parameter-1-1> >::~allocator()")[..],
                "below the",
            ),
            ("error: pragma or attribute ‘target(\"avx2\")’ is not valid", "x86"),
            ("error: \"This header is only meant to be used on x86 and x64 architecture\"", "x86"),
        ] {
            assert_not_judged(&refusing(message), &["no verdict", message, advice]);
        }
        assert_verdict(&refusing(&mismatch("__m256i _mm256_setzero_si256()")), "CE", &[]);
    }

    pub fn gmp_is_linked_only_if_the_file_uses_it() {
        let without_gmp = |message: &str| {
            format!(r#"case "$*" in *-lgmp*) echo "{message}" >&2; exit 1;; esac; exec g++ "$@""#)
        };
        let with_gmp = r#"for word; do shift; case $word in -lgmp*) gmp=-DGMP;;
            *) set -- "$@" "$word";; esac; done; exec g++ $gmp "$@""#;
        let unused = "// #include <gmpxx.h>\n#include <cstdio>\nint main() { puts(\"ran\"); }";
        assert_verdict(&judge_with(&without_gmp(""), &saved("gmp/a.cpp", unused)), "WA", &["ran"]);

        let text = "#include <cstdio>\nvoid __gmpz_init();\nint main() { __gmpz_init(); }
            #ifdef GMP\nvoid __gmpz_init() { puts(\"linked\"); }\n#endif";
        let source = saved("gmp/a.cpp", text);
        assert_verdict(&judge_with(with_gmp, &source), "WA", &["linked"]);
        for message in [
            "/usr/bin/ld: cannot find -lgmpxx: No such file or directory",
            "ld.lld: error: unable to find library -lgmpxx",
            "mold: fatal: library not found: gmpxx",
            "ld: library not found for -lgmpxx",
            "ld: library 'gmpxx' not found",
        ] {
            assert_not_judged(&judge_with(&without_gmp(message), &source), &["install GMP"]);
        }
    }

    pub fn the_launcher_py_leads_to_cpython() {
        let mut python = Command::new(PYTHON);
        let path = python.args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
        let path = String::from_utf8(path.stdout).unwrap();
        let source = saved("launcher/a.py", "print('ran')");
        let launcher = format!("#!/bin/sh\nshift; exec '{}' \"$@\"", path.trim());
        write_script(&source.with_file_name("py"), &launcher);
        let mut judge = judge_command("queens", &source);
        judge.env("PATH", source.parent().unwrap());
        assert_verdict(&feed(&mut judge, ""), "WA", &["ran", "was CPython"]);

        // Windows comes with a `python` that only points to its store.
        write_script(&source.with_file_name(PYTHON), "#!/bin/sh\nexit 49");
        assert_verdict(&feed(&mut judge, ""), "WA", &["ran", "was CPython"]);
    }
}

/// Building boardsolve has downloaded proconio.
fn crates_that_are_downloaded_already_need_no_network() {
    let text = "fn main() { proconio::input! { n: u8 } print!(\"read {n}\") }";
    let source = saved("downloaded/a.rs", text);
    let closed_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut judge = judge_command("queens", &source);
    judge.env("CARGO_HTTP_PROXY", closed_port.to_string()).env("CARGO_NET_RETRY", "0");
    judge.env("XDG_CACHE_HOME", source.parent().unwrap());
    assert_verdict(&feed(&mut judge, ""), "WA", &["read 2"]);
}

fn java_runs_with_the_class_path_that_it_was_compiled_with() {
    let text = edited("queens.java", "nextInt();", "nextInt(); System.out.println(lib.Lib.say());");
    let source = saved("class path/a.java", text);
    let library = "package lib; public class Lib { public static String say() { return \"hi\"; } }";
    fs::write(source.with_file_name("Lib.java"), library).unwrap();
    let folder = source.parent().unwrap();
    let mut javac = Command::new("javac");
    assert!(javac.args(["-d", ".", "Lib.java"]).current_dir(folder).status().unwrap().success());
    let run = feed(judge_command("queens", &source).env("CLASSPATH", folder), "");
    assert_verdict(&run, "WA", &["\n    hi\n"]);
}
