//! A learner's solution to the robot's maze. It is wrong, because it marks a cell as done when
//! it is first queued, as a plain BFS would.

use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<i32>().unwrap();
    let (height, width) = (number(0), number(1));
    let target = (number(4) - 1, number(5) - 1);
    let mut maze: Vec<Vec<u8>> = words[6..].iter().map(|row| row.as_bytes().to_vec()).collect();

    let mut deque = VecDeque::from([(number(2) - 1, number(3) - 1, 0)]);
    while let Some((row, column, jumps)) = deque.pop_front() {
        if (row, column) == target {
            return println!("{jumps}");
        }
        for r in (row - 2).max(0)..(row + 3).min(height) {
            for c in (column - 2).max(0)..(column + 3).min(width) {
                if maze[r as usize][c as usize] == b'.' {
                    maze[r as usize][c as usize] = b'x';
                    if (r - row).abs() + (c - column).abs() == 1 {
                        deque.push_front((r, c, jumps));
                    } else {
                        deque.push_back((r, c, jumps + 1));
                    }
                }
            }
        }
    }
    println!("-1");
}
