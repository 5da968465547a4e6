//! Counts a batch of units, so that each quarter's placements are listed once for all of them.
//!
//! | Colour | Blocks, from the even rows | Partners, from the odd rows |
//! |---|---|---|
//! | white | rows A, columns C | rows B, columns D |
//! | black | rows not A, columns not D | rows not B, columns not C |

use std::ops::Range;

use fearless_simd::Simd;

use super::blocks::Block;
use super::partners::Partners;
use super::plan::{Batch, Columns};
use super::quarter::{Lines, Listing, Quarter};
use super::symmetry::{Family, complement};
use super::table::join;
use super::tally::Tally;
use super::workers::Workers;

const EVEN: usize = 0;
const ODD: usize = 1;

const WHITE: usize = 0;
const BLACK: usize = 1;

/// The parity of the columns in which a colour meets rows of a parity.
fn column_parity(color: usize, row_parity: usize) -> usize {
    color ^ row_parity
}

/// What a thread reuses from unit to unit. The arrays are indexed by colour.
pub struct Scratch<S: Simd> {
    listing: Listing,
    partners: [Partners; 2],
    tallies: [Tally<S>; 2],
}

impl<S: Simd> Scratch<S> {
    pub fn new(simd: S) -> Self {
        Self {
            listing: Listing::default(),
            partners: Default::default(),
            tallies: [Tally::new(simd), Tally::new(simd)],
        }
    }
}

pub fn count<S: Simd>(
    simd: S,
    batch: &Batch,
    workers: &Workers<Scratch<S>>,
    advance: &(dyn Fn(f64) + Sync),
) -> u128 {
    let Batch { family, strips } = batch;
    let blocks = workers.map(strips, |Scratch { listing, .. }, strip| {
        [WHITE, BLACK].map(|color| {
            list(
                listing,
                family,
                color,
                (EVEN, strip.even_rows),
                strip.columns[column_parity(color, EVEN)].range.clone(),
            );
            Block::pack(simd, listing)
        })
    });

    // The column sets of each parity that any strip needs.
    let needed = [EVEN, ODD].map(|parity| {
        let ranges = strips.iter().map(|strip| strip.columns[parity].range.clone());
        ranges.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
    });
    let mut units = Vec::new();
    for (index, strip) in strips.iter().enumerate() {
        units.extend(strip.odd_rows.iter().map(|&(rows, weight)| (rows, index, weight)));
    }
    units.sort_unstable();
    let by_odd_rows: Vec<_> = units.chunk_by(|a, b| a.0 == b.0).collect();

    let sums = workers.map(&by_odd_rows, |Scratch { listing, partners, tallies }, units| {
        for color in [WHITE, BLACK] {
            list(
                listing,
                family,
                color,
                (ODD, units[0].0),
                needed[column_parity(color, ODD)].clone(),
            );
            partners[color].fill(listing);
        }
        let mut sum = 0;
        for &(_, index, weight) in *units {
            let columns = &strips[index].columns;
            for color in [WHITE, BLACK] {
                let [of_blocks, of_partners] = [EVEN, ODD].map(|rows| column_parity(color, rows));
                let Columns { range, .. } = &columns[of_partners];
                let skipped = needed[of_partners].start;
                let groups = range.start - skipped..range.end - skipped;
                tallies[color].count(
                    &blocks[index][color],
                    columns[of_blocks].range.len(),
                    &partners[color],
                    groups,
                );
            }
            let [white, black] = [WHITE, BLACK].map(|color| {
                (&tallies[color].table, &columns[column_parity(color, EVEN)].weights[..])
            });
            sum += u128::from(weight) * join(simd, white, black);
            advance(family.work(columns[EVEN].range.len() * columns[ODD].range.len()));
        }
        sum
    });
    sums.into_iter().sum()
}

/// Lists one colour's placements in rows of one parity. The rows and the range of the family's
/// column sets are those of the white queens. Black gets their complements.
fn list(
    listing: &mut Listing,
    family: &Family,
    color: usize,
    (row_parity, rows): (usize, Lines),
    columns: Range<usize>,
) {
    let column_parity = column_parity(color, row_parity);
    let own = |lines, parity| match color {
        WHITE => lines,
        _ => complement(lines, (family.n + 1 - parity) / 2),
    };
    let column_sets = [&family.even, &family.odd][column_parity][columns].iter();
    listing.fill(
        Quarter::new(family.n, row_parity, column_parity),
        own(rows, row_parity),
        column_sets.map(|&set| own(set, column_parity)),
    );
}
