//! Plays sound on the default device, from a thread of its own so that no frame waits for it.

use std::io::{self, Write};
use std::sync::{Arc, Once, Weak, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{BufferSize, StreamError, default_host};
use rodio::{
    ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
};

use crate::app::platform::sound::{Renderer, SAMPLE_RATE};

const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).unwrap();
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// 21 ms: prompt, with some slack for when a software renderer holds every core.
const DEVICE_FRAMES: u32 = 1_024;
const BLOCK_FRAMES: usize = 256;
/// The pause between tries doubles up to this while no device works.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// With this many devices that will not close, no more are opened.
const STUCK_LIMIT: usize = 16;
/// A device that has failed reports it in a tight loop, unless it is made to wait.
const FAULT_PAUSE: Duration = Duration::from_millis(30);
/// A device that played for this long is taken to have had an underrun, and not to be lost.
const MIN_WORKING_TIME: Duration = Duration::from_millis(500);
/// How often the system is asked which device is the default.
const DEFAULT_DEVICE_POLL: Duration = Duration::from_secs(2);
const NO_DEVICE: &str =
    "warning: no sound device could be opened, so the game is silent until one is connected";

type NewRenderer = dyn Fn() -> Renderer + Send + Sync;

/// The sound goes on for as long as this is kept.
pub struct Speaker {
    _new_renderer: Arc<NewRenderer>,
}

impl Speaker {
    /// Opens the default device in the background, and again with a new renderer whenever it is lost.
    pub fn start(new_renderer: impl Fn() -> Renderer + Send + Sync + 'static) -> Self {
        let new_renderer: Arc<NewRenderer> = Arc::new(new_renderer);
        let for_thread = Arc::downgrade(&new_renderer);
        in_background(move || keep_playing(&for_thread));
        Self {
            _new_renderer: new_renderer,
        }
    }
}

/// If no thread can be spawned, the game goes on without sound.
fn in_background(work: impl FnOnce() + Send + 'static) -> Option<JoinHandle<()>> {
    let thread = thread::Builder::new().name("speaker".into());
    let silenced = || {
        silence_alsa_errors();
        work();
    };
    thread.spawn(silenced).ok()
}

fn keep_playing(renderers: &Weak<NewRenderer>) {
    let mut has_warned = false;
    let mut pause = FAULT_PAUSE;
    let mut closing = Vec::new();
    while renderers.strong_count() > 0 && closing.len() < STUCK_LIMIT {
        silence_alsa_errors();
        let began = Instant::now();
        match play_until_fault(renderers) {
            // Closing a device that vanished in mid-write never returns, so it is not waited for.
            Ok(sink) => closing.extend(in_background(move || drop(sink))),
            Err(_) if has_warned => {}
            Err(_) => {
                has_warned = true;
                let _ = writeln!(io::stderr(), "{NO_DEVICE}");
            }
        }
        pause = pause_after(began.elapsed(), pause);
        thread::sleep(pause);
        closing.retain(|thread| !thread.is_finished());
    }
}

/// How long to wait before the next try. ALSA reports most underruns as any other fault, so a device
/// that has been playing is opened again at once.
pub fn pause_after(played: Duration, last_pause: Duration) -> Duration {
    LONGEST_PAUSE.min(
        2 * if played > MIN_WORKING_TIME {
            FAULT_PAUSE
        } else {
            last_pause
        },
    )
}

/// Gives the device back when it has failed or is the default no more, or the game has ended.
fn play_until_fault(renderers: &Weak<NewRenderer>) -> Result<MixerDeviceSink, DeviceSinkError> {
    let default_device = || default_host().default_output_device()?.id().ok();
    let (device, (faults, fault)) = (default_device(), mpsc::sync_channel(1));
    let mut sink = open(move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            let _ = faults.try_send(());
            thread::sleep(FAULT_PAUSE);
            silence_alsa_errors();
        }
    })?;
    sink.log_on_drop(false);
    if let Some(new_renderer) = renderers.upgrade() {
        sink.mixer().add(Stream::new(new_renderer()));
    }
    let is_playing =
        || fault.recv_timeout(DEFAULT_DEVICE_POLL) == Err(mpsc::RecvTimeoutError::Timeout);
    while is_playing() && default_device() == device && renderers.strong_count() > 0 {}
    Ok(sink)
}

fn open(
    on_error: impl FnMut(StreamError) + Clone + Send + 'static,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let device = DeviceSinkBuilder::from_default_device;
    let preferred = device()?
        .with_sample_rate(RATE)
        .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
        .with_error_callback(on_error.clone());
    preferred.open_stream().or_else(|_| {
        device()?
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    })
}

/// ALSA prints its own errors. This sends the calling thread's to a new buffer that is never read.
fn silence_alsa_errors() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// A renderer's frames, sample by sample and without end.
struct Stream {
    renderer: Renderer,
    block: [Vec2; BLOCK_FRAMES],
    samples_played: usize,
    silenced: Once,
}

impl Stream {
    fn new(renderer: Renderer) -> Self {
        Self {
            renderer,
            block: [Vec2::ZERO; BLOCK_FRAMES],
            samples_played: 0,
            silenced: Once::new(),
        }
    }

    fn refill(&mut self) {
        // This is the first of our code to run on the driver's own thread.
        self.silenced.call_once(silence_alsa_errors);
        (self.renderer)(&mut self.block);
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
