//! Decides whether an error comes from a missing library or from the program.

use crate::failure::Failure;
use crate::problem::Problem;

/// What GCC and Clang, Python, javac and node print before the name of something missing.
const HEADER: &str = "fatal error: ";
const MODULE: &str = "No module named ";
const PACKAGE: &str = "error: package ";
const FILE: &str = "no such file or directory, open ";

/// One of those prefixes, the names that may follow it, and how to get what they name.
type Library = (&'static str, &'static str, &'static str);

const ON_BOTH_JUDGES: [Library; 5] = [
    (HEADER, GCC_HEADERS, "install a recent GCC, and set CXX to its g++"),
    (HEADER, "sys/mman.h sys/resource.h malloc.h immintrin.h x86intrin.h", "it needs x86 Linux"),
    (MODULE, "resource", "it needs Linux or macOS"),
    (MODULE, "pypyjit __pypy__", "install PyPy"),
    (FILE, "\\dev\\stdin", "readFileSync(0) works on every system"),
];

const ON_ATCODER: [Library; 7] = [
    (
        HEADER,
        AC_LIBRARY,
        "copy the folder atcoder from github.com/atcoder/ac-library beside your file",
    ),
    (HEADER, "boost/version", "install Boost, and put its headers on CPLUS_INCLUDE_PATH"),
    (HEADER, "Eigen/Core", "install Eigen, and put its headers on CPLUS_INCLUDE_PATH"),
    (HEADER, "gmp.h gmpxx.h", "install GMP with its headers"),
    (MODULE, PYTHON_MODULES, "install it with pip"),
    (MODULE, "atcoder", "install ac-library-python with pip"),
    (PACKAGE, "ac_library", "copy the classes that you use from ac-library-java into your file"),
];

const GCC_HEADERS: &str = "bits/stdc++.h bits/extc++.h ext/pb_ds/assoc_container ext/rope \
    ext/pb_ds/tree_policy ext/pb_ds/priority_queue format print expected flat_map flat_set";
const AC_LIBRARY: &str = "atcoder/all atcoder/convolution atcoder/dsu atcoder/fenwicktree \
    atcoder/lazysegtree atcoder/math atcoder/maxflow atcoder/mincostflow atcoder/modint \
    atcoder/scc atcoder/segtree atcoder/string atcoder/twosat";
const PYTHON_MODULES: &str = "numpy scipy numba networkx sortedcontainers more_itertools sympy \
    mpmath bitarray gmpy2 pandas";

/// It is an error if a compiler's or a program's `message` says that it lacks something that the
/// problem's own judge had.
pub fn check(problem: Problem, message: &str) -> Result<(), Failure> {
    let more = if problem.is_from_atcoder() { &ON_ATCODER[..] } else { &[] };
    for (prefix, names, advice) in ON_BOTH_JUDGES.iter().chain(more) {
        if let Some(missing) = name_after(prefix, message)
            && names.split(' ').any(|name| name == missing.trim_end_matches(".hpp"))
        {
            let lack = format!("the original judge has {missing}, but this machine does not");
            return Err(Failure::Usage(format!("{lack}; {advice}")));
        }
    }
    Ok(())
}

/// Boost and Eigen have too many headers to list. If one is missing, this line shows whether the
/// whole library is missing, or the name is misspelt.
pub fn probe(problem: Problem, message: &str) -> &'static str {
    match name_after(HEADER, message).and_then(|header| header.split_once('/')) {
        Some(("boost", _)) if problem.is_from_atcoder() => "#include <boost/version.hpp>\n",
        Some(("Eigen", _)) if problem.is_from_atcoder() => "#include <Eigen/Core>\n",
        _ => "",
    }
}

fn name_after<'a>(prefix: &str, message: &'a str) -> Option<&'a str> {
    let word = message.split_once(prefix)?.1.split_whitespace().next()?;
    // Splitting at a colon also drops the drive from a Windows path.
    word.split([':', '\'']).rfind(|part| !part.is_empty())
}
