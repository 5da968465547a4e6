//! Pipes every case in `tests/cases/<problem>/` into `boardsolve` by each method, and into each
//! solution file. To add a case, put its two files there, such as `NAME.in` and `NAME.out`.

#[path = "../src/bin/boardsolve/cases/find.rs"]
mod find;
#[path = "../src/bin/boardsolve/cases/name.rs"]
mod name;
#[path = "common/timeout.rs"]
mod timeout;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use boardsolve::InputError;
use boardsolve::internal::{Decoder, Limit, Scanner, knight, queens, robot};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use Solver::{File, Method};

const PROBLEMS: [(&str, &[Solver]); 3] = [
    ("knight", &[FAST, Method("textbook"), File("bfs")]),
    ("robot", &[FAST, Method("textbook"), File("zero-one-bfs")]),
    ("queens", &[FAST, Method("textbook"), Method("scan"), File("backtrack"), File("scan")]),
];

const FAST: Solver = Method("fast");

/// The smallest case gets this much time. It needs a few milliseconds, but a machine may be busy.
const MIN_TIMEOUT: Duration = Duration::from_secs(5);

/// A failure shows an input or an output up to this many lines and bytes.
const MAX_SHOWN_LINES: usize = 40;
const MAX_SHOWN_BYTES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Solver {
    /// `boardsolve <problem>` with this `--method`.
    Method(&'static str),
    /// A solution file, built alone as the example `<problem>-<name>`.
    File(&'static str),
}

struct Case {
    problem: &'static str,
    path: PathBuf,
    /// The input's bytes, as they were saved.
    saved: Vec<u8>,
    /// The input in the judge's own format, or `None` if it is larger than the judge's bounds.
    judged: Option<Judged>,
    expected: String,
}

struct Judged {
    text: String,
    /// This is over ten times what the slowest solution takes on an input of this size.
    timeout: Duration,
}

fn main() {
    let mut trials = Vec::new();
    for (problem, solvers) in PROBLEMS {
        let folder = Path::new("tests/cases").join(problem);
        let name = |path: &Path| {
            format!("{problem}::{}", path.strip_prefix(&folder).unwrap_or(path).display())
        };
        let found = find::find(std::slice::from_ref(&folder));
        assert!(!found.cases.is_empty(), "{} has no case.\n{}", folder.display(), name::RULE);
        for (path, reason) in found.unused {
            let cause = format!("{} was not used: {reason}.{}", path.display(), hint(&path));
            trials.push(Trial::test(name(&path), || Err(cause.into())));
        }
        for path in found.skipped {
            trials.push(Trial::ignorable_test(name(&path), || {
                Ok(Completion::ignored_with("it tests a validator or a checker"))
            }));
        }
        for files in found.cases {
            let name = name(&files.input);
            match Case::read(problem, files) {
                Ok(case) => trials.extend(tests_of(&name, case, solvers)),
                Err(cause) => trials.push(Trial::test(name, || Err(cause.into()))),
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// Names the missing half of a case, or gives the rule for a less usual layout.
fn hint(path: &Path) -> String {
    let other = match path.extension().and_then(|extension| extension.to_str()) {
        Some("in") => path.with_extension("out"),
        Some("out" | "ans") => path.with_extension("in"),
        _ => return format!("\n{}", name::RULE),
    };
    if other.exists() { String::new() } else { format!(" {} is missing.", other.display()) }
}

fn tests_of(name: &str, case: Case, solvers: &[Solver]) -> Vec<Trial> {
    let case = Arc::new(case);
    let mut trials = Vec::new();
    for &solver in solvers {
        let name = match solver {
            Method(method) => format!("{name}::{method}"),
            File(file) => format!("{name}::{}.rs", file.replace('-', "_")),
        };
        let is_too_large = case.judged.is_none() && solver != FAST;
        let case = Arc::clone(&case);
        let trial = Trial::ignorable_test(name.clone(), move || {
            if is_too_large {
                return Ok(Completion::ignored_with("larger than the judge's bounds"));
            }
            case.run(solver).map_err(|cause| case.failure(&name, &cause))?;
            Ok(Completion::Completed)
        });
        trials.push(trial);
    }
    trials
}

impl Case {
    fn read(problem: &'static str, files: find::CaseFiles) -> Result<Self, String> {
        let path = files.input;
        let Some(expected) = files.expected else {
            let hint = hint(&path);
            return Err(format!("{} has no expected file.{hint}", path.display()));
        };
        let unreadable = |path: &Path, error| format!("cannot read {}: {error}", path.display());
        let saved = fs::read(&path).map_err(|error| unreadable(&path, error))?;
        let judged = in_judges_format(problem, &saved)
            .map_err(|error| format!("{}, {error}", path.display()))?;
        let expected = fs::read(&expected)
            .and_then(|bytes| Decoder::new(&bytes[..]).into_text())
            .map_err(|error| unreadable(&expected, error))?;
        Ok(Self { problem, path, saved, judged, expected })
    }

    /// The error says what went wrong, and how to run the same program by hand.
    fn run(&self, solver: Solver) -> Result<(), String> {
        let Self { problem, judged, .. } = self;
        let (mut command, input, by_hand) = match (solver, judged) {
            (File(file), Some(judged)) => {
                let example = format!("{problem}-{file}");
                let command = Command::new(built_example(&example)?);
                (command, judged.text.as_bytes(), format!("--example {example}"))
            }
            (File(_), None) => unreachable!("such a test is ignored"),
            (Method(method), _) => {
                let mut command = Command::new(env!("CARGO_BIN_EXE_boardsolve"));
                command.args([problem, "--method", method]);
                (command, &self.saved[..], format!("-- {problem} --method {method}"))
            }
        };
        // No timeout suits a case beyond the judge's bounds, where a right count can take years.
        let timeout = judged.as_ref().map(|judged| judged.timeout);
        let run = timeout::run(&mut command, input, timeout, 2 * self.expected.len() + 10_000);

        let difference = first_different_line(&self.expected, &run.stdout);
        let cause = match (run.status, difference) {
            (None, _) => format!("It did not end, and was stopped after {:.0?}.", timeout.unwrap()),
            (Some(status), _) if !status.success() => format!("It ended with {status}."),
            (_, Some(line)) => format!("Line {} of the output is wrong.", line + 1),
            (_, None) => return Ok(()),
        };
        let first_shown = difference.unwrap_or(0).saturating_sub(MAX_SHOWN_LINES / 2);
        let mut report = format!("{cause}\n");
        report += &section("Expected", &self.expected, first_shown);
        report += &section("Got", &run.stdout, first_shown);
        if !run.stderr.is_empty() {
            report += &section("Standard error", run.stderr.trim(), 0);
        }
        Err(format!("{report}By hand: cargo run -q {by_hand} < \"{}\"\n", self.path.display()))
    }

    fn failure(&self, test: &str, report: &str) -> Failed {
        let input = match &self.judged {
            Some(Judged { text, .. }) if text.len() <= MAX_SHOWN_BYTES => section("Input", text, 0),
            _ => "The input is too long to show.\n".to_owned(),
        };
        let again = format!("This test alone: cargo test --test cases -- --exact \"{test}\"");
        format!("{input}{report}{again}").into()
    }
}

/// Reads an input however it was saved, and writes it as the judge would. Returns `None` if it is
/// larger than the judge's bounds.
fn in_judges_format(problem: &str, saved: &[u8]) -> Result<Option<Judged>, InputError> {
    let limit = |max| Limit { max, reason: "that is the largest board" };
    let mut scanner = Scanner::new(saved);
    let (text, seconds) = match problem {
        "knight" => {
            let mut cases = Vec::new();
            scanner.parse(|input| {
                knight::read(input, limit(boardsolve::knight::MAX_SIDE), |case| {
                    cases.push(case);
                    Ok(())
                })
            })?;
            // Baekjoon stated no bound on the number of cases. This one keeps a BFS to seconds.
            let squares: f64 = cases.iter().map(|case| (case.side() as f64).powi(2)).sum();
            if squares > 1e8 || cases.iter().any(|case| case.side() > 300) {
                return Ok(None);
            }
            let lines: String = cases.iter().map(ToString::to_string).collect();
            (format!("{}\n{lines}", cases.len()), squares / 1e6 + cases.len() as f64 / 1e4)
        }
        "robot" => {
            let maze = scanner.parse(|input| robot::read(input, robot::ANY_MAZE))?;
            if maze.height() > 1000 || maze.width() > 1000 {
                return Ok(None);
            }
            (maze.to_string(), (maze.height() * maze.width()) as f64 / 1e5)
        }
        _ => {
            let limit = limit(boardsolve::queens::MAX_N as u64);
            let board = scanner.parse(|input| queens::read(input, limit))?;
            if board.n() > 14 {
                return Ok(None);
            }
            (board.to_string(), 6_f64.powi(board.n() as i32 - 11))
        }
    };
    Ok(Some(Judged { text, timeout: MIN_TIMEOUT + Duration::from_secs_f64(seconds) }))
}

/// The program that a solution file makes. Asking cargo makes sure that it is from today's source.
fn built_example(name: &str) -> Result<PathBuf, String> {
    static MESSAGES: LazyLock<Result<String, String>> = LazyLock::new(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--examples", "--message-format=json-render-diagnostics"]);
        let output = cargo.output().map_err(|error| format!("Cannot run cargo: {error}\n"))?;
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into_owned());
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    });
    for line in MESSAGES.as_ref()?.lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(program) = message["executable"].as_str()
            && message["target"]["name"] == name
        {
            return Ok(program.into());
        }
    }
    Err(format!("Cargo.toml has no example called {name}.\n"))
}

/// White space at the end of a line, or of the whole output, does not count.
fn first_different_line(expected: &str, actual: &str) -> Option<usize> {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.trim_end().lines().map(str::trim_end)));
    (0..expected.len().max(actual.len())).find(|&line| expected.get(line) != actual.get(line))
}

/// Some lines of a text under a title, with control characters escaped.
fn section(title: &str, text: &str, first_line: usize) -> String {
    let mut section = match first_line {
        0 => format!("{title}:\n"),
        _ => format!("{title}, from line {}:\n", first_line + 1),
    };
    let mut lines = text.lines().skip(first_line);
    for line in lines.by_ref().take(MAX_SHOWN_LINES) {
        section += "    ";
        for character in line.chars().take(MAX_SHOWN_BYTES) {
            if character.is_control() {
                section.extend(character.escape_debug());
            } else {
                section.push(character);
            }
        }
        section += "\n";
    }
    match lines.count() {
        0 if text.is_empty() => section + "    (nothing)\n",
        0 => section,
        more => format!("{section}    ({more} more lines)\n"),
    }
}
