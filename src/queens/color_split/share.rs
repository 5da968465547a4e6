//! Which units of work belong to a shard.
//!
//! Units are dealt like cards, a few at a time, to each shard in every round. Neighbouring units
//! cost about the same, which balances the shards. Each round starts at a scrambled shard, so that
//! no period in the costs can line up with the number of shards.

use std::ops::Range;

use crate::queens::Shard;
use crate::random::mix;

/// Dealing goes on for at least so many rounds, if there are enough units.
const MIN_ROUNDS: u64 = 128;

/// The most units that are dealt at a time. Consecutive ones share their blocks.
const MAX_PACKET: u64 = 16;

pub struct Share {
    shard: Shard,
    packet: u64,
}

impl Share {
    pub fn new(shard: Shard, all_units: u64) -> Self {
        Self { shard, packet: (all_units / shard.count() / MIN_ROUNDS).clamp(1, MAX_PACKET) }
    }

    /// The shard's units within `range`.
    pub fn units(&self, range: Range<u64>) -> impl Iterator<Item = u64> {
        let (index, count, packet) = (self.shard.index(), self.shard.count(), self.packet);
        (range.start / (count * packet)..range.end.div_ceil(count * packet))
            .map(move |round| (round * count + (index + mix(round) % count) % count) * packet)
            .flat_map(move |first| first.max(range.start)..(first + packet).min(range.end))
    }

    /// About how many [`Self::units`] there are, without going through a long range.
    pub fn about_how_many(&self, range: Range<u64>) -> f64 {
        let mean = (range.end - range.start) as f64 / self.shard.count() as f64;
        if mean > 2.0 * self.packet as f64 { mean } else { self.units(range).count() as f64 }
    }
}
