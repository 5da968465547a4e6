//! What the judge says. A report is collected part by part, and becomes text only at the end.

pub mod evidence;
mod excerpt;
pub mod questions;
pub mod score;
pub mod summary;

/// A report with more lines than this repeats its first one at the end.
const LONG_REPORT: usize = 12;

/// The parts are in the order in which they are shown. Those from the headline to the advice make
/// one paragraph, because a reader may look no further.
#[derive(Default)]
pub struct Report {
    /// Only `--keep-going` gives these lines.
    pub score: Vec<String>,
    /// This starts with the verdict.
    pub headline: String,
    /// The limits and the interpreter.
    pub conditions: Vec<String>,
    /// What was seen.
    pub findings: Vec<String>,
    /// What we can only guess.
    pub questions: Vec<String>,
    pub advice: Vec<String>,
    pub sections: Vec<Section>,
    /// Each of these is a paragraph at the end.
    pub remarks: Vec<String>,
}

/// A title, and an indented body under it.
pub struct Section {
    title: String,
    body: String,
}

impl Report {
    pub fn add_section(&mut self, title: &str, body: &str) {
        self.sections.push(Section { title: title.to_owned(), body: body.to_owned() });
    }

    pub fn render(&self) -> String {
        let mut text = lines(&self.score);
        if !self.score.is_empty() {
            text += "\n";
        }
        text += &format!("{}\n{}{}", self.headline, lines(&self.conditions), self.render_details());
        let first_line = self.score.first().unwrap_or(&self.headline);
        if text.lines().count() > LONG_REPORT {
            text += &format!("\n{first_line}\n");
        }
        text
    }

    /// What happened, without a verdict on it.
    pub fn render_details(&self) -> String {
        let mut text = lines(&self.findings) + &lines(&self.questions) + &lines(&self.advice);
        for Section { title, body } in &self.sections {
            text += &format!("\n{title}:\n{}\n", indented(body));
        }
        for remark in &self.remarks {
            text += &format!("\n{remark}\n");
        }
        text
    }
}

fn lines(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
