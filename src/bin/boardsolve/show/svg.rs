//! Standalone SVG pictures. Each has its own background, so it looks the same on any page.
//!
//! All text in them is the program's own words and numbers, so nothing needs escaping.

use super::view::{Point, View};

pub const START: &str = "#0b7a3e";
pub const TARGET: &str = "#c62828";
pub const ACCENT: &str = "#1c5fb8";
pub const JUMP: &str = "#d9480f";
/// The light and the dark squares.
const CHESSBOARD: [&str; 2] = ["#f3e5c8", "#d2b08a"];

/// A picture that is being drawn. Positions are in cells on a board, and in pixels elsewhere.
#[derive(Default)]
pub struct Svg {
    body: String,
    /// The pixels in a cell of the current board.
    scale: f64,
}

impl Svg {
    pub fn finish(self, title: &str, width: f64, height: f64) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"sans-serif\" fill=\"#22272e\">\n\
             <title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fdfcf9\"/>\n{}</svg>\n",
            self.body
        )
    }

    pub fn push(&mut self, element: &str) {
        self.body.extend([element, "\n"]);
    }

    pub fn text(&mut self, (x, y): (f64, f64), size: u32, attributes: &str, text: &str) {
        self.push(&format!(
            "<text x=\"{x:.0}\" y=\"{y:.0}\" font-size=\"{size}\"{attributes}>{text}</text>"
        ));
    }

    /// Labels a board whose top left corner is at `(x, y)`, and draws its `contents`. For those,
    /// the centre of the view's first cell is at 0, 0.
    pub fn board(
        &mut self,
        (x, y): (f64, f64),
        scale: f64,
        view: &View,
        contents: impl FnOnce(&mut Self),
    ) {
        // Labels are 1, 2 or 5 times a power of ten apart. Very long ones are left to the caption.
        let digits = view.rows.end.max(view.columns.end).to_string().len();
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
        if digits <= 5
            && let Some(step) = steps.find(|&step| step as f64 * scale >= 7.0 * digits as f64 + 4.0)
        {
            let centre = |coordinate: u64, first: u64| ((coordinate - first) as f64 + 0.5) * scale;
            for column in view.columns.clone().filter(|column| column % step == 0) {
                let at = (x + centre(column, view.columns.start), y - 6.0);
                self.text(at, 10, " text-anchor=\"middle\"", &column.to_string());
            }
            for row in view.rows.clone().filter(|row| row % step == 0) {
                let at = (x - 6.0, y + centre(row, view.rows.start) + 4.0);
                self.text(at, 10, " text-anchor=\"end\"", &row.to_string());
            }
        }
        self.scale = scale;
        self.push(&format!(
            "<g transform=\"translate({x:.0} {y:.0}) scale({scale:.5}) translate(.5 .5)\">"
        ));
        contents(self);
        self.push("</g>");
    }

    /// Fills the whole board.
    pub fn floor(&mut self, view: &View, color: &str) {
        let (width, height) = (view.width(), view.height());
        self.push(&format!(
            "<rect x=\"-.5\" y=\"-.5\" width=\"{width}\" height=\"{height}\" fill=\"{color}\"/>"
        ));
    }

    /// Light and dark squares, or plain light ones where they would be too small to see.
    pub fn chessboard(&mut self, view: &View) {
        self.floor(view, CHESSBOARD[0]);
        if self.scale >= 4.0 {
            self.cells(view, CHESSBOARD[1], |(row, column)| (row + column) % 2 == 1);
        }
    }

    /// Fills the chosen cells. A run of them is one stroke, which keeps a large maze small.
    pub fn cells(&mut self, view: &View, color: &str, chosen: impl Fn(Point) -> bool) {
        self.push(&format!("<g stroke=\"{color}\" shape-rendering=\"crispEdges\">"));
        for (y, row) in view.rows.clone().enumerate() {
            let marks: Vec<_> = view.columns.clone().map(|column| chosen((row, column))).collect();
            if !marks.contains(&true) {
                continue;
            }
            let mut path = format!("M-.5 {y}");
            for stretch in marks.chunk_by(bool::eq) {
                let length = stretch.len();
                path += &if stretch[0] { format!("h{length}") } else { format!("m{length} 0") };
            }
            self.push(&format!("<path d=\"{path}\"/>"));
        }
        self.push("</g>");
    }

    /// Draws path data with a pen that is `width` cells wide, but never too thin to see.
    pub fn stroke(&mut self, color: &str, width: f64, data: &str) {
        let width = width.max(2.0 / self.scale);
        self.push(&format!(
            "<path fill=\"none\" stroke=\"{color}\" stroke-width=\"{width:.2}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"{data}\"/>"
        ));
    }

    /// A labelled disc on a cell, never too small to read.
    pub fn marker(&mut self, (x, y): (u64, u64), color: &str, label: &str) {
        // Browsers render very small fonts badly, so this is drawn at a normal size and scaled.
        let size = (0.036_f64).max(0.7 / self.scale);
        self.push(&format!(
            "<g transform=\"translate({x} {y}) scale({size:.3})\"><circle r=\"10\" fill=\"{color}\"/>\
             <text y=\"4\" font-size=\"11\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">{label}</text></g>"
        ));
    }
}
