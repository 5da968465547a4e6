//! Counts the cells of one batch.
//!
//! | Colour | In the even rows | In the odd rows |
//! |---|---|---|
//! | white | rows A, columns C | rows B, columns D |
//! | black | rows not A, columns not D | rows not B, columns not C |

use std::iter;

use fearless_simd::Simd;

use super::blocks::Block;
use super::family::{Family, Ranked, complement};
use super::partners::Partners;
use super::plan::Batch;
use super::quarter::{Listing, Quarter, Set};
use super::search::{Lists, Target, search};
use super::table::join;
use super::tally::Tally;
use super::worths::Worths;

const EVEN: usize = 0;
const ODD: usize = 1;

/// What a thread reuses from batch to batch.
pub struct Scratch<S: Simd> {
    simd: S,
    listing: Listing,
    white_partners: Partners,
    black_partners: Partners,
    white: Tally<S>,
    black: Tally<S>,
    lists: Lists,
    /// A row for each B. Any set of columns that is not a D of this batch is worth nothing.
    worths: Worths,
}

/// The placements of both colours in the even rows, for one A.
struct EvenRows<S: Simd> {
    a: Ranked,
    /// The weights of the batch's first sets C and D. Any later ones have none.
    c_weights: Vec<u32>,
    d_weights: Vec<u32>,
    white: Vec<Block<S>>,
    black: Vec<Block<S>>,
}

pub fn count<S: Simd>(batch: &Batch, scratch: &mut Scratch<S>) -> u128 {
    if batch.family.is_crowded {
        count_crowded(batch, scratch)
    } else {
        count_by_tallies(batch, scratch)
    }
}

/// Each A and each B is listed once, and then each A with each B fills a table by C and D for each
/// colour.
fn count_by_tallies<S: Simd>(batch: &Batch, scratch: &mut Scratch<S>) -> u128 {
    let all_even_rows: Vec<_> = batch.a.iter().map(|&a| scratch.pack_even_rows(batch, a)).collect();
    let mut total = 0;
    for &b in batch.b {
        scratch.list_odd_rows(batch, b);
        for even_rows in &all_even_rows {
            let weight = batch.family.weights(even_rows.a, b).rows;
            if weight > 0 {
                total += u128::from(weight) * scratch.tally_and_join(even_rows);
            }
        }
    }
    total
}

/// For each C, black fills a table by B and D. Each white pair that the search finds is then worth
/// its cell's entry there.
fn count_crowded<S: Simd>(batch: &Batch, scratch: &mut Scratch<S>) -> u128 {
    let family = batch.family;
    let a = batch.a[0];
    scratch.list_black(family.black(EVEN), a, batch.d);
    scratch.black_partners.fill(&mut scratch.listing, complement(a.set, family.black(EVEN).height));
    scratch.worths.reset(batch.b.len(), family.white(ODD));

    let mut total = 0;
    for &c in batch.c {
        // Where B leads, the sets B that rank below this C are counted by the transposed cells.
        let has_no_weight = |&b: &Ranked| family.weights(a, b).of_c(c) == 0;
        let batch = Batch { b: &batch.b[batch.b.partition_point(has_no_weight)..], ..*batch };
        scratch.tally_black_by_rows(&batch, c);
        scratch.weigh_black(&batch, c);
        total += scratch.search_white(&batch, c);
    }
    total
}

impl<S: Simd> Scratch<S> {
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            listing: Listing::default(),
            white_partners: Partners::default(),
            black_partners: Partners::default(),
            white: Tally::new(simd),
            black: Tally::new(simd),
            lists: Lists::default(),
            worths: Worths::default(),
        }
    }

    fn pack_even_rows(&mut self, batch: &Batch, a: Ranked) -> EvenRows<S> {
        // A leads here, so the columns' weights are the same with every B.
        let weights = batch.family.weights(a, batch.b[0]);
        let counts = |weight: &u32| *weight > 0;
        let c_weights: Vec<_> =
            batch.c.iter().map(|&c| weights.of_c(c)).take_while(counts).collect();
        let d_weights: Vec<_> =
            batch.d.iter().map(|&d| weights.of_d(d)).take_while(counts).collect();

        self.list_white(batch.family, EVEN, a, &batch.c[..c_weights.len()]);
        let white = Block::pack(self.simd, &mut self.listing);
        self.list_black(batch.family.black(EVEN), a, &batch.d[..d_weights.len()]);
        let black = Block::pack(self.simd, &mut self.listing);
        EvenRows { a, c_weights, d_weights, white, black }
    }

    fn list_odd_rows(&mut self, batch: &Batch, b: Ranked) {
        self.list_white(batch.family, ODD, b, batch.d);
        self.white_partners.fill(&mut self.listing, b.set);
        let quarter = batch.family.black(ODD);
        self.list_black(quarter, b, batch.c);
        self.black_partners.fill(&mut self.listing, complement(b.set, quarter.height));
    }

    fn tally_and_join(&mut self, even_rows: &EvenRows<S>) -> u128 {
        let EvenRows { c_weights, d_weights, white, black, .. } = even_rows;
        self.white.count(white, c_weights.len(), &self.white_partners, d_weights.len());
        self.black.count(black, d_weights.len(), &self.black_partners, c_weights.len());
        join(self.simd, (&self.white.table, c_weights), (&self.black.table, d_weights))
    }

    /// Fills the black table with a row for each B and a column for each D.
    fn tally_black_by_rows(&mut self, batch: &Batch, c: Ranked) {
        let quarter = batch.family.black(ODD);
        self.listing.reset(quarter);
        let columns = complement(c.set, quarter.width);
        for b in batch.b {
            self.listing.add(complement(b.set, quarter.height), iter::once(columns));
        }
        let blocks = Block::pack(self.simd, &mut self.listing);
        self.black.count(&blocks, batch.b.len(), &self.black_partners, batch.d.len());
    }

    /// Works out what a white pair is worth in each cell: the cell's weight times Black.
    fn weigh_black(&mut self, batch: &Batch, c: Ranked) {
        // Where D has a weight, A leads, so that weight is the same with every B.
        let weights = batch.family.weights(batch.a[0], batch.b[0]);
        let d_weights: Vec<_> = batch.d.iter().map(|&d| weights.of_d(d)).collect();
        let mut blacks = Vec::new();
        for (row, &b) in batch.b.iter().enumerate() {
            let weights = batch.family.weights(batch.a[0], b);
            let of_c = weights.of_c(c);
            self.black.table.copy_row(row, &mut blacks);
            let worths = self.worths.row_mut(row);
            for ((&black, &of_d), d) in blacks.iter().zip(&d_weights).zip(batch.d) {
                // Black has at most 14 queens, so at most 7!² pairs, and a weight is at most 8.
                worths[usize::from(d.set >> 1)] = black * weights.rows * of_c.min(of_d);
            }
        }
    }

    fn search_white(&mut self, batch: &Batch, c: Ranked) -> u128 {
        self.list_white(batch.family, EVEN, batch.a[0], &[c]);
        let target =
            |(row, b): (usize, &Ranked)| Target { rows: b.set, worths: self.worths.row(row) };
        let mut targets: Vec<_> = batch.b.iter().enumerate().map(target).collect();
        let others = &self.listing.groups()[0];
        search(self.simd, batch.family.white(ODD), others, &mut targets, &mut self.lists)
    }

    fn list_white(&mut self, family: &Family, row_parity: usize, rows: Ranked, columns: &[Ranked]) {
        self.listing.reset(family.white(row_parity));
        self.listing.add(rows.set, columns.iter().map(|columns| columns.set));
    }

    /// The rows and columns are those of white, and black gets the others.
    fn list_black(&mut self, quarter: Quarter, rows: Ranked, columns: &[Ranked]) {
        let others = |columns: &Ranked| -> Set { complement(columns.set, quarter.width) };
        self.listing.reset(quarter);
        self.listing.add(complement(rows.set, quarter.height), columns.iter().map(others));
    }
}
