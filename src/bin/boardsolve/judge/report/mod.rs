//! What the judge says. A report is collected part by part, and is put in order at the end.

pub mod evidence;
mod excerpt;
pub mod input_output;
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
    evidence: String,
    /// How to get the right answer.
    solution: String,
    /// Each of these is a paragraph at the end.
    pub remarks: Vec<String>,
}

impl Report {
    fn ask(&mut self, question: &str) {
        self.questions.push(question.to_owned());
    }

    fn add_evidence(&mut self, title: &str, body: &str) {
        self.evidence += &section(title, body);
    }

    fn add_to_the_solution(&mut self, title: &str, body: &str) {
        self.solution += &section(title, body);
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
        text += &self.evidence;
        text += &self.solution;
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
        lines(&self.findings) + &self.evidence
    }
}

fn section(title: &str, body: &str) -> String {
    format!("\n{title}:\n{}\n", indented(body))
}

fn lines(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
