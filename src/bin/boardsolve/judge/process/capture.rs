//! Collects what a program prints, in limited memory.
//!
//! `tests/runner/` includes this file, so it must import nothing else from here.

use std::io::{self, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// If a stream is too long, we keep its beginning and this many bytes of its end.
const TAIL: usize = 1 << 12;

/// What a program printed on one stream.
#[derive(Clone, Default)]
pub struct Captured {
    /// If the stream was too long, its middle is cut out of this.
    pub text: String,
    pub cut: Cut,
}

/// How much was cut out of a text.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    pub bytes: usize,
    pub lines: usize,
}

impl Captured {
    /// The length of the whole stream.
    pub fn bytes(&self) -> usize {
        self.text.len() + self.cut.bytes
    }
}

/// A stream that a thread is reading, so that the program never waits for us.
pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    limit: usize,
    ended: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    cut: Cut,
}

impl Capture {
    pub fn start(mut stream: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let (sender, ended) = mpsc::channel();
        let capture = Self { kept: Arc::default(), limit, ended };
        let shared = Arc::clone(&capture.kept);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                lock(&shared).add(&buffer[..count], limit);
            }
            sender.send(())
        })?;
        Ok(capture)
    }

    pub fn is_over_limit(&self) -> bool {
        lock(&self.kept).bytes.len() > self.limit
    }

    /// The wait has a timeout, in case a process that could not be stopped holds the stream open.
    pub fn finish(&self) -> Captured {
        // On a busy machine, many short waits last longer, so the reader still gets its turn.
        for _ in 0..100 {
            if self.ended.recv_timeout(Duration::from_millis(10)) != Err(RecvTimeoutError::Timeout)
            {
                break;
            }
        }
        let kept = lock(&self.kept);
        Captured { text: String::from_utf8_lossy(&kept.bytes).into_owned(), cut: kept.cut }
    }
}

impl Kept {
    fn add(&mut self, bytes: &[u8], limit: usize) {
        self.bytes.extend(bytes);
        if self.bytes.len() > limit + TAIL {
            let middle = limit..self.bytes.len() - TAIL;
            self.cut.bytes += middle.len();
            self.cut.lines += self.bytes.drain(middle).filter(|&byte| byte == b'\n').count();
        }
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
