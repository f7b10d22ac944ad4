//! The system's eSpeak NG.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use super::worker::{Job, Worker};
use crate::app::events::SpeechError;
use crate::engine::Stop;

/// How often a running utterance checks for an interruption.
const POLL: Duration = Duration::from_millis(10);

pub fn speak_through(app: &mut App, program: PathBuf) {
    let espeak = Espeak {
        program,
        language: None,
        fallback_notice: None,
    };
    let worker = Worker::start(espeak, app.world().resource());
    app.insert_resource(Voice {
        voice_check: None,
        utterance: None,
        worker,
    });
}

#[derive(Resource)]
pub struct Voice {
    voice_check: Option<Job<SpeechError>>,
    utterance: Option<Job<()>>,
    worker: Worker<Espeak>,
}

impl Voice {
    /// Stops speaking, and uses this language from now on.
    pub fn set_language(&mut self, language: Option<&str>) {
        let voice_check = |tag: String| self.worker.ask(move |espeak, _| espeak.set_language(tag));
        (self.voice_check, self.utterance) = (language.map(str::to_owned).map(voice_check), None);
    }

    /// Why that failed. Returns it only once.
    pub fn take_error(&mut self) -> Option<SpeechError> {
        self.voice_check.as_ref()?.result()
    }

    /// Interrupts the previous sentences, by dropping their job.
    pub fn say(&mut self, sentences: &[String]) {
        let sentences = sentences.to_vec();
        self.utterance = (!sentences.is_empty()).then(|| {
            self.worker.ask(move |espeak, stop| {
                _ = espeak.say(sentences, stop);
                Some(())
            })
        });
    }

    pub fn is_speaking(&mut self) -> bool {
        self.utterance.take_if(|job| job.result().is_some());
        self.utterance.is_some()
    }
}

struct Espeak {
    program: PathBuf,
    language: Option<String>,
    fallback_notice: Option<&'static str>,
}

impl Espeak {
    fn command(&self, language: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(["-v", language, "-b", "1", "--stdin"])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// Speaks this language from now on, or says why it cannot.
    fn set_language(&mut self, language: String) -> Option<SpeechError> {
        let (language, error) = match self.command(&language).arg("-q").status() {
            Ok(status) if status.success() => (Some(language), None),
            Ok(_) => (Some("en".to_owned()), Some(SpeechError::NoVoiceForLanguage)),
            Err(_) => (None, Some(SpeechError::NotInstalled)),
        };
        self.language = language;
        self.fallback_notice = error.map(|_| SpeechError::FALLBACK_NOTICE);
        error
    }

    /// The fallback notice is repeated until it has been spoken without interruption.
    fn say(&mut self, sentences: Vec<String>, stop: &Stop) -> io::Result<()> {
        if let Some(fallback_notice) = self.fallback_notice {
            self.run(fallback_notice, stop)?;
            self.fallback_notice.take_if(|_| !stop.is_stopped());
        }
        self.run(&escape_for_espeak(&sentences), stop)
    }

    fn run(&self, text: &str, stop: &Stop) -> io::Result<()> {
        let Some(language) = self.language.as_ref().filter(|_| !stop.is_stopped()) else {
            return Ok(());
        };
        let mut child = self.command(language).stdin(Stdio::piped()).spawn()?;
        if let Some(mut input) = child.stdin.take() {
            _ = input.write_all(text.as_bytes());
        }
        while child.try_wait()?.is_none() {
            if stop.is_stopped() {
                child.kill()?;
            }
            thread::sleep(POLL);
        }
        Ok(())
    }
}

/// Keeps a name or a comment from being taken for eSpeak's own codes, and the awa A for the article.
fn escape_for_espeak(sentences: &[String]) -> String {
    let spoken = |sentence: &String| {
        let words = sentence.split(|sign: char| sign == ' ' || sign == '[' || sign.is_control());
        let words = words.map(|word| if word == "A" { "A-" } else { word });
        words.collect::<Vec<_>>().join(" ")
    };
    sentences
        .iter()
        .map(spoken)
        .collect::<Vec<_>>()
        .join("\n\n")
}
