//! What a user chooses by name: a problem, a method and a format.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// The aliases are the judges' names for the problems.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Problem {
    #[value(alias = "7562")]
    Knight,
    #[value(alias = "abc176_d")]
    Robot,
    #[value(aliases = ["9663", "n-queen"])]
    Queens,
}

impl Problem {
    pub fn name(self) -> String {
        self.to_possible_value().unwrap_or_default().get_name().to_owned()
    }

    pub fn aliases(self) -> Vec<String> {
        let value = self.to_possible_value().unwrap_or_default();
        value.get_name_and_aliases().skip(1).map(str::to_owned).collect()
    }

    /// The other two are from Baekjoon.
    pub fn is_from_atcoder(self) -> bool {
        self == Self::Robot
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Method {
    Fast,
    Textbook,
    Scan,
    // The judge times this beside a slow program. It is not for users, and may change.
    #[value(hide = true)]
    Reference,
}

impl Method {
    /// Parses the methods that knight and robot have.
    pub fn without_scan() -> impl TypedValueParser<Value = Self> {
        let methods = [Self::Fast, Self::Textbook, Self::Reference];
        let names = methods.iter().filter_map(Self::to_possible_value);
        PossibleValuesParser::new(names).try_map(|name| Self::from_str(&name, false))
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
