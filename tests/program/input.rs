//! Input as people save, paste and type it, and input that is wrong.

use std::io::{self, BufReader, Read};

use crate::common::{answer, assert_has, refusal, run};
use boardsolve::internal::{Limit, Random, Scanner, knight, queens, robot};

const SAMPLES: [(&str, &str, &str); 3] = [
    ("knight", "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n", "5\n28\n"),
    ("robot", "4 5\n1 2\n2 5\n#.###\n####.\n#..##\n#..##\n", "2\n"),
    ("queens", "10\n", "724\n"),
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn spellings(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let full_width = |c| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        _ => c,
    };
    let texts = [
        crlf.clone(),
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        text.replace('\n', " "),
        format!("\n\n  {}", text.replace('\n', " \n\n\t")),
        format!("{text}\x1a"),
        format!("{}\x1a", text.trim_end()),
        format!("\u{feff}{text}"),
        text.replace(' ', "\u{a0}"),
        text.chars().flat_map(|c| [c, '\u{200b}']).collect(),
        text.chars().map(full_width).collect(),
        text.replace('.', "。").replace(' ', "、"),
        text.replace(' ', ", "),
        text.replace(' ', ","),
        text.replace('#', "# ").replace('.', ". "),
        text.lines().map(|line| format!("[“{line}”], ")).collect(),
    ];
    let wide = [
        utf16(&crlf, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        [utf16(text, u16::to_le_bytes), vec![0x1a]].concat(),
    ];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}

#[test]
fn every_spelling_gives_the_clean_answer() {
    for (problem, text, expected) in SAMPLES {
        for spelling in spellings(text) {
            assert_eq!(answer(problem, &spelling), expected, "{}", spelling.escape_ascii());
        }
    }
}

#[test]
fn a_number_may_have_a_plus_sign_or_leading_zeros() {
    assert_eq!(answer("knight", "+1 +8 0000000 00000000 0000000000000000000000007 0\n\n\n"), "5\n");
}

#[test]
fn commas_that_cannot_group_thousands_separate() {
    assert_eq!(answer("knight", "2,2000,0,100\n1000,100\n8,0,0,7,0"), "500\n5\n");
}

#[test]
fn an_argument_list_may_be_wrapped() {
    let list = "4, 4, {2, 1}, {4, 4},\n{\"#...\", \".##.\",\n '...#', '..#.'}\n";
    assert_eq!(answer("robot", list), "1\n");
}

#[test]
fn a_maze_may_be_a_list_of_lists() {
    for list in [
        "2, 3, [1, 1], [2, 3], [['.', '#', '#'], ['#', '#', '.']]",
        "[2,3,[1,1],[2,3],[[\".\",\"#\",\"#\"],[\"#\",\"#\",\".\"]]]",
        "2 3\n1 1\n2 3\n[\n [\n  '.',\n  '#',\n  '#'\n ],\n [\n  '#',\n  '#',\n  '.'\n ]\n]\n",
        "2, 3, {1, 1}, {2, 3}, {{'.', '#', '#'},\n {'#', '#', '.'}}",
        "2 3 1 1 2 3 [['.##'], ['##.']]",
        "3, 1, (1, 1), (3, 1), (('.',), ('#',), ('.',))",
        "3, 1, [1, 1], [3, 1], ['.', '#', '.']",
    ] {
        assert_eq!(answer("robot", list), "1\n", "{list}");
    }
}

#[test]
fn spaces_that_cannot_group_thousands_separate() {
    assert_eq!(answer("knight", "1\n300\n100\u{a0}200\n101\u{202f}\u{202f}202"), "1\n");
    assert_eq!(answer("knight", "1\u{2009}8\u{2009}0\u{2009}0\u{202f}7\u{202f}0"), "5\n");
}

#[test]
fn text_after_the_input_gets_a_warning_with_its_line() {
    for (problem, text, expected) in SAMPLES {
        let line = text.lines().count();
        for (input, line) in [
            (format!("{text}\nnote \x1b[2J"), line + 2),
            (format!("{} note", text.trim_end()), line),
        ] {
            let run = run(problem, input);
            assert_eq!((run.code, run.stdout.as_str()), (Some(0), expected));
            assert_has(&run.stderr, &[&format!("warning: line {line}:"), "note"]);
            assert!(!run.stderr.contains('\x1b'));
        }
    }
}

#[test]
fn an_input_that_goes_on_is_refused_in_every_spelling() {
    for (problem, text, hint) in [
        ("robot", "2 3\n1 1\n1 3\n.#.\n.#.\n...\n", "H is 2, and may be too small"),
        ("robot", "1 3\n1 1\n1 3\n.#.\n.#.\n...\n", "H is 1, and may be too small"),
        ("knight", "1\n8\n0 0\n7 0\n100\n0 0\n30 50\n", "T is 1, and may be too small"),
        ("queens", "1\n8\n", "N alone"),
    ] {
        for spelling in spellings(text) {
            assert_has(&refusal(problem, spelling), &["expected the end of the input", hint]);
        }
    }
    for (problem, input, line) in [
        ("robot", "2 3\n1 1\n1 3\n.#.\n.#.\n\n... // the last row\n", 7),
        ("robot", "2, 3, {1, 1}, {1, 3}, {\".#.\",\n\".#.\", \"...\"}", 2),
        ("robot", "1 2 1 1 1 2 [['.', '.'],\n[\n'#',\n'.'\n]]", 3),
        ("robot", "1, 1, [1, 1], [1, 1], ['.', '#']", 1),
        ("robot", "1 2 1 1 1 2 .. ## ..", 1),
        ("robot", "1 2\n1 1\n1 2\n..\n##\nnote", 5),
        ("knight", "0\n8\n0 0\n7 0\n", 2),
        ("knight", "1\n8\n0 0\n7 0\n1,000\n0 0\n7 0\n", 5),
        ("knight", "1\n3\n0 0\n1 1\n-1\n", 5),
        ("queens", &format!("8 +{}", "9".repeat(60)), 1),
    ] {
        assert_has(&refusal(problem, input), &[&format!("line {line}: expected the end")]);
    }
}

#[test]
fn an_input_that_goes_on_is_refused_by_every_format_and_method_and_by_the_library() {
    let maze = "2 3\n1 1\n1 3\n.#.\n.#.\n...\n";
    for (problem, input) in [("knight", "0 8 0 0 7 0"), ("robot", maze), ("queens", "1 8")] {
        for method in ["fast", "textbook"] {
            for format in ["answer", "board", "table", "json", "svg"] {
                refusal(&format!("{problem} --method {method} --format {format}"), input);
            }
        }
    }
    let parse = str::parse::<boardsolve::robot::Maze>;
    assert_has(&parse(maze).unwrap_err().to_string(), &["line 6", "H is 2"]);
    assert_eq!(parse("1 2 1 1 1 2 .. // a note").unwrap().width(), 2);
}

#[test]
fn text_that_the_input_could_not_go_on_with_is_a_note() {
    let maze = "2 3\n1 1\n1 3\n.#.\n.#.\n";
    for (problem, input, note, expected) in [
        ("robot", maze, "1\n\n4 4\n", "1\n"),
        ("robot", maze, "#\n#\n# from the editorial\n", "1\n"),
        ("robot", maze, "##########\n", "1\n"),
        ("robot", maze, "### Sample Output\n1\n", "1\n"),
        ("robot", "1 1 1 1 1 1\n.\n", "# sample 1\n", "0\n"),
        ("robot", maze, "...and so on\n", "1\n"),
        ("knight", "1 8 0 0 7 0\n", "answer: 5\n", "5\n"),
        ("queens", "8 ", "// sample\n", "92\n"),
        ("queens", "8\n", "1st sample\n", "92\n"),
        ("queens", "8\n", "- a list\n", "92\n"),
    ] {
        let run = run(problem, format!("{input}{note}"));
        assert_eq!((run.code, run.stdout.as_str()), (Some(0), expected), "{note}");
        assert_has(&run.stderr, &["warning:", note.lines().next().unwrap()]);
    }
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    let long = "9".repeat(60);
    let endless = "0".repeat(70_000) + "8";
    let cases: &[(&str, &str, &[&str])] = &[
        ("queens", "", &["line 1:", "empty"]),
        ("queens", "eight\n", &["line 1:", "expected N", "found \"eight\""]),
        ("queens", "예제 입력 1\n8\n", &["line 1:", "\"예제\""]),
        ("queens", "\r\n\r\n-8", &["line 3:", "1 to 30"]),
        ("queens", "\r\r8.5", &["line 3:"]),
        ("queens", "0", &["1 to 30"]),
        ("queens", "31", &["1 to 30"]),
        ("queens", &long, &["999\"..."]),
        ("queens", "18446744073709551624", &["1 to 30"]),
        ("queens", &endless, &["without a space"]),
        ("queens", "\x1b[2J\u{202e}", &["\\u{1b}"]),
        ("queens", "8\0\n\0", &["byte order mark"]),
        ("queens --method textbook", "19", &["1 to 18", "textbook"]),
        ("queens --method scan", "18", &["1 to 17", "scan"]),
        ("knight", "2\n8\n0 0\n7 0\n", &["line 4, case 2:", "end of the input"]),
        ("knight", "1\n8\n1 1\n8 8\n", &["line 4, case 1:", "count from 0"]),
        ("knight", "1\n0\n0 0\n0 0\n", &["line 2, case 1:", "side"]),
        ("knight", "2\n8\n0 0\n7 0\n8\n0 O\n7 0\n", &["line 6, case 2:", "start's column"]),
        ("knight", "10000001\n8\n0 0\n7 0\n", &["line 1:", "10000000"]),
        (
            "knight",
            "1\n1,000\n0 0\n7 0\n",
            &["line 2, case 1:", "\"1,000\"", "remove it, or put a space"],
        ),
        ("knight", "1\n1'000\n0 0\n7 0\n", &["line 2, case 1:", "thousands"]),
        (
            "knight",
            "1\n10\u{202f}000\n0 0\n1 1\n",
            &["line 2, case 1:", "\"10 000\"", "thin space"],
        ),
        ("knight", "1\n1\u{2009}500\n0 0\n1 1\n", &["line 2, case 1:", "thousands"]),
        ("knight", "1\n10\u{a0}000\n0 0\n1 1\n", &["line 2, case 1:", "no-break space"]),
        ("knight", "1\n100000\n10\u{a0}500 0\n7 0\n", &["line 3:", "\"10 500\"", "no-break space"]),
        ("knight", "1\n10\u{2005}000\n0 0\n1 1\n", &["line 2, case 1:", "thin space"]),
        ("robot", "2 2 1 1 2 2 [['.', '#', '#'], ['.']]", &["line 1:", "row 1", "length 3"]),
        ("robot", "2 2 1 1 2 2 [['.'], ['#', '#', '.']]", &["line 1:", "row 1", "length 1"]),
        ("robot", "3 1 1 1 3 1 [['.', '#'], ['.']]", &["line 1:", "row 1", "length 2"]),
        ("knight --method textbook", "1 5001 0 0 0 0", &["1 to 5000", "textbook"]),
        ("robot", "2 2\n0 0\n1 1\n..\n..\n", &["line 2:", "count from 1"]),
        ("robot", "2 3\n1 1\n3 2\n...\n...\n", &["line 3:", "swapped"]),
        (
            "robot",
            "2 3\n1 1\n2 2\n..\n..\n..\n",
            &["line 4:", "length 2", "H and W may be swapped"],
        ),
        ("robot", "2 2\n1 1\n2 2\n..\n...\n", &["line 5:", "length 3"]),
        ("robot", "2 2\n1 1\n2 2\n.x\n..\n", &["line 4:", "column 2 has 'x'"]),
        ("robot", "2 2\n1 1\n2 2\n..\n. 0\n", &["line 5:", "column 2 has '0'"]),
        ("robot", "2 2\n1 1\n2 2\né\n..\n", &["line 4:", "column 1 has 'é'"]),
        ("robot", "2 2\n1 1\n2 2\n. .\n. . .\n", &["line 5:", "length 3"]),
        ("robot", "2 2\n1 1\n2 2\n. . . .\n", &["line 4:", "length 4"]),
        ("robot", "2 2\n1 1\n2 2\n..\n.. #\n", &["line 5:", "length 3"]),
        ("robot", "3 1\n1 1\n3 1\n. #\n.\n", &["line 4:", "row 1", "length 2"]),
        ("robot", "3 2\n1 1\n3 2\n.. ##\n..\n", &["line 4:", "row 1", "length 4"]),
        ("robot", "3 2\n1 1\n3 2\n..\n##, ..\n", &["line 5:", "row 2", "length 4"]),
        ("robot", "3 1\n1 1\n3 1\n. # .\n. # .\n. # .\n", &["line 4:", "length 3"]),
        ("robot", "2 2\n1 1\n2 2\n.. # start\n..\n", &["line 4:", "row 1", "length 3"]),
        ("robot", "3 2\n1 1\n2 2\n..\n..\n", &["line 5:", "row 3 of 3", "end of the input"]),
        ("robot", "2 2\n1 1\n2 2\n#.\n..\n", &["line 4:", "start", "a wall"]),
        ("robot", "2 2\n1 1\n2 2\n..\n.#\n", &["line 5:", "target", "a wall"]),
        ("robot", "20001 2\n", &["line 1:", "1 to 20000"]),
        ("robot --method textbook", "6000 6000\n", &["line 1:", "25000000", "textbook"]),
    ];
    for (arguments, input, parts) in cases {
        let message = refusal(arguments, input);
        assert_has(&message, parts);
        assert!(message.len() < 250 && !message.trim_end().contains(char::is_control), "{message}");
    }
}

#[test]
fn a_heading_is_refused_in_any_encoding() {
    let korean_code_page = b"\xbf\xb9\xc1\xa6 1\n8\n".to_vec();
    for input in [korean_code_page, utf16("入力例 1\n8\n", u16::to_le_bytes)] {
        assert_has(&refusal("queens", input), &["line 1:", "expected N"]);
    }
}

/// What each of the three problems makes of an input: its value, or its error.
fn outcomes(bytes: &[u8], buffer: usize) -> [Result<String, String>; 3] {
    [0, 1, 2].map(|problem| {
        let mut scanner = Scanner::new(BufReader::with_capacity(buffer, bytes));
        let mut text = String::new();
        let parsed = scanner.parse(|input| match problem {
            0 => knight::read(
                input,
                Limit { max: boardsolve::knight::MAX_SIDE, reason: "" },
                |case| {
                    text += &format!("{case} {:?}", case.fewest_moves());
                    Ok(())
                },
            ),
            1 => robot::read(input, robot::ANY_MAZE)
                .map(|maze| text = format!("{maze} {:?}", maze.clone().fewest_jumps())),
            _ => queens::read(input, Limit { max: 30, reason: "" })
                .map(|board| text = format!("{board:?}")),
        });
        let trailing = scanner.finish().map(|note| note.map(|note| note.line));
        let trailing = trailing.map_err(|error| error.to_string());
        parsed.map(|()| format!("{text} {trailing:?}")).map_err(|error| error.to_string())
    })
}

#[test]
fn buffer_boundaries_change_nothing() {
    let faulty = [
        "1\n8\n0 0\n\n😀 0\n",
        "1\n1,000\n",
        "1 2\n1 1\n1 2\n.. #\n",
        "1 3\n1 1\n1 2\n...\n.#.\n",
        "8\n\nnote\n",
        "8\n12th\n",
    ];
    for text in SAMPLES.map(|sample| sample.1).into_iter().chain(faulty) {
        for spelling in spellings(text) {
            let whole = outcomes(&spelling, 4096);
            for buffer in 1..=13 {
                assert_eq!(
                    outcomes(&spelling, buffer),
                    whole,
                    "{buffer}: {}",
                    spelling.escape_ascii()
                );
            }
        }
    }
}

#[test]
fn damaged_and_random_bytes_give_an_answer_or_a_clean_error() {
    let mut random = Random::new(1);
    let valid: Vec<_> = SAMPLES.iter().flat_map(|sample| spellings(sample.1)).collect();
    let (mut answered, mut refused) = (0, 0);
    for round in 0..30_000 {
        let mut bytes = valid[round % valid.len()].clone();
        if round % 10 == 0 {
            bytes.fill_with(|| random.bits() as u8);
        }
        for _ in 0..random.within(1..=3) {
            let at = random.within(0..=bytes.len());
            let any = random.bits() as u8;
            match random.below(4) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, any),
                2 => bytes.insert(at, random.pick(b"0189#., \r\n")),
                _ => drop(bytes.drain(at..bytes.len().min(at + 2))),
            }
        }
        let whole = outcomes(&bytes, 4096);
        assert_eq!(outcomes(&bytes, random.within(1..=12)), whole, "{}", bytes.escape_ascii());
        for outcome in whole {
            match outcome {
                Ok(_) => answered += 1,
                Err(message) => {
                    assert!(
                        message.starts_with("line ") && !message.contains(char::is_control),
                        "{message}"
                    );
                    refused += 1;
                }
            }
        }
    }
    assert!(answered > 5000 && refused > 5000, "{answered} {refused}");
}

#[test]
fn endless_streams_end() {
    let endless = |start: &'static str, byte| {
        Scanner::new(BufReader::new(start.as_bytes().chain(io::repeat(byte))))
    };
    for (byte, warned) in [(b' ', false), (b'\n', false), (b'y', true)] {
        let mut scanner = endless("1 1 1 1 1 1 . ", byte);
        scanner.parse(|input| robot::read(input, robot::ANY_MAZE)).unwrap();
        assert_eq!(scanner.finish().unwrap().is_some(), warned);
    }
    for (byte, cause) in [(b'\n', "512 MiB"), (b'.', "without a space")] {
        let error = endless("20000 20000 1 1 2 2 ", byte)
            .parse(|input| robot::read(input, robot::ANY_MAZE));
        assert_has(&error.unwrap_err().to_string(), &[cause]);
    }
}
