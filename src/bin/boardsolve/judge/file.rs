//! Reads a source file, whose encoding may have to be guessed.

use std::path::Path;

use super::languages::Language;
use super::languages::tools::source::{Encoding, Source};
use super::report::Report;
use super::run::Verdict;
use crate::failure::Failure;
use crate::text::quote_path;

pub fn read(path: &Path) -> Result<(Source, &'static Language), Failure> {
    let Some(language) = Language::of_source(path) else {
        let (name, known) = (quote_path(path), Language::all_extensions());
        return Err(Failure::Usage(format!(
            "{name} is not a {known} file; to judge any other program, put its command after --, \
             as in `boardsolve judge robot -- ./a.out`"
        )));
    };
    let mut source = Source::read(path)?;
    (language.adapt)(&mut source);
    Ok((source, language))
}

/// A few words are too little to tell code pages apart, so our guess may have broken the file. It
/// is an error if that is likely, and otherwise the report names the code page.
pub fn check_encoding(
    source: &Source,
    verdict: Verdict,
    report: &mut Report,
) -> Result<(), Failure> {
    if verdict == Verdict::Accepted {
        return Ok(());
    }
    let may_be_misread = verdict == Verdict::CompileError || source.has_a_doubtful_backslash;
    let code_page = match &source.encoding {
        Encoding::Unicode => return Ok(()),
        Encoding::Guessed(code_page) if may_be_misread => {
            return Err(Failure::NoVerdict(format!(
                "the file is not Unicode and may have been misread; \
                 save it as UTF-8, and judge it again\n\
                 It was read as {code_page}, and then failed.\n{}",
                report.render_without_a_verdict().trim_end()
            )));
        }
        Encoding::Guessed(code_page) => code_page,
        Encoding::Declared(code_page) => code_page.as_str(),
    };
    report.advice.push(format!(
        "The file is not Unicode, and was read as {code_page}. If that is wrong, save it as UTF-8."
    ));
    Ok(())
}
