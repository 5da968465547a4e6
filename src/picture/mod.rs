//! What the drawings of all three problems are made with. Nothing here knows a problem.

mod svg;
mod text;

use std::ops::Range;

pub use svg::{ACCENT, JUMP, START, Svg, TARGET};
pub use text::{Ink, Page};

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

    /// The least part of this view that holds all `points`, of which there is at least one, with a
    /// margin of one line.
    pub fn around(&self, points: impl Iterator<Item = Point> + Clone) -> Self {
        let span = |all: &Range<u64>, line: fn(Point) -> u64| {
            let (low, high) = points
                .clone()
                .map(line)
                .fold((u64::MAX, 0), |(low, high), line| (low.min(line), high.max(line)));
            all.start.max(low.saturating_sub(1))..all.end.min(high + 2)
        };
        Self {
            rows: span(&self.rows, |point| point.0),
            columns: span(&self.columns, |point| point.1),
        }
    }

    /// For example `rows 3 to 9, columns 1 to 4`.
    pub fn describe(&self) -> String {
        let Self { rows, columns } = self;
        format!(
            "rows {} to {}, columns {} to {}",
            rows.start,
            rows.end - 1,
            columns.start,
            columns.end - 1
        )
    }
}

/// For example `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
