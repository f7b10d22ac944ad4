//! Keeps the exhibit running: starts the game as a child, and again after a crash or a hang.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::files::exhibit::BEAT;
use crate::files::exhibit::Log;

/// How often a silent child is looked at.
const TICK: Duration = Duration::from_millis(100);
/// How long the last words of a child that has ended may take to arrive.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// A longer line is split, so that the supervisor's memory is bounded whatever the child prints.
const LINE_BYTES: u64 = 4096;
const QUEUED_LINES: usize = 64;

/// How long the supervisor waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For the first heartbeat, which comes after the scene is built.
    pub start: Duration,
    /// Between heartbeats.
    pub silence: Duration,
    /// Before a restart. It doubles each time that the game fails again soon.
    pub first_pause: Duration,
    pub longest_pause: Duration,
    /// A run of this length makes the next pause the first again.
    pub steady_run: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            start: Duration::from_secs(90),
            silence: Duration::from_secs(20),
            first_pause: Duration::from_secs(1),
            longest_pause: Duration::from_secs(60),
            steady_run: Duration::from_secs(120),
        }
    }
}

/// Why the supervisor stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The game ended of its own accord, which only the staff can make it do.
    Quit,
    /// The very first start was refused with a message, so trying again would not help.
    CannotStart,
}

/// Runs `game` until the staff quit it.
pub fn supervise(game: &mut Command, log: &Log, patience: Patience) -> io::Result<End> {
    game.stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut pause = patience.first_pause;
    let mut is_first = true;
    loop {
        let started = Instant::now();
        let failure = match game.spawn().and_then(|child| watch(child, log, patience)) {
            Ok(Run::Ended { status, .. }) if status.success() => {
                log.note("the staff quit");
                return Ok(End::Quit);
            }
            Ok(Run::Ended { status, has_beaten }) => {
                if is_first && !has_beaten && status.code() == Some(1) {
                    return Ok(End::CannotStart);
                }
                format!("the game stopped ({status})")
            }
            Ok(Run::Hung) => "the game froze, and was ended".to_owned(),
            Err(error) if is_first => return Err(error),
            Err(error) => format!("the game could not be started ({error})"),
        };
        is_first = false;
        if started.elapsed() >= patience.steady_run {
            pause = patience.first_pause;
        }
        log.tell(&format!("{failure}; restarting in {pause:?}"));
        thread::sleep(pause);
        pause = patience.longest_pause.min(2 * pause);
    }
}

enum Run {
    Ended {
        status: ExitStatus,
        has_beaten: bool,
    },
    Hung,
}

/// Follows one child to its end. Its standard input stays open until then: see `Heartbeat`.
fn watch(mut child: Child, log: &Log, patience: Patience) -> io::Result<Run> {
    log.note(&format!("started the game as process {}", child.id()));
    let lines = output_of(&mut child);
    let mut has_beaten = false;
    let mut time_left = patience.start;
    let status = loop {
        let waiting = Instant::now();
        match lines.recv_timeout(TICK) {
            Ok(line) if line == BEAT => (has_beaten, time_left) = (true, patience.silence),
            Ok(line) => log.tell(&line),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK),
        }
        if let Some(status) = child.try_wait()? {
            break Some(status);
        }
        // Time in which the supervisor was stopped too, as on a sleeping machine, does not count.
        time_left = time_left.saturating_sub(waiting.elapsed().min(TICK));
        if time_left.is_zero() {
            child.kill()?;
            child.wait()?;
            break None;
        }
    };
    while let Ok(line) = lines.recv_timeout(LAST_WORDS) {
        if line == BEAT {
            has_beaten = true;
        } else {
            log.tell(&line);
        }
    }
    Ok(status.map_or(Run::Hung, |status| Run::Ended { status, has_beaten }))
}

/// The lines of both output streams, as they come.
fn output_of(child: &mut Child) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(QUEUED_LINES);
    if let Some((out, err)) = child.stdout.take().zip(child.stderr.take()) {
        forward(out, sender.clone());
        forward(err, sender);
    }
    lines
}

fn forward(stream: impl Read + Send + 'static, lines: SyncSender<String>) {
    thread::spawn(move || {
        let mut stream = BufReader::new(stream);
        let mut line = Vec::new();
        while let Ok(1..) = stream
            .by_ref()
            .take(LINE_BYTES)
            .read_until(b'\n', &mut line)
        {
            let text = String::from_utf8_lossy(&line).trim_end().to_owned();
            if !text.is_empty() && lines.send(text).is_err() {
                return;
            }
            line.clear();
        }
    });
}
