//! Which part of a board is drawn.

use std::ops::Range;

/// A row and a column, as the input counts them.
pub type Point = (u64, u64);

/// The part of a board that a drawing shows.
#[derive(Clone, PartialEq)]
pub struct View {
    pub rows: Range<u64>,
    pub columns: Range<u64>,
}

impl View {
    pub fn square(side: u64) -> Self {
        Self { rows: 0..side, columns: 0..side }
    }

    pub fn height(&self) -> u64 {
        self.rows.end - self.rows.start
    }

    pub fn width(&self) -> u64 {
        self.columns.end - self.columns.start
    }

    /// Every point, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (row, column)))
    }

    /// The smallest part of this view that holds all `points`, of which there is at least one, with
    /// a margin of one cell.
    pub fn around(&self, points: impl Iterator<Item = Point> + Clone) -> Self {
        Self {
            rows: narrowed(&self.rows, points.clone().map(|point| point.0)),
            columns: narrowed(&self.columns, points.map(|point| point.1)),
        }
    }

    /// For example `rows 3 to 9, columns 1 to 4`.
    pub fn describe(&self) -> String {
        let span = |range: &Range<u64>| format!("{} to {}", range.start, range.end - 1);
        format!("rows {}, columns {}", span(&self.rows), span(&self.columns))
    }
}

/// The smallest part of `all` that holds the coordinates and their neighbours.
fn narrowed(all: &Range<u64>, coordinates: impl Iterator<Item = u64> + Clone) -> Range<u64> {
    let lowest = coordinates.clone().min().unwrap_or(all.start);
    let highest = coordinates.max().unwrap_or(all.start);
    all.start.max(lowest.saturating_sub(1))..all.end.min(highest + 2)
}
