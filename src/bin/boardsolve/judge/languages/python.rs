//! Python. Both judges listed CPython and PyPy as two languages, each with its own limits.

use std::time::Duration;

use super::source::Source;
use super::workspace::{COMPILE_TIME, Workspace, split};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::program::Program;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub static CPYTHON: Language = Language {
    name: "CPython",
    interpreters: &["python", "py"],
    package: "CPython",
    alternative: Some(&PYPY),
    compile: |workspace| workspace.run_on_file(&format!("{PYTHON} -m py_compile")),
    program: |workspace| program(workspace, PYTHON),
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory + 32),
    if_too_slow: Some(
        "The original judge also offered PyPy, which a Python solution usually needs.",
    ),
    ..BOTH
};

pub static PYPY: Language = Language {
    name: "PyPy",
    interpreters: &["pypy"],
    package: "PyPy",
    alternative: Some(&CPYTHON),
    compile: |workspace| workspace.run_on_file("pypy3 -m py_compile"),
    program: |workspace| program(workspace, "pypy3"),
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory + 128),
    ..BOTH
};

const BOTH: Language = Language {
    extensions: &["py"],
    adapt: obey_coding_line,
    libraries: &[
        (MODULE, "resource", "it needs Linux or macOS"),
        (MODULE, "pypyjit __pypy__", "install PyPy"),
    ],
    atcoder_libraries: &[
        (MODULE, PIP_MODULES, "install it with pip"),
        (MODULE, "atcoder", "install ac-library-python with pip"),
        (MODULE, "acl_cpp", "install acl-cpp-python with pip"),
    ],
    opens_a_file: ("open", "FileNotFoundError"),
    prints_nothing: "a main function that is never called",
    ..UNKNOWN
};

const MODULE: &str = "No module named ";
const PIP_MODULES: &str = "numpy scipy numba networkx sortedcontainers more_itertools sympy \
    mpmath bitarray gmpy2 pandas";

/// A file that cannot see its arguments may wait forever for an input while it is built, so it is
/// stopped after this time.
const TIME_WITHOUT_ARGV: Duration = Duration::from_secs(15);

fn program(workspace: &Workspace, python: &str) -> Result<Program, Failure> {
    let flags = workspace.by_judge("", "-X int_max_str_digits=0");
    let mut program =
        workspace.program(split(&format!("{python} {flags} Main.py")), workspace.stack);
    if workspace.problem.is_from_atcoder() {
        // AtCoder runs the file once while compiling, and Numba's users build their module then.
        let sees_arguments = workspace.source.text.contains("argv");
        let time = if sees_arguments { COMPILE_TIME } else { TIME_WITHOUT_ARGV };
        let build = workspace.run_for(time, split(&format!("{python} Main.py ONLINE_JUDGE")))?;
        program.build_errors = build.stderr;
    }
    Ok(program)
}

/// Python itself reads a code page that a comment in the first two lines names, as in
/// `# coding: cp949`. In any other file that comment is wrong, and must not apply to our copy.
fn obey_coding_line(source: &mut Source) {
    let mut lines: Vec<_> = source.text.split_inclusive('\n').collect();
    for line in lines.iter_mut().take(2) {
        let Some(name) = declared_encoding(line) else { continue };
        if source.code_page.is_some() && !name.to_lowercase().starts_with("utf") {
            source.code_page = Some(name.to_owned());
            source.is_compiled_as_saved = true;
            return;
        }
        *line = "\n";
    }
    source.text = lines.concat();
}

fn declared_encoding(line: &str) -> Option<&str> {
    let comment = line.trim_start().strip_prefix('#')?;
    let rest = comment.split_once("coding:").or(comment.split_once("coding="))?.1.trim_start();
    let is_in_a_name = |symbol: char| symbol.is_ascii_alphanumeric() || "-_.".contains(symbol);
    rest.split(|symbol| !is_in_a_name(symbol)).next().filter(|name| !name.is_empty())
}
