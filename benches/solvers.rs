//! Each fast method beside its textbook method, on one thread, without reading or printing.

use boardsolve::knight::{self, Case, bfs};
use boardsolve::queens::{Board, Options, Shard, VectorLevel, backtrack, scan};
use boardsolve::robot::generate::Shape;
use boardsolve::robot::{Maze, zero_one_bfs};
use clap::ValueEnum;
use divan::{Bencher, black_box};

fn main() {
    divan::main();
}

/// 100 random cases on the judge's largest board.
#[divan::bench_group(sample_count = 20)]
mod knight_side_300 {
    use super::*;

    fn solve_all(bencher: Bencher, solve: fn(&Case) -> Option<u64>) {
        let cases: Vec<_> = knight::generate::Shape::Random.cases(300, 1).take(100).collect();
        bencher.bench(|| black_box(&cases).iter().filter_map(solve).sum::<u64>());
    }

    #[divan::bench]
    fn fast(bencher: Bencher) {
        solve_all(bencher, Case::fewest_moves);
    }

    #[divan::bench]
    fn textbook(bencher: Bencher) {
        solve_all(bencher, bfs::fewest_moves);
    }
}

#[divan::bench_group(sample_count = 20)]
mod robot_side_1000 {
    use super::*;

    #[divan::bench(args = Shape::value_variants())]
    fn fast(bencher: Bencher, shape: Shape) {
        let maze = shape.maze(1000, 1000, 1);
        bencher.with_inputs(|| maze.clone()).bench_values(Maze::fewest_jumps);
    }

    #[divan::bench(args = Shape::value_variants())]
    fn textbook(bencher: Bencher, shape: Shape) {
        let maze = shape.maze(1000, 1000, 1);
        bencher.bench(|| zero_one_bfs::fewest_jumps(black_box(&maze)));
    }
}

fn board(n: usize) -> Board {
    Board::new(black_box(n)).unwrap()
}

fn count_on(vector: VectorLevel, n: usize) -> u128 {
    board(n).count_shard(Shard::WHOLE, Options { threads: Some(1), vector, progress: None })
}

#[divan::bench_group(sample_count = 5)]
mod queens_13 {
    use super::*;

    #[divan::bench(args = VectorLevel::available())]
    fn fast(vector: VectorLevel) -> u128 {
        count_on(vector, 13)
    }

    #[divan::bench]
    fn textbook() -> u128 {
        backtrack::count(board(13))
    }

    #[divan::bench(name = "scan")]
    fn by_scan() -> u128 {
        scan::count(board(13))
    }
}

#[divan::bench(args = VectorLevel::available(), sample_count = 5)]
fn queens_18_fast(vector: VectorLevel) -> u128 {
    count_on(vector, 18)
}
