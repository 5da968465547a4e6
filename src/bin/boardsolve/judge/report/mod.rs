//! What the judge says. A report is collected part by part, and becomes text only at the end.

pub mod evidence;
mod excerpt;
pub mod leads;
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
    /// The input, and what was printed.
    evidence: Vec<Section>,
    /// How to get the right answer.
    solution: Vec<Section>,
    /// Each of these is a paragraph at the end.
    pub remarks: Vec<String>,
}

/// A title, and an indented body under it.
struct Section {
    title: String,
    body: String,
}

impl Report {
    fn add_evidence(&mut self, title: &str, body: &str) {
        self.evidence.push(Section { title: title.to_owned(), body: body.to_owned() });
    }

    fn add_to_the_solution(&mut self, title: &str, body: &str) {
        self.solution.push(Section { title: title.to_owned(), body: body.to_owned() });
    }

    pub fn render(&self) -> String {
        let mut text = lines(&self.score);
        if !self.score.is_empty() {
            text += "\n";
        }
        text += &format!("{}\n", self.headline);
        for part in [&self.conditions, &self.findings, &self.questions, &self.advice] {
            text += &lines(part);
        }
        text += &sections(&self.evidence);
        text += &sections(&self.solution);
        for remark in &self.remarks {
            text += &format!("\n{remark}\n");
        }
        let first_line = self.score.first().unwrap_or(&self.headline);
        if text.lines().count() > LONG_REPORT {
            text += &format!("\n{first_line}\n");
        }
        text
    }

    /// Only what happened, for a failure that may not be the program's fault.
    pub fn render_without_a_verdict(&self) -> String {
        lines(&self.findings) + &sections(&self.evidence)
    }
}

fn sections(sections: &[Section]) -> String {
    sections.iter().map(|it| format!("\n{}:\n{}\n", it.title, indented(&it.body))).collect()
}

fn lines(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
