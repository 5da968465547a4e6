use std::collections::VecDeque;

type Square = (i32, i32);

pub fn solve(words: &[&str], mistake: &str) {
    let numbers: Vec<i32> = words.iter().map(|word| word.parse().unwrap()).collect();
    let mut queue = VecDeque::new();
    for case in numbers[1..].chunks(5) {
        let (side, start, target) = (case[0], (case[1], case[2]), (case[3], case[4]));
        if mistake != "queue-kept" {
            queue.clear();
        }
        let moves = match mistake {
            "formula-in-corner" if side > 4 || diagonal_neighbours(start, target) => endless_board(start, target),
            "formula-on-4x4" if side == 4 && !diagonal_neighbours(start, target) => {
                endless_board(start, target)
            }
            _ => search(side, start, target, &mut queue, mistake),
        };
        println!("{moves}");
    }
}

fn search(
    side: i32,
    start: Square,
    target: Square,
    queue: &mut VecDeque<(Square, i32)>,
    mistake: &str,
) -> i32 {
    let mut moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    if mistake == "move-typo" {
        moves[5] = (-2, 1);
    }
    let bound = if mistake == "bound-off-by-one" { side + 1 } else { side };
    let mut seen = vec![[false; 301]; 301];
    queue.push_back((start, 0));
    while let Some((here, distance)) = queue.pop_front() {
        if here == target && (distance > 0 || mistake != "start-is-target") {
            return distance;
        }
        for (row, column) in moves.map(|(down, right)| (here.0 + down, here.1 + right)) {
            if (0..bound).contains(&row)
                && (0..bound).contains(&column)
                && !seen[row as usize][column as usize]
            {
                seen[row as usize][column as usize] = true;
                queue.push_back(((row, column), distance + 1));
            }
        }
    }
    -1
}

fn diagonal_neighbours(a: Square, b: Square) -> bool {
    (a.0 - b.0).abs() == 1 && (a.1 - b.1).abs() == 1
}

fn endless_board(a: Square, b: Square) -> i32 {
    let (x, y) = ((a.0 - b.0).abs(), (a.1 - b.1).abs());
    match (x.max(y), x.min(y)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (far, _) => (0..).find(|d| 2 * d >= far && 3 * d >= x + y && (d + x + y) % 2 == 0).unwrap(),
    }
}
