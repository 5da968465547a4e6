//! `boardsolve check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use boardsolve::InputError;
use boardsolve::internal;

use super::input::{self, Tokens};
use super::output::{say, unless_closed};
use super::{
    Failure, Format, Method, Outcome, Output, Problem, knight, limits, progress, queens, robot,
};
use crate::cases::{self, CaseFiles};
use crate::compare::describe_difference;
use crate::show::{counted, harmless, or_minus_one};

/// So many values are shown of an answer that has no expected file.
const MAX_VALUES: usize = 10;

/// Lines are gathered for so long, because redrawing the bar after each would take most of the time.
const PRINT_INTERVAL: Duration = Duration::from_millis(100);

pub const HELP: &str = "\
Layouts:
  NAME.in with NAME.out or NAME.ans, in/NAME with out/NAME, input1.txt with
  output1.txt, and 01 with 01.a. Subfolders are searched too.
Exit code:
  0 if no case failed, and otherwise 1.
Example:
  $ boardsolve check robot tests/cases/robot";

#[derive(clap::Args)]
pub struct Arguments {
    problem: Problem,
    /// Folders of cases, or input files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// How to solve them. Only queens has scan
    #[arg(long, value_enum, default_value = "fast")]
    method: Method,
}

enum Finding {
    Passed,
    /// This holds the first difference, or why the case could not be tried.
    Failed(String),
    /// There is no expected file, so this holds the answer.
    Unchecked(String),
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<Outcome, Failure> {
    if arguments.method == Method::Scan && arguments.problem != Problem::Queens {
        return Err(Failure::usage("only queens has --method scan"));
    }
    let cases = find(&arguments.paths)?;
    let bar = progress::bar(cases.len() as u64, "[{bar:30}] {pos}/{len}");
    let mut passed = 0;
    let mut failed = 0;
    let mut unchecked = 0;
    let mut lines = String::new();
    let mut last_print = Instant::now();
    for case in cases {
        let start = Instant::now();
        let (path, finding) = match case {
            Ok(case) => {
                let finding =
                    check(&case, arguments, |warning| bar.suspend(|| say("warning", warning)));
                (case.input, finding.unwrap_or_else(Finding::Failed))
            }
            Err((path, error)) => (path.clone(), Finding::Failed(input::unreadable(&path, &error))),
        };
        match finding {
            Finding::Passed => passed += 1,
            Finding::Failed(_) => failed += 1,
            Finding::Unchecked(_) => unchecked += 1,
        }
        lines += &describe(&path, &finding, start.elapsed());
        bar.inc(1);
        if last_print.elapsed() > PRINT_INTERVAL {
            bar.suspend(|| print(out, &lines))?;
            lines.clear();
            last_print = Instant::now();
        }
    }
    drop(bar);
    if unchecked > 0 {
        lines += &format!("{} with no expected file\n", counted(unchecked, "input"));
    }
    print(out, &format!("{lines}{passed} passed, {failed} failed\n"))?;
    Ok(if failed == 0 { Outcome::Success } else { Outcome::Rejected })
}

/// The cases under `paths`, of which there must be at least one.
pub fn find(paths: &[PathBuf]) -> Result<Vec<cases::Found>, Failure> {
    let found = cases::find(paths);
    if found.is_empty() {
        let layouts = cases::LAYOUTS;
        return Err(Failure::refusal(format!("found no case in {paths:?}; a case is {layouts}")));
    }
    Ok(found)
}

/// The check goes on if nobody reads its lines, so that the exit code stays true.
fn print(out: &mut Output, lines: &str) -> io::Result<()> {
    unless_closed(out.write_all(lines.as_bytes()).and_then(|()| out.flush()))
}

fn check(
    case: &CaseFiles,
    arguments: &Arguments,
    warn: impl Fn(String),
) -> Result<Finding, String> {
    let file = input::open_file(&case.input)?;
    let (answer, warning) = input::read_case(file, |tokens| answer(tokens, arguments))
        .map_err(|error| error.to_string())?;
    if let Some(warning) = warning {
        warn(format!("{:?}, {warning}", case.input));
    }
    let Some(expected) = &case.expected else { return Ok(Finding::Unchecked(answer)) };
    Ok(match describe_difference(&input::read_expected(expected)?, &answer) {
        Some(difference) => Finding::Failed(difference),
        None => Finding::Passed,
    })
}

fn answer(tokens: &mut Tokens, arguments: &Arguments) -> Result<String, InputError> {
    let method = arguments.method;
    Ok(match arguments.problem {
        Problem::Knight => String::from_utf8_lossy(&knight::answers(tokens, method)?).into_owned(),
        Problem::Robot => {
            let maze = internal::robot::read(tokens, limits::robot_cells(method, Format::Answer))?;
            or_minus_one(robot::solve(maze, method)).to_string()
        }
        Problem::Queens => {
            let board = internal::queens::read(tokens, limits::queens_n(method, Format::Answer))?;
            queens::solve(board, method).to_string()
        }
    })
}

fn describe(path: &Path, finding: &Finding, time: Duration) -> String {
    let (word, detail) = match finding {
        Finding::Passed => ("ok", String::new()),
        Finding::Failed(cause) => ("FAIL", format!(": {cause}")),
        Finding::Unchecked(answer) => {
            let mut values = answer.split_ascii_whitespace();
            let shown: Vec<_> = values.by_ref().take(MAX_VALUES).collect();
            let more = if values.next().is_some() { " ..." } else { "" };
            ("?", format!(": no expected file; the answer is {}{more}", shown.join(" ")))
        }
    };
    let milliseconds = time.as_secs_f64() * 1000.0;
    format!("{word:4} {milliseconds:7.1} ms  {}{detail}\n", harmless(&path.to_string_lossy()))
}
