//! The count cut into numbered units of work, and the units that a shard takes.
//!
//! A unit is a family, a leader A, a tile of column sets (C, D) and a set of odd rows B, numbered
//! in that order. Stored shard results depend on this numbering, on the sets and weights of
//! `symmetry` and on `share`. Any change to them needs a new `SPLIT_VERSION`.

use std::iter;
use std::ops::Range;

use super::quarter::Lines;
use super::share::Share;
use super::symmetry::{Family, Leader};
use crate::queens::Shard;

/// The most sets C, and the most sets D, in a tile. It bounds the size of a unit and of its tables.
pub const TILE: usize = 512;

/// Consecutive column sets of a family, with their weights.
pub struct Columns {
    pub range: Range<usize>,
    pub weights: Vec<u32>,
}

/// The units of a shard that differ only in B.
pub struct Strip {
    pub even_rows: Lines,
    /// The sets C and the sets D.
    pub columns: [Columns; 2],
    /// Each B with its weight.
    pub odd_rows: Vec<(Lines, u32)>,
}

/// Strips that are held in memory together. How they are grouped does not change any result.
pub struct Batch<'a> {
    pub family: &'a Family,
    pub strips: Vec<Strip>,
}

pub struct Plan {
    /// Each family with the number of its first unit.
    families: Vec<(Family, u64)>,
    share: Share,
    tile: usize,
}

/// The ranges of the sets C and D of a tile, and the numbers of its units.
type Tile = ([Range<usize>; 2], Range<u64>);

impl Plan {
    pub fn new(n: usize, shard: Shard, tile: usize) -> Self {
        let mut plan = Self { families: Vec::new(), share: Share::new(shard, 0), tile };
        let mut next_unit = 0;
        for family in Family::all(n) {
            let first_unit = next_unit;
            for (_, tiles) in plan.tiled_leaders(&family, first_unit) {
                next_unit = tiles.last().map_or(next_unit, |(_, units)| units.end);
            }
            plan.families.push((family, first_unit));
        }
        plan.share = Share::new(shard, next_unit);
        plan
    }

    pub fn batches(&self) -> impl Iterator<Item = Batch<'_>> {
        self.families.iter().flat_map(move |(family, first_unit)| {
            let leaders = self.tiled_leaders(family, *first_unit);
            let mut strips = leaders.flat_map(move |(leader, tiles)| {
                tiles.into_iter().filter_map(move |tile| self.strip(family, &leader, tile))
            });
            // On a larger board a strip takes more memory and gains less from company.
            let size = (64 >> family.n.saturating_sub(20)).max(1);
            iter::from_fn(move || {
                let strips: Vec<_> = strips.by_ref().take(size).collect();
                (!strips.is_empty()).then_some(Batch { family, strips })
            })
        })
    }

    /// An estimate of the shard's work, as [`Family::work`] measures it.
    pub fn work(&self) -> f64 {
        let mut work = 0.0;
        for (family, first_unit) in &self.families {
            let tiles = self.tiled_leaders(family, *first_unit).flat_map(|(_, tiles)| tiles);
            let cells = tiles.map(|([c, d], units)| {
                (c.len() * d.len()) as f64 * self.share.about_how_many(units)
            });
            work += family.work(1) * cells.sum::<f64>();
        }
        work
    }

    /// Each leader, with its table of column sets cut into tiles of nearly equal size.
    fn tiled_leaders(
        &self,
        family: &Family,
        mut next_unit: u64,
    ) -> impl Iterator<Item = (Leader, Vec<Tile>)> {
        let cut = |sets: usize| {
            let parts = sets.div_ceil(self.tile);
            (0..parts).map(move |part| sets * part / parts..sets * (part + 1) / parts)
        };
        family.leaders().map(move |leader| {
            let mut tiles = Vec::new();
            for even in cut(leader.column_weights[0].len()) {
                for odd in cut(leader.column_weights[1].len()) {
                    let first = next_unit;
                    next_unit += leader.odd_row_weights.len() as u64;
                    tiles.push(([even.clone(), odd], first..next_unit));
                }
            }
            (leader, tiles)
        })
    }

    fn strip(&self, family: &Family, leader: &Leader, (ranges, units): Tile) -> Option<Strip> {
        let odd_rows: Vec<_> = (self.share.units(units.clone()))
            .map(|unit| (unit - units.start) as usize)
            .map(|index| (family.odd[index], leader.odd_row_weights[index]))
            .collect();
        let columns = |parity: usize| Columns {
            range: ranges[parity].clone(),
            weights: leader.column_weights[parity][ranges[parity].clone()].to_vec(),
        };
        (!odd_rows.is_empty()).then(|| Strip {
            even_rows: leader.even_rows,
            columns: [0, 1].map(columns),
            odd_rows,
        })
    }
}
