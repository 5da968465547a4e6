//! Where input comes from: a file or standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use boardsolve::InputError;
use boardsolve::internal::{CHECK_HINT, Note, Scanner, quote};

use super::output::warn;
use super::timeout::Stream;
use crate::failure::Failure;
use crate::text::quote_path;

/// After a complete input, we wait this long for a pipe or a terminal to end, or to send more text.
const TIMEOUT: Duration = Duration::from_millis(200);

type Reader = BufReader<Stream>;
pub type Tokens = Scanner<Reader>;

#[derive(clap::Args)]
pub struct Input {
    /// The input file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Further files are parsed only so that the error can give a hint.
    #[arg(hide = true)]
    more: Vec<PathBuf>,
}

impl Input {
    /// Reads one problem, and warns if a note follows it.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&mut Tokens) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        if let Some(second) = self.more.first() {
            let name = quote_path(second);
            return Err(Failure::Usage(format!("{name} is a second input; {CHECK_HINT}")));
        }
        if self.file.is_dir() {
            let cause = format!("it is a folder; {CHECK_HINT}");
            return Err(Failure::Input(unreadable(&self.file, cause)));
        }
        let mut tokens = Scanner::new(open(&self.file)?);
        let problem = tokens.parse(read)?;
        self.limit_the_wait(tokens.reader_mut().get_mut());
        if let Some(note) = tokens.finish()? {
            // Every input starts with a number.
            let is_number = note.text.starts_with(|first: char| first.is_ascii_digit());
            let hint = if is_number { format!("; {CHECK_HINT}") } else { String::new() };
            warn(ignored(&note) + &hint);
        }
        Ok(problem)
    }

    /// Only a file is sure to end. A terminal waits for Ctrl-D, and an IDE's console never closes.
    fn limit_the_wait(&self, stream: &mut Stream) {
        let path = if stream.file.is_none() { Path::new("/dev/stdin") } else { &self.file };
        if !path.is_file() {
            stream.deadline = Some(Instant::now() + TIMEOUT);
        }
    }
}

pub fn ignored(Note { line, text }: &Note) -> String {
    format!("line {line}: ignored text after the complete input: {}", quote(text))
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Reader, Failure> {
    if path.as_os_str() == "-" {
        return Ok(buffered(None));
    }
    let is_number = path.to_str().is_some_and(|name| name.parse::<u64>().is_ok());
    let hint =
        if is_number { "; numbers go on standard input, as with `echo 8 | ...`" } else { "" };
    open_file(path).map_err(|error| Failure::Input(unreadable(path, error) + hint))
}

pub fn open_file(path: &Path) -> io::Result<Reader> {
    Ok(buffered(Some(File::open(path)?)))
}

/// A read this large bypasses the buffer of `io::stdin`, in which a wait would not see the text.
fn buffered(file: Option<File>) -> Reader {
    BufReader::with_capacity(1 << 15, Stream { file, deadline: None })
}

pub fn unreadable(path: &Path, error: impl Display) -> String {
    format!("cannot read {}: {error}", quote_path(path))
}
