//! The placements of a colour's other quarter, laid out to be tested against blocks.

use std::ops::Range;

use super::quarter::{Listing, Quarter, Set};
use crate::queens::bits::members;

/// The most entries on a page.
pub const PAGE: usize = u64::BITS as usize;

/// Placements with the same column set, each as the bytes of its `couples`. A quarter that is
/// tallied has at most 7 queens.
pub type Page = [[u8; 4]; PAGE];

/// A listing cut into pages, which can quickly leave out the holders of some diagonals.
#[derive(Default)]
pub struct Partners {
    pub quarter: Quarter,
    pub rows: Set,
    pub pages: Vec<Page>,
    /// The pages of each group.
    pub groups: Vec<Range<usize>>,
    /// For each page, the entries in use.
    present: Vec<u64>,
    /// For each page and diagonal, the entries that hold it.
    holders: Vec<[u64; 64]>,
}

impl Partners {
    /// All of the listing's groups must be on these rows.
    pub fn fill(&mut self, listing: &mut Listing, rows: Set) {
        self.quarter = listing.quarter;
        self.rows = rows;
        self.pages.clear();
        self.groups.clear();
        self.present.clear();
        self.holders.clear();
        for group in listing.groups() {
            let first = self.pages.len();
            for placements in group.chunks(PAGE) {
                let mut page = [[0; 4]; PAGE];
                let mut holders = [0; 64];
                for (entry, placement) in placements.iter().enumerate() {
                    page[entry] = placement.couples.to_le_bytes();
                    for diagonal in members(placement.diagonals) {
                        holders[diagonal] |= 1 << entry;
                    }
                }
                self.pages.push(page);
                self.holders.push(holders);
                self.present.push(u64::MAX >> (PAGE - placements.len()));
            }
            self.groups.push(first..self.pages.len());
        }
    }

    /// Finds the entries of each page that hold none of `diagonals`.
    pub fn avoiding(&self, diagonals: u64, entries: &mut Vec<u64>) {
        entries.clone_from(&self.present);
        for diagonal in members(diagonals) {
            for (entries, holders) in entries.iter_mut().zip(&self.holders) {
                *entries &= !holders[diagonal];
            }
        }
    }
}
