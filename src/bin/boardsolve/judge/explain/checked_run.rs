//! Builds a failing file with its language's checks, and runs that on the failing input.

use std::time::Duration;

use crate::failure::{Failure, unless_no_verdict};
use crate::io::progress;
use crate::judge::languages::tools::checks::{Finding, Mistake};
use crate::judge::languages::tools::sanitizer;
use crate::judge::languages::tools::workspace::{Build, Workspace};
use crate::judge::process::execution::Limits;
use crate::judge::process::program::Program;
use crate::judge::run::{Run, Runner, Verdict};
use crate::limits::MB;
use crate::trials::trial::Trial;

/// The checks make a program several times as slow, and their report takes time too.
const SLOWDOWN: u32 = 10;
const MIN_WAIT: Duration = Duration::from_secs(2);
const MAX_WAIT: Duration = Duration::from_secs(10);

/// After a TLE, the checked run will probably not end either. A mistake usually comes early.
const MAX_WAIT_AFTER_A_TLE: Duration = Duration::from_secs(5);

/// The sanitizers need memory of their own, most of all to find the line for their report.
const MEMORY_FOR_THE_CHECKS: u64 = 256 * MB;

pub enum Checked {
    Found(Finding),
    NothingFound,
    /// This machine could not run the checks. A C++ compiler may still have warned of these lines,
    /// on which a function ends without a `return`.
    NotRun {
        ends: Vec<usize>,
    },
}

/// `plain` is the judged program's run on the same input.
pub fn check(
    workspace: &Workspace,
    runner: &Runner,
    input: &impl Trial,
    plain: &Run,
) -> Result<Checked, Failure> {
    let Some(checks) = &workspace.language.checks else { return Ok(Checked::NothingFound) };
    if plain.verdict.is_over_a_limit() && !checks.can_explain_a_limit {
        return Ok(Checked::NothingFound);
    }
    let _spinner = progress::spinner("Building it again, with checks");
    let program =
        Program { variables: sanitizer::variables(), ..workspace.native_program(Build::Checked) };
    let runner = Runner { program, ..*runner };
    for build in checks.builds {
        let Some(built) = unless_no_verdict(build(workspace))? else { break };
        let ends = sanitizer::ends_without_a_return(workspace, &built.stderr.text);
        if !built.succeeded() {
            return Ok(Checked::NotRun { ends });
        }
        let Some(run) = runner.try_run(limits(&runner, plain), input)? else {
            return Ok(Checked::NotRun { ends });
        };
        let finding = (checks.first_finding)(workspace, &run.execution.stderr.text);
        if let Some(mut finding) = finding.filter(|finding| is_its_own(finding, input, plain)) {
            // The sanitizer names the function's first line, but the `return` belongs on its last.
            if let Mistake::MissingReturn = finding.mistake {
                let end = ends.into_iter().filter(|&end| end >= finding.line).min();
                finding.line = end.unwrap_or(finding.line);
            }
            return Ok(Checked::Found(finding));
        }
        let was_still_running = run.verdict == Verdict::TimeLimit && run.execution.status.is_none();
        if !was_still_running {
            break;
        }
    }
    Ok(Checked::NothingFound)
}

fn limits(runner: &Runner, plain: &Run) -> Limits {
    let wait = if plain.verdict == Verdict::TimeLimit {
        (MIN_WAIT + plain.execution.time).min(MAX_WAIT_AFTER_A_TLE)
    } else {
        (MIN_WAIT + plain.execution.time * SLOWDOWN).min(MAX_WAIT)
    };
    let limits = runner.limits(wait);
    // The stack may be as large as the memory limit, and it must be able to fill.
    Limits {
        memory: limits.memory.saturating_mul(2).saturating_add(MEMORY_FOR_THE_CHECKS),
        ..limits
    }
}

/// The sanitizers make each call take more stack. So a full stack is the program's own mistake only
/// on a small input, and only if the judged program did not get to its end either.
fn is_its_own(finding: &Finding, input: &impl Trial, plain: &Run) -> bool {
    match finding.mistake {
        Mistake::DeepRecursion | Mistake::LargeFrame => {
            input.is_small() && !plain.execution.succeeded()
        }
        _ => true,
    }
}
