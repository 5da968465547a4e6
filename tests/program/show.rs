//! `--format` and `--list`. Routes and placements are replayed against the rules by code that
//! shares nothing with the solvers.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{BufRead, BufReader, Write};

use crate::common::{QUEENS, answer, assert_has, assert_snapshot, command, knight_input, refusal};
use boardsolve::internal::robot::{Shape, random_maze};
use boardsolve::internal::{Random, knight, reference};
use clap::ValueEnum;
use serde::Deserialize;

type Point = (i64, i64);

#[derive(Deserialize)]
struct Routed {
    answer: i64,
    route: Option<Vec<Point>>,
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map_while(|word| word.parse().ok()).collect()
}

#[test]
fn json_has_the_documented_shape() {
    let knight = answer("knight --format json", "2  8 0 0 1 2  2 0 0 1 1");
    assert_eq!(knight, "{\"answer\":1,\"route\":[[0,0],[1,2]]}\n{\"answer\":-1,\"route\":null}\n");
    let robot = answer("robot --format json", "1 4  1 1  1 4  ..#.");
    assert_eq!(robot, "{\"answer\":1,\"route\":[[1,1],[1,2],[1,4]]}\n");
    assert_eq!(answer("queens --format json", "4"), "{\"answer\":2,\"example\":[1,3,0,2]}\n");
    assert_eq!(answer("queens --format json", "3"), "{\"answer\":0,\"example\":null}\n");
}

#[test]
fn knight_routes_are_legal_and_shortest() {
    let mut cases = Vec::new();
    for shape in knight::Shape::value_variants() {
        (1..=40).for_each(|side| cases.extend(shape.cases(side, side).take(40)));
    }
    let small = cases.len();
    cases.extend(knight::Shape::Near.cases(10_u64.pow(18), 1).take(40));
    let output = answer("knight --format json", knight_input(&cases));
    assert_eq!(output.lines().count(), cases.len());

    for (index, (case, line)) in cases.iter().zip(output.lines()).enumerate() {
        let [side, a, b, c, d] = numbers(&case.to_string())[..] else { panic!() };
        let Routed { answer, route } = serde_json::from_str(line).unwrap();
        if index < small {
            assert_eq!(u64::try_from(answer).ok(), reference::fewest_moves(case), "{case}");
        }
        assert_eq!(route.as_ref().map_or(-1, |route| route.len() as i64 - 1), answer, "{case}");
        let Some(route) = route else { continue };
        assert_eq!((route[0], route[route.len() - 1]), ((a, b), (c, d)));
        assert!(
            route.iter().all(|(row, column)| (0..side).contains(row) && (0..side).contains(column))
        );
        assert!(
            route
                .windows(2)
                .all(|pair| ((pair[0].0 - pair[1].0) * (pair[0].1 - pair[1].1)).abs() == 2)
        );
    }
}

/// 0 for a step, 1 for a jump, and `None` for neither.
fn jump_cost(from: Point, to: Point) -> Option<i64> {
    let (rows, columns) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    (rows.max(columns) <= 2).then_some(i64::from(rows + columns != 1))
}

/// The least jumps and then the least moves, by Dijkstra's algorithm.
fn best(open: &HashSet<Point>, start: Point, target: Point) -> Option<(i64, usize)> {
    let (mut heap, mut done) = (BinaryHeap::from([Reverse((0, 0, start))]), HashSet::new());
    while let Some(Reverse((jumps, moves, here))) = heap.pop() {
        if here == target {
            return Some((jumps, moves));
        }
        if done.insert(here) {
            let window = (0..25).map(|i| (here.0 + i / 5 - 2, here.1 + i % 5 - 2));
            for next in window.filter(|next| open.contains(next)) {
                heap.push(Reverse((jumps + jump_cost(here, next).unwrap(), moves + 1, next)));
            }
        }
    }
    None
}

#[test]
fn robot_routes_are_legal_with_the_fewest_jumps_and_then_the_fewest_steps() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let text =
            random_maze(random.within(1..=20), random.within(1..=20), &mut random).to_string();
        let [_, _, a, b, c, d] = numbers(&text)[..] else { panic!() };
        let rows = (1..).zip(text.lines().skip(3));
        let open = rows
            .flat_map(|(row, line)| {
                line.match_indices('.').map(move |(at, _)| (row, at as i64 + 1))
            })
            .collect();

        let Routed { answer, route } =
            serde_json::from_str(&answer("robot --format json", &text)).unwrap();
        let replayed = route.map(|route| {
            assert_eq!((route[0], route[route.len() - 1]), ((a, b), (c, d)));
            assert!(route.iter().all(|point| HashSet::contains(&open, point)), "{text}");
            (
                route.windows(2).map(|pair| jump_cost(pair[0], pair[1]).unwrap()).sum(),
                route.len() - 1,
            )
        });
        assert_eq!(replayed, best(&open, (a, b), (c, d)), "{text}");
        assert_eq!(replayed.map_or(-1, |(jumps, _)| jumps), answer, "{text}");
    }
}

fn assert_peaceful(columns: &[i64], n: usize) {
    assert_eq!(columns.len(), n);
    for (row, &column) in (0..).zip(columns) {
        assert!((0..n as i64).contains(&column), "{columns:?}");
        let attacks = |(earlier, &other): (i64, &i64)| {
            other == column || (other - column).abs() == row - earlier
        };
        assert!(!(0..row).zip(columns).any(attacks), "{columns:?}");
    }
}

#[test]
fn the_drawn_placement_is_legal_for_every_n() {
    for n in (1..=30).filter(|n| ![2, 3].contains(n)) {
        let drawing = answer("queens --format board", n.to_string());
        let column = |line: &str| line.split_whitespace().skip(1).position(|cell| cell == "Q");
        let columns: Vec<_> =
            drawing.lines().filter_map(column).map(|column| column as i64).collect();
        assert_peaceful(&columns, n);
    }
}

#[test]
fn list_has_every_placement_once_in_order() {
    assert_eq!(answer("queens --list", "4"), "1 3 0 2\n2 0 3 1\n");
    for (n, &count) in (1..=14).zip(&QUEENS) {
        let placements: Vec<_> =
            answer("queens --list", n.to_string()).lines().map(numbers).collect();
        placements.iter().for_each(|columns| assert_peaceful(columns, n));
        assert!(placements.is_sorted_by(|a, b| a < b));
        assert_eq!(placements.len() as u128, count);
    }
}

#[test]
fn list_streams_and_stops_when_its_reader_does() {
    let mut child = command("queens --list").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"30\n").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_peaceful(&numbers(&first), 30);
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_is_too_large_to_show_is_refused_with_its_limit() {
    let far = "1\n1000000000000000000\n0 0\n500000000000000000 0\n";
    for (arguments, input, limit) in [
        ("knight --format json", far, "1000000 moves"),
        ("knight --format board", far, "1000000 moves"),
        ("knight --format svg", far, "100000 moves"),
        ("knight --format svg", &format!("1000000\n{}", "8 0 0 7 0\n".repeat(301)), "300 cases"),
        (
            "knight --format json",
            &format!("999\n{}", "999999 0 0 999998 0\n".repeat(999)),
            "in all",
        ),
        ("robot --format json", "20000 20000\n", "25000000 cells"),
        ("robot --format svg", "3000 3000\n", "4000000 cells"),
    ] {
        assert_has(&refusal(arguments, input), &[limit]);
    }
}

#[test]
fn the_largest_judged_maze_makes_a_small_svg() {
    for shape in [Shape::Checker, Shape::SteppingStones, Shape::Sealed] {
        let svg = answer("robot --format svg", shape.maze(1000, 1000, 1).to_string());
        assert!(svg.len() < 6 << 20, "{shape:?}");
    }
}

#[test]
fn drawings_match_their_snapshots() {
    let long_jumps = format!("1 101 1 1 1 101 .....{}", "#.".repeat(48));
    let cropped = format!("3 120 1 100 3 104 {0} {1} {0}", ".".repeat(120), "#".repeat(120));
    for (name, input) in [
        ("knight-route", "1 8 0 0 7 0"),
        ("knight-several", "4  3 0 0 1 1  5 2 2 2 2  1000000 17 500000 22 500003  100 0 0 30 50"),
        ("robot-route", &Shape::Walls50.maze(9, 16, 5).to_string()),
        ("robot-sealed", &Shape::Sealed.maze(8, 8, 1).to_string()),
        ("robot-cropped", &cropped),
        ("robot-listed", &long_jumps),
        ("queens-8", "8"),
        ("queens-3", "3"),
    ] {
        for (format, extension) in [("board", "txt"), ("svg", "svg")] {
            let problem = name.split('-').next().unwrap();
            let drawing = answer(&format!("{problem} --format {format}"), input);
            assert_snapshot(&format!("{name}.{extension}"), &drawing);
        }
    }
}
