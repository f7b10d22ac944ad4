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
        utterance_error: None,
        worker,
    });
}

#[derive(Resource)]
pub struct Voice {
    voice_check: Option<Job<SpeechError>>,
    utterance: Option<Job<Result<(), SpeechError>>>,
    utterance_error: Option<SpeechError>,
    worker: Worker<Espeak>,
}

impl Voice {
    /// Stops speaking, and uses this language from now on.
    pub fn set_language(&mut self, language: Option<&str>) {
        let check = |tag: String| {
            self.worker
                .ask(move |espeak, _| espeak.set_language(tag).err())
        };
        self.voice_check = language.map(str::to_owned).map(check);
        (self.utterance, self.utterance_error) = (None, None);
    }

    /// Why that, or speaking, failed. Returns it only once.
    pub fn take_error(&mut self) -> Option<SpeechError> {
        let of_check = self.voice_check.as_ref().and_then(Job::result);
        of_check.or_else(|| self.utterance_error.take())
    }

    /// Interrupts the previous sentences, by dropping their job.
    pub fn say(&mut self, sentences: &[String]) {
        let text = escape_for_espeak(sentences);
        self.utterance = (!sentences.is_empty()).then(|| {
            self.worker
                .ask(move |espeak, stop| Some(espeak.say(&text, stop)))
        });
    }

    pub fn is_speaking(&mut self) -> bool {
        if let Some(result) = self.utterance.as_ref().and_then(Job::result) {
            (self.utterance, self.utterance_error) = (None, result.err());
        }
        self.utterance.is_some()
    }
}

struct Espeak {
    program: PathBuf,
    language: Option<String>,
    fallback_notice: Option<&'static str>,
}

impl Espeak {
    /// The language is to blame only if English works.
    fn set_language(&mut self, language: String) -> Result<(), SpeechError> {
        (self.language, self.fallback_notice) = (None, None);
        let try_silently = |language: &str| self.run(language, &["-q"], "", &Stop::default());
        if try_silently(&language).is_ok() {
            self.language = Some(language);
            return Ok(());
        }
        try_silently("en")?;
        self.language = Some("en".to_owned());
        self.fallback_notice = Some(SpeechError::FALLBACK_NOTICE);
        Err(SpeechError::NoVoiceForLanguage)
    }

    /// The fallback notice is repeated until it has been spoken without interruption.
    fn say(&mut self, text: &str, stop: &Stop) -> Result<(), SpeechError> {
        let Some(language) = self.language.as_deref() else {
            return Ok(());
        };
        if let Some(notice) = self.fallback_notice {
            self.run(language, &[], notice, stop)?;
            self.fallback_notice.take_if(|_| !stop.is_stopped());
        }
        self.run(language, &[], text, stop)
    }

    fn run(
        &self,
        language: &str,
        options: &[&str],
        text: &str,
        stop: &Stop,
    ) -> Result<(), SpeechError> {
        if stop.is_stopped() {
            return Ok(());
        }
        let mut child = Command::new(&self.program)
            .args(["-v", language, "-b", "1", "--stdin"])
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        // Read as it comes, since a full pipe would stall the program.
        let stderr = child.stderr.take();
        let stderr = thread::spawn(|| io::read_to_string(stderr?).ok());
        if let Some(mut input) = child.stdin.take() {
            _ = input.write_all(text.as_bytes());
        }
        while child.try_wait()?.is_none() {
            if stop.is_stopped() {
                child.kill()?;
            }
            thread::sleep(POLL);
        }
        let status = child.wait()?;
        if status.success() || stop.is_stopped() {
            return Ok(());
        }
        let stderr = stderr.join().ok().flatten().unwrap_or_default();
        let last_line = stderr.trim().lines().next_back();
        Err(SpeechError::Failed(
            last_line.map_or(status.to_string(), str::to_owned),
        ))
    }
}

impl From<io::Error> for SpeechError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotInstalled,
            _ => Self::Failed(error.to_string()),
        }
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
