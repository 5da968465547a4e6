//! `boardsolve robot`

use std::io::Write;

use boardsolve::robot::route::{self, Exploration};
use boardsolve::robot::{self, Maze, draw, zero_one_bfs};

use super::output::{wants_color, write_route};
use super::source::Input;
use super::{Failure, Format, Method, Output};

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
    /// What to print
    #[arg(long, value_enum, default_value = "answer")]
    format: Format,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Result<(), Failure> {
    let Arguments { input, method, format } = arguments;
    let method_limit = match method {
        Method::Fast => robot::LIMIT,
        Method::Textbook => zero_one_bfs::LIMIT,
    };
    let limit = method_limit.stricter(match format {
        Format::Answer => robot::LIMIT,
        Format::Board | Format::Json => route::LIMIT,
        Format::Svg => draw::SVG_LIMIT,
    });
    let solve = |maze: Maze| match method {
        Method::Fast => maze.fewest_jumps(),
        Method::Textbook => zero_one_bfs::fewest_jumps(&maze),
    };
    let maze = input.read(|input| robot::read(input, limit))?;
    match format {
        Format::Answer => writeln!(out, "{}", solve(maze).map_or(-1, i64::from))?,
        Format::Board => write!(out, "{}", draw::board(&maze, wants_color()))?,
        Format::Json => {
            let route = Exploration::new(&maze).route();
            write_route(out, solve(maze).map(u64::from), route.as_deref())?;
        }
        Format::Svg => write!(out, "{}", draw::svg(&maze))?,
    }
    Ok(())
}
