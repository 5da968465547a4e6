//! `boardsolve queens`

use std::path::PathBuf;

use boardsolve::internal::queens::{self, Options, Shard, VectorLevel};
use boardsolve::queens::Board;

use crate::failure::Failure;
use crate::io::input::Input;
use crate::io::output::Output;
use crate::io::progress::Countdown;
use crate::problem::{Format, Method};
use crate::shards::record::Record;
use crate::shards::{estimate, resume};
use crate::show::json::CountWithExample;
use crate::{limits, show, solve};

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
    /// Keep finished shards in FILE, and skip those that it already has
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    resume: Option<PathBuf>,
    /// Sample the count for up to a minute, and say how long all of it would take
    #[arg(long, conflicts_with_all = ["shard", "resume", "distinct"])]
    estimate: bool,
    /// Count placements that differ by a rotation or reflection as one
    #[arg(long, conflicts_with = "shard")]
    distinct: bool,
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
    /// Print every placement in lexicographic order, as each row's column from 0
    #[arg(long, conflicts_with_all = ["method", "threads", "vector", "shard", "resume", "estimate", "distinct"])]
    list: bool,
}

impl Arguments {
    /// The conflicts that depend on an option's value.
    fn conflict(&self) -> Option<&'static str> {
        let is_long_count = self.resume.is_some() || self.estimate;
        let needs_fast = is_long_count || self.shard.is_some() || self.vector.is_some();
        let is_drawing = matches!(self.format, Format::Board | Format::Table | Format::Svg);
        if needs_fast && self.method != Method::Fast {
            Some("--shard, --resume, --estimate and --vector go with the fast method only")
        } else if self.format != Format::Answer && (self.shard.is_some() || self.list) {
            Some("--shard and --list have an output of their own, and take no --format")
        } else if is_drawing && (self.distinct || is_long_count) {
            Some(
                "--distinct, --resume and --estimate are about the count, and a drawing shows none",
            )
        } else {
            None
        }
    }

    fn options(&self) -> Options<'static> {
        let vector = self.vector.unwrap_or_else(VectorLevel::best);
        Options { threads: self.threads.map(usize::from), vector, progress: None }
    }
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    if let Some(conflict) = arguments.conflict() {
        return Err(Failure::Usage(conflict.to_owned()));
    }
    let limit = limits::queens_n(arguments.method, arguments.format);
    let board = arguments.input.read(|tokens| queens::read(tokens, limit))?;
    if arguments.list {
        return list(board, out);
    }
    if arguments.estimate {
        return estimate::print(board, arguments.options(), arguments.format == Format::Json, out);
    }
    if let Some(shard) = arguments.shard {
        return out.write_json(&Record::new(board, shard, count(board, arguments)?));
    }
    match arguments.format {
        Format::Answer => writeln!(out, "{}", count(board, arguments)?),
        Format::Board => out.write_drawing(&show::queens::board(board)),
        Format::Table => out.write_drawing(&show::search_table::queens(board)),
        Format::Json => {
            let answer = count(board, arguments)?;
            out.write_json(&CountWithExample { answer, example: board.placement() })
        }
        Format::Svg => write!(out, "{}", show::queens::svg(board)),
    }
}

fn list(board: Board, out: &mut Output) -> Result<(), Failure> {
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

fn count(board: Board, arguments: &Arguments) -> Result<u128, Failure> {
    let countdown = Countdown::new();
    let show_progress = |done| countdown.update(done);
    let options = Options { progress: Some(&show_progress), ..arguments.options() };
    let count = if arguments.method != Method::Fast {
        solve::queens(board, arguments.method)
    } else if let Some(path) = &arguments.resume {
        resume::count(board, path, options)?
    } else {
        queens::count(board, arguments.shard.unwrap_or(Shard::WHOLE), options)
    };
    Ok(if arguments.distinct { queens::classes(board, count) } else { count })
}
