//! The fast count against plain backtracking, on units of every board size.

use super::quarter::{Lines, Listing, Quarter};
use super::symmetry::{Family, complement};
use super::*;
use crate::queens::bits::members;
use crate::queens::{Board, backtrack};
use crate::random::Random;

fn on(vector: VectorLevel, threads: usize) -> Options<'static> {
    Options { threads: Some(threads), vector, progress: None }
}

/// The ways to put a queen of one colour in each of `rows`, using exactly `columns`.
fn color_count(rows: u32, columns: u32, color: usize, rising: u64, falling: u64) -> u128 {
    let Some(row) = members(rows).next() else { return 1 };
    let (later, own) = (rows & (rows - 1), |column: &usize| (row + column) % 2 == color);
    members(columns)
        .filter(own)
        .map(|column| (column, 1 << (row + column), 1 << (31 + row - column)))
        .filter(|(_, up, down)| rising & up == 0 && falling & down == 0)
        .map(|(column, up, down)| {
            color_count(later, columns ^ 1 << column, color, rising | up, falling | down)
        })
        .sum()
}

fn interleaved(even: Lines, odd: Lines) -> u32 {
    members(even).map(|i| 1 << (2 * i)).chain(members(odd).map(|i| 2 << (2 * i))).sum()
}

/// A plan's total, from the definition of the colour split.
fn by_definition(n: usize, plan: &Plan) -> u128 {
    let (all, mut total) = ((1 << n) - 1, 0);
    for plan::Batch { family, strips } in plan.batches() {
        for plan::Strip { even_rows, columns: [even, odd], odd_rows } in strips {
            for (odd_rows, weight) in odd_rows {
                for (&c, c_weight) in family.even[even.range.clone()].iter().zip(&even.weights) {
                    for (&d, d_weight) in family.odd[odd.range.clone()].iter().zip(&odd.weights) {
                        let (rows, columns) = (interleaved(even_rows, odd_rows), interleaved(c, d));
                        total += u128::from(weight * c_weight.min(d_weight))
                            * color_count(rows, columns, 0, 0, 0)
                            * color_count(all ^ rows, all ^ columns, 1, 0, 0);
                    }
                }
            }
        }
    }
    total
}

#[test]
fn every_level_and_tile_size_matches_the_textbook() {
    for n in 1..=12 {
        let expected = u128::from(backtrack::count(n));
        for vector in VectorLevel::available() {
            for (tile, threads) in [(TILE, 1), (7, 3), (2, 1)] {
                let plan = Plan::new(n, Shard::WHOLE, tile);
                assert_eq!(run(&plan, on(vector, threads)), expected, "{n} {vector} {tile}");
            }
        }
    }
}

#[test]
fn small_shards_of_large_boards_match_the_definition() {
    let mut random = Random::new(1);
    for (n, tile, shards) in [(17, 40, 3_000), (20, 40, 500_000), (23, 24, 50_000_000)] {
        let shard = Shard::new(1 + random.below(shards), shards).unwrap();
        let plan = Plan::new(n, shard, tile);
        let expected = by_definition(n, &plan);
        assert!(expected > 0, "{n}: the shard is empty");
        for vector in VectorLevel::available() {
            assert_eq!(run(&plan, on(vector, 2)), expected, "{n} {vector}");
        }
    }
}

/// Groups of thousands of placements fill many blocks, and more pages than one 16-bit sum takes.
#[test]
fn tallies_on_the_widest_boards_match_the_definition() {
    fn pairs<S: Simd>(simd: S, n: usize, [a, b, c, d]: [Lines; 4]) -> u128 {
        let (mut listing, mut partners) = (Listing::default(), partners::Partners::default());
        listing.fill(Quarter::new(n, 0, 0), a, [c].into_iter());
        let blocks = blocks::Block::pack(simd, &mut listing);
        listing.fill(Quarter::new(n, 1, 1), b, [d].into_iter());
        partners.fill(&listing);
        let [mut tally, mut one] = [(); 2].map(|()| tally::Tally::new(simd));
        tally.count(&blocks, 1, &partners, 0..1);
        // No queens at all make a table that holds 1.
        listing.fill(Quarter::new(n, 0, 1), 0, [0].into_iter());
        partners.fill(&listing);
        one.count(&blocks::Block::pack(simd, &mut listing), 1, &partners, 0..1);
        table::join(simd, (&tally.table, &[1]), (&one.table, &[1]))
    }
    let mut random = Random::new(2);
    let mut lines = |count: u32, width: usize| loop {
        let lines = random.below(1 << width) as Lines;
        if lines.count_ones() == count {
            return lines;
        }
    };
    for (n, even, odd) in [(30, 7, 7), (29, 8, 6), (30, 1, 9), (27, 7, 6)] {
        let [a, c] = [(); 2].map(|()| lines(even, usize::div_ceil(n, 2)));
        let [b, d] = [(); 2].map(|()| lines(odd, n / 2));
        let expected = color_count(interleaved(a, b), interleaved(c, d), 0, 0, 0);
        assert!(expected > 0, "{n} {a:x}");
        for vector in VectorLevel::available() {
            let found =
                fearless_simd::dispatch!(vector.level, simd => pairs(simd, n, [a, b, c, d]));
            assert_eq!(found, expected, "{n} {vector}");
        }
    }
}

#[test]
fn no_family_has_more_than_eleven_queens_in_a_quarter() {
    for n in 1..=30 {
        for family in Family::all(n) {
            let (a, b) = (family.even[0], family.odd[0]);
            let quarters = [a, b, complement(a, n.div_ceil(2)), complement(b, n / 2)];
            assert!(quarters.iter().all(|lines| lines.count_ones() <= 11), "{n}");
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let seen = std::sync::Mutex::new(Vec::new());
    let report = |done| seen.lock().unwrap().push(done);
    count(Board { n: 13 }, Shard::WHOLE, Options { progress: Some(&report), ..Options::default() });
    let seen = seen.into_inner().unwrap();
    assert!(seen.is_sorted() && seen[0] < 0.1 && seen[seen.len() - 1] > 0.999, "{seen:?}");
}
