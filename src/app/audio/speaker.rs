//! Plays the mixer on the sound device, from a thread of its own so that no frame waits for it.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::{BufferSize, StreamError};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};

use super::filter::Frame;
use super::{Cue, Levels, Mixer, SAMPLE_RATE};
use crate::app::events::Phase;
use crate::app::scene::{Ambience, Stage};
use crate::settings::Settings;

const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// 21 ms: prompt, yet enough to outlast a software renderer's hold on every core.
const DEVICE_FRAMES: u32 = 1_024;
const BLOCK_FRAMES: usize = 256;
/// No more cues than this wait, as they would when nothing is there to play them.
const INBOX_LIMIT: usize = 64;
/// How often to try again while no device works.
const RETRY: Duration = Duration::from_secs(10);
/// A device that has failed reports it in a tight loop, unless it is made to wait.
const FAULT_PAUSE: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start())
        .add_systems(Update, send_to_speaker.after(Phase::Presentation));
}

/// The game's end of the stream.
#[derive(Resource)]
pub struct Speaker(Arc<Mutex<Inbox>>);

#[derive(Default)]
struct Inbox {
    cues: Vec<Cue>,
    levels: Levels,
}

impl Speaker {
    /// Opens the default device in the background, and again whenever it is lost.
    pub fn start() -> Self {
        let inbox = Arc::default();
        let for_thread = Arc::downgrade(&inbox);
        in_background(move || keep_playing(&for_thread));
        Self(inbox)
    }

    pub fn send(&self, levels: Levels, cues: impl Iterator<Item = Cue>) {
        if let Ok(mut inbox) = self.0.lock() {
            inbox.levels = levels;
            inbox.cues.extend(cues);
            inbox.cues.truncate(INBOX_LIMIT);
        }
    }
}

fn send_to_speaker(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    stage: Res<Stage>,
    ambience: Res<Ambience>,
    mut cues: MessageReader<Cue>,
) {
    let levels = Levels::new(&settings, stage.setting, ambience.lively);
    speaker.send(levels, cues.read().copied());
}

fn in_background(work: impl FnOnce() + Send + 'static) {
    // If there is no thread to be had, there is no sound, which the game can do without.
    let _ = thread::Builder::new().name("speaker".into()).spawn(|| {
        hush_driver();
        work();
    });
}

fn keep_playing(inbox: &Weak<Mutex<Inbox>>) {
    let mut has_told = false;
    while inbox.strong_count() > 0 {
        hush_driver();
        let began = Instant::now();
        if play_until_fault(inbox).is_err() && !std::mem::replace(&mut has_told, true) {
            let _ = writeln!(
                io::stderr(),
                "No sound device could be opened, so the game is silent until one is connected."
            );
        }
        thread::sleep(RETRY.saturating_sub(began.elapsed()));
    }
}

fn play_until_fault(inbox: &Weak<Mutex<Inbox>>) -> Result<(), DeviceSinkError> {
    let (faults, fault) = mpsc::sync_channel(1);
    let mut sink = open(move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            hush_driver();
            let _ = faults.try_send(());
            thread::sleep(FAULT_PAUSE);
        }
    })?;
    sink.log_on_drop(false);
    sink.mixer().add(Stream::new(inbox.clone()));
    while inbox.strong_count() > 0 {
        if fault.recv_timeout(RETRY) != Err(mpsc::RecvTimeoutError::Timeout) {
            break;
        }
    }
    // Closing a device that vanished in mid-write never returns, so it is not waited for.
    in_background(move || drop(sink));
    thread::sleep(2 * FAULT_PAUSE);
    Ok(())
}

fn open(
    on_error: impl FnMut(StreamError) + Clone + Send + 'static,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let device = DeviceSinkBuilder::from_default_device;
    let as_wished = device()?
        .with_sample_rate(RATE)
        .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
        .with_error_callback(on_error.clone());
    as_wished.open_stream().or_else(|_| {
        device()?
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    })
}

/// ALSA prints its own errors. This sends the calling thread's to a new buffer that is never read.
fn hush_driver() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// The mixer's frames, sample by sample and without end.
struct Stream {
    inbox: Weak<Mutex<Inbox>>,
    mixer: Mixer,
    block: [Frame; BLOCK_FRAMES],
    samples_played: usize,
}

impl Stream {
    fn new(inbox: Weak<Mutex<Inbox>>) -> Self {
        Self {
            inbox,
            // Its levels are 0 at first, so it passes over the cues that have gone stale.
            mixer: Mixer::new(Levels::default(), fastrand::u64(..)),
            block: [Frame::ZERO; BLOCK_FRAMES],
            samples_played: 0,
        }
    }

    fn refill(&mut self) {
        let inbox = self.inbox.upgrade();
        // The device cannot wait for the game's thread. What is missed now is taken next time.
        let news = inbox.as_ref().and_then(|inbox| {
            let mut inbox = inbox.try_lock().ok()?;
            Some((inbox.levels, std::mem::take(&mut inbox.cues)))
        });
        if let Some((levels, cues)) = news {
            for cue in cues {
                self.mixer.play(cue);
            }
            self.mixer.set_levels(levels);
        }
        self.mixer.render(&mut self.block);
        self.samples_played = 0;
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_played == 2 * BLOCK_FRAMES {
            self.refill();
        }
        let sample = self.block[self.samples_played / 2][self.samples_played % 2];
        self.samples_played += 1;
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
