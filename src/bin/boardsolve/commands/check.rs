//! `boardsolve check`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use boardsolve::internal;

use crate::cases::compare::{first_difference, quote_value};
use crate::cases::name::{REMEDIES, RULE};
use crate::cases::pairs::CaseFiles;
use crate::cases::read;
use crate::failure::Failure;
use crate::io::output::{Output, ignore_broken_pipe, warn};
use crate::io::progress;
use crate::problem::{Format, Method, Problem};
use crate::text::{escape_controls, plural, quote_path};
use crate::{limits, solve};

/// An answer that has no expected file is shown up to this many values.
const MAX_VALUES: usize = 10;

/// Lines are buffered for this long, because redrawing the bar after each one is slow.
const PRINT_INTERVAL: Duration = Duration::from_millis(100);

const HELP: &str = "\
Exit code:
  0 if everything was compared and passed. 1 if a case failed, if a file such as
  3.in has no partner, if two unused files may be a case, or if a named folder has
  no case. An N above 14 is not counted without an expected file.
Example:
  $ boardsolve check robot tests/cases/robot";

#[derive(clap::Args)]
#[command(after_help = format!("{RULE}\n\n{HELP}"))]
pub struct Arguments {
    problem: Problem,
    /// Folders of cases, which are searched with their subfolders, or input files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// How to solve them. Only queens has scan
    #[arg(long, value_enum, default_value = "fast")]
    method: Method,
}

enum CaseResult {
    Passed,
    /// This holds the first difference, or why the case could not be tried.
    Failed(String),
    /// There is no expected file, so this holds the answer, unless that could take too long.
    Unchecked(Option<String>),
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    if arguments.method == Method::Scan && arguments.problem != Problem::Queens {
        return Err(Failure::Usage("only queens has --method scan".to_owned()));
    }
    let (cases, mut left_out) = read::cases(arguments.problem, &arguments.paths)?;
    let bar = progress::steps(cases.len());
    let mut passed = 0;
    let mut failed = 0;
    let mut unchecked = 0;
    let mut lines = String::new();
    let mut last_print = Instant::now();
    for case in cases {
        let start = Instant::now();
        let result = check(&case, arguments, |warning| bar.suspend(|| warn(warning)));
        let result = result.unwrap_or_else(CaseResult::Failed);
        match result {
            CaseResult::Passed => passed += 1,
            CaseResult::Failed(_) => failed += 1,
            CaseResult::Unchecked(_) => {
                unchecked += 1;
                left_out.add_input_without_an_expected_file(&case.input);
            }
        }
        lines += &describe(&case.input, &result, start.elapsed());
        bar.inc(1);
        if last_print.elapsed() > PRINT_INTERVAL {
            bar.suspend(|| print(out, &lines))?;
            lines.clear();
            last_print = Instant::now();
        }
    }
    drop(bar);
    if unchecked > 0 {
        lines += &format!("{} with no expected file\n", plural(unchecked, "input"));
    }
    print(out, &format!("{lines}{passed} passed, {failed} failed\n"))?;
    let advice = format!("{REMEDIES}\nFor other layouts, run `boardsolve check --help`.");
    left_out.refuse("not everything was compared", &advice)?;
    if failed == 0 { Ok(()) } else { Err(Failure::Rejected) }
}

/// The check continues if nobody reads its lines, so that the exit code is still right.
fn print(out: &mut Output, lines: &str) -> Result<(), Failure> {
    ignore_broken_pipe(out.write_all(lines.as_bytes()).and_then(|()| out.flush()))
}

fn check(
    case: &CaseFiles,
    arguments: &Arguments,
    warn: impl Fn(String),
) -> Result<CaseResult, String> {
    let (input, method) = (&case.input, arguments.method);
    let answer = match arguments.problem {
        Problem::Knight => {
            let answers = read::input(input, |tokens| solve::knight_input(tokens, method), warn)?;
            String::from_utf8_lossy(&answers).into_owned()
        }
        Problem::Robot => {
            let cells = limits::robot_cells(method, Format::Answer);
            let maze = read::input(input, |tokens| internal::robot::read(tokens, cells), warn)?;
            solve::robot(maze, method).to_string()
        }
        Problem::Queens => {
            let sides = limits::queens_n(method, Format::Answer);
            let board = read::input(input, |tokens| internal::queens::read(tokens, sides), warn)?;
            // Such a count can take years, and there is nothing to compare it with.
            if case.expected.is_empty() && board.n() > internal::queens::MAX_JUDGED_N {
                return Ok(CaseResult::Unchecked(None));
            }
            solve::queens(board, method).to_string()
        }
    };
    if case.expected.is_empty() {
        return Ok(CaseResult::Unchecked(Some(answer)));
    }
    for expected in &case.expected {
        let (name, text) = (quote_path(expected), read::expected(expected)?);
        if let Some(index) = first_difference(&text, &answer) {
            let (wanted, got) = (quote_value(&text, index), quote_value(&answer, index));
            let failure = format!("{name}, value {}: expected {wanted}, got {got}", index + 1);
            return Ok(CaseResult::Failed(failure));
        }
    }
    Ok(CaseResult::Passed)
}

fn describe(path: &Path, result: &CaseResult, time: Duration) -> String {
    let (word, detail) = match result {
        CaseResult::Passed => ("ok", String::new()),
        CaseResult::Failed(cause) => ("FAIL", format!(": {cause}")),
        CaseResult::Unchecked(None) => ("?", ": no expected file".to_owned()),
        CaseResult::Unchecked(Some(answer)) => {
            let mut values = answer.split_ascii_whitespace();
            let shown: Vec<_> = values.by_ref().take(MAX_VALUES).collect();
            let more = if values.next().is_some() { " ..." } else { "" };
            ("?", format!(": no expected file; the answer is {}{more}", shown.join(" ")))
        }
    };
    let milliseconds = time.as_secs_f64() * 1000.0;
    let path = escape_controls(&path.to_string_lossy());
    format!("{word:4} {milliseconds:7.1} ms  {path}{detail}\n")
}
