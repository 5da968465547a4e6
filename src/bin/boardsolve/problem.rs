//! What a user chooses by name: a problem, a method and a format.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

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

    /// The other two are from Baekjoon.
    pub fn is_from_atcoder(self) -> bool {
        self == Self::Robot
    }

    /// The judges' names for the problem. Every subcommand accepts them too.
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Method {
    Fast,
    Textbook,
    Scan,
}

impl Method {
    /// Parses the methods that knight and robot have.
    pub fn without_scan() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(["fast", "textbook"]).try_map(|name| Self::from_str(&name, false))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// What the judge expects
    Answer,
    /// A drawing for the terminal
    Board,
    /// What the textbook method works with, to compare with your own arrays
    Table,
    /// One object a line, with the answer and how to get it
    Json,
    /// A standalone picture
    Svg,
}
