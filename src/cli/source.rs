//! Where input comes from: a file, a pipe or a terminal.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use boardsolve::InputError;
use boardsolve::input::Scanner;

use super::output::{Failure, say};

/// How long a pipe gets, after a complete input, to end or to show more text.
const PATIENCE: Duration = Duration::from_millis(200);

pub type Reader = BufReader<Box<dyn Read + Send>>;

#[derive(clap::Args)]
pub struct Input {
    /// The input file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub enum Kind {
    File,
    Pipe,
    Terminal,
}

impl Input {
    /// Reads one problem, and warns if text follows it.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&mut Scanner<Reader>) -> Result<T, InputError>,
    ) -> Result<T, Failure> {
        let (reader, kind) = open(&self.file)?;
        let mut scanner = Scanner::new(reader);
        let problem = scanner.parse(read)?;
        let trailing = match kind {
            Kind::File => scanner.trailing_text(true),
            Kind::Terminal => scanner.trailing_text(false),
            Kind::Pipe => {
                // A read cannot be given a time limit, so a thread does it and may be left behind.
                let (sender, receiver) = mpsc::channel();
                let _ =
                    thread::Builder::new().spawn(move || sender.send(scanner.trailing_text(true)));
                receiver.recv_timeout(PATIENCE).unwrap_or_default()
            }
        };
        if let Some((line, text)) = trailing {
            say(
                "warning",
                format_args!("line {line}: ignored text after the complete input: {text}"),
            );
        }
        Ok(problem)
    }
}

pub fn open(path: &Path) -> Result<(Reader, Kind), Failure> {
    let (reader, kind): (Box<dyn Read + Send>, _) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), stdin_kind())
    } else {
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        if path.is_dir() {
            return Err(unreadable(path, &io::ErrorKind::IsADirectory.into()));
        }
        let kind = kind_of(&file);
        (Box::new(file), kind)
    };
    Ok((BufReader::with_capacity(1 << 15, reader), kind))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let is_number = path.to_str().is_some_and(|name| name.parse::<u64>().is_ok());
    let hint =
        if is_number { "; numbers go on standard input, as with `echo 8 | ...`" } else { "" };
    Failure::refusal(format_args!("cannot read {path:?}: {error}{hint}"))
}

fn kind_of(file: &File) -> Kind {
    match file.metadata() {
        Ok(metadata) if metadata.is_file() => Kind::File,
        _ if file.is_terminal() => Kind::Terminal,
        _ => Kind::Pipe,
    }
}

fn stdin_kind() -> Kind {
    #[cfg(unix)]
    if let Ok(handle) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return kind_of(&handle.into());
    }
    if io::stdin().is_terminal() { Kind::Terminal } else { Kind::Pipe }
}
