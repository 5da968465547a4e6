//! A few lines of a long output, escaped, with the number of lines that are left out.

use crate::judge::process::capture::Captured;
use crate::text::escape_controls;

/// How much of a program's output is shown.
pub const MAX_LINES: usize = 10;
pub const MAX_LINE_LENGTH: usize = 160;

/// Up to `count` lines, from the `first` if there are enough of them. `lines_cut` are those that
/// the text has lost already, further down.
pub fn window(text: &str, lines_cut: usize, first: usize, count: usize) -> String {
    let lines: Vec<_> = text.lines().collect();
    let first = first.min(lines.len().saturating_sub(count));
    let end = lines.len().min(first + count);
    join([gap(first), shown(&lines[first..end]), gap(lines.len() - end + lines_cut)])
}

/// Java and Rust name the cause of a crash in their first lines, and Python in its last.
pub fn both_ends(output: &Captured) -> String {
    let lines: Vec<_> = output.text.trim().lines().collect();
    let (head, rest) = lines.split_at(lines.len().min(MAX_LINES / 2));
    let (middle, tail) = rest.split_at(rest.len().saturating_sub(MAX_LINES / 2));
    join([shown(head), gap(middle.len() + output.cut.lines), shown(tail)])
}

fn join(parts: [Vec<String>; 3]) -> String {
    let lines = parts.concat();
    if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n") }
}

fn gap(lines: usize) -> Vec<String> {
    if lines == 0 { Vec::new() } else { vec![format!("({lines} more)")] }
}

fn shown(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| shortened(line)).collect()
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_LINE_LENGTH) {
        Some((cut, _)) => escape_controls(&line[..cut]) + "...",
        None => escape_controls(line),
    }
}
