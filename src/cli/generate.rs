//! `boardsolve gen`

use std::io::Write;

use boardsolve::{knight, queens, robot};
use clap::{ValueEnum, value_parser};

use super::{Failure, Output};

#[derive(clap::Args)]
#[command(after_help = shapes())]
pub struct Arguments {
    #[command(subcommand)]
    problem: Problem,
    /// The same arguments and seed give the same input on every machine
    #[arg(long, global = true, value_name = "S", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Problem {
    /// Cases on boards of one size
    #[command(alias = "7562")]
    Knight {
        #[arg(long, value_enum, value_name = "NAME", default_value = "random")]
        shape: knight::generate::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=knight::LIMIT.max))]
        size: u64,
        /// The number of cases [default: up to 300, with at most 300,000 squares in all]
        #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(0..=knight::MAX_CASES))]
        cases: Option<u64>,
    },
    /// A square maze, to cross from the top left corner to the bottom right one
    #[command(alias = "abc176_d")]
    Robot {
        #[arg(long, value_enum, value_name = "NAME", default_value = "walls-50")]
        shape: robot::generate::Shape,
        /// The maze's side
        #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u64).range(1..=robot::MAX_SIDE))]
        size: u64,
    },
    /// One N
    #[command(aliases = ["9663", "n-queen"])]
    Queens {
        #[arg(long, value_enum, value_name = "NAME", default_value = "fixed")]
        shape: queens::generate::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=queens::LIMIT.max))]
        size: u64,
    },
}

fn shapes() -> String {
    fn list<Shape: ValueEnum>() -> String {
        let shapes = Shape::value_variants().iter().filter_map(Shape::to_possible_value);
        shapes
            .map(|shape| {
                format!(
                    "\n  {:17}{}",
                    shape.get_name(),
                    shape.get_help().cloned().unwrap_or_default()
                )
            })
            .collect()
    }
    format!(
        "Each problem takes --shape NAME and --size N.\n\nKnight shapes:{}\nRobot shapes:{}\nQueens shapes:{}",
        list::<knight::generate::Shape>(),
        list::<robot::generate::Shape>(),
        list::<queens::generate::Shape>(),
    )
}

pub fn run(&Arguments { ref problem, seed }: &Arguments, out: &mut Output) -> Result<(), Failure> {
    match *problem {
        Problem::Knight { shape, size, cases } => {
            let cases = cases.unwrap_or(knight::generate::cases_in_a_file(size));
            writeln!(out, "{cases}")?;
            for case in shape.cases(size, seed).take(cases as usize) {
                write!(out, "{case}")?;
            }
        }
        Problem::Robot { shape, size } => {
            write!(out, "{}", shape.maze(size as usize, size as usize, seed))?
        }
        Problem::Queens { shape, size } => write!(out, "{}", shape.board(size as usize, seed))?,
    }
    Ok(())
}
