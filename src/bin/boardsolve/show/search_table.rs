//! `--format table`: what each textbook method works with.

use std::collections::HashSet;

use boardsolve::internal::queens::partial_boards_by_row;
use boardsolve::internal::robot::{Exploration, jumps_to_every_cell};
use boardsolve::knight::Case;
use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use super::drawing::{Drawing, Ink};
use super::view::{Point, View};
use super::{knight, queens, robot};
use crate::limits::QUEENS_PARTIAL_BOARDS_N;

/// A mark stands before its number, so that the numbers of a column line up.
struct Marks {
    start: Point,
    target: Point,
    route: HashSet<Point>,
}

impl Marks {
    const LEGEND: [(&str, Ink, &str); 4] = [
        ("S", Ink::Start, "start"),
        ("T", Ink::Target, "target"),
        ("*", Ink::Route, "route"),
        ("-", Ink::Faint, "cannot be reached"),
    ];

    fn cell(&self, point: Point, distance: Option<u64>) -> (String, Ink) {
        let (mark, ink) = if point == self.start {
            ("S", Ink::Start)
        } else if point == self.target {
            ("T", Ink::Target)
        } else if self.route.contains(&point) {
            ("*", Ink::Route)
        } else if distance.is_none() {
            ("", Ink::Faint)
        } else {
            ("", Ink::Plain)
        };
        let number = distance.map_or("-".to_owned(), |distance| distance.to_string());
        (format!("{mark}{number}"), ink)
    }
}

pub fn knight(number: usize, case: &Case) -> Drawing {
    let mut drawing = Drawing::default();
    let squares = knight::squares(case);
    if let Some(view) = knight::introduce(&mut drawing, number, case, &squares) {
        let route = squares.into_iter().collect();
        let marks = Marks { start: case.start(), target: case.target(), route };
        drawing.line("The fewest moves from the start to each square:");
        drawing.grid(&view, |square| {
            let to_here = Case::new(case.side(), case.start(), square);
            marks.cell(square, to_here.and_then(|case| case.fewest_moves()))
        });
        drawing.legend(&Marks::LEGEND);
    }
    drawing
}

pub fn robot(maze: &Maze) -> String {
    let mut drawing = Drawing::default();
    let search = Exploration::new(maze);
    let route = search.route().map(robot::points);
    if let Some(view) = robot::introduce(&mut drawing, maze, &search, route.as_deref()) {
        let jumps = jumps_to_every_cell(maze);
        let marks = Marks {
            start: robot::point(maze.start()),
            target: robot::point(maze.target()),
            route: route.into_iter().flatten().collect(),
        };
        drawing.line("The fewest jumps from the start to each cell:");
        drawing.grid(&view, |point| {
            let (row, column) = robot::cell(point);
            if maze.is_open((row, column)) {
                marks.cell(point, jumps[row][column].map(u64::from))
            } else {
                ("#".to_owned(), Ink::Faint)
            }
        });
        drawing.legend(&[&Marks::LEGEND[..], &[("#", Ink::Faint, "wall")]].concat());
    }
    drawing.finish()
}

pub fn queens(board: Board) -> String {
    let mut drawing = Drawing::default();
    let n = board.n() as u64;
    let placement = board.placement();
    drawing.line(&queens::headline(board.n(), placement.is_some()));

    let view = View::square(n);
    let cell = |(row, column): Point, diagonal: u64| match &placement {
        Some(columns) if columns[row as usize] as u64 == column => {
            (format!("Q{diagonal}"), Ink::Route)
        }
        _ => (diagonal.to_string(), Ink::Plain),
    };
    drawing.line("\nrow + column names the rising diagonals:");
    drawing.grid(&view, |(row, column)| cell((row, column), row + column));
    drawing.line("\nn + row - column names the falling diagonals:");
    drawing.grid(&view, |(row, column)| cell((row, column), n + row - column));
    if placement.is_some() {
        drawing.legend(&[("Q", Ink::Route, "queen: no two have the same number in either table")]);
    }

    format!("{}\n{}", drawing.finish(), partial_boards(board))
}

/// How many partial boards survive each row.
pub fn partial_boards(board: Board) -> String {
    if board.n() > QUEENS_PARTIAL_BOARDS_N {
        return format!("Partial boards are counted up to N = {QUEENS_PARTIAL_BOARDS_N}.\n");
    }
    let mut table = "rows filled   boards that survive   without backtracking\n".to_owned();
    for (rows, survivors) in (1..).zip(partial_boards_by_row(board)) {
        let all = (board.n() as u64).pow(rows);
        table += &format!("{rows:11}{survivors:22}{all:23}\n");
    }
    table
}
