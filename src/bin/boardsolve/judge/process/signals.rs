//! Signals such as Ctrl-C. They only set a flag, so that we can clean up before they take effect.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use crate::failure::Failure;

/// The signal that has not been handled yet, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn watch(signal: i32) -> io::Result<()> {
    signal_hook::flag::register_usize(signal, Arc::clone(&PENDING), signal as usize).map(drop)
}

pub fn is_pending() -> bool {
    PENDING.load(Ordering::Relaxed) != 0
}

/// Pauses for Ctrl-Z. Any other signal ends the judging.
pub fn handle() -> Result<(), Failure> {
    match PENDING.swap(0, Ordering::Relaxed) as i32 {
        0 => Ok(()),
        #[cfg(unix)]
        signal @ signal_hook::consts::SIGTSTP => {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            Ok(())
        }
        signal => Err(Failure::Signal(signal)),
    }
}
