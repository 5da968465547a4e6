//! `boardsolve queens`

use std::io::{self, Write};

use boardsolve::internal::queens::{self, Options, Shard, VectorLevel};
use boardsolve::queens::{Board, backtrack, scan};
use serde::Serialize;

use super::output::{write_drawing, write_json};
use super::progress::Countdown;
use super::record::Record;
use super::source::Input;
use super::{Failure, Format, Method, Output, limits};
use crate::show;

pub const HELP: &str = "\
Input:
  N, from 1 to 30.
Output:
  The number of ways to place N queens on an N x N board so that no two attack
  each other.
Example:
  $ echo 8 | boardsolve queens
  92";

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
    /// Count only shard I of K, and print it as a line of JSON for `boardsolve merge`
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Count placements that differ by a rotation or reflection as one
    #[arg(long, conflicts_with = "shard")]
    distinct: bool,
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
    /// Print every placement in lexicographic order, as each row's column from 0
    #[arg(long, conflicts_with_all = ["method", "threads", "vector", "shard", "distinct"])]
    list: bool,
}

#[derive(Serialize)]
struct CountWithExample {
    answer: u128,
    example: Option<Vec<usize>>,
}

impl Arguments {
    /// The conflicts that depend on an option's value.
    fn conflict(&self) -> Option<&'static str> {
        if self.method != Method::Fast && (self.shard.is_some() || self.vector.is_some()) {
            Some("--shard and --vector go with the fast method only")
        } else if self.format != Format::Answer && (self.shard.is_some() || self.list) {
            Some("--shard and --list have an output of their own, and take no --format")
        } else if self.distinct
            && matches!(self.format, Format::Board | Format::Table | Format::Svg)
        {
            Some("--distinct changes the count, and a drawing shows no count")
        } else {
            None
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    if let Some(conflict) = arguments.conflict() {
        return Err(Failure::usage(conflict));
    }
    let limit = limits::queens_n(arguments.method, arguments.format);
    let board = arguments.input.read(|source| queens::read(source, limit))?;
    if arguments.list {
        return Ok(list(board, out)?);
    }
    if let Some(shard) = arguments.shard {
        return Ok(write_json(out, &Record::new(board, shard, count(board, arguments)))?);
    }
    match arguments.format {
        Format::Answer => writeln!(out, "{}", count(board, arguments))?,
        Format::Board => write_drawing(out, &show::queens::board(board))?,
        Format::Table => write_drawing(out, &show::table::queens(board))?,
        Format::Json => {
            let answer = count(board, arguments);
            write_json(out, &CountWithExample { answer, example: board.placement() })?;
        }
        Format::Svg => write!(out, "{}", show::queens::svg(board))?,
    }
    Ok(())
}

fn list(board: Board, out: &mut Output) -> io::Result<()> {
    let mut lines = 0_u64;
    queens::each_placement(board, &mut |columns| {
        for (row, &column) in columns.iter().enumerate() {
            out.write_all(itoa::Buffer::new().format(column).as_bytes())?;
            out.write_all(if row + 1 < columns.len() { b" " } else { b"\n" })?;
        }
        lines += 1;
        // The first lines go out one by one, for a reader who wants only those.
        if lines <= 100 { out.flush() } else { Ok(()) }
    })
}

fn count(board: Board, arguments: &Arguments) -> u128 {
    let count = match arguments.method {
        Method::Fast => {
            let update =
                Countdown::on_terminal().map(|countdown| move |done| countdown.update(done));
            let options = Options {
                threads: arguments.threads.map(usize::from),
                vector: arguments.vector.unwrap_or_else(VectorLevel::best),
                progress: update.as_ref().map(|update| update as _),
            };
            queens::count(board, arguments.shard.unwrap_or(Shard::WHOLE), options)
        }
        method => solve(board, method),
    };
    if arguments.distinct { queens::classes(board, count) } else { count }
}

/// The whole count, without options.
pub fn solve(board: Board, method: Method) -> u128 {
    match method {
        Method::Fast => board.count(),
        Method::Textbook => backtrack::count(board.n()).into(),
        Method::Scan => scan::count(board.n()).into(),
    }
}
