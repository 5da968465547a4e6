//! `boardsolve knight`

use boardsolve::InputError;
use boardsolve::internal::knight::read;
use boardsolve::knight::Case;

use crate::failure::Failure;
use crate::io::input::{Input, Tokens};
use crate::io::output::Output;
use crate::problem::{Format, Method};
use crate::show::json::AnswerWithRoute;
use crate::{limits, show, solve};

pub const HELP: &str = "\
Input:
  T, then for each of T cases the board's side, the start's row and column,
  and the target's row and column. Rows and columns count from 0.
Output:
  The fewest moves for each case, or -1 if the target cannot be reached.
Example:
  $ echo '1  8  0 0  7 0' | boardsolve knight
  5";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// A closed form (fast), or breadth-first search (textbook)
    #[arg(long, default_value = "fast", value_parser = Method::without_scan())]
    method: Method,
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let Arguments { ref input, method, format } = *arguments;
    // In every format, nothing is printed until the whole input is known to be good.
    let cases = || input.read(|tokens| read_showable(tokens, method, format));
    match format {
        Format::Answer => {
            out.write_all(&input.read(|tokens| solve::knight_input(tokens, method))?)?
        }
        Format::Board | Format::Table => {
            let draw = if format == Format::Board {
                show::knight::board
            } else {
                show::search_table::knight
            };
            for (number, case) in (1..).zip(cases()?) {
                if number > 1 {
                    writeln!(out)?;
                }
                out.write_drawing(&draw(number, &case).finish())?;
            }
        }
        Format::Json => {
            for case in cases()? {
                let route = case.route().map(Vec::from_iter);
                out.write_json(&AnswerWithRoute { answer: solve::knight(&case, method), route })?;
            }
        }
        Format::Svg => write!(out, "{}", show::knight::svg(&cases()?))?,
    }
    Ok(())
}

/// Reads the cases, and stops at the first that passes a limit of the format.
fn read_showable(
    tokens: &mut Tokens,
    method: Method,
    format: Format,
) -> Result<Vec<Case>, InputError> {
    let mut cases = Vec::new();
    let mut all_moves = 0;
    read(tokens, limits::knight_side(method, format), |case| {
        let moves = case.fewest_moves().unwrap_or(0);
        cases.push(case);
        all_moves += moves;
        limits::check_route(format, moves, cases.len(), all_moves)
    })?;
    Ok(cases)
}
