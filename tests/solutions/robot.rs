use std::collections::VecDeque;

type Cell = (usize, usize);

const UNSEEN: i32 = i32::MAX;
const WALKS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Maze<'a> {
    rows: &'a [&'a str],
    window: Vec<(isize, isize)>,
    cost: Vec<Vec<i32>>,
}

pub fn solve(words: &[&str], mistake: &str) {
    let number = |index: usize| words[index].parse::<usize>().unwrap();
    let (start, target) = ((number(2) - 1, number(3) - 1), (number(4) - 1, number(5) - 1));
    let (height, width) =
        if mistake == "arrays-of-100" { (100, 100) } else { (number(0), number(1)) };
    let mut window: Vec<_> = (0..25_isize).map(|i| (i / 5 - 2, i % 5 - 2)).collect();
    window.retain(|&(down, right)| mistake != "round-window" || down.abs() + right.abs() < 4);
    let mut maze = Maze { rows: &words[6..], window, cost: vec![vec![UNSEEN; width]; height] };
    match mistake {
        "recursion" | "rescan" => maze.in_rounds(start, mistake),
        _ => maze.with_deque(start, mistake),
    }
    match maze.cost[target.0][target.1] {
        UNSEEN => println!("-1"),
        cost if mistake == "16-bit" => println!("{}", cost as u16),
        cost => println!("{cost}"),
    }
}

impl Maze<'_> {
    fn step(&self, (row, column): Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (*self.rows.get(row)?.as_bytes().get(column)? == b'.').then_some((row, column))
    }

    fn with_deque(&mut self, start: Cell, mistake: &str) {
        let (no_walk, first_is_final) =
            (mistake == "no-walk-after-jump", mistake == "first-is-final");
        let moves =
            WALKS.iter().map(|&walk| (walk, 0)).chain(self.window.iter().map(|&jump| (jump, 1)));
        let moves: Vec<_> = moves.collect();
        self.cost[start.0][start.1] = 0;
        let mut deque = VecDeque::from([start]);
        while let Some(here) = deque.pop_front() {
            let cost = self.cost[here.0][here.1];
            for &(offset, price) in &moves[if no_walk && cost > 0 { 4 } else { 0 }..] {
                let Some(next) = self.step(here, offset) else { continue };
                let known = &mut self.cost[next.0][next.1];
                if *known == UNSEEN || (cost + price < *known && !first_is_final) {
                    *known = cost + price;
                    if price == 0 { deque.push_front(next) } else { deque.push_back(next) }
                }
            }
        }
    }

    fn in_rounds(&mut self, start: Cell, mistake: &str) {
        let (mut landings, mut round) = (vec![start], 0);
        while !landings.is_empty() {
            let mut reached = Vec::new();
            while let Some(cell) = landings.pop() {
                self.walk(
                    cell,
                    round,
                    &mut reached,
                    (mistake == "rescan").then_some(&mut landings),
                );
            }
            if mistake == "rescan" {
                let cells = (0..self.cost.len())
                    .flat_map(|row| (0..self.cost[0].len()).map(move |column| (row, column)));
                reached = cells.filter(|&(row, column)| self.cost[row][column] == round).collect();
            }
            for cell in reached {
                let targets = self.window.iter().filter_map(|&jump| self.step(cell, jump));
                landings.extend(targets.filter(|&(row, column)| self.cost[row][column] == UNSEEN));
            }
            round += 1;
        }
    }

    /// Recurses, unless it is given a stack.
    fn walk(
        &mut self,
        cell: Cell,
        round: i32,
        reached: &mut Vec<Cell>,
        mut stack: Option<&mut Vec<Cell>>,
    ) {
        if self.cost[cell.0][cell.1] == UNSEEN {
            self.cost[cell.0][cell.1] = round;
            for walk in WALKS {
                match (self.step(cell, walk), &mut stack) {
                    (Some(next), Some(stack)) => stack.push(next),
                    (Some(next), None) => self.walk(next, round, reached, None),
                    (None, _) => {}
                }
            }
            reached.push(cell);
        }
    }
}
