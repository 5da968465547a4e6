//! `judge` on source files. A language whose compiler is missing is skipped.

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::common::{Run, assert_has, command, feed, run, scratch};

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

fn judge(problem: &str, source: impl AsRef<Path>) -> Run {
    let mut judge = command(&format!("judge {problem}"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    feed(judge.arg(source.as_ref()).env("XDG_CACHE_HOME", cache), "")
}

#[track_caller]
fn assert_accepted(run: &Run, parts: &[&str]) {
    assert!(run.code == Some(0) && run.stdout.starts_with("AC "), "{run:?}");
    assert_has(&run.stdout, parts);
}

#[test]
fn a_plain_python_search_that_asks_for_its_inputs_size_is_accepted() {
    if is_installed("python3") {
        let run = judge("knight", "tests/fixtures/submissions/knight.py");
        assert_accepted(&run, &["limit 5 s", "limit 544 MB", "allowance for Python"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn cpp_that_maps_its_input_and_recurses_deeply_is_accepted() {
    if is_installed("g++") {
        let run = judge("robot", "tests/fixtures/submissions/robot.cpp");
        assert_accepted(&run, &["limit 2 s", "limit 1024 MB"]);
    }
}

#[test]
fn c_is_built_as_for_an_online_judge_and_nothing_is_left_behind() {
    if is_installed("gcc") {
        let folder = scratch("odd-name");
        let source = folder.join("-o $(x); 'a'.c");
        let text = fs::read_to_string("tests/fixtures/submissions/queens.c").unwrap();
        let utf16 =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        fs::write(&source, utf16).unwrap();
        let run = feed(command("judge queens").arg(source).env("TMPDIR", &folder), "");
        assert_accepted(&run, &["limit 10 s", "limit 128 MB"]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }
}

#[test]
fn a_shift_jis_comment_does_not_swallow_the_next_line() {
    if is_installed("gcc") {
        let source = scratch("shift-jis").join("a.c");
        let text = fs::read_to_string("tests/fixtures/submissions/queens.c").unwrap();
        let (start, last_lines) = text.split_at(text.find("    scanf").unwrap());
        fs::write(
            &source,
            [
                start.as_bytes(),
                b"// \x89\xc2\x94\\\n".as_slice(),
                b"// \x95\\\n",
                last_lines.as_bytes(),
            ]
            .concat(),
        )
        .unwrap();
        assert_accepted(&judge("queens", source), &[]);
    }
}

#[test]
fn java_with_a_package_a_korean_name_and_much_garbage_is_accepted() {
    if is_installed("javac") {
        let run = judge("queens", "tests/fixtures/submissions/queens.java");
        assert_accepted(&run, &["limit 21 s", "limit 272 MB"]);
    }
}

#[test]
fn java_that_fills_its_heap_is_over_the_memory_limit() {
    if is_installed("javac") {
        let source = scratch("java-heap").join("a.java");
        // The comment is in the Korean code page, as Eclipse on Windows saves it.
        let text = b"// \xbf\xb9\xc1\xa6\nclass A { public static void main(String[] a) { a = new String[1 << 28]; } }";
        fs::write(&source, text).unwrap();
        let run = judge("queens", source);
        assert!(run.stdout.starts_with("MLE "), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn javascript_that_recurses_deeply_is_accepted() {
    if is_installed("node") {
        let run = judge("queens", "tests/fixtures/submissions/queens.js");
        assert_accepted(&run, &["limit 32 s", "limit 256 MB"]);
    }
}

#[test]
#[ignore = "downloads and builds proconio"]
fn each_solution_file_is_accepted() {
    for (problem, file) in
        [("knight", "bfs"), ("robot", "zero_one_bfs"), ("queens", "backtrack"), ("queens", "scan")]
    {
        let run = judge(&format!("{problem} --time-limit 60"), format!("src/{problem}/{file}.rs"));
        assert_accepted(&run, &[]);
    }
}

#[test]
fn a_file_that_does_not_compile_gets_the_compilers_message() {
    for (tool, name, text, message) in [
        ("rustc", "a.rs", "fn main() { missing(); }", "a.rs:1"),
        ("g++", "a.cpp", "int main() { return missing; }", "a.cpp:1"),
        ("python3", "a.py", "print(1", "SyntaxError"),
        ("node", "a.js", "let (", "SyntaxError"),
    ] {
        if is_installed(tool) {
            let source = scratch("broken").join(name);
            fs::write(&source, text).unwrap();
            let run = judge("queens", source);
            assert!(run.code == Some(1) && run.stdout.starts_with("CE"), "{run:?}");
            assert_has(&run.stdout, &[message]);
        }
    }
}

#[test]
fn a_file_that_cannot_be_built_here_exits_with_2() {
    let no_compiler =
        feed(command("judge queens tests/fixtures/submissions/queens.c").env("PATH", "none"), "");
    for (run, parts) in [
        (no_compiler, ["cannot find gcc", "install GCC"]),
        (run("judge queens README.md", ""), ["\"README.md\" is not", "-- ./a.out"]),
        (run("judge queens missing.rs", ""), ["cannot read", "missing.rs"]),
    ] {
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{run:?}");
        assert_has(&run.stderr, &parts);
    }
}
