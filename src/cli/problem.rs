//! The three problems by name.

use clap::ValueEnum;
use clap::builder::PossibleValue;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Knight,
    Robot,
    Queens,
}

impl Problem {
    pub fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Robot => "robot",
            Self::Queens => "queens",
        }
    }

    /// The judges' names, which work wherever ours does.
    pub fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Knight => &["7562"],
            Self::Robot => &["abc176_d"],
            Self::Queens => &["9663", "n-queen"],
        }
    }
}

impl ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Knight, Self::Robot, Self::Queens]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).aliases(self.aliases()))
    }
}
