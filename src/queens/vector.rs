//! The vector instruction sets that the fast count can run on.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel {
    name: &'static str,
    pub(super) level: Level,
}

impl VectorLevel {
    /// Every level that this processor can run, fastest first. The last is always `scalar`.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            ("scalar", Some(Level::fallback())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// The fastest level that this processor can run.
    pub fn best() -> Self {
        Self::available()[0]
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for VectorLevel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let levels = Self::available();
        let found = levels.iter().find(|level| level.name == name).copied();
        let names: Vec<_> = levels.iter().map(|level| level.name).collect();
        found.ok_or_else(|| format!("this processor can run {}", names.join(", ")))
    }
}
