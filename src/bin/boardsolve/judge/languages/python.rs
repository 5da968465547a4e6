//! Python. Both judges listed CPython and PyPy as two languages, each with its own limits.

use std::ffi::OsString;

use super::tools::libraries::Library;
use super::tools::source::{Encoding, Source};
use super::tools::workspace::{Workspace, compiler_limits, split};
use super::{IS_MAIN_CALLED, Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::{Execution, Limits};
use crate::judge::process::program::Program;
use crate::limits::MB;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub static CPYTHON: Language = Language {
    name: "CPython",
    interpreters: &["python", "py"],
    package: "CPython",
    alternative: Some(&PYPY),
    compile: |workspace| check_syntax(workspace, cpython(workspace)?),
    program: |workspace| program(workspace, cpython(workspace)?),
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory + 32),
    full_stack: Some("RecursionError: Stack overflow"),
    // These are from CPython's `configure.ac` and `python.vcxproj`.
    fixed_stacks: &[("macos", 16 * MB), ("windows", 2 * MB)],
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
    compile: |workspace| check_syntax(workspace, "pypy3".into()),
    program: |workspace| program(workspace, "pypy3".into()),
    allowance: |seconds, memory| (3 * seconds + 2, 2 * memory + 128),
    // PyPy keeps its recursion limit within the stack, so it says the same for both.
    full_stack: Some("RecursionError"),
    ..BOTH
};

const BOTH: Language = Language {
    extensions: &["py"],
    // NumPy would start a thread for each core, and each would spin for about 0.1 s of CPU time.
    variables: || THREAD_COUNTS.map(|name| (name.into(), "1".into())).to_vec(),
    adapt: obey_coding_line,
    libraries: &[
        modules("resource", "it needs Linux or macOS"),
        modules("pypyjit __pypy__", "install PyPy"),
    ],
    atcoder_libraries: &[
        modules(PIP_MODULES, "install it with pip"),
        modules("atcoder", "install ac-library-python with pip"),
        modules("acl_cpp", "install acl-cpp-python with pip"),
    ],
    too_deep: Some("RecursionError"),
    about_the_recursion_limit,
    opens_a_file: "`open`",
    no_such_file: &["FileNotFoundError"],
    if_it_never_reads: IS_MAIN_CALLED,
    comments: &[("#", "\n")],
    ..UNKNOWN
};

const fn modules(names: &'static str, advice: &'static str) -> Library {
    Library { prefixes: &["No module named ", "Standard library module "], names, advice }
}

const THREAD_COUNTS: [&str; 2] = ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"];

const PIP_MODULES: &str = "numpy scipy numba networkx sortedcontainers more_itertools sympy \
    mpmath bitarray gmpy2 pandas";

const STOPPED: &str =
    "It was stopped at a test's limits. To get more, look for 'ONLINE_JUDGE' in sys.argv.";

fn about_the_recursion_limit(source: &str) -> Option<String> {
    let mut code = source.lines().filter_map(|line| line.split('#').next());
    if code.any(|line| line.contains("setrecursionlimit(")) {
        return None;
    }
    let question = "Does it need more than the 1,000 nested calls that Python allows by default?";
    Some(format!("{question}\nIf so, first call `sys.setrecursionlimit(10**7)`."))
}

fn cpython(workspace: &Workspace) -> Result<OsString, Failure> {
    find_cpython(cfg!(windows), |command| match workspace.run(split(command)) {
        Ok(execution) if execution.succeeded() => Ok(Some(execution.stdout.text)),
        Ok(_) | Err(Failure::NotInstalled(_)) => Ok(None),
        Err(failure) => Err(failure),
    })
}

/// On Windows, `python` may be a launcher, or PATH may have only the launcher `py`. We ask it for
/// the interpreter's path, because we would otherwise count the launcher's time and memory.
fn find_cpython(
    is_windows: bool,
    output_of: impl Fn(&str) -> Result<Option<String>, Failure>,
) -> Result<OsString, Failure> {
    let has_python = output_of(&format!("{PYTHON} -V"))?.is_some();
    if has_python && !is_windows {
        return Ok(PYTHON.into());
    }
    let launcher = if has_python { PYTHON } else { "py -3" };
    let output = output_of(&format!("{launcher} -Xutf8 -c print(__import__('sys').executable)"))?;
    // A launcher may print messages of its own first.
    let path = output.as_deref().and_then(|output| output.trim().lines().last());
    Ok(path.unwrap_or(PYTHON).into())
}

fn check_syntax(workspace: &Workspace, python: OsString) -> Result<Execution, Failure> {
    workspace.run(vec![python, "-m".into(), "py_compile".into(), workspace.file.clone().into()])
}

fn program(workspace: &Workspace, python: OsString) -> Result<Program, Failure> {
    let command = |arguments| [vec![python.clone()], split(arguments)].concat();
    let arguments = workspace.by_judge("Main.py", "-X int_max_str_digits=0 Main.py");
    let mut program = Program { stack: workspace.stack, ..workspace.tool(command(arguments)) };
    if workspace.problem.is_from_atcoder() {
        // AtCoder runs the file once while compiling, and Numba's users build their module then.
        // Any other file only meets an empty input, on which it may spin or fill the memory.
        let build_step = command("Main.py ONLINE_JUDGE");
        let Workspace { source, time, memory, .. } = *workspace;
        let mentions = |word| source.text.contains(word);
        let test_limits = Limits::new(time, memory, compiler_limits().output);
        let needs_time = mentions("numba") || (mentions("ONLINE_JUDGE") && mentions("argv"));
        let limits = if needs_time { compiler_limits() } else { test_limits };
        let execution = workspace.run_under(limits, &workspace.tool(build_step))?;
        // A file that cannot tell the step from a test has errors there only for lack of input.
        if ["numba", "ONLINE_JUDGE", "argv"].into_iter().any(mentions) {
            program.build_errors = execution.stderr;
            if execution.status.is_none() && !needs_time {
                let errors = &mut program.build_errors.text;
                *errors = format!("{}\n{STOPPED}", errors.trim_end());
            }
        }
    }
    Ok(program)
}

/// Python itself reads a code page that a comment in the first two lines names, as in
/// `# coding: cp949`. In any other file that comment is wrong, and must not apply to our copy.
fn obey_coding_line(source: &mut Source) {
    // Python takes a lone CR as the end of a line too.
    source.text = source.text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<_> = source.text.split_inclusive('\n').collect();
    for line in lines.iter_mut().take(2) {
        // By PEP 263, a coding line does not count after a line of code.
        let is_code = !line.trim().is_empty() && !line.trim_start().starts_with('#');
        if is_code {
            break;
        }
        let Some(name) = declared_encoding(line) else { continue };
        if source.encoding != Encoding::Unicode && !name.to_lowercase().starts_with("utf") {
            source.encoding = Encoding::Declared(name.to_owned());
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

#[cfg(test)]
mod tests {
    use super::{PYTHON, find_cpython};

    #[test]
    fn windows_runs_the_interpreter_and_not_its_launcher() {
        let path = r"C:\Python 3\python.exe";
        for (is_windows, installed, expected) in [
            (true, PYTHON, path),
            (true, "py", path),
            (true, "neither", PYTHON),
            (false, PYTHON, PYTHON),
        ] {
            let launcher = |command: &str| {
                let answer = if command.contains("executable") { path } else { "Python 3.14" };
                let is_installed = command.split(' ').next() == Some(installed);
                Ok(is_installed.then(|| format!("An update is ready.\r\n{answer}\r\n")))
            };
            assert_eq!(find_cpython(is_windows, launcher).ok(), Some(expected.into()));
        }
    }
}
