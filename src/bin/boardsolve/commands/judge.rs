//! `boardsolve judge`

use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use crate::failure::Failure;
use crate::io::output::Output;
use crate::judge::judge;
use crate::judge::options::Options;
use crate::problem::Problem;
use crate::trials::knight::KnightInput;
use crate::trials::own_cases::RULE;

const NO_SANDBOX: &str = "The program runs with your own rights. This is not a sandbox.";

const HELP: &str = "\
Limits:
  The original judge's: 1 s and 256 MB for knight, 2 s and 1024 MB for robot, and
  10 s and 128 MB for queens. Java, Python and node get more for knight and queens.
Exit code:
  0 for AC. 1 for WA, RE, TLE, MLE or CE, and for an error in --cases. 2 for a usage
  error, and for no verdict because this machine or our own guess may be the cause.
Example:
  $ boardsolve judge robot solution.cpp
  $ boardsolve judge robot --time-limit 10 -- ruby solution.rb";

#[derive(clap::Args)]
#[command(
    after_help = format!("{NO_SANDBOX}\n{RULE}\n{HELP}"),
    group = clap::ArgGroup::new("program").required(true),
    override_usage = "boardsolve judge [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      boardsolve judge [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Arguments {
    problem: Problem,
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { problem, options }: &Arguments, out: &mut Output) -> Result<(), Failure> {
    match problem {
        Problem::Knight => judge::<KnightInput>(options, out),
        Problem::Robot => judge::<Maze>(options, out),
        Problem::Queens => judge::<Board>(options, out),
    }
}
