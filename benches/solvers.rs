//! Each fast method beside its textbook method, on one thread, without reading or printing.

use std::hint::black_box;
use std::time::{Duration, Instant};

use boardsolve::internal::queens::{self, Options, Shard, VectorLevel};
use boardsolve::internal::{by_bfs, knight, robot};
use boardsolve::knight::Case;
use boardsolve::queens::{Board, backtrack, scan};
use boardsolve::robot::zero_one_bfs;
use clap::ValueEnum;

/// The median time of as many calls as fit in a second, and of at least three.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let first = Instant::now();
    let mut times = Vec::new();
    while times.len() < 3 || first.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

fn compare(name: &str, fast: Duration, slow: Duration) {
    println!("{name:40}{fast:>12.2?}{slow:>12.2?}{:>12.1}x", slow.div_duration_f64(fast));
}

fn count_on(vector: VectorLevel, n: usize) -> u128 {
    let board = Board::new(black_box(n)).unwrap();
    queens::count(board, Shard::WHOLE, Options { threads: Some(1), vector, progress: None })
}

fn main() {
    println!("{:40}{:>12}{:>12}{:>13}", "", "fast", "other", "ratio");

    let cases: Vec<_> = knight::Shape::Random.cases(300, 1).take(100).collect();
    let fast = time(|| black_box(&cases).iter().filter_map(Case::fewest_moves).sum::<u64>());
    let textbook = time(|| black_box(&cases).iter().filter_map(by_bfs).sum::<u64>());
    compare("knight, 100 cases of side 300", fast, textbook);

    for shape in robot::Shape::value_variants() {
        let maze = shape.maze(1000, 1000, 1);
        let rows: Vec<_> = maze.to_string().lines().skip(3).map(Vec::from).collect();
        let fast = time(|| maze.clone().fewest_jumps());
        let textbook = time(|| zero_one_bfs::fewest_jumps(&rows, maze.start(), maze.target()));
        compare(&format!("robot, side 1000, {shape:?}"), fast, textbook);
    }

    let best = VectorLevel::best();
    let fast = time(|| count_on(best, 13));
    compare("queens, N = 13, textbook", fast, time(|| backtrack::count(black_box(13))));
    compare("queens, N = 13, scan", fast, time(|| scan::count(black_box(13))));

    let fast = time(|| count_on(best, 18));
    for &vector in &VectorLevel::available()[1..] {
        let name = format!("queens, N = 18, {best} against {vector}");
        compare(&name, fast, time(|| count_on(vector, 18)));
    }
}
