//! A route with the fewest jumps and, among those, the fewest steps.
//!
//! The search goes in rounds, one for each number of jumps, and within a round it settles cells in
//! order of steps. The round's landings are already in that order, and so is the queue of walks, so
//! taking the lesser front of the two does the work of a heap.

use std::collections::VecDeque;

use super::{Cell, Maze};

/// The solution file has these too, but it belongs to the learner, who may change them.
const WALKS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// What `previous` holds for a cell that has no way to it yet, and for one that has only a jump
/// in the queue.
const UNSEEN: u32 = u32::MAX;
const QUEUED: u32 = u32::MAX - 1;

/// A finished search. It keeps a cell as its index, row by row, in a quarter of the memory.
pub struct Exploration<'a> {
    maze: &'a Maze,
    /// For each settled cell, the cell before it.
    previous: Vec<u32>,
}

/// A way to a cell.
#[derive(Clone, Copy)]
struct Arrival {
    steps: u32,
    cell: u32,
    previous: u32,
}

/// For each row and column, the fewest jumps from the start.
pub fn jumps_to_every_cell(maze: &Maze) -> Vec<Vec<Option<u32>>> {
    let mut table = vec![vec![None; maze.width()]; maze.height()];
    Exploration::run(maze, None, |(row, column), jumps| table[row][column] = Some(jumps));
    table
}

impl<'a> Exploration<'a> {
    /// Searches until it finds the target or runs out of cells.
    pub fn new(maze: &'a Maze) -> Self {
        Self::run(maze, Some(maze.target), |_, _| {})
    }

    /// Searches up to the `goal`, if there is one. `visit` gets each cell with its number of jumps.
    fn run(maze: &'a Maze, goal: Option<Cell>, mut visit: impl FnMut(Cell, u32)) -> Self {
        let mut search = Self { maze, previous: vec![UNSEEN; maze.height() * maze.width()] };
        let start = search.index(maze.start);
        let mut landings = VecDeque::from([Arrival { steps: 0, cell: start, previous: start }]);
        let mut jumps = 0;
        while !landings.is_empty() {
            let settled = search.walk(&mut landings, goal);
            if goal.is_some_and(|goal| search.reached(goal)) {
                break;
            }
            for arrival in &settled {
                visit(search.cell(arrival.cell), jumps);
            }
            search.jump(&settled, &mut landings);
            jumps += 1;
        }
        search
    }

    /// Every cell from start to target.
    pub fn route(&self) -> Option<Vec<Cell>> {
        if !self.reached(self.maze.target) {
            return None;
        }
        let mut here = self.maze.target;
        let mut route = vec![here];
        while here != self.maze.start {
            here = self.cell(self.previous[self.index(here) as usize]);
            route.push(here);
        }
        route.reverse();
        Some(route)
    }

    /// If there is no route, this holds for exactly the cells that the robot can get to.
    pub fn reached(&self, cell: Cell) -> bool {
        self.is_settled(self.index(cell))
    }

    /// Settles the landings and all that can be walked to from them, and returns those in order.
    fn walk(&mut self, landings: &mut VecDeque<Arrival>, goal: Option<Cell>) -> Vec<Arrival> {
        let goal = goal.map(|goal| self.index(goal));
        let mut walks = VecDeque::new();
        let mut settled = Vec::new();
        while let Some(arrival) = pop_nearest(&mut walks, landings) {
            if self.is_settled(arrival.cell) {
                continue;
            }
            self.previous[arrival.cell as usize] = arrival.previous;
            if Some(arrival.cell) == goal {
                break;
            }
            settled.push(arrival);
            for (down, right) in WALKS {
                if let Some(next) = self.after(arrival, down, right)
                    && !self.is_settled(next.cell)
                {
                    walks.push_back(next);
                }
            }
        }
        settled
    }

    /// Queues the first jump that lands on each unseen cell, because it has the fewest steps.
    fn jump(&mut self, take_offs: &[Arrival], landings: &mut VecDeque<Arrival>) {
        for &take_off in take_offs {
            for down in -2..=2 {
                for right in -2..=2 {
                    if let Some(next) = self.after(take_off, down, right)
                        && self.previous[next.cell as usize] == UNSEEN
                    {
                        self.previous[next.cell as usize] = QUEUED;
                        landings.push_back(next);
                    }
                }
            }
        }
    }

    /// The arrival after one more move, if that ends on an open cell.
    #[inline(always)]
    fn after(&self, from: Arrival, down: isize, right: isize) -> Option<Arrival> {
        let (row, column) = self.cell(from.cell);
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if !self.maze.is_open(next) {
            return None;
        }
        Some(Arrival { steps: from.steps + 1, cell: self.index(next), previous: from.cell })
    }

    fn is_settled(&self, index: u32) -> bool {
        !matches!(self.previous[index as usize], UNSEEN | QUEUED)
    }

    fn index(&self, (row, column): Cell) -> u32 {
        (row * self.maze.width() + column) as u32
    }

    fn cell(&self, index: u32) -> Cell {
        (index as usize / self.maze.width(), index as usize % self.maze.width())
    }
}

/// Takes the front with fewer steps, and the walk on a tie.
fn pop_nearest(walks: &mut VecDeque<Arrival>, landings: &mut VecDeque<Arrival>) -> Option<Arrival> {
    match (walks.front(), landings.front()) {
        (Some(walk), Some(landing)) if landing.steps < walk.steps => landings.pop_front(),
        (Some(_), _) => walks.pop_front(),
        (None, _) => landings.pop_front(),
    }
}
