//! Small pieces of text that results and messages share.

use std::path::{Path, PathBuf};
use std::time::Duration;

/// An answer as the judges want it, which is -1 if the target cannot be reached.
pub fn or_minus_one(answer: Option<impl Into<u64>>) -> i64 {
    answer.map_or(-1, |answer| answer.into() as i64)
}

/// For example `1 move` or `2 moves`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Escapes control characters and invisible ones, so that a terminal shows outside text as text.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        let is_invisible = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{61c}' | '\u{feff}');
        if is_invisible || (character.is_control() && character != '\t') {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// A path for a message, as the user would type it. `{:?}` would double each backslash.
pub fn quote_path(path: &Path) -> String {
    format!("\"{}\"", escape_controls(&path.to_string_lossy()).replace('\t', "\\t"))
}

pub fn quote_paths(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| quote_path(path)).collect::<Vec<_>>().join(", ")
}

/// Escapes each line, and keeps the line breaks between them.
pub fn escape_lines(text: &str) -> String {
    text.trim_end().lines().map(escape_controls).collect::<Vec<_>>().join("\n")
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}
