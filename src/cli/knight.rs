//! `boardsolve knight`

use std::io::Write;

use boardsolve::knight::{self, Case, bfs};

use super::output::write_answer;
use super::source::Input;
use super::{Failure, Method, Output};

pub const HELP: &str = "\
Input:
  T, then for each of T cases the board's side, the start's row and column,
  and the target's row and column. Rows and columns count from 0.
Output:
  The fewest moves for each case, or -1 if there is no way.
Example:
  $ printf '1\\n8\\n0 0\\n7 0\\n' | boardsolve knight
  5";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// A closed form (fast), or breadth-first search (textbook)
    #[arg(long, value_enum, default_value = "fast")]
    method: Method,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let limit = match arguments.method {
        Method::Fast => knight::LIMIT,
        Method::Textbook => bfs::LIMIT,
    };
    let solve = |case: &Case| match arguments.method {
        Method::Fast => case.fewest_moves(),
        Method::Textbook => bfs::fewest_moves(case),
    };
    // Nothing is printed until the whole input is known to be good.
    let mut answers = Vec::new();
    arguments.input.read(|input| {
        knight::read(input, limit, |case| {
            write_answer(&mut answers, solve(&case));
            Ok(())
        })
    })?;
    Ok(out.write_all(&answers)?)
}
