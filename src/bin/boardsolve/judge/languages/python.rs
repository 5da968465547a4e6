//! Python. Both judges listed CPython and PyPy as two languages, each with its own limits.

use super::source::Source;
use super::workspace::{Workspace, split};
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
    adapt: remove_coding_line,
    libraries: &[
        (MODULE, "resource", "it needs Linux or macOS"),
        (MODULE, "pypyjit __pypy__", "install PyPy"),
    ],
    atcoder_libraries: &[
        (MODULE, PIP_MODULES, "install it with pip"),
        (MODULE, "atcoder", "install ac-library-python with pip"),
    ],
    opens_a_file: "open",
    prints_nothing: "a main function that is never called",
    ..UNKNOWN
};

const MODULE: &str = "No module named ";
const PIP_MODULES: &str = "numpy scipy numba networkx sortedcontainers more_itertools sympy \
    mpmath bitarray gmpy2 pandas";

fn program(workspace: &Workspace, interpreter: &str) -> Result<Program, Failure> {
    Ok(workspace.program(split(&format!("{interpreter} Main.py")), workspace.stack))
}

/// Our copy is UTF-8, so a comment such as `# coding: cp949` in its first two lines must not apply.
fn remove_coding_line(source: &mut Source) {
    let mut lines: Vec<_> = source.text.split_inclusive('\n').collect();
    for line in lines.iter_mut().take(2) {
        if line.trim_start().starts_with('#') && line.contains("coding") {
            *line = "\n";
        }
    }
    source.text = lines.concat();
}
