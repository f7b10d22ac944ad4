//! The system's eSpeak NG.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use super::worker::{Job, Worker};
use crate::app::events::Voicelessness;
use crate::engine::Stop;

/// How soon a sentence that is no longer wanted is broken off.
const POLL: Duration = Duration::from_millis(10);

pub fn speak_through(app: &mut App, program: PathBuf) {
    let espeak = Espeak {
        program,
        language: None,
        apology: None,
    };
    let worker = Worker::start(espeak, app.world().resource());
    app.insert_resource(Voice {
        search: None,
        passage: None,
        worker,
    });
}

#[derive(Resource)]
pub struct Voice {
    search: Option<Job<Voicelessness>>,
    passage: Option<Job<()>>,
    worker: Worker<Espeak>,
}

impl Voice {
    /// Falls silent, and speaks this language from now on.
    pub fn take_up(&mut self, language: Option<&str>) {
        let search = |tag: String| self.worker.ask(move |espeak, _| espeak.take_up(tag));
        (self.search, self.passage) = (language.map(str::to_owned).map(search), None);
    }

    /// What was lacking for that, once.
    pub fn take_lack(&mut self) -> Option<Voicelessness> {
        self.search.as_ref()?.result()
    }

    /// Dropping the old job breaks its sentence off.
    pub fn say(&mut self, sentences: &[String]) {
        let sentences = sentences.to_vec();
        self.passage = (!sentences.is_empty()).then(|| {
            self.worker.ask(move |espeak, stop| {
                _ = espeak.say(sentences, stop);
                Some(())
            })
        });
    }

    pub fn is_speaking(&mut self) -> bool {
        self.passage.take_if(|job| job.result().is_some());
        self.passage.is_some()
    }
}

struct Espeak {
    program: PathBuf,
    language: Option<String>,
    apology: Option<&'static str>,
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
    fn take_up(&mut self, language: String) -> Option<Voicelessness> {
        let (language, lack) = match self.command(&language).arg("-q").status() {
            Ok(status) if status.success() => (Some(language), None),
            Ok(_) => (Some("en".to_owned()), Some(Voicelessness::Language)),
            Err(_) => (None, Some(Voicelessness::Program)),
        };
        self.language = language;
        self.apology = lack.map(|_| Voicelessness::APOLOGY);
        lack
    }

    /// The apology is made again until it has once been heard out.
    fn say(&mut self, sentences: Vec<String>, stop: &Stop) -> io::Result<()> {
        if let Some(apology) = self.apology {
            self.utter(apology, stop)?;
            self.apology.take_if(|_| !stop.is_stopped());
        }
        self.utter(&pronounceable(&sentences), stop)
    }

    fn utter(&self, text: &str, stop: &Stop) -> io::Result<()> {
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
fn pronounceable(sentences: &[String]) -> String {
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
