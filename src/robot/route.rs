//! A route with the fewest jumps and, among those, the fewest steps.
//!
//! The search goes in rounds, one for each number of jumps, and within a round it settles cells in
//! order of steps. The round's landings are already in that order, and so is the queue of walks, so
//! taking the lesser front of the two does the work of a heap.

use std::collections::VecDeque;

use super::{Cell, Maze, WALKS, window};
use crate::input::Limit;
use crate::picture::Point;

pub const LIMIT: Limit =
    Limit { max: 25_000_000, reason: "that is the largest maze whose route is shown" };

/// What `previous` holds for a cell that has no way to it yet, and for one that has only a jump
/// waiting.
const UNSEEN: u32 = u32::MAX;
const OFFERED: u32 = u32::MAX - 1;

/// A finished search. Its points count from 1, as the input does.
pub struct Exploration<'a> {
    pub(super) maze: &'a Maze,
    /// For each settled cell, the index of the cell before it.
    previous: Vec<u32>,
}

/// Steps so far, then the indexes of a cell and of the cell before it.
type Arrival = (u32, u32, u32);

impl<'a> Exploration<'a> {
    /// Searches a maze within [`LIMIT`] until it finds the target or runs out of cells.
    pub fn new(maze: &'a Maze) -> Self {
        let index = |cell| index(maze, cell) as u32;
        let mut previous = vec![UNSEEN; maze.grid.height * maze.grid.width];
        let mut landings = VecDeque::<Arrival>::from([(0, index(maze.start), index(maze.start))]);
        let mut walks = VecDeque::<Arrival>::new();

        while !landings.is_empty() {
            let mut settled = Vec::new();
            while let Some((steps, here, before)) = pop_nearest(&mut walks, &mut landings) {
                if is_settled(previous[here as usize]) {
                    continue;
                }
                previous[here as usize] = before;
                if here == index(maze.target) {
                    return Self { maze, previous };
                }
                settled.push((steps, here));
                let next =
                    WALKS.iter().filter_map(|&walk| maze.step(cell(maze, here), walk)).map(index);
                walks.extend(
                    next.filter(|&next| !is_settled(previous[next as usize]))
                        .map(|next| (steps + 1, next, here)),
                );
            }
            for (steps, here) in settled {
                let from = cell(maze, here);
                for next in window().filter_map(|jump| maze.step(from, jump)).map(index) {
                    if previous[next as usize] == UNSEEN {
                        previous[next as usize] = OFFERED;
                        landings.push_back((steps + 1, next, here));
                    }
                }
            }
        }
        Self { maze, previous }
    }

    /// Every cell from start to target.
    pub fn route(&self) -> Option<Vec<Point>> {
        let mut here = self.maze.target;
        let mut route = vec![point(here)];
        self.reached(point(here)).then_some(())?;
        while here != self.maze.start {
            here = cell(self.maze, self.previous[index(self.maze, here)]);
            route.push(point(here));
        }
        route.reverse();
        Some(route)
    }

    /// If there is no route, this holds for exactly the cells that the robot can get to.
    pub(super) fn reached(&self, (row, column): Point) -> bool {
        is_settled(self.previous[index(self.maze, (row as usize - 1, column as usize - 1))])
    }
}

/// Takes the front with fewer steps, and the walk on a tie.
fn pop_nearest(walks: &mut VecDeque<Arrival>, landings: &mut VecDeque<Arrival>) -> Option<Arrival> {
    match (walks.front(), landings.front()) {
        (Some(walk), Some(landing)) if landing.0 < walk.0 => landings.pop_front(),
        _ => walks.pop_front().or_else(|| landings.pop_front()),
    }
}

fn is_settled(previous: u32) -> bool {
    !matches!(previous, UNSEEN | OFFERED)
}

pub(super) fn point((row, column): Cell) -> Point {
    (row as u64 + 1, column as u64 + 1)
}

fn index(maze: &Maze, (row, column): Cell) -> usize {
    row * maze.grid.width + column
}

fn cell(maze: &Maze, index: u32) -> Cell {
    (index as usize / maze.grid.width, index as usize % maze.grid.width)
}
