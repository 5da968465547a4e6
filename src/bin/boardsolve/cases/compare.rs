//! Compares outputs.

use boardsolve::internal::quote;

/// The index of the first token that is wrong, missing or extra. White space does not matter.
pub fn first_difference(expected: &str, actual: &str) -> Option<usize> {
    let mut expected = expected.split_ascii_whitespace();
    let mut actual = actual.split_ascii_whitespace();
    let mut index = 0;
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (wanted, found) if wanted != found => return Some(index),
            _ => index += 1,
        }
    }
}

/// Whether the output has exactly the expected tokens, but in another order.
pub fn differs_only_in_order(expected: &str, actual: &str) -> bool {
    let [mut wanted, mut found] =
        [expected, actual].map(|text| Vec::from_iter(text.split_ascii_whitespace()));
    let is_different = wanted != found;
    wanted.sort_unstable();
    found.sort_unstable();
    is_different && wanted == found
}

/// Whether the expected values stand in the output in their order, whatever is between them.
pub fn contains_the_values(expected: &str, actual: &str) -> bool {
    let values: Vec<_> = expected.lines().filter_map(number).collect();
    // The last number that has a line to itself is meant as an answer. If that is wrong, a right
    // value elsewhere is only chance.
    if actual.lines().rev().find_map(number).is_some_and(|last| Some(&last) != values.last()) {
        return false;
    }
    let is_in_a_number = |symbol: char| symbol.is_ascii_digit() || symbol == '-' || symbol == '.';
    let mut numbers = actual.split(|symbol| !is_in_a_number(symbol)).filter_map(number);
    // Each search goes on from where the last one stopped.
    values.into_iter().all(|value| numbers.any(|number| number == value))
}

/// Whether the numbers that have a line to themselves are exactly the expected ones.
pub fn has_the_values_on_their_own_lines(expected: &str, actual: &str) -> bool {
    expected.lines().filter_map(number).eq(actual.lines().filter_map(number))
}

/// Reading a value as a decimal finds 92 in `92.0`, and not in `0.92`.
fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok()
}

/// Compares as Baekjoon did: only white space at the end of a line or of the output is ignored.
pub fn have_same_lines(expected: &str, actual: &str) -> bool {
    let [expected, actual] =
        [expected, actual].map(|text| text.trim_end().lines().map(str::trim_end));
    expected.eq(actual)
}

/// The token at this index, for a message.
pub fn quote_value(text: &str, index: usize) -> String {
    text.split_ascii_whitespace().nth(index).map_or("nothing".into(), quote)
}
