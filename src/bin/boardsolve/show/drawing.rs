//! Drawings for a terminal. Colour only repeats what the characters already say, so the
//! output can drop it.

use anstyle::{AnsiColor, Style};

use super::view::{Point, View};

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

impl Ink {
    fn paint(self, text: &str) -> String {
        let style = match self {
            Self::Plain => Style::new(),
            Self::Faint => Style::new().dimmed(),
            Self::Start => AnsiColor::Green.on_default().bold(),
            Self::Target => AnsiColor::Red.on_default().bold(),
            Self::Route => AnsiColor::Blue.on_default().bold(),
            Self::Jump => AnsiColor::Magenta.on_default().bold(),
        };
        format!("{style}{text}{style:#}")
    }
}

/// Text that is built line by line.
#[derive(Default)]
pub struct Drawing {
    text: String,
    is_too_large: bool,
}

impl Drawing {
    pub fn of_text(text: String) -> Self {
        Self { text, is_too_large: false }
    }

    /// Whether the board had to be left out.
    pub fn is_too_large(&self) -> bool {
        self.is_too_large
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn line(&mut self, line: &str) {
        self.text += line;
        self.text += "\n";
    }

    /// The whole board if it is small enough to read, or else the part around `points`. A line
    /// tells the reader if the view is cropped, or is too large even so.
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
        let part = format!("{what}: {}", view.describe());
        if readable(&view) {
            self.line(&format!("Cropped to {part}."));
            Some(view)
        } else {
            self.line(&format!("Too large to draw, even if cropped to {part}."));
            self.is_too_large = true;
            None
        }
    }

    /// Draws labelled rows and columns.
    pub fn grid(&mut self, view: &View, cell: impl Fn(Point) -> (String, Ink)) {
        let margin = digits(view.rows.end - 1);
        let mut width = view.points().map(|point| cell(point).0.len()).max().unwrap_or(1);
        if view.width() <= 25 && digits(view.columns.end - 1) == 2 {
            // There is room to write each column's label in one piece.
            width = width.max(2);
        }
        self.column_labels(view, margin, width);
        for row in view.rows.clone() {
            let mut line = Ink::Faint.paint(&format!("{row:margin$}")) + " ";
            for column in view.columns.clone() {
                let (text, ink) = cell((row, column));
                line += &ink.paint(&format!(" {text:>width$}"));
            }
            self.line(&line);
        }
    }

    /// Labels that are wider than their columns are written downwards, a digit to a line.
    fn column_labels(&mut self, view: &View, margin: usize, width: usize) {
        let length = digits(view.columns.end - 1);
        let digits_per_line = if length <= width { length } else { 1 };
        for first in (0..length).step_by(digits_per_line) {
            let mut pieces = String::new();
            for column in view.columns.clone() {
                let label = format!("{column:length$}");
                pieces += &format!(" {:>width$}", &label[first..first + digits_per_line]);
            }
            self.line(&Ink::Faint.paint(format!("{:margin$} {pieces}", "").trim_end()));
        }
    }

    /// Says what each symbol means.
    pub fn legend(&mut self, entries: &[(&str, Ink, &str)]) {
        let explain = |&(symbol, ink, meaning): &(&str, Ink, &str)| {
            format!("{} {meaning}", ink.paint(symbol))
        };
        self.line(&entries.iter().map(explain).collect::<Vec<_>>().join("   "));
    }

    /// Writes one item to a line. A very long list is cut, and says how many items are left.
    pub fn list(&mut self, items: impl ExactSizeIterator<Item = String>) {
        let more = items.len().saturating_sub(MAX_ITEMS);
        for item in items.take(MAX_ITEMS) {
            self.line(&item);
        }
        if more > 0 {
            self.line(&format!("... and {more} more. --format json gives the whole route."));
        }
    }
}

fn digits(number: u64) -> usize {
    number.to_string().len()
}
