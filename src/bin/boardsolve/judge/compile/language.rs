//! The languages that the judge can build and run.

use std::path::Path;

/// Both judges listed PyPy as a language of its own, with its own limits.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    PyPy,
    JavaScript,
    Rust,
}

impl Language {
    pub fn of_source(source: &Path) -> Option<Self> {
        let extension = source.extension()?.to_str()?;
        // Letter case does not matter, except that a capital `.C` means C++.
        match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The program's name decides. It may have a folder and a version, as in `bin/python3.12`.
    pub fn of_interpreter(program: &Path) -> Option<Self> {
        let name = program.file_name()?.to_string_lossy().to_lowercase();
        let name = name.trim_end_matches(".exe");
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.') {
            "java" => Some(Self::Java),
            "python" | "py" => Some(Self::Python),
            "pypy" => Some(Self::PyPy),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "CPython",
            Self::PyPy => "PyPy",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// Our copy of a file has a plain name, so that `queue.py` hides no module.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::C => "Main.c",
            Self::Cpp => "Main.cpp",
            Self::Java => "Main.java",
            Self::Python | Self::PyPy => "Main.py",
            Self::JavaScript => "Main.js",
            Self::Rust => "Main.rs",
        }
    }

    /// What to install if its commands are missing.
    pub fn package(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "GCC",
            Self::Java => "a JDK",
            Self::JavaScript => "Node.js",
            _ => self.name(),
        }
    }

    /// The judges offered several versions of some languages, and a file need only build in one.
    pub fn standards(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gnu11", "gnu2x"],
            Self::Cpp => &["gnu++20", "gnu++2b", "gnu++17", "gnu++14", "gnu++11"],
            Self::Rust => &["2024", "2021", "2018", "2015"],
            _ => &["the installed one"],
        }
    }

    /// If even this does not build, the fault is the machine's.
    pub fn empty_program(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "int main() {}",
            Self::Java => "class Main {}",
            Self::Rust => "fn main() {}",
            Self::Python | Self::PyPy | Self::JavaScript => "",
        }
    }
}
