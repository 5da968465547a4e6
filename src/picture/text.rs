//! Drawings for a terminal. Colour only repeats what the characters already say.

use super::{Point, View};

/// The most rows and columns of a grid that is still easy to read.
const MAX_ROWS: u64 = 60;
const MAX_COLUMNS: u64 = 40;

/// The most items of a list.
const MAX_ITEMS: usize = 200;

#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Faint,
    Start,
    Target,
    Route,
    Jump,
}

pub struct Page {
    text: String,
    color: bool,
}

impl Page {
    pub fn new(color: bool) -> Self {
        Self { text: String::new(), color }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend([line.trim_end(), "\n"]);
    }

    /// The whole board if it is small enough to read, or else the part around `points`. Says so if
    /// that is cropped, or if even that is too large.
    pub fn choose_view(
        &mut self,
        board: View,
        what: &str,
        points: impl Iterator<Item = Point> + Clone,
    ) -> Option<View> {
        let readable = |view: &View| view.height() <= MAX_ROWS && view.width() <= MAX_COLUMNS;
        if readable(&board) {
            return Some(board);
        }
        let view = board.around(points);
        self.line(&match readable(&view) {
            true => format!("Cropped to {what}: {}.", view.describe()),
            false => format!("Too large to draw, even if cropped to {what}: {}.", view.describe()),
        });
        readable(&view).then_some(view)
    }

    /// Draws labelled rows and columns. A column label that is too wide is written downwards.
    pub fn grid(&mut self, view: &View, cell: impl Fn(Point) -> (String, Ink)) {
        let digits = |line: u64| line.to_string().len();
        let widest = view.points().map(|point| cell(point).0.len()).max();
        let (margin, label) = (digits(view.rows.end - 1), digits(view.columns.end - 1));
        let width = widest.unwrap_or(1).max(if view.width() <= 25 && label == 2 { 2 } else { 1 });

        let labels: Vec<_> =
            view.columns.clone().map(|column| format!("{column:label$}")).collect();
        let piece = if label <= width { label } else { 1 };
        for from in (0..label).step_by(piece) {
            let pieces: String = labels
                .iter()
                .map(|label| format!(" {:>width$}", &label[from..from + piece]))
                .collect();
            self.line(&format!("{:margin$} {}", "", self.paint(pieces.trim_end(), Ink::Faint)));
        }
        for row in view.rows.clone() {
            let painted = (view.columns.clone())
                .map(|column| cell((row, column)))
                .map(|(text, ink)| self.paint(&format!(" {text:>width$}"), ink));
            let painted: String = painted.collect();
            self.line(&format!("{} {painted}", self.paint(&format!("{row:margin$}"), Ink::Faint)));
        }
    }

    pub fn legend(&mut self, entries: &[(&str, Ink, &str)]) {
        let entries = entries
            .iter()
            .map(|&(symbol, ink, meaning)| format!("{} {meaning}", self.paint(symbol, ink)));
        self.line(&entries.collect::<Vec<_>>().join("   "));
    }

    /// One item a line. A very long list is cut, and says so.
    pub fn list(&mut self, items: impl ExactSizeIterator<Item = String>) {
        let more = items.len().saturating_sub(MAX_ITEMS);
        items.take(MAX_ITEMS).for_each(|item| self.line(&item));
        if more > 0 {
            self.line(&format!("... and {more} more. --format json gives the whole route."));
        }
    }

    fn paint(&self, text: &str, ink: Ink) -> String {
        let code = match ink {
            Ink::Plain => "",
            Ink::Faint => "2",
            Ink::Start => "1;32",
            Ink::Target => "1;31",
            Ink::Route => "1;34",
            Ink::Jump => "1;35",
        };
        if self.color && !code.is_empty() {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }
}
