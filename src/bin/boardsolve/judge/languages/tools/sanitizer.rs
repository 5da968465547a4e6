//! Reads what a build with AddressSanitizer and UndefinedBehaviorSanitizer finds in C or C++.

use std::ffi::OsString;

use super::checks::{Finding, Mistake, line_in};
use super::workspace::Workspace;

/// The last -O wins. Narrowing is an error only because this build does not hide warnings.
pub const FLAGS: &str = "-O1 -g -fno-sanitize-recover=all -Wno-narrowing";
pub const BOTH: &str = "-fsanitize=address,undefined";
/// On some versions of macOS, AddressSanitizer hangs before `main` (llvm-project, issue 200447).
pub const WITHOUT_ADDRESS: &str = "-fsanitize=undefined";

/// A stack trace with this many lines of the user's file shows a recursion, and not a large array.
const FRAMES_OF_A_RECURSION: usize = 20;

/// Short reports survive after long debug output. A leak or the wrong `delete` changes no verdict,
/// and a small quarantine keeps the program within its memory limit.
const ADDRESS_OPTIONS: &str = "stack_trace_format=%S print_legend=0 malloc_context_size=0 \
                               detect_leaks=0 alloc_dealloc_mismatch=0 quarantine_size_mb=8";
/// A mistake may show only inside a header, and the stack trace then leads to the user's line.
const UNDEFINED_OPTIONS: &str = "stack_trace_format=%S print_stacktrace=1";

pub fn variables() -> Vec<(OsString, OsString)> {
    let options = [("ASAN_OPTIONS", ADDRESS_OPTIONS), ("UBSAN_OPTIONS", UNDEFINED_OPTIONS)];
    options.map(|(name, value)| (name.into(), value.into())).to_vec()
}

/// In C++, the optimiser may assume that a function never reaches its end without a `return`. A
/// program that works at home can then loop or crash. These are the lines on which such a function
/// ends, by the compiler's warnings. Most of them are never reached.
pub fn ends_without_a_return(workspace: &Workspace, messages: &str) -> Vec<usize> {
    // GCC uses the same flag for `main()` without its `int`, which is harmless.
    let is_wanted = |line: &&str| line.contains("non-void") && line.ends_with("return-type]");
    messages.lines().filter(is_wanted).filter_map(|line| line_in(workspace, line)).collect()
}

/// A report without a line of the user's file is the sanitizer's own failure, and does not count.
pub fn first_finding(workspace: &Workspace, errors: &str) -> Option<Finding> {
    let report: Vec<_> = errors.lines().skip_while(|line| mistake(line).is_none()).collect();
    let mut mistake = mistake(report.first()?)?;
    let frames: Vec<_> = report.iter().filter_map(|line| line_in(workspace, line)).collect();
    if matches!(mistake, Mistake::DeepRecursion) && frames.len() < FRAMES_OF_A_RECURSION {
        mistake = Mistake::LargeFrame;
    }
    Some(Finding { line: *frames.first()?, mistake })
}

/// What is wrong, if this is the first line of a sanitizer's report.
fn mistake(line: &str) -> Option<Mistake> {
    if let Some((_, message)) = line.split_once(": runtime error: ") {
        if message.starts_with("execution reached the end of a value-returning function") {
            return Some(Mistake::MissingReturn);
        }
        return Some(Mistake::Other(message.to_owned()));
    }
    let kind = line.split_once("ERROR: ")?.1.split_once("Sanitizer: ")?.1.split(' ').next()?;
    let message = match kind {
        "stack-overflow" => return Some(Mistake::DeepRecursion),
        "SEGV" => "an access to an invalid address (SEGV)".to_owned(),
        _ if kind.contains("-buffer-") => format!("an access outside an array ({kind})"),
        _ => kind.to_owned(),
    };
    Some(Mistake::Other(message))
}
