//! Solutions to three board problems from programming judges.
//!
//! Start with the textbook solutions. The source of each is a whole contest program.
//!
//! | Problem | Algorithm | Solution |
//! |---|---|---|
//! | Fewest knight moves (Baekjoon 7562) | Breadth-first search | [`knight::bfs::fewest_moves`] |
//! | Fewest 5 × 5 jumps through a maze (AtCoder ABC176 D) | 0-1 BFS | [`robot::zero_one_bfs::fewest_jumps`] |
//! | The N-Queen count (Baekjoon 9663) | Backtracking | [`queens::backtrack::count`], [`queens::scan::count`] |
//!
//! [`knight::Case`], [`robot::Maze`] and [`queens::Board`] hold a checked problem. They give the
//! same answers by much faster methods, and can show a route or a placement.
//!
//! ```
//! use boardsolve::{knight::Case, queens::Board, robot::Maze};
//!
//! assert_eq!(Case::new(8, (0, 0), (7, 0)).unwrap().fewest_moves(), Some(5));
//! assert_eq!(Maze::new(&[".#.", "##."], (0, 0), (1, 2)).unwrap().fewest_jumps(), Some(1));
//! assert_eq!(Board::new(8).unwrap().count(), 92);
//! ```
//!
//! The default feature `cli` builds the `boardsolve` program. Turn it off to get the library alone.

mod input;
pub mod knight;
pub mod queens;
mod random;
mod reference;
pub mod robot;
mod solution_files;

pub use input::InputError;

/// What the program, the tests and the benchmarks need beyond the public API. It may change in any
/// release.
#[doc(hidden)]
pub mod internal {
    pub use crate::input::{
        CHECK_HINT, Decoder, ENCODING_HINT, Limit, MAX_BYTES, Note, Scanner, is_undecoded, quote,
    };
    pub use crate::random::Random;
    pub use crate::solution_files::{by_backtrack, by_bfs, by_scan, by_zero_one_bfs};

    pub mod reference {
        pub use crate::reference::{count, fewest_jumps, fewest_moves};
    }

    pub mod knight {
        pub use crate::knight::generate::{Shape, all_pairs};
        pub use crate::knight::parse::{JUDGED_SIDES, MAX_CASES, read, read_all};
    }

    pub mod robot {
        pub use crate::robot::generate::{Shape, maze_from_fn, random_maze};
        pub use crate::robot::parse::{ANY_MAZE, MAX_JUDGED_SIDE, read};
        pub use crate::robot::route::{Exploration, jumps_to_every_cell};
    }

    pub mod queens {
        pub use crate::queens::color_split::{Options, batches, count, estimate};
        pub use crate::queens::distinct::classes;
        pub use crate::queens::generate::Shape;
        pub use crate::queens::parse::{MAX_JUDGED_N, read};
        pub use crate::queens::partial_boards::partial_boards_by_row;
        pub use crate::queens::placements::each_placement;
        pub use crate::queens::shard::Shard;
        pub use crate::queens::vector::VectorLevel;
    }
}
