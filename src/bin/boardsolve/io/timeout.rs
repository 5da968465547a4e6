//! A stream that can end at a deadline, even if its writer keeps it open.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, Instant};

pub struct Stream {
    /// This is `None` for standard input.
    pub file: Option<File>,
    pub deadline: Option<Instant>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let timeout = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        match (&mut self.file, timeout) {
            (Some(file), None) => file.read(buffer),
            (None, None) => io::stdin().read(buffer),
            (Some(file), Some(timeout)) => read_within(timeout, file.try_clone()?, buffer),
            (None, Some(timeout)) => read_within(timeout, io::stdin(), buffer),
        }
    }
}

/// This reads only what has arrived, because a read that waited on would take the user's next
/// command from the shell. Reading nothing means the end.
#[cfg(unix)]
fn read_within(
    timeout: Duration,
    mut source: impl Read + std::os::fd::AsFd,
    buffer: &mut [u8],
) -> io::Result<usize> {
    use rustix::event::{PollFd, PollFlags, poll};

    let mut watched = [PollFd::new(&source, PollFlags::IN)];
    poll(&mut watched, Some(&timeout.try_into().map_err(io::Error::other)?))?;
    if watched[0].revents().contains(PollFlags::IN) { source.read(buffer) } else { Ok(0) }
}

/// Safe Rust has no such wait on Windows. So a thread reads, and we stop waiting for that thread.
#[cfg(windows)]
fn read_within(
    timeout: Duration,
    mut source: impl Read + io::IsTerminal + Send + 'static,
    buffer: &mut [u8],
) -> io::Result<usize> {
    // The thread would read on, and take the user's next command from the shell.
    if source.is_terminal() {
        return Ok(0);
    }
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut chunk = vec![0; buffer.len()];
    std::thread::Builder::new().spawn(move || {
        let count = source.read(&mut chunk).unwrap_or(0);
        chunk.truncate(count);
        sender.send(chunk)
    })?;
    receiver.recv_timeout(timeout).unwrap_or_default().as_slice().read(buffer)
}
