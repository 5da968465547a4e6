//! Each fast method against its textbook method.

mod common;

use boardsolve::knight::{self, Case, bfs};
use boardsolve::queens::{Board, Options, Shard, VectorLevel, backtrack, scan};
use boardsolve::random::Random;
use boardsolve::robot::generate::Shape;
use boardsolve::robot::{Maze, zero_one_bfs};
use clap::ValueEnum;
use common::{QUEENS, answer};

#[test]
fn knight_formula_matches_bfs_on_every_pair_up_to_side_12() {
    for side in 1..=12 {
        let squares = || (0..side * side).map(|index| (index / side, index % side));
        for (start, target) in
            squares().flat_map(|start| squares().map(move |target| (start, target)))
        {
            let case = Case::new(side, start, target).unwrap();
            assert_eq!(case.fewest_moves(), bfs::fewest_moves(&case), "{case:?}");
        }
    }
}

#[test]
fn knight_formula_matches_bfs_on_sampled_pairs_up_to_side_300() {
    for side in 13..=300 {
        for shape in knight::generate::Shape::value_variants() {
            for case in shape.cases(side, side).take(2) {
                assert_eq!(case.fewest_moves(), bfs::fewest_moves(&case), "{case:?}");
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
}

#[test]
fn robot_tiles_match_the_deque_on_random_mazes_around_tile_edges() {
    let sides = [1, 1, 2, 3, 6, 7, 8, 9, 10, 15, 16, 17, 18, 23, 24, 25, 33, 63, 64, 65];
    let mut random = Random::new(1);
    let mut answers = std::collections::HashSet::new();
    for _ in 0..20_000 {
        let maze = Maze::random(random.pick(&sides), random.pick(&sides), &mut random);
        let expected = zero_one_bfs::fewest_jumps(&maze);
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
                zero_one_bfs::fewest_jumps(&maze),
                maze.fewest_jumps(),
                "{shape:?} {height} {width}"
            );
        }
    }
}

#[test]
fn robot_crosses_the_largest_judged_mazes_with_both_methods() {
    for (shape, jumps) in [(Shape::SteppingStones, "166500\n"), (Shape::Open, "0\n")] {
        let input = shape.maze(1000, 1000, 1).to_string();
        assert_eq!(answer("robot", &input), jumps);
        assert_eq!(answer("robot --method textbook", &input), jumps);
    }
}

#[test]
fn queens_backtrackers_give_the_published_counts() {
    for (n, &count) in (1..=11).zip(&QUEENS) {
        let board = Board::new(n).unwrap();
        assert_eq!((backtrack::count(board), scan::count(board)), (count, count), "{n}");
    }
}

#[test]
fn queens_gives_the_published_counts_on_every_vector_level() {
    for vector in VectorLevel::available() {
        for (n, &count) in (1..=16).zip(&QUEENS) {
            let options = Options { vector, ..Options::default() };
            assert_eq!(
                Board::new(n).unwrap().count_shard(Shard::WHOLE, options),
                count,
                "{n} {vector}"
            );
        }
    }
}

#[test]
#[ignore = "slow without --release"]
fn queens_gives_the_published_counts_up_to_20() {
    for (n, count) in (1..).zip(QUEENS) {
        assert_eq!(answer("queens", format!("{n}\n")), format!("{count}\n"));
    }
}
