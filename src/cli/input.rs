//! Where input comes from: a file or standard input.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use boardsolve::InputError;
use boardsolve::internal::{Decoder, ENCODING_HINT, MAX_BYTES, Scanner, is_undecoded};

use super::output::{Failure, say};

/// How long a stream gets, after a complete input, to end or to show more text.
const PATIENCE: Duration = Duration::from_millis(200);

const CHECK_HINT: &str = "to solve several inputs, use `boardsolve check`";

type Reader = BufReader<Box<dyn Read + Send>>;
pub type Tokens = Scanner<Reader>;

#[derive(clap::Args)]
pub struct Input {
    /// The input file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// These are only taken to be refused with a hint.
    #[arg(hide = true)]
    more: Vec<PathBuf>,
}

impl Input {
    /// Reads one problem, and warns if text follows it.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        if let Some(second) = self.more.first() {
            return Err(Failure::usage(format!("{second:?} is a second input; {CHECK_HINT}")));
        }
        if self.file.is_dir() {
            let folder = &self.file;
            return Err(Failure::refusal(format!(
                "cannot read {folder:?}: it is a folder; {CHECK_HINT}"
            )));
        }
        let mut tokens = Scanner::new(open(&self.file)?);
        let problem = tokens.parse(read)?;
        if let Some((line, text)) = self.trailing_text(tokens)? {
            // Every input starts with a number.
            let is_number =
                text.trim_start_matches('"').starts_with(|first: char| first.is_ascii_digit());
            let hint = if is_number { format!("; {CHECK_HINT}") } else { String::new() };
            say("warning", ignored(line, &text) + &hint);
        }
        Ok(problem)
    }

    fn trailing_text(&self, mut tokens: Tokens) -> Result<Option<(u64, String)>, InputError> {
        let is_stdin = self.file.as_os_str() == "-";
        let path = if is_stdin { Path::new("/dev/stdin") } else { &self.file };
        if is_stdin && io::stdin().is_terminal() {
            // What is typed next is meant for the shell.
            tokens.stop_reading();
        } else if !path.is_file() {
            // A read cannot be given a time limit, so a thread does it and may be left behind.
            let (sender, receiver) = mpsc::channel();
            let _ = thread::Builder::new().spawn(move || sender.send(tokens.trailing_text()));
            return receiver.recv_timeout(PATIENCE).unwrap_or(Ok(None));
        }
        tokens.trailing_text()
    }
}

/// Reads the one problem in a case's file. A warning comes with it if text follows.
pub fn read_case<T>(
    file: Reader,
    read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
) -> Result<(T, Option<String>), InputError> {
    let mut tokens = Scanner::new(file);
    let problem = tokens.parse(read)?;
    let warning = tokens.trailing_text()?.map(|(line, text)| ignored(line, &text));
    Ok((problem, warning))
}

fn ignored(line: u64, text: &str) -> String {
    format!("line {line}: ignored text after the complete input: {text}")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Reader, Failure> {
    if path.as_os_str() == "-" {
        return Ok(buffered(io::stdin()));
    }
    let is_number = path.to_str().is_some_and(|name| name.parse::<u64>().is_ok());
    let hint =
        if is_number { "; numbers go on standard input, as with `echo 8 | ...`" } else { "" };
    open_file(path).map_err(|message| Failure::Refusal(message + hint))
}

pub fn open_file(path: &Path) -> Result<Reader, String> {
    File::open(path).map(buffered).map_err(|error| unreadable(path, &error))
}

fn buffered(reader: impl Read + Send + 'static) -> Reader {
    BufReader::with_capacity(1 << 15, Box::new(reader))
}

/// An expected output, decoded as an input is.
pub fn read_expected(path: &Path) -> Result<String, String> {
    let reader = open_file(path)?.take(MAX_BYTES);
    let text = Decoder::new(reader).into_text().map_err(|error| unreadable(path, &error))?;
    if is_undecoded(&text) {
        return Err(format!("cannot read {path:?}: {ENCODING_HINT}"));
    }
    Ok(text)
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("cannot read {path:?}: {error}")
}
