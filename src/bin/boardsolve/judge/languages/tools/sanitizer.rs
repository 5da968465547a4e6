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

/// Short reports survive after long debug output. A leak or the wrong `delete` changes no verdict.
/// A small quarantine saves memory. A small use-after-return (`uar`) stack keeps recursion fast.
const ADDRESS_OPTIONS: &str = "stack_trace_format=%S print_legend=0 malloc_context_size=0 \
    detect_leaks=0 alloc_dealloc_mismatch=0 quarantine_size_mb=8 max_uar_stack_size_log=16";
/// A mistake may show only inside a header, and the stack trace then leads to the user's line.
const UNDEFINED_OPTIONS: &str = "stack_trace_format=%S print_stacktrace=1";

/// UndefinedBehaviorSanitizer prints this between the place and the mistake.
const RUNTIME_ERROR: &str = ": runtime error: ";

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
    let report: Vec<_> = errors.lines().skip_while(|line| !starts_a_report(line)).collect();
    let frames: Vec<_> = report.iter().filter_map(|line| line_in(workspace, line)).collect();
    Some(Finding { line: *frames.first()?, mistake: mistake(&report, frames.len())? })
}

fn starts_a_report(line: &str) -> bool {
    line.contains(RUNTIME_ERROR) || (line.contains("ERROR: ") && line.contains("Sanitizer: "))
}

fn mistake(report: &[&str], frames: usize) -> Option<Mistake> {
    if let Some((_, message)) = report.first()?.split_once(RUNTIME_ERROR) {
        if message.starts_with("execution reached the end of a value-returning function") {
            return Some(Mistake::MissingReturn);
        }
        return Some(Mistake::Other(message.to_owned()));
    }
    // Only this line always has the kind, as in `SUMMARY: AddressSanitizer: double-free in main`.
    let kind = report.iter().find(|line| line.starts_with("SUMMARY: "))?.split(' ').nth(2)?;
    let meaning = match kind {
        "stack-overflow" if frames < FRAMES_OF_A_RECURSION => return Some(Mistake::LargeFrame),
        "stack-overflow" => return Some(Mistake::DeepRecursion),
        "SEGV" => "an access to an invalid address",
        "double-free" => "memory that is freed twice",
        "bad-free" => "freeing an address that `malloc` or `new` did not return",
        "heap-use-after-free" => "an access to memory after it was freed",
        _ if kind.contains("-buffer-") => "an access outside an array",
        _ => return Some(Mistake::Other(kind.to_owned())),
    };
    Some(Mistake::Other(format!("{meaning} ({kind})")))
}
