//! `judge` on source files as people write them. The slow tests are ignored, and `.ci/run` runs them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use encoding_rs::{EUC_KR, SHIFT_JIS};

use crate::common::{Run, assert_has, command, feed, run, scratch};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A missing tool skips the test, unless `REQUIRE_COMPILERS` is set, as it is in `.ci/run`.
fn is_installed(tool: &str) -> bool {
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let works = Command::new(tool).arg(flag).output().is_ok_and(|output| output.status.success());
    if !works {
        assert!(env::var_os("REQUIRE_COMPILERS").is_none(), "{tool} is not installed");
        // `eprintln!` would be hidden, because the test passes.
        let _ = writeln!(io::stderr(), "skipped: a test needs {tool}");
    }
    works
}

/// On Linux, nothing can raise the stack above the hard limit.
fn has_a_stack_of_1_gib() -> bool {
    #[cfg(target_os = "linux")]
    if let Some(limit) = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum {
        return limit >= 1 << 30;
    }
    true
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/submissions/{name}")).unwrap()
}

/// A fixture with one piece of its text replaced.
fn edited(name: &str, old: &str, new: &str) -> String {
    assert_has(&fixture(name), &[old]);
    fixture(name).replacen(old, new, 1)
}

/// Writes a file into an empty folder. `path` is the folder's name and the file's.
fn saved(path: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let (folder, name) = path.split_once('/').unwrap();
    let path = scratch(folder).join(name);
    fs::write(&path, text).unwrap();
    path
}

fn judge_command(arguments: &str, source: impl AsRef<Path>) -> Command {
    let mut judge = command(&format!("judge {arguments}"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    judge.arg(source.as_ref()).env("XDG_CACHE_HOME", cache).env_remove("CC").env_remove("CXX");
    judge
}

fn judge(arguments: &str, source: impl AsRef<Path>) -> Run {
    feed(&mut judge_command(arguments, source), "")
}

#[track_caller]
fn assert_verdict(run: &Run, verdict: &str, parts: &[&str]) {
    assert!(run.stdout.starts_with(verdict), "{run:?}");
    assert_eq!(run.code, Some(i32::from(verdict != "AC")));
    assert_has(&run.stdout, parts);
}

#[track_caller]
fn assert_not_judged(run: &Run, parts: &[&str]) {
    assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{run:?}");
    assert_has(&run.stderr, parts);
}

#[test]
#[ignore = "slow"]
fn python_with_a_coding_line_that_asks_for_its_inputs_size_is_accepted() {
    if is_installed(PYTHON) {
        let text = format!("# -*- coding: cp949 -*-\n방문 = '처리'\n{}", fixture("knight.py"));
        let run = judge("knight", saved("cp949/a.py", EUC_KR.encode(&text).0));
        assert_verdict(&run, "AC", &["limit 5 s", "limit 544 MB", "for CPython", "was CPython"]);
    }
}

#[test]
#[ignore = "slow"]
fn python_that_needs_pypy_is_accepted() {
    if is_installed("pypy3") {
        for first_line in ["#!/usr/bin/env pypy3", ""] {
            let text = format!("{first_line}\nimport pypyjit\n{}", fixture("knight.py"));
            assert_verdict(&judge("knight", saved("pypy/a.py", text)), "AC", &["was PyPy"]);
        }
    }
}

#[test]
fn python_is_told_its_own_usual_causes_and_its_missing_libraries() {
    if is_installed(PYTHON) {
        let run = judge("robot", saved("python-silent/a.py", "def main(): print(1)"));
        assert_verdict(&run, "WA", &["never called"]);
        assert!(!run.stdout.contains("java") && !run.stdout.contains("freopen"), "{run:?}");

        // Without a search path, the import fails even where numpy is installed.
        let importing =
            |name| saved("numpy/a.py", format!("import sys; sys.path = []; import {name}"));
        assert_not_judged(&judge("robot", importing("numpy")), &["has numpy", "pip"]);
        assert_verdict(&judge("robot", importing("numpi")), "RE", &["numpi"]);
        assert_verdict(&judge("knight", importing("numpy")), "RE", &["numpy"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn cpp_that_maps_its_input_and_recurses_deeply_is_accepted() {
    if is_installed("g++") && has_a_stack_of_1_gib() {
        let text = format!("#if !ATCODER || BOJ\n#error\n#endif\n{}", fixture("robot.cpp"));
        let run = judge("robot", saved("atcoder/a.cpp", text));
        assert_verdict(&run, "AC", &["limit 2 s", "limit 1024 MB"]);
    }
}

#[test]
fn c_in_utf16_with_an_odd_name_is_accepted_and_nothing_is_left_behind() {
    if is_installed("gcc") {
        let text = format!("\u{feff}{}", fixture("queens.c"));
        let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let source = saved("odd-name/-o $(x); 'a'.c", utf16);
        let folder = source.parent().unwrap();
        let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder));
        let run = feed(judge_command("queens", &source).envs(temporary), "");
        assert_verdict(&run, "AC", &["limit 10 s", "limit 128 MB"]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }
}

#[test]
fn the_habits_of_c_programmers_are_accepted() {
    if is_installed("gcc") {
        for (old, new) in [
            // In Shift JIS, the last byte of each comment is that of a backslash.
            ("int n;", "int n; // 配置可能"),
            ("int n;", "int n; // 表"),
            ("#ifndef ONLINE_JUDGE", "#if !BOJ || ATCODER"),
            ("int main(void)", "main()"),
            ("<stdio.h>", "<beside.h>"),
        ] {
            let source = saved("c-habits/a.c", SHIFT_JIS.encode(&edited("queens.c", old, new)).0);
            fs::write(source.with_file_name("beside.h"), "#include <stdio.h>\n").unwrap();
            assert_verdict(&judge("queens", source), "AC", &[]);
        }
    }
}

#[test]
fn cpp_that_builds_only_as_cpp17_is_accepted() {
    if is_installed("g++") {
        let text = format!("static_assert(__cplusplus == 201703);\n{}", fixture("queens.c"));
        assert_verdict(&judge("queens", saved("cpp17/a.cpp", text)), "AC", &[]);
    }
}

#[test]
fn a_missing_header_is_the_machines_fault_only_if_the_judge_had_it() {
    if is_installed("g++") {
        let including = |problem: &str, header: &str| {
            let source = saved("headers/a.cpp", format!("#include <{header}>\nint main() {{}}"));
            // This compiler finds no system header, whatever is installed.
            feed(judge_command(problem, source).env("CXX", "g++ -nostdinc"), "")
        };
        assert_not_judged(&including("robot", "atcoder/all"), &["atcoder/ac-library"]);
        assert_not_judged(&including("robot", "boost/rational.hpp"), &["install Boost"]);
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
}

#[test]
#[ignore = "slow"]
fn java_with_a_package_and_korean_names_in_their_code_page_is_accepted() {
    if is_installed("javac") {
        let text = fixture("queens.java") + "class 도우미 { char 퀸 = '퀸'; }";
        let run = judge("queens", saved("java-names/a.java", EUC_KR.encode(&text).0));
        assert_verdict(&run, "AC", &["limit 21 s", "limit 272 MB"]);
    }
}

#[test]
#[ignore = "slow"]
fn java_starts_the_class_that_has_a_main() {
    if is_installed("javac") {
        let main = |name| {
            format!("{{ public static void main(String[] a) {{ System.out.print({name:?}); }} }}")
        };
        for source in [
            format!("// public class A\nclass B {}", main("started")),
            format!("public class P {{}} class Q {}", main("started")),
            format!("public final class A {} class Main {}", main("other"), main("started")),
            format!("class A {} public class Z {}", main("other"), main("started")),
        ] {
            assert_verdict(&judge("queens", saved("java-main/a.java", source)), "WA", &["started"]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn java_is_over_the_memory_limit_only_if_its_heap_is_full() {
    if is_installed("javac") {
        let garbage = "java.util.Deque<int[]> q = new java.util.ArrayDeque<>(); \
            for (int i = 0; i < 30_000_000; i++) { q.add(new int[3]); if (i > 1_000_000) q.poll(); }";
        for (code, verdict) in [
            ("int[] a = new int[50_000_000];", "AC"),
            (garbage, "AC"),
            ("int[] a = new int[100_000_000];", "MLE"),
            ("if (System.getProperty(\"BOJ\") == null) return;", "AC"),
        ] {
            let text = edited(
                "queens.java",
                "nextInt();",
                &format!("nextInt(); if (n == 8) {{ {code} }}"),
            );
            assert_verdict(&judge("queens", saved("java-heap/a.java", text)), verdict, &[]);
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn java_recurses_deeply_even_where_the_system_limits_the_stack() {
    if is_installed("javac") {
        let deep = "class Deep { static int go(int n) { return n == 0 ? 0 : 1 + go(n - 1); } }";
        let text = edited("queens.java", "nextInt();", "nextInt(); Deep.go(2_000_000);") + deep;
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -s 8192 && $0 judge queens $1", crate::common::BINARY]);
        let output = shell.arg(saved("java-deep/a.java", text)).output().unwrap();
        assert!(output.stdout.starts_with(b"AC") && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn javascript_that_recurses_deeply_is_accepted() {
    if is_installed("node") {
        let run = judge("queens", "tests/fixtures/submissions/queens.js");
        assert_verdict(&run, "AC", &["limit 32 s", "limit 256 MB"]);
    }
}

/// This takes about 200 MB of stack, which is more than any system gives by default.
#[test]
fn a_program_that_we_build_gets_the_judges_stack() {
    let rust = "fn deep(n: u32) -> u32 {
            let frame = std::hint::black_box([n; 25]);
            if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(&frame)[0] - n + 1 }
        }
        fn main() { eprint!(\"depth {}\", deep(1_000_000)) }";
    let c = "#include <stdio.h>
        int deep(int n) {
            volatile int frame[50];
            frame[0] = n;
            if (n == 0) return 0;
            int below = deep(n - 1);
            return below + frame[0] - n + 1;
        }
        int main() { fprintf(stderr, \"depth %d\", deep(1000000)); }";
    for (tool, name, text) in [("cargo", "a.rs", rust), ("gcc", "a.c", c), ("g++", "a.cpp", c)] {
        if is_installed(tool) {
            let run = judge("robot --time-limit 60", saved(&format!("stack/{name}"), text));
            if !has_a_stack_of_1_gib() && run.stdout.starts_with("RE") {
                assert_has(&run.stderr, &["limits the stack"]);
            } else {
                assert_verdict(&run, "WA", &["depth 1000000"]);
            }
        }
    }
}

#[test]
fn rust_and_javascript_get_atcoders_flags() {
    let rust = saved("flags/a.rs", "fn main() { print!(\"is {}\", cfg!(atcoder)) }");
    assert_verdict(&judge("robot", &rust), "WA", &["is true"]);
    assert_verdict(&judge("queens", &rust), "WA", &["is false"]);
    if is_installed("node") {
        let source = saved("flags/a.js", "console.error(process.argv.slice(2).join())");
        assert_verdict(&judge("robot", source), "WA", &["ONLINE_JUDGE,ATCODER"]);
    }
}

#[test]
#[ignore = "downloads and builds proconio"]
fn each_solution_file_is_accepted_by_judges_that_run_at_once() {
    let files =
        [("knight", "bfs"), ("robot", "zero_one_bfs"), ("queens", "backtrack"), ("queens", "scan")];
    std::thread::scope(|scope| {
        for (problem, file) in files {
            let source = format!("src/{problem}/{file}.rs");
            let arguments = format!("{problem} --time-limit 60");
            scope.spawn(move || assert_verdict(&judge(&arguments, source), "AC", &[]));
        }
    });
}

#[test]
#[ignore = "downloads and builds crates"]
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

#[test]
fn a_file_that_does_not_compile_gets_the_compilers_message() {
    for (tool, name, text, message) in [
        ("cargo", "a.rs", "fn main() { missing(); }", " a.rs:1"),
        ("g++", "a.cpp", "int main() { return missing; }", " a.cpp:1"),
        (PYTHON, "a.py", "print(1", "SyntaxError"),
        ("node", "a.js", "let (", "SyntaxError"),
    ] {
        if is_installed(tool) {
            assert_verdict(
                &judge("queens", saved(&format!("broken/{name}"), text)),
                "CE",
                &[message],
            );
        }
    }
}

#[test]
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
    assert_not_judged(&run("judge queens README.md", ""), &["\"README.md\" is not", "-- ./a.out"]);
    assert_not_judged(&run("judge queens missing.rs", ""), &["cannot read", "missing.rs"]);
}
