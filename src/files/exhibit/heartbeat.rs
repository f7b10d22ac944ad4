//! The game's side of supervision: it shows that it is alive, and ends with its supervisor.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{process, thread};

/// The line on standard output that says that a frame was drawn.
pub const HEARTBEAT: &str = "heartbeat";
/// The line after which the supervisor starts the game no more.
pub const STAFF_QUIT: &str = "the staff quit";
const INTERVAL: Duration = Duration::from_millis(500);

static IS_SUPERVISED: AtomicBool = AtomicBool::new(false);

/// Tells the supervisor that frames are still being drawn. Without one, it does nothing.
#[derive(Debug, Default)]
pub struct Heartbeat {
    last: Option<Instant>,
}

impl Heartbeat {
    /// Makes this process a supervisor's child, which ends as soon as the supervisor has gone.
    pub fn attach() {
        IS_SUPERVISED.store(true, Ordering::Relaxed);
        // The supervisor never writes, so this read ends only when the supervisor does.
        thread::spawn(|| {
            io::copy(&mut io::stdin(), &mut io::sink()).ok();
            process::exit(0);
        });
    }

    /// Call it before exiting. Any other end of the game is a fault, and it is started again.
    pub fn report_staff_quit() {
        if IS_SUPERVISED.load(Ordering::Relaxed) {
            writeln!(io::stdout(), "{STAFF_QUIT}").ok();
        }
    }

    /// Call it every frame, and at least once a second.
    pub fn beat(&mut self) {
        let is_due = self.last.is_none_or(|last| last.elapsed() >= INTERVAL);
        if is_due && IS_SUPERVISED.load(Ordering::Relaxed) {
            self.last = Some(Instant::now());
            writeln!(io::stdout(), "{HEARTBEAT}").ok();
        }
    }
}
