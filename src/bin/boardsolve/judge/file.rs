//! Judges a source file, whose encoding may have to be guessed.

use std::path::Path;

use super::languages::Language;
use super::languages::source::Source;
use super::retry::judge_text;
use super::runner::{Verdict, passed};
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
    // A few words are too little to tell code pages apart. The hint `hk` prefers GBK and Big5,
    // whose pairs of bytes include the Japanese and Korean ones. The characters may be wrong, but a
    // name stays a name, and no second byte is taken for a backslash.
    let hinted = Source::read(path, Some(b"hk"))?;
    let mut judgement = judge_text(session, hinted.clone(), language)?;
    if !hinted.has_code_page || judgement.verdict == Verdict::Accepted {
        return Ok(judgement);
    }
    // In a Western code page, the hint can join the `é[` of `visité[0]` into one character.
    let plain = Source::read(path, None)?;
    if plain.text != hinted.text && !judgement.verdict.is_over_a_limit() {
        let second = judge_text(session, plain, language)?;
        let builds_only_now = judgement.verdicts.is_empty() && !second.verdicts.is_empty();
        if builds_only_now || passed(&second.verdicts) > passed(&judgement.verdicts) {
            judgement = second;
        }
    }
    if judgement.verdict != Verdict::Accepted {
        judgement.report.line("\nSome characters may look wrong until you save the file as UTF-8.");
    }
    Ok(judgement)
}
