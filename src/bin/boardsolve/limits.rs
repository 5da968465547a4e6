//! The largest input that each method and each format accepts. Above these, the work would take
//! too much time or memory, so the input is refused as soon as its size is read.

use boardsolve::internal::Limit;
use boardsolve::internal::robot::ANY_MAZE;
use boardsolve::{knight, queens};

use crate::problem::{Format, Method};

/// The judges' megabyte.
pub const MB: u64 = 1 << 20;

const LARGEST: &str = "that is the largest board";
const TEXTBOOK: &str = "that is the limit of the textbook method";

pub const KNIGHT_SIDE: Limit = Limit { max: knight::MAX_SIDE, reason: LARGEST };
pub const KNIGHT_TEXTBOOK_SIDE: Limit = Limit { max: 5000, reason: TEXTBOOK };

/// The most moves in one route that is shown, and in all routes of an input.
const KNIGHT_MOVES: u64 = 1_000_000;
const KNIGHT_ALL_MOVES: u64 = 100_000_000;

/// The most cases in one SVG, and the most moves in all of them.
const KNIGHT_SVG_CASES: usize = 300;
const KNIGHT_SVG_MOVES: u64 = 100_000;

pub const ROBOT_TEXTBOOK_CELLS: Limit = Limit { max: 25_000_000, reason: TEXTBOOK };
const ROBOT_ROUTE_CELLS: Limit =
    Limit { max: 25_000_000, reason: "that is the largest maze whose route is shown" };
const ROBOT_SVG_CELLS: Limit =
    Limit { max: 4_000_000, reason: "that is the largest maze that is drawn as SVG" };

pub const QUEENS_N: Limit = Limit { max: queens::MAX_N as u64, reason: LARGEST };
pub const QUEENS_TEXTBOOK_N: Limit = Limit { max: 18, reason: TEXTBOOK };
const QUEENS_SCAN_N: Limit = Limit { max: 17, reason: "that is the limit of the scan method" };

/// Up to this N, a table's partial boards are counted in under a second.
pub const QUEENS_PARTIAL_BOARDS_N: usize = 14;

pub fn knight_side(method: Method, format: Format) -> Limit {
    match (format, method) {
        // A drawing takes its numbers from the formula, whatever the method.
        (Format::Board | Format::Table | Format::Svg, _) | (_, Method::Fast) => KNIGHT_SIDE,
        _ => KNIGHT_TEXTBOOK_SIDE,
    }
}

/// Checks one route's moves, and the totals so far, against the limits of the format.
pub fn check_route(format: Format, moves: u64, cases: usize, all_moves: u64) -> Result<(), String> {
    let limit = if format == Format::Svg && cases > KNIGHT_SVG_CASES {
        format!("one picture holds at most {KNIGHT_SVG_CASES} cases")
    } else if format == Format::Svg && all_moves > KNIGHT_SVG_MOVES {
        format!("one picture holds at most {KNIGHT_SVG_MOVES} moves")
    } else if moves > KNIGHT_MOVES {
        format!("a route is shown up to {KNIGHT_MOVES} moves, and this one has {moves}")
    } else if all_moves > KNIGHT_ALL_MOVES {
        format!("routes are shown up to {KNIGHT_ALL_MOVES} moves in all")
    } else {
        return Ok(());
    };
    Err(format!("too large to show: {limit}"))
}

pub fn robot_cells(method: Method, format: Format) -> Limit {
    match (format, method) {
        (Format::Svg, _) => ROBOT_SVG_CELLS,
        (Format::Answer, Method::Fast) => ANY_MAZE,
        (_, Method::Fast) => ROBOT_ROUTE_CELLS,
        _ => ROBOT_TEXTBOOK_CELLS,
    }
}

pub fn queens_n(method: Method, format: Format) -> Limit {
    match (format, method) {
        // A drawing needs no count, whatever the method.
        (Format::Board | Format::Table | Format::Svg, _) | (_, Method::Fast) => QUEENS_N,
        (_, Method::Textbook | Method::Reference) => QUEENS_TEXTBOOK_N,
        (_, Method::Scan) => QUEENS_SCAN_N,
    }
}
