//! The languages that the judge can build and run.

use std::path::Path;

/// The languages to which Baekjoon gave more time and memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowance {
    None,
    Java,
    Python,
    PyPy,
    Node,
}

/// In a command, the words in braces are filled in:
///
/// | Word | Meaning |
/// |---|---|
/// | `{source}` | The copy of the user's file |
/// | `{program}` | The executable that the build makes |
/// | `{class}` | Java's main class |
/// | `{python}` | The name that Python has on this system |
/// | `{standard}` | One of `standards` |
/// | `{heap}`, `{stack}` | The memory limit in MB, and the usable stack in KB |
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the copy gets.
    pub extensions: &'static [&'static str],
    /// The judges offered several versions of some languages, and a program need only build in one.
    pub standards: &'static [&'static str],
    /// For an interpreted language, this checks the syntax.
    pub build: &'static str,
    pub run: &'static str,
    /// What to install if those commands are missing.
    pub package: &'static str,
    pub allowance: Allowance,
    pub preparation: Preparation,
}

/// What has to be done before a file is built.
#[derive(PartialEq)]
pub enum Preparation {
    Nothing,
    FindJavaClasses,
    ProvideProconio,
}

/// The standards of a language whose build takes none.
const THE_ONE_INSTALLED: &[&str] = &[""];

pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        standards: &["gnu11", "gnu2x"],
        build: "gcc -O2 -w -DONLINE_JUDGE -std={standard} {source} -o {program} -lm",
        run: "{program}",
        package: "GCC",
        preparation: Preparation::Nothing,
        allowance: Allowance::None,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        standards: &["gnu++20", "gnu++23", "gnu++14"],
        build: "g++ -O2 -w -DONLINE_JUDGE -std={standard} {source} -o {program}",
        run: "{program}",
        package: "GCC",
        preparation: Preparation::Nothing,
        allowance: Allowance::None,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        standards: THE_ONE_INSTALLED,
        build: "javac -nowarn -encoding UTF-8 -d . {source}",
        // The serial collector reuses a third of the heap for short-lived objects, where the default
        // one would spread them over all of it.
        run: "java -Xmx{heap}m -Xss{stack}k -XX:+UseSerialGC -DONLINE_JUDGE=1 -cp . {class}",
        package: "a JDK",
        preparation: Preparation::FindJavaClasses,
        allowance: Allowance::Java,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        standards: THE_ONE_INSTALLED,
        build: "{python} -m py_compile {source}",
        run: "{python} {source}",
        package: "Python 3",
        preparation: Preparation::Nothing,
        allowance: Allowance::Python,
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        standards: THE_ONE_INSTALLED,
        build: "node --check {source}",
        run: "node --max-old-space-size={heap} --stack-size={stack} {source}",
        package: "Node.js",
        preparation: Preparation::Nothing,
        allowance: Allowance::Node,
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        standards: &["2024", "2021"],
        build: "rustc -O -A warnings --edition {standard} {source} -o {program}",
        run: "{program}",
        package: "Rust",
        preparation: Preparation::ProvideProconio,
        allowance: Allowance::None,
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let find = |extension: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&extension));
        // Case only tells `.C` from `.c`.
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}
