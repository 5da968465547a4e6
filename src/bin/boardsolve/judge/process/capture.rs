//! Collects what a program prints, in limited memory.
//!
//! `tests/runner/` includes this file, so it must import nothing else from here.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

/// If a stream is too long, we keep its beginning and this many bytes of its end.
const TAIL: usize = 1 << 12;

/// A stream that a thread is reading, so that the program never waits for us.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    ended: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(mut stream: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let (sender, ended) = mpsc::channel();
        let capture = Self { bytes: Arc::default(), limit, ended };
        let shared = Arc::clone(&capture.bytes);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                let mut bytes = lock(&shared);
                bytes.extend(&buffer[..count]);
                let length = bytes.len();
                if length > limit + TAIL {
                    bytes.drain(limit..length - TAIL);
                }
            }
            sender.send(())
        })?;
        Ok(capture)
    }

    pub fn is_over_limit(&self) -> bool {
        lock(&self.bytes).len() > self.limit
    }

    /// The wait has a timeout, in case a process that could not be stopped holds the stream open.
    pub fn finish(&self) -> String {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        String::from_utf8_lossy(&lock(&self.bytes)).into_owned()
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
