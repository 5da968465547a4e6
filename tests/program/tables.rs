//! `--format table`, against searches that share nothing with it.

use std::collections::HashMap;

use boardsolve::internal::robot::{Shape, random_maze};
use boardsolve::internal::{Random, knight, reference};
use boardsolve::knight::Case;
use boardsolve::robot::Maze;

use crate::common::{answer, assert_has, assert_snapshot, refusal};

type Grid = HashMap<(usize, usize), String>;

/// The cells of the first grid after `title`, by their labels. Column labels are in one line.
fn grid(text: &str, title: &str) -> Grid {
    let mut lines = text.lines().skip_while(|line| !line.contains(title)).skip(1);
    let columns: Vec<usize> =
        lines.next().unwrap().split_whitespace().map(|label| label.parse().unwrap()).collect();
    let mut cells = HashMap::new();
    for line in lines {
        let mut words = line.split_whitespace();
        let Some(Ok(row)) = words.next().map(str::parse) else { break };
        cells.extend(columns.iter().map(|&column| (row, column)).zip(words.map(String::from)));
    }
    cells
}

/// What a cell must show, given its distance and the route.
fn marked(
    point: (usize, usize),
    distance: Option<u64>,
    ends: [(usize, usize); 2],
    route: &[(usize, usize)],
) -> String {
    let mark = match point {
        _ if point == ends[0] => "S",
        _ if point == ends[1] => "T",
        _ if route.contains(&point) => "*",
        _ => "",
    };
    format!("{mark}{}", distance.map_or("-".to_owned(), |distance| distance.to_string()))
}

#[test]
fn knight_tables_match_the_textbook_search() {
    let narrow = |(row, column): (u64, u64)| (row as usize, column as usize);
    let small = (1..=25).flat_map(|side| knight::Shape::Random.cases(side, side).take(3));
    for case in small.chain(knight::Shape::Near.cases(90, 1).take(10)) {
        let cells = grid(&answer("knight --format table", format!("1 {case}")), "fewest moves");
        let route: Vec<_> = case.route().into_iter().flatten().map(narrow).collect();
        let ends = [case.start(), case.target()].map(narrow);
        assert!(case.side() > 25 || cells.len() as u64 == case.side().pow(2), "{case}");
        assert!(ends.iter().chain(&route).all(|point| cells.contains_key(point)), "{case}");
        for (&(row, column), text) in &cells {
            let there = Case::new(case.side(), case.start(), (row as u64, column as u64)).unwrap();
            assert_eq!(
                *text,
                marked((row, column), reference::fewest_moves(&there), ends, &route),
                "{case}"
            );
        }
    }
}

#[test]
fn robot_tables_match_the_tiles() {
    let mut random = Random::new(1);
    for _ in 0..150 {
        let maze = random_maze(random.within(1..=16), random.within(1..=16), &mut random);
        let text = maze.to_string();
        let rows: Vec<_> = text.lines().skip(3).collect();
        let cells = grid(&answer("robot --format table", &text), "fewest jumps");
        let route = maze.route().unwrap_or_default();
        assert_eq!(cells.len(), maze.height() * maze.width());
        for (&(row, column), shown) in &cells {
            let cell = (row - 1, column - 1);
            let expected = match Maze::new(&rows, maze.start(), cell) {
                None => "#".to_owned(),
                Some(there) => {
                    let jumps = there.fewest_jumps().map(u64::from);
                    marked(cell, jumps, [maze.start(), maze.target()], &route)
                }
            };
            assert_eq!(*shown, expected, "{text}");
        }
    }
}

#[test]
fn queens_tables_name_the_diagonals_and_mark_a_placement() {
    for n in [1, 2, 3, 4, 9, 15, 30] {
        let text = answer("queens --format table", n.to_string());
        let rising = grid(&text, "row + column");
        let falling = grid(&text, "n + row - column");
        assert_eq!((rising.len(), falling.len()), (n * n, n * n));
        let placement = boardsolve::queens::Board::new(n).unwrap().placement().unwrap_or_default();
        for (&(row, column), shown) in &rising {
            let mark = if placement.get(row) == Some(&column) { "Q" } else { "" };
            assert_eq!(*shown, format!("{mark}{}", row + column));
            assert_eq!(falling[&(row, column)], format!("{mark}{}", n + row - column));
        }
        assert_eq!(text.contains("counted up to N = 14"), n > 14);
    }
}

#[test]
fn surviving_boards_match_a_search_row_by_row() {
    for n in 1..=9_usize {
        let text = answer("queens --format table", n.to_string());
        let mut lines = text.lines().skip_while(|line| !line.starts_with("rows filled")).skip(1);
        let mut boards: Vec<Vec<usize>> = vec![vec![]];
        for row in 0..n {
            let longer = boards.iter().flat_map(|board| (0..n).map(move |column| (board, column)));
            let safe = longer.filter(|(board, column)| {
                (0..row).all(|other| ![0, row - other].contains(&board[other].abs_diff(*column)))
            });
            boards = safe.map(|(board, column)| [&board[..], &[column]].concat()).collect();
            let expected = [row + 1, boards.len(), n.pow(row as u32 + 1)].map(|it| it.to_string());
            assert!(lines.next().unwrap().split_whitespace().eq(&expected), "{text}");
        }
    }
}

#[test]
fn a_maze_too_large_to_search_is_refused_before_it_is_read() {
    assert_has(&refusal("robot --format table", "5001 5000"), &["25000000 cells"]);
}

#[test]
fn tables_match_their_snapshots() {
    let far = format!("1 101 1 1 1 101 .....{}", "#.".repeat(48));
    for (name, input) in [
        ("knight-table", "4  8 0 0 7 0  3 0 0 1 1  300 150 150 153 154  100 0 0 30 50"),
        ("robot-table", &Shape::Walls50.maze(9, 16, 5).to_string()),
        ("robot-table-stones", &Shape::SteppingStones.maze(7, 13, 1).to_string()),
        ("robot-table-sealed", &Shape::Sealed.maze(8, 8, 1).to_string()),
        ("robot-table-listed", &far),
        ("queens-table", "8"),
    ] {
        let problem = name.split('-').next().unwrap();
        assert_snapshot(
            &format!("{name}.txt"),
            &answer(&format!("{problem} --format table"), input),
        );
    }
}
