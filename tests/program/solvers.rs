//! Each fast method against its textbook method.

use boardsolve::internal::queens::{self, Options, Shard, VectorLevel};
use boardsolve::internal::robot::{Shape, random_maze};
use boardsolve::internal::{Random, knight, reference};
use boardsolve::knight::Case;
use boardsolve::queens::Board;
use boardsolve::robot::Maze;
use clap::ValueEnum;

use crate::common::{QUEENS, answer};

#[test]
fn knight_formula_matches_bfs_on_every_pair_up_to_side_12() {
    for side in 1..=12 {
        for case in knight::all_pairs(side) {
            assert_eq!(case.fewest_moves(), reference::fewest_moves(&case), "{case:?}");
        }
    }
}

#[test]
fn knight_formula_matches_bfs_on_sampled_pairs_up_to_side_300() {
    for side in 13..=300 {
        for shape in knight::Shape::value_variants() {
            for case in shape.cases(side, side).take(2) {
                assert_eq!(case.fewest_moves(), reference::fewest_moves(&case), "{case:?}");
            }
        }
    }
}

#[test]
fn knight_crosses_the_largest_board() {
    let side = 10_u64.pow(18);
    let moves = |target| Case::new(side, (0, 0), target).unwrap().fewest_moves();
    assert_eq!(moves((side - 1, side - 1)), Some(666_666_666_666_666_666));
    assert_eq!(moves((0, side - 1)), Some(side / 2 + 1));
}

#[test]
fn invalid_problems_cannot_be_built() {
    assert_eq!(Case::new(0, (0, 0), (0, 0)), None);
    assert_eq!(Case::new(8, (0, 0), (0, 8)), None);
    assert_eq!(Case::new(10_u64.pow(18) + 1, (0, 0), (0, 0)), None);
    assert_eq!((Board::new(0), Board::new(31)), (None, None));
    for (rows, target) in [
        (&[][..], (0, 0)),
        (&[""], (0, 0)),
        (&["..", "."], (0, 1)),
        (&[".", ".."], (1, 0)),
        (&[".x"], (0, 0)),
        (&[".#"], (0, 1)),
        (&["#."], (0, 1)),
        (&[".."], (0, 2)),
        (&[".."], (usize::MAX, 0)),
    ] {
        assert_eq!(Maze::new(rows, (0, 0), target), None, "{rows:?}");
    }
    assert_eq!(Maze::new(&[".".repeat(20_001)], (0, 0), (0, 0)), None);
    assert_eq!(Maze::new(&vec!["."; 20_001], (0, 0), (0, 0)), None);
}

#[test]
fn a_knight_route_on_the_largest_board_starts_at_once() {
    let side = 10_u64.pow(18);
    let route = Case::new(side, (0, 0), (side / 2, side - 1)).unwrap().route().unwrap();
    assert_eq!(route.take(3).collect::<Vec<_>>(), [(0, 0), (1, 2), (2, 4)]);
}

#[test]
fn queens_counts_on_any_number_of_threads() {
    for threads in [0, 1, 2, usize::MAX] {
        assert_eq!(Board::new(15).unwrap().count_on_threads(threads), QUEENS[14]);
    }
}

#[test]
fn robot_tiles_match_the_deque_on_random_mazes_around_tile_edges() {
    let sides = [1, 1, 2, 3, 6, 7, 8, 9, 10, 15, 16, 17, 18, 23, 24, 25, 33, 63, 64, 65];
    let mut random = Random::new(1);
    let mut answers = std::collections::HashSet::new();
    for _ in 0..20_000 {
        let maze = random_maze(random.pick(&sides), random.pick(&sides), &mut random);
        let expected = reference::fewest_jumps(&maze);
        assert_eq!(maze.clone().fewest_jumps(), expected, "{maze}");
        answers.insert(expected);
    }
    assert!(answers.contains(&None) && answers.len() > 20, "the mazes are too alike");
}

#[test]
fn robot_tiles_match_the_deque_on_every_shape() {
    for shape in Shape::value_variants() {
        for (height, width) in [(1, 300), (300, 1), (2, 2), (8, 8), (41, 39), (40, 72), (200, 200)]
        {
            let maze = shape.maze(height, width, 1);
            assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
            assert_eq!(
                reference::fewest_jumps(&maze),
                maze.fewest_jumps(),
                "{shape:?} {height} {width}"
            );
        }
    }
}

#[test]
fn robot_crosses_the_largest_judged_mazes() {
    for (shape, jumps) in [(Shape::SteppingStones, 166_500), (Shape::Open, 0)] {
        let maze = shape.maze(1000, 1000, 1);
        assert_eq!(answer("robot", maze.to_string()), format!("{jumps}\n"));
        assert_eq!(reference::fewest_jumps(&maze), Some(jumps));
    }
}

#[test]
fn queens_gives_the_published_counts_on_every_vector_level() {
    for vector in VectorLevel::available() {
        for (n, &count) in (1..=16).zip(&QUEENS) {
            let options = Options { vector, ..Options::default() };
            assert_eq!(
                queens::count(Board::new(n).unwrap(), Shard::WHOLE, options),
                count,
                "{n} {vector}"
            );
        }
    }
}

#[test]
fn the_reference_method_gives_the_right_answers() {
    assert_eq!(answer("knight --method reference", "2  8 0 0 7 0  3 0 0 1 1"), "5\n-1\n");
    assert_eq!(answer("robot --method reference", "1 4  1 1  1 4  ..#."), "1\n");
    for (n, count) in (1..=10).zip(QUEENS) {
        assert_eq!(answer("queens --method reference", n.to_string()), format!("{count}\n"));
    }
}

#[test]
#[ignore = "slow without --release"]
fn queens_gives_the_published_counts_up_to_20() {
    for (n, count) in (1..).zip(QUEENS) {
        assert_eq!(answer("queens", format!("{n}\n")), format!("{count}\n"));
    }
}
