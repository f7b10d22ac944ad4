//! Speaks the narration with the system's eSpeak NG, for a listener who has no screen reader.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use super::worker::{Job, Worker};
use crate::app::events::{Notice, SpeechRequested, Voicelessness};
use crate::engine::Stop;
use crate::files::language::Words;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>();
}

/// Only a real window has a voice.
pub fn window_plugin(app: &mut App) {
    speak_through(app, "espeak-ng".into());
}

pub fn speak_through(app: &mut App, program: PathBuf) {
    let voice = Voice {
        program,
        language: None,
        apology: None,
    };
    let worker = Worker::start(voice, app.world().resource());
    app.insert_resource(VoiceWorker(worker))
        .add_systems(PreUpdate, speak.after(super::settings::change_settings));
}

/// In English, as that is the voice that says it.
const APOLOGY: &str = "There is no voice for this language, so the English voice will do its best.";
/// How soon a sentence that is no longer wanted is broken off.
const POLL: Duration = Duration::from_millis(10);

#[derive(Resource, Default)]
pub struct Speech {
    /// The language that a voice has been looked for, while speech is on.
    language: Option<String>,
    search: Option<Job<Voicelessness>>,
    lack: Option<Voicelessness>,
    passage: Option<Job<()>>,
}

impl Speech {
    pub fn is_speaking(&self) -> bool {
        self.passage.is_some()
    }

    pub fn lack(&self) -> Option<Voicelessness> {
        self.lack
    }
}

/// Whatever would begin a new sentence unasked, as the computer's move does, waits for this.
pub fn is_quiet(speech: Res<Speech>) -> bool {
    !speech.is_speaking()
}

#[derive(Resource)]
struct VoiceWorker(Worker<Voice>);

fn speak(
    mut requests: MessageReader<SpeechRequested>,
    settings: Res<Settings>,
    words: Res<Words>,
    worker: Res<VoiceWorker>,
    mut speech: ResMut<Speech>,
    mut notices: MessageWriter<Notice>,
) {
    let wanted = settings.speech.then(|| words.language());
    if speech.language.as_deref() != wanted {
        let search = |tag: &str| {
            let tag = tag.to_owned();
            worker.0.ask(move |voice, _| voice.take_up(tag))
        };
        *speech = Speech {
            language: wanted.map(str::to_owned),
            search: wanted.map(search),
            ..default()
        };
    }
    if let Some(lack) = speech.search.as_ref().and_then(Job::result) {
        speech.lack = Some(lack);
        notices.write(Notice::NoVoice(lack));
    }
    speech.passage.take_if(|job| job.result().is_some());
    if let Some(SpeechRequested(sentences)) = requests.read().last() {
        let sentences = sentences.clone();
        // Dropping the old job breaks its sentence off.
        speech.passage = (settings.speech && !sentences.is_empty()).then(|| {
            worker.0.ask(move |voice, stop| {
                _ = voice.say(sentences, stop);
                Some(())
            })
        });
    }
}

struct Voice {
    program: PathBuf,
    language: Option<String>,
    apology: Option<&'static str>,
}

impl Voice {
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
        self.apology = lack.map(|_| APOLOGY);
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
