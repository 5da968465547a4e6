//! An input with its expected output: from two files, or generated.

use std::fs;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::time::Duration;

use boardsolve::InputError;
use boardsolve::internal::{
    Decoder, Limit, Random, Scanner, knight, queens, quote, reference, robot,
};
use boardsolve::queens::Board;
use boardsolve::robot::Maze;
use clap::ValueEnum;

use super::timeout::Limits;
use crate::common::{QUEENS, knight_input};

/// The smallest case gets this much time. It needs a few milliseconds, but a machine may be busy.
const MIN_TIMEOUT: Duration = Duration::from_secs(5);

/// Baekjoon stated no bound on the number of knight cases. This one keeps a BFS to seconds.
const MAX_SQUARES: f64 = 1e8;

#[derive(Clone)]
pub enum Input {
    Knight(Vec<boardsolve::knight::Case>),
    Robot(Maze),
    Queens(Board),
}

#[derive(Clone)]
pub struct Case {
    pub problem: &'static str,
    /// The name of its test, such as `knight::sample-1.in`.
    pub name: String,
    pub input: Input,
    /// The input's file. A generated case has none.
    pub path: Option<PathBuf>,
    pub expected: String,
}

impl Case {
    /// There is at least one expected file, and all must agree.
    pub fn read(
        problem: &'static str,
        name: String,
        path: &Path,
        expected_paths: &[PathBuf],
    ) -> Result<Self, String> {
        let unreadable = |path: &Path, error| format!("cannot read {}: {error}", path.display());
        let saved = fs::read(path).map_err(|error| unreadable(path, error))?;
        let input = Input::parse(problem, &saved)
            .map_err(|error| format!("{}, {error}", path.display()))?;
        let mut texts: Vec<String> = Vec::new();
        for expected_path in expected_paths {
            let text = fs::read(expected_path)
                .and_then(|bytes| Decoder::new(&bytes[..]).into_text())
                .map_err(|error| unreadable(expected_path, error))?;
            if let Some(mistake) = mistake_in_expected(&input, &text) {
                return Err(format!("{mistake} Check {}.", expected_path.display()));
            }
            if texts.iter().any(|earlier| first_different_line(earlier, &text).is_some()) {
                let (first, this) = (expected_paths[0].display(), expected_path.display());
                return Err(format!("{first} and {this} differ."));
            }
            texts.push(text);
        }
        let expected = texts.swap_remove(0);
        Ok(Self { problem, name, input, path: Some(path.to_owned()), expected })
    }

    /// Seeded inputs, small ones first, for the mistakes that no sample case was written for.
    pub fn generated(problem: &'static str) -> Vec<Self> {
        let inputs = match problem {
            "knight" => knight_inputs(),
            "robot" => mazes().into_iter().map(Input::Robot).collect(),
            _ => (1..=10).filter_map(Board::new).map(Input::Queens).collect(),
        };
        let case = |input: Input| {
            let expected = input.answer().expect("these counts are published");
            Self { problem, name: format!("{problem}::generated"), input, path: None, expected }
        };
        inputs.into_iter().map(case).collect()
    }

    /// The knight case that one line of the output belongs to, as an input of its own.
    pub fn alone(&self, line: usize) -> Option<Self> {
        let Input::Knight(cases) = &self.input else { return None };
        if cases.len() == 1 {
            return None;
        }
        let input = Input::Knight(vec![*cases.get(line)?]);
        let expected = self.expected.lines().nth(line)?.to_owned();
        let name = format!("case {} of {}", line + 1, self.name);
        Some(Self { problem: self.problem, name, input, path: None, expected })
    }

    pub fn limits(&self) -> Limits {
        let seconds = self.input.seconds();
        // No timeout suits a case beyond the judge's bounds, where a right count can take years.
        let time = seconds.map(|seconds| MIN_TIMEOUT + Duration::from_secs_f64(seconds));
        // Printing can make a search many times as slow, but an endless one must still end soon.
        let extra = (100.0 * seconds.unwrap_or(0.0)).min(30.0);
        let output = 2 * self.expected.len() + 10_000;
        Limits { time, time_for_debug_output: Duration::from_secs_f64(extra), output }
    }
}

impl Input {
    fn parse(problem: &str, saved: &[u8]) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(saved);
        let input = scanner.parse(|tokens| Self::read(problem, tokens))?;
        scanner.finish()?;
        Ok(input)
    }

    pub fn read(problem: &str, tokens: &mut Scanner<impl BufRead>) -> Result<Self, InputError> {
        let limit = |max| Limit { max, reason: "that is the largest board" };
        match problem {
            "knight" => {
                let sides = limit(boardsolve::knight::MAX_SIDE);
                knight::read_all(tokens, sides).map(Self::Knight)
            }
            "robot" => robot::read(tokens, robot::ANY_MAZE).map(Self::Robot),
            _ => queens::read(tokens, limit(boardsolve::queens::MAX_N as u64)).map(Self::Queens),
        }
    }

    /// The input in the judge's own format.
    pub fn text(&self) -> String {
        match self {
            Self::Knight(cases) => knight_input(cases),
            Self::Robot(maze) => maze.to_string(),
            Self::Queens(board) => board.to_string(),
        }
    }

    /// Over ten times what the slowest solution file takes on an input of this size, or `None` if
    /// the input is larger than the judge's bounds.
    pub fn seconds(&self) -> Option<f64> {
        let squares = self.squares();
        let (is_within_bounds, seconds) = match self {
            Self::Knight(cases) => {
                let fit = cases.iter().all(|case| case.side() <= *knight::JUDGED_SIDES.end());
                (fit && squares <= MAX_SQUARES, squares / 1e6 + cases.len() as f64 / 1e4)
            }
            Self::Robot(maze) => {
                (maze.height().max(maze.width()) <= robot::MAX_JUDGED_SIDE, squares / 1e5)
            }
            Self::Queens(board) => {
                (board.n() <= queens::MAX_JUDGED_N, 6_f64.powi(board.n() as i32 - 11))
            }
        };
        if is_within_bounds { Some(seconds) } else { None }
    }

    /// The number of squares or cells, on all of its boards together.
    pub fn squares(&self) -> f64 {
        match self {
            Self::Knight(cases) => cases.iter().map(|case| (case.side() as f64).powi(2)).sum(),
            Self::Robot(maze) => (maze.height() * maze.width()) as f64,
            Self::Queens(board) => board.n().pow(2) as f64,
        }
    }

    /// The right output, from the fast method or from the published counts that we have.
    fn answer(&self) -> Option<String> {
        match self {
            Self::Knight(cases) => Some(cases.iter().map(|it| line(it.fewest_moves())).collect()),
            Self::Robot(maze) => Some(line(maze.clone().fewest_jumps())),
            Self::Queens(board) => QUEENS.get(board.n() - 1).map(|count| format!("{count}\n")),
        }
    }

    /// The same from the reference searches, which no learner edits. A large input has none.
    fn reference_answer(&self) -> Option<String> {
        self.seconds()?;
        match self {
            Self::Knight(cases) => {
                Some(cases.iter().map(reference::fewest_moves).map(line).collect())
            }
            Self::Robot(maze) => Some(line(reference::fewest_jumps(maze))),
            Self::Queens(_) => None,
        }
    }
}

fn line(answer: Option<impl ToString>) -> String {
    answer.map_or("-1".to_owned(), |answer| answer.to_string()) + "\n"
}

/// An expected output that the solvers contradict would blame every right solution.
fn mistake_in_expected(input: &Input, expected: &str) -> Option<String> {
    let answer = input.answer()?;
    let index = first_different_line(expected, &answer)?;
    // If the solvers disagree, the fast method may be at fault, and its own test will tell.
    if input.reference_answer().is_some_and(|reference| reference != answer) {
        return None;
    }
    let (said, saved) = (quoted_line(&answer, index), quoted_line(expected, index));
    Some(format!("For line {}, the solvers say {said}, but the file has {saved}.", index + 1))
}

/// White space at the end of a line, or of the whole output, does not count.
pub fn first_different_line(expected: &str, actual: &str) -> Option<usize> {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.trim_end().lines().map(str::trim_end)));
    (0..expected.len().max(actual.len())).find(|&line| expected.get(line) != actual.get(line))
}

pub fn quoted_line(text: &str, index: usize) -> String {
    text.lines().nth(index).map_or("nothing".to_owned(), quote)
}

fn knight_inputs() -> Vec<Input> {
    let mut inputs = Vec::new();
    for side in 1..=6 {
        inputs.push(Input::Knight(knight::all_pairs(side).collect()));
    }
    for side in [7, 8, 13, 30, 101] {
        let shapes = knight::Shape::value_variants().iter();
        inputs.push(Input::Knight(shapes.flat_map(|it| it.cases(side, side).take(5)).collect()));
    }
    inputs
}

fn mazes() -> Vec<Maze> {
    let mut random = Random::new(1);
    let mut mazes = Vec::new();
    for number in 0..150 {
        let [height, width] = [(); 2].map(|()| random.within(1..=3 + number / 8));
        mazes.push(robot::random_maze(height, width, &mut random));
    }
    mazes.extend(robot::Shape::value_variants().iter().map(|shape| shape.maze(41, 39, 1)));
    // This needs more jumps than 16 bits can count.
    let side = robot::MAX_JUDGED_SIDE;
    mazes.push(robot::Shape::SteppingStones.maze(side, side, 1));
    mazes
}
