//! Keeps the exhibit running: starts the game as a child, and again after a crash or a hang.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::files::exhibit::{BEAT, Log, STAFF_QUIT};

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
    /// Whether a first start that is refused is tried again, as when the display is not up yet.
    pub outwaits_refusal: bool,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            start: Duration::from_secs(90),
            silence: Duration::from_secs(20),
            first_pause: Duration::from_secs(1),
            longest_pause: Duration::from_secs(60),
            steady_run: Duration::from_secs(120),
            outwaits_refusal: false,
        }
    }
}

/// Why the supervisor stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The game said that the staff asked for it.
    Quit,
    /// The very first start was refused with a message.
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
            Ok(run) if run.has_staff_quit => {
                log.note(STAFF_QUIT);
                return Ok(End::Quit);
            }
            Ok(run) if is_first && run.was_refused() && !patience.outwaits_refusal => {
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
        if started.elapsed() >= patience.steady_run {
            pause = patience.first_pause;
        }
        log.tell(&format!("{failure}; restarting in {pause:?}"));
        thread::sleep(pause);
        pause = patience.longest_pause.min(2 * pause);
    }
}

/// One life of the game.
#[derive(Default)]
struct Run {
    /// `None` if it froze.
    status: Option<ExitStatus>,
    has_beaten: bool,
    has_staff_quit: bool,
}

impl Run {
    fn hear(&mut self, line: &str, log: &Log) {
        match line {
            BEAT => self.has_beaten = true,
            STAFF_QUIT => self.has_staff_quit = true,
            _ => log.tell(line),
        }
    }

    fn was_refused(&self) -> bool {
        !self.has_beaten && self.status.is_some_and(|status| status.code() == Some(1))
    }
}

/// Follows one child to its end. Its standard input stays open until then: see `Heartbeat`.
fn watch(mut child: Child, log: &Log, patience: Patience) -> io::Result<Run> {
    log.note(&format!("started the game as process {}", child.id()));
    let lines = output_of(&mut child);
    let mut run = Run::default();
    let mut time_left = patience.start;
    while run.status.is_none() && !time_left.is_zero() {
        let waiting = Instant::now();
        match lines.recv_timeout(TICK) {
            Ok(line) => {
                if line == BEAT {
                    time_left = patience.silence;
                }
                run.hear(&line, log);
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
    while let Ok(line) = lines.recv_timeout(LAST_WORDS) {
        run.hear(&line, log);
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
