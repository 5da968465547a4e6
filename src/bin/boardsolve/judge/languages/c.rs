//! C and C++, with GCC or a compiler that takes its flags.

use std::ffi::OsString;
use std::{env, path};

use super::tools::checks::Checks;
use super::tools::libraries::{Library, name_after};
use super::tools::workspace::{Build, Workspace, split};
use super::tools::{sanitizer, standards};
use super::{Language, UNKNOWN};
use crate::failure::Failure;
use crate::judge::process::execution::Execution;

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    package: "GCC",
    versions: &["-std=gnu11", "-std=gnu2x"],
    compile: compile_as_the_judge,
    checks: Some(Checks {
        builds: &[
            |workspace| compile(workspace, Build::Checked, sanitizer::BOTH),
            |workspace| compile(workspace, Build::Checked, sanitizer::WITHOUT_ADDRESS),
        ],
        first_finding: sanitizer::first_finding,
        can_explain_a_limit: true,
    }),
    empty_program: |_, _| "int main() {}".to_owned(),
    libraries: &[LINUX],
    atcoder_libraries: &[headers("gmp.h", INSTALL_GMP), LIBGMP],
    opens_a_file_quietly: &["freopen", "fopen", "fstream"],
    if_it_crashes: Some("Is an index outside an array?"),
    ..UNKNOWN
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    versions: &["-std=gnu++20", "-std=gnu++2b", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
    empty_program,
    standards: standards::that_may_explain,
    libraries: &[LINUX, headers(GCC_HEADERS, "install a recent GCC, and set CXX to its g++")],
    atcoder_libraries: &[
        headers(AC_LIBRARY, COPY_AC_LIBRARY),
        headers("boost/version", "install Boost, and put its headers on CPLUS_INCLUDE_PATH"),
        headers("Eigen/Core", "install Eigen, and put its headers on CPLUS_INCLUDE_PATH"),
        headers("range/v3/all", "install range-v3, and put its headers on CPLUS_INCLUDE_PATH"),
        headers("gmp.h gmpxx.h", INSTALL_GMP),
        LIBGMP,
    ],
    ..C
};

const LINUX: Library = headers(
    "sys/mman.h sys/resource.h malloc.h immintrin.h x86intrin.h xmmintrin.h emmintrin.h \
     smmintrin.h nmmintrin.h",
    "remove that #include, or judge the file on x86 Linux",
);
const LIBGMP: Library = Library {
    // These are the words of GNU ld, lld, mold, and Apple's older and newer linker.
    prefixes: &[
        "cannot find ",
        "unable to find library ",
        "library not found: ",
        "library not found for ",
        "library '",
    ],
    names: "-lgmpxx -lgmp gmpxx gmp",
    advice: INSTALL_GMP,
};
const INSTALL_GMP: &str = "install GMP with its headers";

/// Baekjoon's GCC 11 accepted these old C constructs. GCC 14 and Clang 16 refuse them by default.
const OLD_C: &str = "-fpermissive -Wno-implicit-int -Wno-implicit-function-declaration \
                     -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";

/// What GCC and Clang print after the linker's errors, such as an undefined name.
const LINK_FAILED: [&str; 2] = ["ld returned ", "linker command failed"];

/// What GCC and Clang print before the name of a missing header.
const HEADER: &str = "fatal error: ";
const GCC_HEADERS: &str = "bits/stdc++.h bits/extc++.h ext/pb_ds/assoc_container ext/rope \
    ext/pb_ds/tree_policy ext/pb_ds/priority_queue format print expected flat_map flat_set";
const AC_LIBRARY: &str = "atcoder/all atcoder/convolution atcoder/dsu atcoder/fenwicktree \
    atcoder/lazysegtree atcoder/math atcoder/maxflow atcoder/mincostflow atcoder/modint \
    atcoder/scc atcoder/segtree atcoder/string atcoder/twosat";
const COPY_AC_LIBRARY: &str =
    "copy the folder atcoder from github.com/atcoder/ac-library beside your file";

const fn headers(names: &'static str, advice: &'static str) -> Library {
    Library { prefixes: &[HEADER], names, advice }
}

fn c_compiler() -> Vec<OsString> {
    [compiler("CC", "gcc"), split(OLD_C)].concat()
}

fn cpp_compiler(workspace: &Workspace) -> Result<Vec<OsString>, Failure> {
    let mut words = compiler("CXX", "g++");
    // AtCoder has these flags, but not every compiler does. Preprocessing an empty input tells.
    for flag in split(workspace.by_judge("", "-march=native -ftrivial-auto-var-init=zero")) {
        let with_flag = [words.clone(), vec![flag]].concat();
        if workspace.run([with_flag.clone(), split("-E -x c++ -")].concat())?.succeeded() {
            words = with_flag;
        }
    }
    Ok(words)
}

/// `-w` keeps warnings from pushing the errors out of a report. Without `-static`, Windows would
/// take a DLL from the first MinGW on PATH, which may not be the one that built the program.
fn compile_as_the_judge(workspace: &mut Workspace) -> Result<Execution, Failure> {
    if cfg!(windows) {
        let execution = compile(workspace, Build::Judged, "-w -static")?;
        // Some MinGWs have incomplete static libraries, and can link only with their DLLs.
        if !LINK_FAILED.iter().any(|words| execution.stderr.text.contains(words)) {
            return Ok(execution);
        }
    }
    compile(workspace, Build::Judged, "-w")
}

/// `flags` come after the judge's own.
fn compile(workspace: &Workspace, build: Build, flags: &str) -> Result<Execution, Failure> {
    let is_cpp = workspace.language.name == CPP.name;
    let mut words = if is_cpp { cpp_compiler(workspace)? } else { c_compiler() };
    let Workspace { source, file, version, .. } = workspace;
    let judge = workspace.by_judge("-DBOJ", "-DATCODER -pthread");
    words.extend(version.map(OsString::from));
    words.extend(split(&format!("-O2 -DONLINE_JUDGE {judge} {flags}")));
    if build == Build::Checked {
        words.extend(split(sanitizer::FLAGS));
        // In C, a missing `return` does no harm by itself.
        if is_cpp {
            words.push("-Wreturn-type".into());
        }
    }
    // With -I, a program called `queue` beside the source would hide the header of that name.
    let beside = source.path.with_file_name("");
    words.extend(["-iquote".into(), beside.clone().into(), "-idirafter".into(), beside.into()]);
    words.extend([file.into(), "-o".into(), workspace.executable(build).into(), "-lm".into()]);
    words.extend(workspace.linked_stack().map(|(flag, _)| flag.into()));
    let mut execution = workspace.run(words.clone())?;
    if refuses_to_narrow_a_variable(&execution.stderr.text) {
        words.push("-Wno-narrowing".into());
        execution = workspace.run(words.clone())?;
    }
    // Few machines have GMP, so it is added only when the linker asks for one of its functions.
    if !execution.succeeded() && execution.stderr.text.contains("__gmp") {
        return workspace.run([words, split("-lgmpxx -lgmp")].concat());
    }
    Ok(execution)
}

/// The judges' GCC accepts `int a{n}` with a `long long n`, and Clang does not. Both refuse a
/// constant that does not fit, and -Wno-narrowing would hide that error too.
fn refuses_to_narrow_a_variable(errors: &str) -> bool {
    let is_a_constant = errors.contains("[-Wnarrowing]") || errors.contains("evaluates to");
    errors.contains("narrowing") && !is_a_constant
}

/// A variable such as `CC` holds a path, or a command with its arguments.
fn compiler(variable: &str, default: &str) -> Vec<OsString> {
    let chosen = env::var(variable).unwrap_or_default();
    match path::absolute(&chosen) {
        Ok(path) if chosen.contains(path::is_separator) && path.is_file() => vec![path.into()],
        _ if chosen.trim().is_empty() => split(default),
        _ => split(&chosen),
    }
}

/// Some libraries have too many headers to list. If one is missing, including the main one shows
/// whether the whole library is missing, or the name is misspelt.
fn empty_program(workspace: &Workspace, message: &str) -> String {
    let include = match name_after(HEADER, message).and_then(|header| header.split_once('/')) {
        Some(("boost", _)) => "#include <boost/version.hpp>",
        Some(("Eigen", _)) => "#include <Eigen/Core>",
        Some(("range", _)) => "#include <range/v3/all.hpp>",
        _ => "",
    };
    format!("{}\nint main() {{}}", workspace.by_judge("", include))
}
