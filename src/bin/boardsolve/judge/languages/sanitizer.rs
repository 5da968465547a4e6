//! Reads what a build with AddressSanitizer and UndefinedBehaviorSanitizer finds in C or C++.

use super::workspace::Workspace;
use crate::judge::process::program::Program;

/// The last -O wins. Narrowing is an error only because this build does not hide warnings.
pub const FLAGS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -Wno-narrowing";

/// Short reports survive after long debug output. A leak or the wrong `delete` changes no verdict,
/// and a small quarantine keeps the program within its memory limit.
const ADDRESS_OPTIONS: &str = "stack_trace_format=%S print_legend=0 malloc_context_size=0 \
                               detect_leaks=0 alloc_dealloc_mismatch=0 quarantine_size_mb=8";
/// A mistake may show only inside a header, and the stack trace then leads to the user's line.
const UNDEFINED_OPTIONS: &str = "stack_trace_format=%S print_stacktrace=1";

pub fn program(workspace: &Workspace) -> Program {
    let options = [("ASAN_OPTIONS", ADDRESS_OPTIONS), ("UBSAN_OPTIONS", UNDEFINED_OPTIONS)];
    let variables = options.map(|(name, value)| (name.into(), value.into())).to_vec();
    Program { variables, ..workspace.native_program() }
}

/// In C++, the optimiser may assume that a function never reaches its end without a `return`. A
/// program that works at home can then loop or crash. These are the compiler's lines about that.
pub fn missing_returns(workspace: &Workspace, messages: &str) -> String {
    // GCC uses the same flag for `main()` without its `int`, which is harmless.
    let is_wanted = |line: &&str| line.contains("non-void") && line.ends_with("return-type]");
    workspace.with_own_name(&messages.lines().filter(is_wanted).collect::<Vec<_>>().join("\n"))
}

/// The first mistake, with the user's line. A report without such a line is the sanitizer's own
/// failure, and does not count.
pub fn first_finding(workspace: &Workspace, errors: &str) -> Option<String> {
    let mut lines = errors.lines().skip_while(|line| mistake(line).is_none()).peekable();
    let mistake = mistake(lines.peek()?)?;
    let our_copy = format!("{}:", workspace.file.display());
    let after_the_path = lines.find_map(|line| Some(line.split_once(&our_copy)?.1))?;
    let number: usize = after_the_path.split([':', ' ']).next()?.parse().ok()?;
    Some(format!("{}, line {number}: {mistake}", workspace.own_name()))
}

/// What is wrong, if this is the first line of a sanitizer's report.
fn mistake(line: &str) -> Option<String> {
    if let Some((_, message)) = line.split_once(": runtime error: ") {
        return Some(message.to_owned());
    }
    let kind = line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next()?;
    match kind {
        // The sanitizers make each call take more stack, so they may be the cause of this.
        "stack-overflow" => None,
        "SEGV" => Some("an access to an invalid address (SEGV)".to_owned()),
        _ if kind.contains("-buffer-") => Some(format!("an access outside an array ({kind})")),
        _ => Some(kind.to_owned()),
    }
}
