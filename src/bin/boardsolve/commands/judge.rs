//! `boardsolve judge`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use crate::failure::{Failure, Outcome};
use crate::io::output::Output;
use crate::judge::judge;
use crate::judge::options::Options;
use crate::problem::Problem;
use crate::trials::knight::KnightInput;

pub const HELP: &str = "\
The program runs with your own rights. This is not a sandbox.
Limits:
  The original judge's: 1 s and 256 MB for knight, 2 s and 1024 MB for robot, and
  10 s and 128 MB for queens. Java, Python and node get more for knight and queens.
Exit code:
  0 for AC, 1 for WA, RE, TLE, MLE or CE, 2 for a usage error or if this machine
  lacks something that the program needs.
Example:
  $ boardsolve judge robot solution.cpp
  $ boardsolve judge robot --time-limit 10 -- ruby solution.rb";

#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("program").required(true),
    override_usage = "boardsolve judge [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      boardsolve judge [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Arguments {
    problem: Problem,
    /// Your solution in C, C++, Java, Python, JavaScript or Rust
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// The time for each input [default: the original judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The most memory that the program may hold [default: the original judge's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Run the inputs in this folder or file first. It may be given several times
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write a failing input and its right answer to DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Any other program and its arguments, which are run without a shell
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(arguments: Arguments, out: &mut Output) -> Result<Outcome, Failure> {
    let Arguments { problem, source, command, time_limit, memory_limit, cases, seed, save } =
        arguments;
    let options = Options { source, command, time_limit, memory_limit, cases, seed, save };
    match problem {
        Problem::Knight => judge::<KnightInput>(&options, out),
        Problem::Robot => judge::<Maze>(&options, out),
        Problem::Queens => judge::<Board>(&options, out),
    }
}
