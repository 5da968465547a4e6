//! The lines of `--format json`.

use serde::Serialize;

use super::view::Point;

#[derive(Serialize)]
pub struct AnswerWithRoute {
    pub answer: i64,
    pub route: Option<Vec<Point>>,
}

#[derive(Serialize)]
pub struct CountWithExample {
    pub answer: u128,
    pub example: Option<Vec<usize>>,
}
