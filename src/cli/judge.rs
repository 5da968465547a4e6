//! `boardsolve judge`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use super::{Failure, Outcome, Output, Problem};
use crate::judge::{Cases, judge};

pub const HELP: &str = "\
The command runs directly, without a shell, with your own rights. This is not a
sandbox, and it sets no memory limit.
Exit code:
  0 for AC, 1 for WA, RE or TLE, 2 if the command cannot be started.
Example:
  $ boardsolve judge robot --time-limit 10 -- python3 my_solution.py";

#[derive(clap::Args)]
pub struct Arguments {
    problem: Problem,
    /// The time for each input [default: 1 for knight, 2 for robot, 10 for queens]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Write a failing input and its right answer to DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<Outcome, Failure> {
    match arguments.problem {
        Problem::Knight => judge::<Cases>(arguments, out),
        Problem::Robot => judge::<Maze>(arguments, out),
        Problem::Queens => judge::<Board>(arguments, out),
    }
}
