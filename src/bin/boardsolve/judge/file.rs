//! Judges a source file, whose encoding may have to be guessed.

use std::path::Path;

use super::languages::Language;
use super::languages::source::Source;
use super::retry::judge_text;
use super::runner::Verdict;
use super::session::{Judgement, Session};
use crate::failure::Failure;
use crate::text::quote_path;
use crate::trials::trial::Trial;

pub fn judge_file<T: Trial>(session: &Session<T>, path: &Path) -> Result<Judgement<T>, Failure> {
    let Some(language) = Language::of_source(path) else {
        let (name, known) = (quote_path(path), Language::all_extensions());
        return Err(Failure::Usage(format!(
            "{name} is not a {known} file; to judge any other program, put its command after --, \
             as in `boardsolve judge robot -- ./a.out`"
        )));
    };
    let mut source = Source::read(path)?;
    (language.adapt)(&mut source);
    let mut judgement = judge_text(session, &source, language)?;
    // A few words are too little to tell code pages apart, so the guess may have broken the file.
    if let Some(code_page) = source.code_page
        && judgement.verdict != Verdict::Accepted
    {
        judgement.report.add_to_first_paragraph(&format!(
            "The file is not Unicode, and was read as {code_page}. If that is wrong, save it as UTF-8."
        ));
    }
    Ok(judgement)
}
