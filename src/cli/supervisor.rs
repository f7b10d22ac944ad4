//! Keeps the exhibit running: starts the game as a child, and again after a crash or a hang.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::files::exhibit::{HEARTBEAT, Log, STAFF_QUIT};

/// How often the child is polled.
const TICK: Duration = Duration::from_millis(100);
/// How long the last output of a child that has ended may take to arrive.
const OUTPUT_DRAIN: Duration = Duration::from_secs(2);
/// A longer line is split, so that the supervisor's memory is bounded whatever the child prints.
const LINE_BYTES: u64 = 4096;
const QUEUED_LINES: usize = 64;

/// How long the supervisor waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For the first heartbeat, which comes after the scene is built.
    pub start: Duration,
    /// Between heartbeats.
    pub silence: Duration,
    /// Before a restart. It doubles each time that the game fails again soon.
    pub first_pause: Duration,
    pub longest_pause: Duration,
    /// A run of this length makes the next pause the first again.
    pub steady_run: Duration,
    /// Whether a first start that fails is tried again, as when the display is not up yet.
    pub retries_first_start: bool,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            start: Duration::from_secs(90),
            silence: Duration::from_secs(20),
            first_pause: Duration::from_secs(1),
            longest_pause: Duration::from_secs(60),
            steady_run: Duration::from_secs(120),
            retries_first_start: false,
        }
    }
}

/// Why the supervisor stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The game said that the staff asked for it.
    Quit,
    /// The very first start failed with an error message.
    CannotStart,
}

/// Runs `game` until the staff quit it.
pub fn supervise(game: &mut Command, log: &Log, timeouts: Timeouts) -> io::Result<End> {
    game.stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut pause = timeouts.first_pause;
    let mut is_first = true;
    loop {
        let started = Instant::now();
        let failure = match game.spawn().and_then(|child| watch(child, log, timeouts)) {
            Ok(run) if run.has_staff_quit => {
                log.write(STAFF_QUIT);
                return Ok(End::Quit);
            }
            Ok(run) if is_first && run.failed_to_start() && !timeouts.retries_first_start => {
                return Ok(End::CannotStart);
            }
            Ok(run) => match run.status {
                Some(status) => format!("the game stopped ({status})"),
                None => "the game froze, and was ended".to_owned(),
            },
            Err(error) if is_first => return Err(error),
            Err(error) => format!("the game could not be started ({error})"),
        };
        is_first = false;
        if started.elapsed() >= timeouts.steady_run {
            pause = timeouts.first_pause;
        }
        log.echo(&format!("{failure}; restarting in {pause:?}"));
        thread::sleep(pause);
        pause = timeouts.longest_pause.min(2 * pause);
    }
}

/// One run of the child process.
#[derive(Default)]
struct Run {
    /// `None` if it froze.
    status: Option<ExitStatus>,
    had_heartbeat: bool,
    has_staff_quit: bool,
}

impl Run {
    fn handle_line(&mut self, line: &str, log: &Log) {
        match line {
            HEARTBEAT => self.had_heartbeat = true,
            STAFF_QUIT => self.has_staff_quit = true,
            _ => log.echo(line),
        }
    }

    fn failed_to_start(&self) -> bool {
        !self.had_heartbeat && self.status.is_some_and(|status| status.code() == Some(1))
    }
}

/// Follows one child to its end. Its standard input stays open until then: see `Heartbeat`.
fn watch(mut child: Child, log: &Log, timeouts: Timeouts) -> io::Result<Run> {
    log.write(&format!("started the game as process {}", child.id()));
    let lines = output_of(&mut child);
    let mut run = Run::default();
    let mut time_left = timeouts.start;
    while run.status.is_none() && !time_left.is_zero() {
        let waiting = Instant::now();
        match lines.recv_timeout(TICK) {
            Ok(line) => {
                if line == HEARTBEAT {
                    time_left = timeouts.silence;
                }
                run.handle_line(&line, log);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK),
        }
        run.status = child.try_wait()?;
        // Time in which the supervisor was stopped too, as on a sleeping machine, does not count.
        time_left = time_left.saturating_sub(waiting.elapsed().min(TICK));
    }
    if run.status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    while let Ok(line) = lines.recv_timeout(OUTPUT_DRAIN) {
        run.handle_line(&line, log);
    }
    Ok(run)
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
