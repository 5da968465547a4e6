//! `boardsolve gen`

use std::io::Write;

use boardsolve::internal::{MAX_BYTES, knight, queens, robot};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::{Failure, Output, Problem, limits};

/// A problem's shapes, each with its name and a description.
type Shapes<S> = [(S, &'static str, &'static str)];

#[derive(clap::Args)]
#[command(after_help = help())]
pub struct Arguments {
    #[command(subcommand)]
    generator: Generator,
    /// The same arguments and seed give the same input on every machine
    #[arg(long, global = true, value_name = "S", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Generator {
    /// Cases on boards of one size
    #[command(aliases = Problem::Knight.aliases())]
    Knight {
        #[arg(long, value_name = "NAME", default_value = "random", value_parser = shape_parser(&knight::Shape::ALL))]
        shape: knight::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=limits::KNIGHT_SIDE.max))]
        size: u64,
        /// The number of cases [default: up to 300, with at most 300,000 squares in all]
        #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(0..=knight::MAX_CASES))]
        cases: Option<u64>,
    },
    /// A square maze, to cross from the top left corner to the bottom right one
    #[command(aliases = Problem::Robot.aliases())]
    Robot {
        #[arg(long, value_name = "NAME", default_value = "walls-50", value_parser = shape_parser(&robot::Shape::ALL))]
        shape: robot::Shape,
        /// The maze's side
        #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u64).range(1..=boardsolve::robot::MAX_SIDE as u64))]
        size: u64,
    },
    /// One N
    #[command(aliases = Problem::Queens.aliases())]
    Queens {
        #[arg(long, value_name = "NAME", default_value = "fixed", value_parser = shape_parser(&queens::Shape::ALL))]
        shape: queens::Shape,
        /// The board's side
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u64).range(1..=limits::QUEENS_N.max))]
        size: u64,
    },
}

fn shape_parser<S: Copy + Send + Sync>(
    shapes: &'static Shapes<S>,
) -> impl TypedValueParser<Value = S> {
    let names = shapes.iter().map(|&(_, name, about)| PossibleValue::new(name).help(about));
    PossibleValuesParser::new(names).try_map(|chosen| {
        let found = shapes.iter().find(|(_, name, _)| *name == chosen);
        found.map(|&(shape, ..)| shape).ok_or("no such shape")
    })
}

fn help() -> String {
    fn list<S>(shapes: &Shapes<S>) -> String {
        shapes.iter().map(|(_, name, about)| format!("\n  {name:17}{about}")).collect()
    }
    format!(
        "Each problem takes --shape NAME and --size N.\n\nKnight shapes:{}\nRobot shapes:{}\nQueens shapes:{}",
        list(&knight::Shape::ALL),
        list(&robot::Shape::ALL),
        list(&queens::Shape::ALL),
    )
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let seed = arguments.seed;
    match arguments.generator {
        Generator::Knight { shape, size, cases } => {
            let cases = cases.unwrap_or(crate::judge::cases_in_a_file(size));
            check_length(shape, size, cases, seed)?;
            writeln!(out, "{cases}")?;
            for case in shape.cases(size, seed).take(cases as usize) {
                write!(out, "{case}")?;
            }
        }
        Generator::Robot { shape, size } => {
            write!(out, "{}", shape.maze(size as usize, size as usize, seed))?
        }
        Generator::Queens { shape, size } => write!(out, "{}", shape.board(size as usize, seed))?,
    }
    Ok(())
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
    Err(Failure::usage(format!(
        "these cases would take {} MiB, which passes the {} MiB limit of an input; lower --cases or --size",
        bytes.div_ceil(1 << 20),
        MAX_BYTES >> 20
    )))
}
