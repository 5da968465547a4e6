//! The command line: the only code that touches files and the terminal.

mod generate;
mod judge;
mod knight;
mod merge;
mod output;
mod progress;
mod queens;
mod robot;
mod source;

use std::process::ExitCode;

use boardsolve::queens::VectorLevel;
use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};

use output::{Failure, Output};

/// Solves, draws and judges three board problems from programming judges.
#[derive(Parser)]
#[command(name = "boardsolve")]
enum Command {
    /// Fewest knight moves (Baekjoon 7562)
    #[command(visible_alias = "7562", after_help = knight::HELP)]
    Knight(knight::Arguments),
    /// Fewest 5x5 jumps through a maze (AtCoder ABC176 D)
    #[command(visible_alias = "abc176_d", after_help = robot::HELP)]
    Robot(robot::Arguments),
    /// The number of N-Queen placements (Baekjoon 9663)
    #[command(visible_aliases = ["9663", "n-queen"], after_help = queens::HELP)]
    Queens(queens::Arguments),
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
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// What the judge expects
    Answer,
    /// A drawing for the terminal
    Board,
    /// One object a line, with the answer and how to get it
    Json,
    /// A standalone picture
    Svg,
}

pub fn run() -> ExitCode {
    let mut out = output::stdout();
    let result = parse().and_then(|command| match command {
        Command::Knight(arguments) => knight::run(&arguments, &mut out),
        Command::Robot(arguments) => robot::run(&arguments, &mut out),
        Command::Queens(arguments) => queens::run(&arguments, &mut out),
        Command::Merge(arguments) => merge::run(&arguments, &mut out),
        Command::Judge(arguments) => judge::run(&arguments, &mut out),
        Command::Gen(arguments) => generate::run(&arguments, &mut out),
    });
    output::finish(result, out)
}

fn parse() -> Result<Command, Failure> {
    let version = format!("{} (vector level: {})", env!("CARGO_PKG_VERSION"), VectorLevel::best());
    let matches = Command::command().version(version).try_get_matches()?;
    Ok(Command::from_arg_matches(&matches)?)
}
