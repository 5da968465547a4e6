//! `boardsolve robot`

use std::io::Write;

use boardsolve::robot::{self, zero_one_bfs};

use super::source::Input;
use super::{Failure, Method, Output};

pub const HELP: &str = "\
Input:
  H W, the start's row and column, the target's row and column, then H rows of
  W cells: # is a wall and . is open. Rows and columns count from 1.
Output:
  The fewest jumps, or -1 if there is no way. Walking to a neighbour is free,
  and a jump goes to any open cell of the 5x5 window around the robot.
Example:
  $ printf '2 3\\n1 1\\n2 3\\n.##\\n##.\\n' | boardsolve robot
  1";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// 0-1 BFS on tiles of 64 cells (fast), or cell by cell with a deque (textbook)
    #[arg(long, value_enum, default_value = "fast")]
    method: Method,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let limit = match arguments.method {
        Method::Fast => robot::LIMIT,
        Method::Textbook => zero_one_bfs::LIMIT,
    };
    let maze = arguments.input.read(|input| robot::read(input, limit))?;
    let jumps = match arguments.method {
        Method::Fast => maze.fewest_jumps(),
        Method::Textbook => zero_one_bfs::fewest_jumps(&maze),
    };
    Ok(writeln!(out, "{}", jumps.map_or(-1, i64::from))?)
}
