//! One placement, for a terminal and as SVG.

use super::{Board, placements};
use crate::picture::{Ink, Page, Svg, View};

/// A crown that fills most of a cell, drawn from the cell's centre.
const CROWN: &str = "m-.25 .17l-.1-.4 .2 .2 .15-.31 .15 .31 .2-.2-.1 .4zm0 .05h.5v.1h-.5z";

fn headline(Board { n }: Board, exists: bool) -> String {
    match n {
        1 => "The only way to place 1 queen".to_owned(),
        _ if exists => format!("One way to place {n} queens"),
        _ => format!("There is no way to place {n} queens"),
    }
}

pub fn board(board: Board, color: bool) -> String {
    let (mut page, example) = (Page::new(color), placements::example(board));
    page.line(&headline(board, example.is_some()));
    if let Some(columns) = example {
        page.grid(&View::square(board.n as u64), |(row, column)| {
            let (symbol, ink) = if columns[row as usize] == column as usize {
                ("Q", Ink::Route)
            } else {
                (".", Ink::Faint)
            };
            (symbol.to_owned(), ink)
        });
    }
    page.finish()
}

pub fn svg(board: Board) -> String {
    let (mut svg, example) = (Svg::default(), placements::example(board));
    let (title, view) = (headline(board, example.is_some()), View::square(board.n as u64));
    let scale = (720 / board.n).min(44) as f64;
    svg.text((36.0, 26.0), 14, " font-weight=\"bold\"", &title);
    svg.board((36.0, 56.0), scale, &view, |svg| {
        svg.chessboard(&view);
        for (row, column) in example.iter().flatten().enumerate() {
            svg.push(&format!("<path d=\"M{column} {row}{CROWN}\"/>"));
        }
    });
    let side = board.n as f64 * scale;
    svg.finish(&title, side.max(290.0) + 56.0, side + 76.0)
}
