//! A stream that ends after a timeout, even if its writer keeps it open.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

pub struct WithTimeout {
    chunks: Receiver<Vec<u8>>,
    /// What is left of the last chunk.
    chunk: io::Cursor<Vec<u8>>,
    deadline: Instant,
}

impl WithTimeout {
    pub fn new(mut stream: impl Read + Send + 'static, timeout: Duration) -> Self {
        // A read has no timeout, so a thread does it, and we stop waiting for that thread.
        let (sender, chunks) = mpsc::sync_channel(1);
        let _ = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        Self { chunks, chunk: io::Cursor::default(), deadline: Instant::now() + timeout }
    }
}

impl Read for WithTimeout {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.chunk.read(buffer)?;
        if count > 0 {
            return Ok(count);
        }
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        // After the timeout the chunk is empty, and reading nothing means the end.
        self.chunk = io::Cursor::new(self.chunks.recv_timeout(time_left).unwrap_or_default());
        self.chunk.read(buffer)
    }
}
