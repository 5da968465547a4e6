//! `boardsolve robot`

use boardsolve::internal::robot::read;

use crate::failure::Failure;
use crate::io::input::Input;
use crate::io::output::Output;
use crate::problem::{Format, Method};
use crate::show::json::AnswerWithRoute;
use crate::{limits, show, solve};

pub const HELP: &str = "\
Input:
  H W, the start's row and column, the target's row and column, then H rows of
  W cells: # is a wall and . is open. Rows and columns count from 1.
Output:
  The fewest jumps, or -1 if the target cannot be reached. Walking to a neighbour
  is free, and a jump goes to any open cell of the 5x5 window around the robot.
Example:
  $ echo '2 3  1 1  2 3  .## ##.' | boardsolve robot
  1";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// 0-1 BFS on tiles of 64 cells (fast), or cell by cell with a deque (textbook)
    #[arg(long, default_value = "fast", value_parser = Method::without_scan())]
    method: Method,
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let Arguments { ref input, method, format } = *arguments;
    let maze = input.read(|tokens| read(tokens, limits::robot_cells(method, format)))?;
    match format {
        Format::Answer => writeln!(out, "{}", solve::robot(maze, method)),
        Format::Board => out.write_drawing(&show::robot::board(&maze).finish()),
        Format::Table => out.write_drawing(&show::search_table::robot(&maze)),
        Format::Json => {
            let route = maze.route().map(show::robot::points);
            out.write_json(&AnswerWithRoute { answer: solve::robot(maze, method), route })
        }
        Format::Svg => write!(out, "{}", show::robot::svg(&maze)),
    }
}
