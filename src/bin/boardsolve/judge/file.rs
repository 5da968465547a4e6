//! Judges a source file, whose encoding may have to be guessed.

use std::path::Path;

use super::languages::Language;
use super::languages::source::{Encoding, Source};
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
    if judgement.verdict == Verdict::Accepted {
        return Ok(judgement);
    }
    let code_page = match &source.encoding {
        Encoding::Unicode => return Ok(judgement),
        Encoding::Declared(name) => name.as_str(),
        Encoding::Guessed(name) => name,
    };
    // A few words are too little to tell code pages apart, so the guess may have broken the file.
    let may_be_misread =
        judgement.verdict == Verdict::CompileError || source.has_a_doubtful_backslash;
    if matches!(source.encoding, Encoding::Guessed(_)) && may_be_misread {
        return Err(Failure::Unavailable(format!(
            "no verdict, because the file is not Unicode and may have been misread; save it as \
             UTF-8, and judge it again\n\nIt was read as {code_page}, and then failed.\n{}",
            judgement.report.finish()
        )));
    }
    judgement.report.add_to_first_paragraph(&format!(
        "The file is not Unicode, and was read as {code_page}. If that is wrong, save it as UTF-8."
    ));
    Ok(judgement)
}
