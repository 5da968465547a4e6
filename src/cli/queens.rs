//! `boardsolve queens`

use std::io::Write;

use boardsolve::queens::{self, Options, Shard, VectorLevel, backtrack, scan};
use clap::ValueEnum;

use super::source::Input;
use super::{Failure, Output};

pub const HELP: &str = "\
Input:
  N, from 1 to 30.
Output:
  The number of ways to place N queens on an N x N board so that no two attack
  each other.
Example:
  $ echo 8 | boardsolve queens
  92";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    Fast,
    Textbook,
    Scan,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The colour split (fast), or backtracking with occupancy arrays (textbook) or with a scan of
    /// the earlier rows (scan)
    #[arg(long, value_enum, default_value = "fast")]
    method: Method,
    /// The most threads for the fast method [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
    /// The fast method's instruction set: avx512, avx2, sse4.2, neon or scalar [default: the best
    /// that this processor has]
    #[arg(long, value_name = "LEVEL")]
    vector: Option<VectorLevel>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let limit = match arguments.method {
        Method::Fast => queens::LIMIT,
        Method::Textbook => backtrack::LIMIT,
        Method::Scan => scan::LIMIT,
    };
    let board = arguments.input.read(|input| queens::read(input, limit))?;
    let count = match arguments.method {
        Method::Fast => board.count_shard(
            Shard::WHOLE,
            Options {
                threads: arguments.threads.map(usize::from),
                vector: arguments.vector.unwrap_or_else(VectorLevel::best),
                progress: None,
            },
        ),
        Method::Textbook => backtrack::count(board),
        Method::Scan => scan::count(board),
    };
    Ok(writeln!(out, "{count}")?)
}
