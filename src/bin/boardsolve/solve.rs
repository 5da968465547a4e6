//! Each problem's answer, by the chosen method.

use boardsolve::InputError;
use boardsolve::internal::{self, reference};
use boardsolve::knight::Case;
use boardsolve::queens::Board;
use boardsolve::robot::Maze;

use crate::io::input::Tokens;
use crate::limits;
use crate::problem::{Format, Method};
use crate::text::or_minus_one;

pub fn knight(case: &Case, method: Method) -> i64 {
    or_minus_one(match method {
        Method::Fast => case.fewest_moves(),
        Method::Textbook | Method::Scan => internal::by_bfs(case),
        Method::Reference => reference::fewest_moves(case),
    })
}

pub fn robot(maze: Maze, method: Method) -> i64 {
    or_minus_one(match method {
        Method::Fast => maze.fewest_jumps(),
        Method::Textbook | Method::Scan => internal::by_zero_one_bfs(&maze),
        Method::Reference => reference::fewest_jumps(&maze),
    })
}

pub fn queens(board: Board, method: Method) -> u128 {
    match method {
        Method::Fast => board.count(),
        Method::Textbook => internal::by_backtrack(board),
        Method::Scan => internal::by_scan(board),
        Method::Reference => reference::count(board),
    }
}

/// The judge's output. Each case is solved as it is read, so that millions need not be kept.
pub fn knight_input(tokens: &mut Tokens, method: Method) -> Result<Vec<u8>, InputError> {
    let mut text = Vec::new();
    internal::knight::read(tokens, limits::knight_side(method, Format::Answer), |case| {
        let answer = knight(&case, method);
        // An answer is so short that a call to copy it would cost more than this loop.
        for digit in itoa::Buffer::new().format(answer).bytes() {
            text.push(digit);
        }
        text.push(b'\n');
        Ok(())
    })?;
    Ok(text)
}
