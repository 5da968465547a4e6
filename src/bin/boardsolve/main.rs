//! The `boardsolve` program. Everything that touches files, processes or the terminal is here, and
//! the solvers are in the library. `docs/contributing.md` shows which part may import which.

mod cases;
mod commands;
mod failure;
mod io;
mod judge;
mod limits;
mod problem;
mod shards;
mod show;
mod solve;
mod text;
mod trials;

use std::process::ExitCode;

use boardsolve::internal::queens::VectorLevel;
use clap::{CommandFactory, FromArgMatches, Parser};

use commands::{check, generate, knight, merge, queens, robot};
use failure::Failure;
use io::output::Output;
use problem::Problem;

/// Solves, draws and judges three board problems from programming judges.
#[derive(Parser)]
#[command(name = "boardsolve")]
enum Command {
    /// Fewest knight moves (Baekjoon 7562)
    #[command(visible_aliases = Problem::Knight.aliases(), after_help = knight::HELP)]
    Knight(knight::Arguments),
    /// Fewest 5x5 jumps through a maze (AtCoder ABC176 D)
    #[command(visible_aliases = Problem::Robot.aliases(), after_help = robot::HELP)]
    Robot(robot::Arguments),
    /// The number of N-Queen placements (Baekjoon 9663)
    #[command(visible_aliases = Problem::Queens.aliases(), after_help = queens::HELP)]
    Queens(queens::Arguments),
    /// Solve whole folders of judge files, and compare with the expected outputs
    Check(check::Arguments),
    /// Add up the results of `queens --shard`
    #[command(after_help = merge::HELP)]
    Merge(merge::Arguments),
    /// Test your own solution, and shrink the input that it fails on
    Judge(commands::judge::Arguments),
    /// Print a generated input, or write all of the judge's tests as files
    Gen(generate::Arguments),
}

fn main() -> ExitCode {
    let mut out = Output::new();
    let result = match parse() {
        Ok(Command::Knight(arguments)) => knight::run(&arguments, &mut out),
        Ok(Command::Robot(arguments)) => robot::run(&arguments, &mut out),
        Ok(Command::Queens(arguments)) => queens::run(&arguments, &mut out),
        Ok(Command::Check(arguments)) => check::run(&arguments, &mut out),
        Ok(Command::Merge(arguments)) => merge::run(&arguments, &mut out),
        Ok(Command::Judge(arguments)) => commands::judge::run(&arguments, &mut out),
        Ok(Command::Gen(arguments)) => generate::run(&arguments, &mut out),
        Err(error) if error.use_stderr() => error.exit(),
        // clap hands back the help and the version as errors too.
        Err(help) => help.print().map_err(Failure::Write),
    };
    out.finish(result)
}

fn parse() -> Result<Command, clap::Error> {
    let version = format!("{} (vector level: {})", env!("CARGO_PKG_VERSION"), VectorLevel::best());
    // The shells of Windows leave wildcards such as `*.json` to the program.
    let matches = Command::command().version(version).try_get_matches_from(wild::args_os())?;
    Command::from_arg_matches(&matches)
}
