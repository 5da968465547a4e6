//! `boardsolve gen`

use std::path::{Path, PathBuf};

use boardsolve::internal::{MAX_BYTES, knight, queens, robot};
use boardsolve::queens::Board;
use boardsolve::robot::Maze;
use clap::value_parser;

use crate::failure::Failure;
use crate::io::output::Output;
use crate::limits;
use crate::problem::Problem;
use crate::text::quote_path;
use crate::trials::knight::{KnightInput, cases_in_a_file};
use crate::trials::save;
use crate::trials::trial::Trial;

#[derive(clap::Args)]
#[command(after_help = "Each problem takes --shape NAME and --size N, or else --tests DIR.")]
pub struct Arguments {
    #[command(subcommand)]
    generator: Generator,
    /// The same arguments and seed give the same input on every machine
    #[arg(long, global = true, value_name = "S", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
struct Export {
    /// Write every test that `judge` runs to DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "size"])]
    tests: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Generator {
    /// Cases on boards of one size
    #[command(aliases = Problem::Knight.aliases())]
    Knight {
        #[arg(long, value_name = "NAME", default_value = "random", value_enum)]
        shape: knight::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=limits::KNIGHT_SIDE.max))]
        size: u64,
        /// The number of cases [default: 1 to 300, fewer on larger boards]
        #[arg(long, value_name = "T", conflicts_with = "tests", value_parser = value_parser!(u64).range(0..=knight::MAX_CASES))]
        cases: Option<u64>,
        #[command(flatten)]
        export: Export,
    },
    /// A square maze, to cross from the top left corner to the bottom right one
    #[command(aliases = Problem::Robot.aliases())]
    Robot {
        #[arg(long, value_name = "NAME", default_value = "walls-50", value_enum)]
        shape: robot::Shape,
        /// The maze's side
        #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u64).range(1..=boardsolve::robot::MAX_SIDE as u64))]
        size: u64,
        #[command(flatten)]
        export: Export,
    },
    /// One N
    #[command(aliases = Problem::Queens.aliases())]
    Queens {
        #[arg(long, value_name = "NAME", default_value = "fixed", value_enum)]
        shape: queens::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=limits::QUEENS_N.max))]
        size: u64,
        #[command(flatten)]
        export: Export,
    },
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let seed = arguments.seed;
    match arguments.generator {
        Generator::Knight { shape, size, cases, ref export } => match &export.tests {
            Some(folder) => save_tests::<KnightInput>(folder, seed, out),
            None => {
                let cases = cases.unwrap_or(cases_in_a_file(size));
                check_length(shape, size, cases, seed)?;
                writeln!(out, "{cases}")?;
                let mut cases = shape.cases(size, seed).take(cases as usize);
                cases.try_for_each(|case| write!(out, "{case}"))
            }
        },
        Generator::Robot { shape, size, ref export } => match &export.tests {
            Some(folder) => save_tests::<Maze>(folder, seed, out),
            None => write!(out, "{}", shape.maze(size as usize, size as usize, seed)),
        },
        Generator::Queens { shape, size, ref export } => match &export.tests {
            Some(folder) => save_tests::<Board>(folder, seed, out),
            None => write!(out, "{}", shape.board(size as usize, seed)),
        },
    }
}

fn save_tests<T: Trial>(folder: &Path, seed: u64, out: &mut Output) -> Result<(), Failure> {
    let count = save::all::<T>(folder, seed)?;
    writeln!(out, "Wrote {count} tests to {}.", quote_path(folder))
}

/// Refuses cases that would be too long for `knight` to read. The largest maze is short enough.
fn check_length(shape: knight::Shape, size: u64, cases: u64, seed: u64) -> Result<(), Failure> {
    let length = |number: u64| u64::from(number.checked_ilog10().unwrap_or(0)) + 2;
    let mut bytes = length(cases);
    if bytes + cases * 5 * length(size) <= MAX_BYTES {
        return Ok(());
    }
    for case in shape.cases(size, seed).take(cases as usize) {
        let (start, target) = (case.start(), case.target());
        bytes += [size, start.0, start.1, target.0, target.1].map(length).iter().sum::<u64>();
    }
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "these cases would take {} MiB, which passes the {} MiB limit of an input; lower --cases or --size",
        bytes.div_ceil(1 << 20),
        MAX_BYTES >> 20
    )))
}
