//! What to say of a program that has read nothing, or printed nothing.

use super::Report;
use crate::judge::languages::Language;
use crate::judge::process::execution::Execution;
use crate::judge::process::system;

/// What a failing program has done with standard input. This decides which causes are possible.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// It has read its input, or its source has a way to do that unseen.
    Done,
    /// It has printed no answer, but an error about a missing file.
    MissingFile,
    /// It has read nothing. It opens a file, and goes on even if that is missing.
    OpensAFile,
    /// It has read nothing, and we do not know why.
    Nothing,
    /// It was not seen to read, but a command has no source that could tell more.
    Unknown,
}

/// A silent program gets its other questions from [`silence`].
pub fn unread_input(report: &mut Report, reading: Reading, language: &Language, is_silent: bool) {
    report.findings.push("The program read nothing from standard input.".to_owned());
    if reading == Reading::OpensAFile {
        ask_about_a_file(report, language);
        report.ask("If it reads one, fix that first, because it can cause any other failure.");
    } else if !is_silent {
        report.ask("Is the input written in the code? If not, look at the lines that read it.");
    }
}

/// How far the program has read, and how it ended, each rule out some of the usual causes.
pub fn silence(report: &mut Report, reading: Reading, language: &Language, execution: &Execution) {
    report.findings.push("The program printed nothing for any input that was tried.".to_owned());
    if reading == Reading::MissingFile {
        ask_about_a_file(report, language);
        return;
    }
    let may_not_have_read = matches!(reading, Reading::Nothing | Reading::Unknown);
    if execution.status.is_some_and(system::is_a_crash) {
        report.questions.extend(language.if_it_crashes.map(str::to_owned));
    } else if execution.succeeded() {
        if may_not_have_read {
            report.ask(language.if_it_never_reads);
        }
        if matches!(reading, Reading::Done | Reading::Unknown) {
            report.ask("Is the line that prints the answer reached?");
        }
        if reading != Reading::Nothing {
            report.ask("Does the answer go to standard output, and not to a file?");
            report.questions.extend(language.if_it_never_prints.map(str::to_owned));
        }
    } else if reading == Reading::Unknown {
        report.ask("Is it a script whose `#!` line ends in CRLF?");
    }
    // We saw no sign of a file, but the program may hide its error. In C and C++, we have looked
    // for a file already.
    if may_not_have_read && language.opens_a_file_quietly.is_empty() {
        ask_about_a_file(report, language);
    }
}

fn ask_about_a_file(report: &mut Report, Language { opens_a_file, .. }: &Language) {
    let question = format!("Does it read a file instead of standard input, with {opens_a_file}?");
    report.ask(&format!("{question}\nThe judge provides no input file."));
}
