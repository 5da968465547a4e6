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

    let mut grid = Grid::new(width as usize);
    for row in 0..height as usize {
        read_row(input, &mut grid, height as usize)?;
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

/// Reads a row that is one token, or is spread over the rest of its line.
fn read_row<R: BufRead>(
    input: &mut Scanner<R>,
    grid: &mut Grid,
    height: usize,
) -> Result<(), InputError> {
    let (number, width) = (grid.height + 1, grid.width);
    let expected = || format!("row {number} of {height} ({width} cells, each # or .)");
    let Some(token) = input.token() else {
        return Err(InputError::unexpected(expected(), None));
    };
    // Only the last row can be sure that more cells on its line are not the next row.
    if token.len() == width && number < height && grid.push_row(token.as_bytes()) {
        return Ok(());
    }
    let mut row = token.to_owned();
    let is_cells = |text: &str| text.bytes().all(|byte| matches!(byte, b'#' | b'.'));
    let mut valid = is_cells(&row);
    while valid && row.len() <= MAX_SIDE as usize {
        if row.len() == width && number == height {
            input.mark_complete();
        }
        let Some(more) = input.peek_on_line() else { break };
        valid = is_cells(more);
        if !valid && row.len() >= width {
            break;
        }
        row.push_str(more);
        input.token();
    }

    if let Some((column, other)) = row.chars().enumerate().find(|(_, c)| !matches!(c, '#' | '.')) {
        let place = format!("column {} has {other:?}", column + 1);
        return Err(InputError::unexpected(expected(), Some(&row)).hint(Some(&place)));
    }
    if row.len() != width {
        let found = format!("a row of length {}: {}", row.len(), quote(&row));
        let swapped =
            (row.len() == height).then_some("H and W may be swapped: the height comes first");
        return Err(InputError::expected(expected(), found).hint(swapped));
    }
    grid.push_row(row.as_bytes());
    Ok(())
}
