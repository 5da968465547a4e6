//! A case and its route, for a terminal and as SVG.

use boardsolve::knight::{Case, Square};

use super::drawing::{Drawing, Ink};
use super::svg::{ACCENT, START, Svg, TARGET};
use super::view::View;
use crate::text::plural;

/// The side of a board in an SVG, and the room that it takes with its caption, in pixels.
const BOARD: f64 = 320.0;
const PANEL_WIDTH: f64 = BOARD + 70.0;
const PANEL_HEIGHT: f64 = BOARD + 110.0;

/// The route, or the start alone if there is none.
pub(super) fn squares(case: &Case) -> Vec<Square> {
    match case.route() {
        Some(route) => route.collect(),
        None => vec![case.start()],
    }
}

fn headline(number: usize, case: &Case) -> String {
    let outcome = match case.fewest_moves() {
        Some(moves) => plural(moves as usize, "move"),
        None => "no route".to_owned(),
    };
    format!("Case {number}: {outcome} on a board of side {}", case.side())
}

/// Writes the headline, and chooses the part of the board to draw. If that would be too large, it
/// lists the route instead.
pub(super) fn introduce(
    drawing: &mut Drawing,
    number: usize,
    case: &Case,
    squares: &[Square],
) -> Option<View> {
    let ends = format!("from {:?} to {:?}", case.start(), case.target());
    drawing.line(&format!("{}, {ends}", headline(number, case)));
    let view = drawing.choose_view(View::square(case.side()), "the route", squares.iter().copied());
    if view.is_none() {
        drawing
            .list(squares.iter().enumerate().map(|(moves, square)| format!("{moves}: {square:?}")));
    }
    view
}

/// The squares of the route, numbered move by move.
pub fn board(number: usize, case: &Case) -> Drawing {
    let mut drawing = Drawing::default();
    let squares = squares(case);
    if let Some(view) = introduce(&mut drawing, number, case, &squares) {
        drawing.grid(&view, |square| match squares.iter().position(|&step| step == square) {
            Some(0) => ("0".to_owned(), Ink::Start),
            Some(moves) if square == case.target() => (moves.to_string(), Ink::Target),
            Some(moves) => (moves.to_string(), Ink::Route),
            None if square == case.target() => ("T".to_owned(), Ink::Target),
            None => (".".to_owned(), Ink::Faint),
        });
    }
    drawing
}

/// One chessboard for each case, three to a row.
pub fn svg(cases: &[Case]) -> String {
    let mut svg = Svg::default();
    let across = cases.len().clamp(1, 3);
    if cases.is_empty() {
        svg.text((16.0, 26.0), 14, "", "No cases");
    }
    for (index, case) in cases.iter().enumerate() {
        let x = (index % across) as f64 * PANEL_WIDTH + 44.0;
        let y = (index / across) as f64 * PANEL_HEIGHT;
        panel(&mut svg, (x, y), index + 1, case);
    }
    let height = cases.len().div_ceil(across) as f64 * PANEL_HEIGHT;
    svg.finish("Fewest knight moves", across as f64 * PANEL_WIDTH, height.max(44.0))
}

/// Draws one case's caption and board.
fn panel(svg: &mut Svg, (x, y): (f64, f64), number: usize, case: &Case) {
    let squares = squares(case);
    let whole = View::square(case.side());
    let view =
        if case.side() <= 24 { whole.clone() } else { whole.around(squares.iter().copied()) };

    let size = if case.side() < 1_000_000 { 14 } else { 11 };
    svg.text((x, y + 26.0), size, " font-weight=\"bold\"", &headline(number, case));
    svg.text((x, y + 44.0), 11, "", &format!("from {:?}", case.start()));
    svg.text((x, y + 58.0), 11, "", &format!("to {:?}", case.target()));
    if view != whole {
        svg.text((x, y + 72.0), 11, "", "cropped to the route");
    }
    let scale = (BOARD / view.height().max(view.width()) as f64).min(60.0);
    svg.board((x, y + 96.0), scale, &view, |svg| {
        let place = |(row, column): Square| (column - view.columns.start, row - view.rows.start);
        let mut path = "M".to_owned();
        for &square in &squares {
            let (x, y) = place(square);
            path += &format!(" {x} {y}");
        }
        svg.chessboard(&view);
        svg.stroke(ACCENT, 0.1, &path);
        if scale >= 7.0 {
            for (moves, &square) in squares.iter().enumerate().take(squares.len() - 1).skip(1) {
                svg.marker(place(square), ACCENT, &moves.to_string());
            }
        }
        svg.marker(place(case.target()), TARGET, "T");
        svg.marker(place(case.start()), START, "S");
    });
}
