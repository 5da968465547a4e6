//! Compares outputs as the judges do: token by token, whatever the white space.

/// The index of the first token that is wrong, missing or extra.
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
