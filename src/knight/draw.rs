//! A case and its route, for a terminal and as SVG.

use super::{Case, Square};
use crate::picture::{ACCENT, Ink, Page, START, Svg, TARGET, View, counted};

/// The most moves in a route that is shown in any format, and in all routes of an input.
pub const MAX_MOVES: u64 = 1_000_000;
pub const MAX_ALL_MOVES: u64 = 100_000_000;

/// The most cases in one SVG, and the most moves in all of them.
pub const MAX_SVG_CASES: usize = 300;
pub const MAX_SVG_MOVES: u64 = 100_000;

/// The route, or the start alone if there is none.
fn squares(case: &Case) -> Vec<Square> {
    case.route().unwrap_or_else(|| vec![case.start])
}

fn headline(number: usize, case: &Case) -> String {
    let outcome =
        case.fewest_moves().map_or("no route".to_owned(), |moves| counted(moves as usize, "move"));
    format!("Case {number}: {outcome} on a board of side {}", case.side)
}

/// The squares of the route, numbered move by move.
pub fn board(number: usize, case: &Case, color: bool) -> String {
    let (mut page, squares) = (Page::new(color), squares(case));
    page.line(&format!("{}, from {:?} to {:?}", headline(number, case), case.start, case.target));
    match page.choose_view(View::square(case.side), "the route", squares.iter().copied()) {
        Some(view) => {
            page.grid(&view, |square| match squares.iter().position(|&step| step == square) {
                Some(0) => ("0".to_owned(), Ink::Start),
                Some(moves) if square == case.target => (moves.to_string(), Ink::Target),
                Some(moves) => (moves.to_string(), Ink::Route),
                None if square == case.target => ("T".to_owned(), Ink::Target),
                None => (".".to_owned(), Ink::Faint),
            })
        }
        None => page
            .list(squares.iter().enumerate().map(|(moves, square)| format!("{moves}: {square:?}"))),
    }
    page.finish()
}

/// One chessboard for each case, three to a row.
pub fn svg(cases: &[Case]) -> String {
    const BOARD: f64 = 320.0;
    let (mut svg, across) = (Svg::default(), cases.len().clamp(1, 3));
    let (width, height) = (BOARD + 70.0, BOARD + 110.0);
    if cases.is_empty() {
        svg.text((16.0, 26.0), 14, "", "No cases");
    }
    for (index, case) in cases.iter().enumerate() {
        let (x, y) = ((index % across) as f64 * width + 44.0, (index / across) as f64 * height);
        let squares = squares(case);
        let whole = View::square(case.side);
        let view =
            if case.side <= 24 { whole.clone() } else { whole.around(squares.iter().copied()) };

        let size = if case.side < 1_000_000 { 14 } else { 11 };
        svg.text((x, y + 26.0), size, " font-weight=\"bold\"", &headline(index + 1, case));
        svg.text((x, y + 44.0), 11, "", &format!("from {:?}", case.start));
        svg.text((x, y + 58.0), 11, "", &format!("to {:?}", case.target));
        if view != whole {
            svg.text((x, y + 72.0), 11, "", "cropped to the route");
        }
        let scale = (BOARD / view.height().max(view.width()) as f64).min(60.0);
        svg.board((x, y + 96.0), scale, &view, |svg| {
            let place =
                |(row, column): Square| (column - view.columns.start, row - view.rows.start);
            let path: String = squares
                .iter()
                .map(|&square| place(square))
                .map(|(x, y)| format!(" {x} {y}"))
                .collect();
            svg.chessboard(&view);
            svg.stroke(ACCENT, 0.1, &format!("M{path}"));
            if scale >= 7.0 {
                for (moves, &square) in squares.iter().enumerate().take(squares.len() - 1).skip(1) {
                    svg.marker(place(square), ACCENT, &moves.to_string());
                }
            }
            svg.marker(place(case.target), TARGET, "T");
            svg.marker(place(case.start), START, "S");
        });
    }
    let down = cases.len().div_ceil(across) as f64 * height;
    svg.finish("Fewest knight moves", across as f64 * width, down.max(44.0))
}
