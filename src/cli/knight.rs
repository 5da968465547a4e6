//! `boardsolve knight`

use std::io::Write;

use boardsolve::InputError;
use boardsolve::internal::knight::read;
use boardsolve::knight::Case;

use super::input::{Input, Tokens};
use super::output::{write_drawing, write_route};
use super::{Failure, Format, Method, Output, limits};
use crate::show::{self, or_minus_one};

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
        Format::Answer => out.write_all(&input.read(|tokens| answers(tokens, method))?)?,
        Format::Board | Format::Table => {
            let draw =
                if format == Format::Board { show::knight::board } else { show::table::knight };
            for (number, case) in (1..).zip(cases()?) {
                if number > 1 {
                    writeln!(out)?;
                }
                write_drawing(out, &draw(number, &case))?;
            }
        }
        Format::Json => {
            for case in cases()? {
                write_route(out, solve(&case, method), case.route().map(Vec::from_iter))?;
            }
        }
        Format::Svg => write!(out, "{}", show::knight::svg(&cases()?))?,
    }
    Ok(())
}

fn solve(case: &Case, method: Method) -> Option<u64> {
    if method == Method::Fast { case.fewest_moves() } else { case.by_textbook() }
}

/// The judge's output. Each case is solved as it is read, so that millions need not be kept.
pub fn answers(tokens: &mut Tokens, method: Method) -> Result<Vec<u8>, InputError> {
    let mut text = Vec::new();
    read(tokens, limits::knight_side(method, Format::Answer), |case| {
        let answer = or_minus_one(solve(&case, method));
        // An answer is so short that a call to copy it would cost more than this loop.
        for digit in itoa::Buffer::new().format(answer).bytes() {
            text.push(digit);
        }
        text.push(b'\n');
        Ok(())
    })?;
    Ok(text)
}

/// Reads the cases, and stops at the first that is too much for the format.
fn read_showable(
    tokens: &mut Tokens,
    method: Method,
    format: Format,
) -> Result<Vec<Case>, InputError> {
    let mut cases = Vec::new();
    let mut load = limits::KnightLoad::default();
    read(tokens, limits::knight_side(method, format), |case| {
        cases.push(case);
        load.add(&case, format)
    })?;
    Ok(cases)
}
