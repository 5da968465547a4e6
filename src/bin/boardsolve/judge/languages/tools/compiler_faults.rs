//! Errors that this machine's compiler gives for a file that the original judges build.

use crate::failure::Failure;
use crate::text::escape_controls;

struct Fault {
    /// All of these stand in one line of the compiler's message.
    parts: &'static [&'static str],
    advice: &'static str,
}

const FAULTS: [Fault; 3] = [
    // An intrinsic without its pragma gives the same mismatch, but that is the file's mistake.
    Fault {
        parts: &["error: inlining failed", "allocator", "target specific option mismatch"],
        advice: "GCC 13 and 14 have a bug with `#pragma GCC target`. Move that line below the \
                 #include lines, or set CXX to another version of g++",
    },
    Fault { parts: &["error: pragma or attribute", "target(", "is not valid"], advice: NEEDS_X86 },
    Fault { parts: &["error: ", "only meant to be used on x86 and x64"], advice: NEEDS_X86 },
];

const NEEDS_X86: &str = "the file needs an x86 processor. Remove its `#pragma GCC target` and any \
                         header such as <immintrin.h>, or judge it on an x86 machine";

pub fn check(message: &str) -> Result<(), Failure> {
    for line in message.lines() {
        for Fault { parts, advice } in &FAULTS {
            if parts.iter().all(|part| line.contains(part)) {
                return Err(Failure::NoVerdict(format!(
                    "the original judge builds what this compiler refuses: \
                     {advice}\n\nThe compiler says:\n    {}",
                    escape_controls(line)
                )));
            }
        }
    }
    Ok(())
}
