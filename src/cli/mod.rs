//! The command line: a file for each subcommand, and what they share.

pub mod check;
mod estimate;
mod generate;
pub mod input;
pub mod judge;
mod knight;
pub mod limits;
mod merge;
pub mod output;
pub mod problem;
pub mod progress;
mod queens;
mod record;
mod resume;
mod robot;

use std::process::ExitCode;

use boardsolve::internal::queens::VectorLevel;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};

use output::{Failure, Outcome, Output};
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
    #[command(after_help = check::HELP)]
    Check(check::Arguments),
    /// Add up the results of `queens --shard`
    #[command(after_help = merge::HELP)]
    Merge(merge::Arguments),
    /// Test your own solution, and shrink the input that it fails on
    #[command(after_help = judge::HELP)]
    Judge(judge::Arguments),
    /// Print a generated input
    Gen(generate::Arguments),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    Fast,
    Textbook,
    Scan,
}

impl Method {
    /// Parses the methods that knight and robot have.
    fn without_scan() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(["fast", "textbook"]).try_map(|name| Self::from_str(&name, false))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// What the judge expects
    Answer,
    /// A drawing for the terminal
    Board,
    /// What the textbook method works with, to compare with your own arrays
    Table,
    /// One object a line, with the answer and how to get it
    Json,
    /// A standalone picture
    Svg,
}

pub fn run() -> ExitCode {
    let mut out = output::stdout();
    let result = match parse() {
        Ok(command) => run_command(command, &mut out),
        Err(error) if error.use_stderr() => error.exit(),
        // clap hands back the help and the version as errors too.
        Err(help) => help.print().map(|()| Outcome::Success).map_err(Failure::Write),
    };
    output::finish(result, out)
}

fn parse() -> Result<Command, clap::Error> {
    let version = format!("{} (vector level: {})", env!("CARGO_PKG_VERSION"), VectorLevel::best());
    Command::from_arg_matches(&Command::command().version(version).try_get_matches()?)
}

fn run_command(command: Command, out: &mut Output) -> Result<Outcome, Failure> {
    match command {
        Command::Knight(arguments) => knight::run(&arguments, out)?,
        Command::Robot(arguments) => robot::run(&arguments, out)?,
        Command::Queens(arguments) => queens::run(&arguments, out)?,
        Command::Merge(arguments) => merge::run(&arguments, out)?,
        Command::Gen(arguments) => generate::run(&arguments, out)?,
        Command::Check(arguments) => return check::run(&arguments, out),
        Command::Judge(arguments) => return judge::run(&arguments, out),
    }
    Ok(Outcome::Success)
}
