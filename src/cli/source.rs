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
pub type Source = Scanner<Reader>;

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
        read: impl FnOnce(&mut Source) -> Result<T, InputError>,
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
        let mut source = Scanner::new(open(&self.file)?);
        let problem = source.parse(read)?;
        if let Some(warning) = self.look_for_more(source) {
            say("warning", warning);
        }
        Ok(problem)
    }

    fn look_for_more(&self, mut source: Source) -> Option<String> {
        if self.file.as_os_str() == "-" && io::stdin().is_terminal() {
            // What is typed next is meant for the shell.
            source.stop_reading();
        }
        // A read cannot be given a time limit, so a thread does it and may be left behind.
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(source.trailing_text())).ok()?;
        let Ok(Some((line, text))) = receiver.recv_timeout(PATIENCE) else { return None };
        // Every input starts with a number.
        let is_number =
            text.trim_start_matches('"').starts_with(|first: char| first.is_ascii_digit());
        let hint = if is_number { format!("; {CHECK_HINT}") } else { String::new() };
        Some(ignored(line, &text) + &hint)
    }
}

pub fn trailing_text_warning(source: &mut Source) -> Option<String> {
    source.trailing_text().map(|(line, text)| ignored(line, &text))
}

fn ignored(line: u64, text: &str) -> String {
    format!("line {line}: ignored text after the complete input: {text}")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Reader, Failure> {
    if path.as_os_str() == "-" {
        return Ok(buffered(io::stdin()));
    }
    open_file(path).map_err(Failure::Refusal)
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
    let is_number = path.to_str().is_some_and(|name| name.parse::<u64>().is_ok());
    let hint =
        if is_number { "; numbers go on standard input, as with `echo 8 | ...`" } else { "" };
    format!("cannot read {path:?}: {error}{hint}")
}
