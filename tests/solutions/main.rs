//! A contestant's program for the judge's tests: `solution PROBLEM MISTAKE`. It is right when the
//! mistake is `none`.

mod knight;
mod queens;
mod robot;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    match arguments[1].as_str() {
        "knight" => knight::solve(&words, &arguments[2]),
        "robot" => robot::solve(&words, &arguments[2]),
        _ => queens::solve(words[0].parse().unwrap(), &arguments[2]),
    }
}
