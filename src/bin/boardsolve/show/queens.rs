//! One placement, for a terminal and as SVG.

use boardsolve::queens::Board;

use super::drawing::{Drawing, Ink};
use super::svg::Svg;
use super::view::View;

/// A crown that fills most of a cell, drawn from the cell's centre.
const CROWN: &str = "m-.25 .17l-.1-.4 .2 .2 .15-.31 .15 .31 .2-.2-.1 .4zm0 .05h.5v.1h-.5z";

pub(super) fn headline(n: usize, exists: bool) -> String {
    if n == 1 {
        "The only way to place 1 queen".to_owned()
    } else if exists {
        format!("One way to place {n} queens")
    } else {
        format!("There is no way to place {n} queens")
    }
}

pub fn board(board: Board) -> String {
    let mut drawing = Drawing::default();
    let example = board.placement();
    drawing.line(&headline(board.n(), example.is_some()));
    if let Some(columns) = example {
        drawing.grid(&View::square(board.n() as u64), |(row, column)| {
            if columns[row as usize] == column as usize {
                ("Q".to_owned(), Ink::Route)
            } else {
                (".".to_owned(), Ink::Faint)
            }
        });
    }
    drawing.finish()
}

pub fn svg(board: Board) -> String {
    let mut svg = Svg::default();
    let example = board.placement();
    let title = headline(board.n(), example.is_some());
    let view = View::square(board.n() as u64);
    let scale = (720 / board.n()).min(44) as f64;
    svg.text((36.0, 26.0), 14, " font-weight=\"bold\"", &title);
    svg.board((36.0, 56.0), scale, &view, |svg| {
        svg.chessboard(&view);
        for (row, column) in example.iter().flatten().enumerate() {
            svg.push(&format!("<path d=\"M{column} {row}{CROWN}\"/>"));
        }
    });
    let side = board.n() as f64 * scale;
    svg.finish(&title, side.max(290.0) + 56.0, side + 76.0)
}
