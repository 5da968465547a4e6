//! The fast method: 0-1 BFS on 64 cells at a time.
//!
//! The search goes in rounds: walk as far as possible, then jump from all that the round reached.
//! Round k reaches exactly the cells that need k jumps. On a tile of 8 × 8 bits, walking is a flood
//! fill inside one word, and jumping dilates the word by two cells each way, into up to nine tiles.
//!
//! ```text
//! . . . . . . . . | . .      . . . . x x x x | x .
//! . . . . . . . . | . .      . . . . x x x x | x .
//! . . . . . . o . | . .  →   . . . . x x x x | x .
//! . . . . . . . . | . .      . . . . x x x x | x .
//! . . . . . . . . | . .      . . . . x x x x | x .
//! ```
//!
//! A round touches only the tiles on its list, since a maze can need over 100,000 rounds.

mod bits;

use std::mem;

use super::Maze;
use bits::{LEFT, RIGHT, dilate_across, dilate_down, flood};

pub fn fewest_jumps(mut maze: Maze) -> Option<u32> {
    let (start_tile, start_bit) = maze.grid.locate(maze.start);
    let (target_tile, target_bit) = maze.grid.locate(maze.target);
    let mut search = Search {
        stride: maze.grid.stride,
        fresh: &mut vec![0; maze.grid.tiles.len()],
        unreached: &mut maze.grid.tiles,
        listed: &mut Vec::new(),
    };
    // Every round reuses these two lists, to save allocations.
    let mut again = Vec::new();
    let mut take_offs = Vec::new();
    search.reach(start_tile, start_bit);

    let mut jumps = 0;
    while let Some(&first) = search.listed.first() {
        if search.listed.len() == 1 && first as usize != target_tile {
            jumps += search.run_inside(first as usize);
        }
        search.walk(&mut again);
        if search.unreached[target_tile] & target_bit == 0 {
            return Some(jumps);
        }
        search.jump(&mut take_offs);
        jumps += 1;
    }
    None
}

struct Search<'a> {
    stride: usize,
    /// For each tile, the open cells that no round has reached.
    unreached: &'a mut [u64],
    /// For each tile, the cells that this round has reached.
    fresh: &'a mut [u64],
    /// The tiles that have fresh cells.
    listed: &'a mut Vec<u32>,
}

impl Search<'_> {
    /// Makes those of `cells` fresh that were unreached. Returns true if that adds to a tile that
    /// was listed already.
    #[inline(always)]
    fn reach(&mut self, tile: usize, cells: u64) -> bool {
        let new = cells & self.unreached[tile];
        if new == 0 {
            return false;
        }
        self.unreached[tile] ^= new;
        self.fresh[tile] |= new;
        let is_first = self.fresh[tile] == new;
        if is_first {
            self.listed.push(tile as u32);
        }
        !is_first
    }

    /// Reaches all that can be walked to. A listed tile that gains cells is filled `again`.
    #[inline(always)]
    fn walk(&mut self, again: &mut Vec<u32>) {
        let mut next = 0;
        let stride = self.stride;
        loop {
            let tile = if let Some(tile) = again.pop() {
                tile as usize
            } else if let Some(&tile) = self.listed.get(next) {
                next += 1;
                tile as usize
            } else {
                return;
            };
            let cells = flood(self.fresh[tile], self.unreached[tile]);
            self.fresh[tile] = cells;
            self.unreached[tile] &= !cells;
            let mut cross = |neighbour: usize, cells| {
                if cells != 0 && self.reach(neighbour, cells) {
                    again.push(neighbour as u32);
                }
            };
            cross(tile - stride, cells << 56);
            cross(tile - 1, (cells & LEFT) << 7);
            cross(tile + 1, (cells & RIGHT) >> 7);
            cross(tile + stride, cells >> 56);
        }
    }

    /// Starts the next round with all that is one jump from the fresh cells.
    #[inline(always)]
    fn jump(&mut self, take_offs: &mut Vec<(u32, u64)>) {
        take_offs.clear();
        take_offs.extend(
            self.listed.iter().map(|&tile| (tile, mem::take(&mut self.fresh[tile as usize]))),
        );
        self.listed.clear();
        for &(tile, cells) in take_offs.iter() {
            let [left, middle, right] = dilate_across(cells);
            self.land(tile as usize - 1, left);
            self.land(tile as usize, middle);
            self.land(tile as usize + 1, right);
        }
    }

    /// Reaches all within two rows of `cells`.
    #[inline(always)]
    fn land(&mut self, tile: usize, cells: u64) {
        if cells != 0 {
            let [above, level, below] = dilate_down(cells);
            self.reach(tile - self.stride, above);
            self.reach(tile, level);
            self.reach(tile + self.stride, below);
        }
    }

    /// Runs whole rounds in registers, for as long as they stay inside the only listed tile. That
    /// is most rounds where the route is narrow. Returns their number.
    #[inline(always)]
    fn run_inside(&mut self, tile: usize) -> u32 {
        // Jumps go both ways, so the cells that lead out are those that a neighbour can jump to.
        let Self { stride, ref unreached, .. } = *self;
        let three = |tile: usize| &unreached[tile - 1..tile + 2];
        let (above, level, below) = (three(tile - stride), three(tile), three(tile + stride));
        let column = |i: usize, level| {
            dilate_down(above[i])[2] | dilate_down(level)[1] | dilate_down(below[i])[0]
        };
        let exits = dilate_across(column(0, level[0]))[2]
            | dilate_across(column(1, 0))[1]
            | dilate_across(column(2, level[2]))[0];

        let mut cells = self.fresh[tile];
        let mut open = level[1];
        let mut rounds = 0;
        while cells & exits == 0 && cells != 0 {
            cells = flood(cells, open);
            open &= !cells;
            if cells & exits == 0 {
                cells = dilate_down(dilate_across(cells)[1])[1] & open;
                open ^= cells;
                rounds += 1;
            }
        }
        self.fresh[tile] = cells;
        self.unreached[tile] = open;
        rounds
    }
}
