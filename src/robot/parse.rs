//! The judge's format: `H W`, the start, the target, and `H` rows of `#` and `.`.

use std::fmt;
use std::io::BufRead;
use std::str::FromStr;

use super::{Cell, Grid, MAX_SIDE, Maze};
use crate::input::{Continuation, InputError, Limit, Reach, Scanner, is_cell, quote};

/// The longest side that AtCoder allows.
pub const MAX_JUDGED_SIDE: usize = 1000;

/// The limit that the sides alone set on the number of cells.
pub const ANY_MAZE: Limit =
    Limit { max: (MAX_SIDE * MAX_SIDE) as u64, reason: "that is the largest maze" };

/// Reads one maze with at most `cells.max` cells.
pub fn read<R: BufRead>(input: &mut Scanner<R>, cells: Limit) -> Result<Maze, InputError> {
    let height = input.number("the height H", 1..=MAX_SIDE as u64)?;
    let width = input.number("the width W", 1..=MAX_SIDE as u64)?;
    if height * width > cells.max {
        let expected = format!("at most {} cells", cells.max);
        return Err(
            InputError::expected(expected, format!("{height} x {width}")).hint(cells.reason)
        );
    }
    let start_row = coordinate(input, "the start's row", height, width)?;
    let start_column = coordinate(input, "the start's column", width, height)?;
    let target_row = coordinate(input, "the target's row", height, width)?;
    let target_column = coordinate(input, "the target's column", width, height)?;
    let start = (start_row, start_column);
    let target = (target_row, target_column);

    let layout = Layout::detect(input);
    let mut grid = Grid::new(width as usize);
    for _ in 0..height {
        read_row(input, &mut grid, height as usize, layout)?;
        check_open(&grid, "start", start)?;
        check_open(&grid, "target", target)?;
    }
    let another_row = Continuation::Row { width: grid.width, reach: layout.reach() };
    let hint = format!("the height H is {height}, and may be too small");
    input.refuse_after_the_input(another_row, hint);
    Ok(Maze { grid, start, target })
}

/// Reads a row or a column from 1 to `count`, and returns it counted from 0. `across` is the maze's
/// other side.
fn coordinate<R: BufRead>(
    input: &mut Scanner<R>,
    name: &'static str,
    count: u64,
    across: u64,
) -> Result<usize, InputError> {
    let hint = |found| match found {
        0 => Some("rows and columns count from 1 here, not from 0"),
        _ if found <= across => Some("rows and columns may be swapped: the row comes first"),
        _ => None,
    };
    Ok(input.number_with_hint(name, 1..=count, hint)? as usize - 1)
}

/// Refuses a wall at `cell` as soon as its row is read, so that the message names that row's line.
fn check_open(grid: &Grid, name: &str, (row, column): Cell) -> Result<(), InputError> {
    if row + 1 == grid.height && !grid.is_open((row, column)) {
        let expected =
            format!("an open cell for the {name} at row {}, column {}", row + 1, column + 1);
        return Err(InputError::expected(expected, "a wall"));
    }
    Ok(())
}

/// How the rows are separated.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// A row ends with its line, or with its closing quotation mark if it has the right width.
    Lines,
    /// The first row is on the target's line, so any row that has the right width ends there.
    OneLine,
    /// A list of lists of single cells, where a row ends with its closing bracket.
    Lists,
}

impl Layout {
    /// Looks at what stands between the target and the first row.
    fn detect<R: BufRead>(input: &mut Scanner<R>) -> Self {
        let opened_before = input.lists_opened();
        let is_on_this_line = input.peek(Reach::ThisLine).is_some();
        let is_one_cell = input.peek(Reach::Anywhere).is_some_and(|token| token.len() == 1);
        if is_one_cell && input.lists_opened() - opened_before >= 2 {
            Self::Lists
        } else if is_on_this_line {
            Self::OneLine
        } else {
            Self::Lines
        }
    }

    /// How far the cells of one row may be spread.
    fn reach(self) -> Reach {
        if self == Self::Lists { Reach::ThisList } else { Reach::ThisLine }
    }
}

fn read_row<R: BufRead>(
    input: &mut Scanner<R>,
    grid: &mut Grid,
    height: usize,
    layout: Layout,
) -> Result<(), InputError> {
    let number = grid.height + 1;
    let width = grid.width;
    let expected = || format!("row {number} of {height} ({width} cells, each # or .)");
    let Some(mut row) = input.token().map(str::to_owned) else {
        return Err(InputError::unexpected(expected(), None));
    };
    let is_last = number == height;
    let mut ends_here = match layout {
        Layout::Lines => row.len() == width && input.at_quote(),
        Layout::OneLine => row.len() == width,
        Layout::Lists => false,
    };
    if is_last && ends_here {
        // A whole row after the last one means that H is too small, which is reported later. Any
        // other cells on this line make this row too long.
        input.mark_complete();
        ends_here = input.peek(Reach::ThisLine).is_some_and(|next| next.len() == width);
    }
    if !ends_here {
        add_cells(input, &mut row, layout.reach(), width, is_last);
    }
    if row.len() == width && grid.push_row(row.as_bytes()) {
        return Ok(());
    }

    if let Some((column, other)) = row.chars().enumerate().find(|&(_, symbol)| !is_cell(symbol)) {
        let place = format!("column {} has {other:?}", column + 1);
        return Err(InputError::unexpected(expected(), Some(&row)).hint(&place));
    }
    let found = format!("a row of length {}: {}", row.len(), quote(&row));
    let error = InputError::expected(expected(), found);
    if row.len() == height {
        return Err(error.hint("H and W may be swapped: the height comes first"));
    }
    Err(error)
}

/// Joins the spaced cells that follow to `row`. Other text is left alone once the row is full.
fn add_cells<R: BufRead>(
    input: &mut Scanner<R>,
    row: &mut String,
    reach: Reach,
    width: usize,
    is_last: bool,
) {
    while row.len() <= MAX_SIDE {
        if is_last && row.len() == width {
            input.mark_complete();
        }
        match input.peek(reach) {
            Some(more) if row.len() < width || more.chars().all(is_cell) => row.push_str(more),
            _ => break,
        }
        input.token();
    }
}

impl FromStr for Maze {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut input = Scanner::new(text.as_bytes());
        let maze = input.parse(|input| read(input, ANY_MAZE))?;
        input.finish()?;
        Ok(maze)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { grid, start, target } = self;
        writeln!(f, "{} {}", grid.height, grid.width)?;
        for (row, column) in [start, target] {
            writeln!(f, "{} {}", row + 1, column + 1)?;
        }
        for row in 0..grid.height {
            writeln!(f, "{}", grid.row(row).map(char::from).collect::<String>())?;
        }
        Ok(())
    }
}
