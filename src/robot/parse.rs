//! The judge's format: `H W`, the start, the target, and `H` rows of `#` and `.`.

use std::io::BufRead;

use proconio::read_value;

use super::{Cell, Grid, MAX_SIDE, Maze};
use crate::input::{InputError, Limit, Number, Scanner, quote};

pub fn read<R: BufRead>(input: &mut Scanner<R>, cells: Limit) -> Result<Maze, InputError> {
    let height = read_value!(from input.source(), with Number::new("the height H", 1..=MAX_SIDE))?;
    let width = read_value!(from input.source(), with Number::new("the width W", 1..=MAX_SIDE))?;
    if height * width > cells.max {
        let (expected, found) =
            (format!("at most {} cells", cells.max), format!("{height} x {width}"));
        return Err(InputError::expected(expected, found).hint(Some(cells.reason)));
    }
    let start: Cell = (
        read_value!(from input.source(), with line("the start's row", height, width))? as usize - 1,
        read_value!(from input.source(), with line("the start's column", width, height))? as usize
            - 1,
    );
    let target: Cell = (
        read_value!(from input.source(), with line("the target's row", height, width))? as usize
            - 1,
        read_value!(from input.source(), with line("the target's column", width, height))? as usize
            - 1,
    );

    let one_line = input.peek_on_line().is_some();
    let mut grid = Grid::new(width as usize);
    for row in 0..height as usize {
        read_row(input, &mut grid, height as usize, one_line)?;
        for (name, cell) in [("start", start), ("target", target)] {
            if cell.0 == row && !grid.is_open(cell) {
                let expected = format!(
                    "an open cell for the {name} at row {}, column {}",
                    row + 1,
                    cell.1 + 1
                );
                return Err(InputError::expected(expected, "a wall"));
            }
        }
    }
    Ok(Maze { grid, start, target })
}

/// A row or column number, in a maze with `count` such lines and `others` of the other kind.
fn line(
    name: &'static str,
    count: u64,
    others: u64,
) -> Number<impl Fn(u64) -> Option<&'static str>> {
    Number::new(name, 1..=count).hint(move |line| match line {
        0 => Some("rows and columns count from 1 here, not from 0"),
        _ => (line <= others).then_some("rows and columns may be swapped: the row comes first"),
    })
}

/// Reads a row into `grid`. It ends with its line, unless it has the right width and is quoted or
/// the input is all on `one_line`. The last row always does, since no row can follow it.
fn read_row<R: BufRead>(
    input: &mut Scanner<R>,
    grid: &mut Grid,
    height: usize,
    one_line: bool,
) -> Result<(), InputError> {
    let (number, width) = (grid.height + 1, grid.width);
    let expected = || format!("row {number} of {height} ({width} cells, each # or .)");
    let Some(mut row) = input.token().map(str::to_owned) else {
        return Err(InputError::unexpected(expected(), None));
    };
    let last = number == height;
    if last || row.len() != width || !(one_line || input.at_quote()) {
        add_rest_of_line(input, &mut row, width, last);
    }
    if row.len() == width && grid.push_row(row.as_bytes()) {
        return Ok(());
    }

    if let Some((column, other)) = row.chars().enumerate().find(|&(_, c)| !is_cell(c)) {
        let place = format!("column {} has {other:?}", column + 1);
        return Err(InputError::unexpected(expected(), Some(&row)).hint(Some(&place)));
    }
    let found = format!("a row of length {}: {}", row.len(), quote(&row));
    let swapped = (row.len() == height).then_some("H and W may be swapped: the height comes first");
    Err(InputError::expected(expected(), found).hint(swapped))
}

/// Joins the spaced cells that follow to `row`. Other text is left alone once the row is full.
fn add_rest_of_line<R: BufRead>(
    input: &mut Scanner<R>,
    row: &mut String,
    width: usize,
    last: bool,
) {
    while row.len() <= MAX_SIDE as usize {
        if last && row.len() == width {
            input.mark_complete();
        }
        match input.peek_on_line() {
            Some(more) if row.len() < width || more.chars().all(is_cell) => row.push_str(more),
            _ => break,
        }
        input.token();
    }
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '#' | '.')
}
