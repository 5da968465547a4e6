//! `judge` on source files as people write them.

use std::fs;

use libtest_mimic::Trial;

use crate::common::{feed, run};
use crate::helpers::{
    assert_not_judged, assert_verdict, edited, fixture, judge, judge_command, saved,
};
use crate::{PYTHON, quick, slow};

pub fn tests() -> Vec<Trial> {
    vec![
        slow(python_that_needs_pypy_is_accepted, &["pypy3"]),
        quick(python_is_told_its_own_usual_causes_and_its_missing_libraries, &[PYTHON]),
        quick(c_in_utf16_with_an_odd_name_is_accepted_and_nothing_is_left_behind, &["gcc"]),
        quick(the_habits_of_c_programmers_are_accepted, &["gcc"]),
        #[cfg(unix)]
        quick(dev_stdin_needs_no_first_slash_on_baekjoon, &["node", "gcc", PYTHON]),
        quick(cpp_that_builds_only_as_cpp17_is_accepted, &["g++"]),
        quick(a_missing_header_is_the_machines_fault_only_if_the_judge_had_it, &["g++"]),
        slow(java_is_over_the_memory_limit_only_if_its_heap_is_full, &["javac"]),
        quick(rust_gets_atcoders_flag, &["cargo"]),
        quick(javascript_gets_atcoders_arguments, &["node"]),
        slow(each_solution_file_is_accepted_by_judges_that_run_at_once, &["cargo"]),
        slow(rust_gets_atcoders_crates_whatever_cargos_settings_are, &["cargo"]),
        quick(rust_that_does_not_compile_gets_the_compilers_message, &["cargo"]),
        quick(cpp_that_does_not_compile_gets_the_compilers_message, &["g++"]),
        quick(python_that_does_not_compile_gets_the_compilers_message, &[PYTHON]),
        quick(javascript_that_does_not_compile_gets_the_compilers_message, &["node"]),
        quick(a_file_that_cannot_be_built_here_exits_with_2, &[]),
        #[cfg(unix)]
        quick(cpp_gets_atcoders_flags_if_the_compiler_has_them, &["g++"]),
        quick(a_missing_node_module_gets_no_hint_about_the_input, &["node"]),
        quick(python_is_told_of_the_input_only_if_its_crash_is_about_a_file, &[PYTHON]),
        slow(rust_gets_the_features_of_atcoders_crates, &["cargo"]),
    ]
}

fn python_that_needs_pypy_is_accepted() {
    for first_line in ["#!/usr/bin/env pypy3", ""] {
        let text = format!("{first_line}\nimport pypyjit\n{}", fixture("knight.py"));
        assert_verdict(&judge("knight", saved("pypy/a.py", text)), "AC", &["was PyPy"]);
    }
}

fn python_is_told_its_own_usual_causes_and_its_missing_libraries() {
    let run = judge("robot", saved("python-silent/a.py", "def main(): print(1)"));
    assert_verdict(&run, "WA", &["never called"]);
    assert!(!run.stdout.contains("freopen"), "{run:?}");

    // Without a search path, the import fails even where numpy is installed.
    let importing = |name| saved("numpy/a.py", format!("import sys; sys.path = []; import {name}"));
    assert_not_judged(&judge("robot", importing("numpy")), &["has numpy", "pip"]);
    assert_not_judged(&judge("robot", importing("acl_cpp")), &["acl-cpp-python"]);
    assert_verdict(&judge("robot", importing("numpi")), "RE", &["numpi"]);
    assert_verdict(&judge("knight", importing("numpy")), "RE", &["numpy"]);
}

fn c_in_utf16_with_an_odd_name_is_accepted_and_nothing_is_left_behind() {
    let text = format!("\u{feff}{}", fixture("queens.c"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let source = saved("odd-name/-o $(x); 'a'.c", utf16);
    let folder = source.parent().unwrap();
    let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder));
    let run = feed(judge_command("queens", &source).envs(temporary), "");
    assert_verdict(&run, "AC", &["limit 128 MB"]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

fn the_habits_of_c_programmers_are_accepted() {
    for (old, new) in [
        ("#ifndef ONLINE_JUDGE", "#if !BOJ || ATCODER"),
        ("int main(void)", "main()"),
        ("<stdio.h>", "<beside.h>"),
    ] {
        let source = saved("c-habits/a.c", edited("queens.c", old, new));
        fs::write(source.with_file_name("beside.h"), "#include <stdio.h>\n").unwrap();
        assert_verdict(&judge("queens", source), "AC", &[]);
    }
}

#[cfg(unix)]
fn dev_stdin_needs_no_first_slash_on_baekjoon() {
    for path in ["dev/stdin", "./dev/stdin"] {
        for (name, text) in [
            ("a.js", format!("console.log('read', '' + require('fs').readFileSync('{path}'))")),
            ("a.py", format!("print('read', open('{path}').read())")),
        ] {
            let source = saved(&format!("dev-stdin/{name}"), text);
            assert_verdict(&judge("knight", &source), "WA", &["read 1"]);
            assert_verdict(&judge("robot", &source), "RE", &["dev/stdin"]);
        }
    }
    let text = edited("queens.c", "int n;", r#"int n; freopen("dev/stdin", "r", stdin);"#);
    assert_verdict(&judge("queens", saved("dev-stdin/a.c", text)), "AC", &[]);

    // The judge deletes its folder, so nothing else of the real `/dev` may be within reach.
    let text = "import os; print(os.path.islink('dev'), os.listdir('dev'))";
    assert_verdict(&judge("queens", saved("dev-stdin/a.py", text)), "WA", &["False ['stdin']"]);
}

fn cpp_that_builds_only_as_cpp17_is_accepted() {
    let text = format!("static_assert(__cplusplus == 201703);\n{}", fixture("queens.c"));
    assert_verdict(&judge("queens", saved("cpp17/a.cpp", text)), "AC", &[]);
}

fn a_missing_header_is_the_machines_fault_only_if_the_judge_had_it() {
    let including = |problem: &str, header: &str| {
        let source = saved("headers/a.cpp", format!("#include <{header}>\nint main() {{}}"));
        // This compiler finds no system header, whatever is installed.
        feed(judge_command(problem, source).env("CXX", "g++ -nostdinc"), "")
    };
    assert_not_judged(&including("robot", "atcoder/all"), &["atcoder/ac-library"]);
    assert_not_judged(&including("robot", "boost/rational.hpp"), &["install Boost"]);
    assert_not_judged(&including("robot", "range/v3/view/iota.hpp"), &["install range-v3"]);
    assert_not_judged(&including("knight", "bits/stdc++.h"), &["set CXX"]);
    for (problem, header) in
        [("robot", "atcoder/al"), ("robot", "atcoder"), ("knight", "atcoder/all")]
    {
        assert_verdict(&including(problem, header), "CE", &[header]);
    }

    let source = saved("headers/a.cpp", "#include <boost/rationl.hpp>\nint main() {}");
    fs::create_dir(source.with_file_name("boost")).unwrap();
    fs::write(source.with_file_name("boost/version.hpp"), "").unwrap();
    assert_verdict(&judge("robot", source), "CE", &["rationl"]);
}

fn java_is_over_the_memory_limit_only_if_its_heap_is_full() {
    let garbage = "java.util.Deque<int[]> q = new java.util.ArrayDeque<>(); \
            for (int i = 0; i < 30_000_000; i++) { q.add(new int[3]); if (i > 1_000_000) q.poll(); }";
    for (code, verdict) in [
        ("int[] a = new int[50_000_000];", "AC"),
        (garbage, "AC"),
        ("int[] a = new int[100_000_000];", "MLE"),
        ("if (System.getProperty(\"BOJ\") == null) return;", "AC"),
    ] {
        let text =
            edited("queens.java", "nextInt();", &format!("nextInt(); if (n == 8) {{ {code} }}"));
        assert_verdict(&judge("queens", saved("java-heap/a.java", text)), verdict, &[]);
    }
}

fn rust_gets_atcoders_flag() {
    let rust = saved("rust-flags/a.rs", "fn main() { print!(\"is {}\", cfg!(atcoder)) }");
    assert_verdict(&judge("robot", &rust), "WA", &["is true"]);
    assert_verdict(&judge("queens", &rust), "WA", &["is false"]);
}

fn javascript_gets_atcoders_arguments() {
    let source = saved("node-flags/a.js", "console.error(process.argv.slice(2).join())");
    assert_verdict(&judge("robot", source), "WA", &["ONLINE_JUDGE,ATCODER"]);
}

fn each_solution_file_is_accepted_by_judges_that_run_at_once() {
    let files =
        [("knight", "bfs"), ("robot", "zero_one_bfs"), ("queens", "backtrack"), ("queens", "scan")];
    std::thread::scope(|scope| {
        for (problem, file) in files {
            let source = format!("src/{problem}/{file}.rs");
            scope.spawn(move || assert_verdict(&judge(problem, source), "AC", &[]));
        }
    });
}

fn rust_gets_atcoders_crates_whatever_cargos_settings_are() {
    let text = "use itertools::Itertools; use {num as n, proconio::input};
        // use nalgebra::Matrix;
        fn main() { input! { n: usize } print!(\"lcm {}\", num::integer::lcm(n, 7)); }";
    let source = saved("crates/a.rs", text);
    let folder = source.parent().unwrap();
    fs::write(folder.join("rust-toolchain.toml"), "[toolchain]\npath = \"/missing\"\n").unwrap();
    let mut judge = judge_command("queens", &source);
    judge.env("XDG_CACHE_HOME", folder.join("cache")).env_remove("RUSTUP_TOOLCHAIN");
    judge.env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown");
    judge.env("CARGO_BUILD_BUILD_DIR", folder.join("built"));
    assert_verdict(&feed(&mut judge, ""), "WA", &["lcm 7"]);

    let names: Vec<_> =
        walkdir::WalkDir::new(folder).into_iter().map(|it| it.unwrap().into_path()).collect();
    let names = format!("{names:?}");
    assert!(names.contains("libitertools") && !names.contains("nalgebra"));
}

fn rust_that_does_not_compile_gets_the_compilers_message() {
    assert_verdict(
        &judge("queens", saved("broken-rust/a.rs", "fn main() { missing(); }")),
        "CE",
        &[" a.rs:1"],
    );
}

fn cpp_that_does_not_compile_gets_the_compilers_message() {
    assert_verdict(
        &judge("queens", saved("broken-cpp/a.cpp", "int main() { return missing; }")),
        "CE",
        &[" a.cpp:1"],
    );
}

fn python_that_does_not_compile_gets_the_compilers_message() {
    let scored = judge("queens --keep-going", saved("broken-python/a.py", "print(1"));
    assert_verdict(&scored, "CE, 0 of 14 tests passed\n", &["SyntaxError"]);
    assert_verdict(
        &judge("queens", saved("broken-python/a.py", "print(1")),
        "CE",
        &["SyntaxError"],
    );
}

fn javascript_that_does_not_compile_gets_the_compilers_message() {
    assert_verdict(
        &judge("queens", saved("broken-javascript/a.js", "let (")),
        "CE",
        &["SyntaxError"],
    );
}

fn a_file_that_cannot_be_built_here_exits_with_2() {
    let with = |variable: &str, value: &str| {
        feed(
            judge_command("queens", "tests/fixtures/submissions/queens.c").env(variable, value),
            "",
        )
    };
    assert_not_judged(&with("PATH", "none"), &["cannot find \"gcc\"", "install GCC"]);
    assert_not_judged(&with("CC", "no-such-cc -m64"), &["cannot find \"no-such-cc\""]);
    // macOS and Windows have programs that stand in for a missing compiler, and always fail.
    assert_not_judged(&with("CC", crate::common::BINARY), &["even an empty C program"]);
    assert_not_judged(
        &run("judge queens README.md", ""),
        &["\"README.md\" is not a .c, .cpp, .java, .py, .js or .rs file", "-- ./a.out"],
    );
    assert_not_judged(&run("judge queens missing.rs", ""), &["cannot read", "missing.rs"]);
}

#[cfg(unix)]
fn cpp_gets_atcoders_flags_if_the_compiler_has_them() {
    let source = saved("cpp-flags/a.cpp", "#include <cstdio>\nint main() { puts(FLAGS); }");
    // This compiler refuses one flag, and tells the program whether it got the other.
    let script = source.with_file_name("cxx");
    let text = r#"case "$*" in
        *$REFUSED*) exit 1;;
        *-march=native*) flags=native;;
        *-ftrivial-auto-var-init=zero*) flags=zeroed;;
        esac
        for word; do shift; case $word in -march=* | -ftrivial*) ;; *) set -- "$@" "$word";; esac; done
        exec g++ "-DFLAGS=\"got ${flags:-neither}\"" "$@""#;
    for (problem, refused, got) in [
        ("robot", "-march", "got zeroed"),
        ("robot", "-ftrivial", "got native"),
        ("queens", "-none", "got neither"),
    ] {
        fs::write(&script, text.replace("$REFUSED", refused)).unwrap();
        let mut judge = judge_command(problem, &source);
        assert_verdict(
            &feed(judge.env("CXX", format!("sh {}", script.display())), ""),
            "WA",
            &[got],
        );
    }
}

fn a_missing_node_module_gets_no_hint_about_the_input() {
    let requiring = |problem, name| {
        let source = saved("node-modules/a.js", format!("module.paths = []; require('{name}')"));
        feed(judge_command(problem, source).env_remove("NODE_PATH"), "")
    };
    assert_not_judged(&requiring("robot", "ac-library-js"), &["has ac-library-js", "npm"]);
    assert_not_judged(&requiring("robot", "tstl/container"), &["npm"]);
    let run = requiring("knight", "ac-library-js");
    assert_verdict(&run, "RE", &["Cannot find module"]);
    assert!(!run.stdout.contains("standard input"), "{run:?}");
}

fn python_is_told_of_the_input_only_if_its_crash_is_about_a_file() {
    for (text, has_hint) in [("open('input.txt')", true), ("import nope", false), ("x", false)] {
        let run = judge("queens", saved("python-crash/a.py", text));
        assert_verdict(&run, "RE", &["Error"]);
        assert_eq!(run.stdout.contains("standard input"), has_hint, "{run:?}");
    }
}

fn rust_gets_the_features_of_atcoders_crates() {
    let text =
        "fn main() { print!(\"holds {}\", smallvec::SmallVec::<[u8; 33]>::new().capacity()) }";
    assert_verdict(&judge("robot", saved("features/a.rs", text)), "WA", &["holds 33"]);
}
