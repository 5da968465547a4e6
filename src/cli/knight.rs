//! `boardsolve knight`

use std::io::Write;

use boardsolve::InputError;
use boardsolve::input::{Limit, Scanner};
use boardsolve::knight::draw::{self, MAX_ALL_MOVES, MAX_MOVES, MAX_SVG_CASES, MAX_SVG_MOVES};
use boardsolve::knight::{self, Case, bfs};

use super::output::{wants_color, write_answer, write_route};
use super::source::{Input, Reader};
use super::{Failure, Format, Method, Output};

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
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let Arguments { input, method, format } = arguments;
    let limit = match (format, method) {
        (Format::Board | Format::Svg, _) | (_, Method::Fast) => knight::LIMIT,
        (_, Method::Textbook) => bfs::LIMIT,
    };
    let solve = |case: &Case| match method {
        Method::Fast => case.fewest_moves(),
        Method::Textbook => bfs::fewest_moves(case),
    };
    // In every format, nothing is printed until the whole input is known to be good.
    let cases = || input.read(|input| read_showable(input, limit, *format));
    match format {
        Format::Answer => {
            let mut answers = Vec::new();
            input.read(|input| {
                knight::read(input, limit, |case| {
                    write_answer(&mut answers, solve(&case));
                    Ok(())
                })
            })?;
            out.write_all(&answers)?;
        }
        Format::Board => {
            let color = wants_color();
            for (number, case) in (1..).zip(cases()?) {
                let gap = if number > 1 { "\n" } else { "" };
                write!(out, "{gap}{}", draw::board(number, &case, color))?;
            }
        }
        Format::Json => {
            for case in cases()? {
                write_route(out, solve(&case), case.route().as_deref())?;
            }
        }
        Format::Svg => write!(out, "{}", draw::svg(&cases()?))?,
    }
    Ok(())
}

/// Reads the cases, and stops at the first that is too much for the format.
fn read_showable(
    input: &mut Scanner<Reader>,
    limit: Limit,
    format: Format,
) -> Result<Vec<Case>, InputError> {
    let (mut cases, mut all_moves) = (Vec::new(), 0);
    knight::read(input, limit, |case| {
        let moves = case.fewest_moves().unwrap_or(0);
        all_moves += moves;
        cases.push(case);
        let too_much = match format {
            Format::Svg if cases.len() > MAX_SVG_CASES => {
                format!("one picture holds at most {MAX_SVG_CASES} cases")
            }
            Format::Svg if all_moves > MAX_SVG_MOVES => {
                format!("one picture holds at most {MAX_SVG_MOVES} moves")
            }
            _ if moves > MAX_MOVES => {
                format!("a route is shown up to {MAX_MOVES} moves, and this one has {moves}")
            }
            _ if all_moves > MAX_ALL_MOVES => {
                format!("routes are shown up to {MAX_ALL_MOVES} moves in all")
            }
            _ => return Ok(()),
        };
        Err(InputError::new(format!("too large to show: {too_much}")))
    })?;
    Ok(cases)
}
