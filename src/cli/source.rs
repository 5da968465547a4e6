//! Where input comes from: a file or standard input.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use boardsolve::InputError;
use boardsolve::internal::Scanner;

use super::output::{Failure, say};

/// How long a stream gets, after a complete input, to end or to show more text.
const PATIENCE: Duration = Duration::from_millis(200);

type Reader = BufReader<Box<dyn Read + Send>>;
pub type Source = Scanner<Reader>;

#[derive(clap::Args)]
pub struct Input {
    /// The input file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl Input {
    /// Reads one problem, and warns if text follows it.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&mut Source) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let mut source = Scanner::new(open(&self.file)?);
        let problem = source.parse(read)?;
        if let Some((line, text)) = self.trailing_text(source) {
            say("warning", format!("line {line}: ignored text after the complete input: {text}"));
        }
        Ok(problem)
    }

    fn trailing_text(&self, mut source: Source) -> Option<(u64, String)> {
        if self.file.as_os_str() == "-" && io::stdin().is_terminal() {
            // What is typed next is meant for the shell.
            source.stop_reading();
        }
        // A read cannot be given a time limit, so a thread does it and may be left behind.
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(source.trailing_text())).ok()?;
        receiver.recv_timeout(PATIENCE).ok()?
    }
}

pub fn open(path: &Path) -> Result<Reader, Failure> {
    let reader: Box<dyn Read + Send> = if path.as_os_str() == "-" {
        Box::new(io::stdin())
    } else if path.is_dir() {
        return Err(unreadable(path, &io::ErrorKind::IsADirectory.into()));
    } else {
        Box::new(File::open(path).map_err(|error| unreadable(path, &error))?)
    };
    Ok(BufReader::with_capacity(1 << 15, reader))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let is_number = path.to_str().is_some_and(|name| name.parse::<u64>().is_ok());
    let hint =
        if is_number { "; numbers go on standard input, as with `echo 8 | ...`" } else { "" };
    Failure::refusal(format_args!("cannot read {path:?}: {error}{hint}"))
}
