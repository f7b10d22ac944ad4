//! Has the narration spoken, for a listener who has no screen reader. Only a real window has a voice.

use bevy::prelude::*;

use super::settings::change_settings;
use super::voice::Voice;
use crate::app::events::{Notice, SpeechError, SpeechRequested};
use crate::files::language::Words;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    let speak = speak.run_if(resource_exists::<Voice>);
    app.init_resource::<Speech>()
        .add_systems(PreUpdate, speak.after(change_settings));
}

#[derive(Resource, Default)]
pub struct Speech {
    /// The language that a voice has been looked for, while speech is on.
    language: Option<String>,
    error: Option<SpeechError>,
    is_speaking: bool,
}

impl Speech {
    pub fn is_speaking(&self) -> bool {
        self.is_speaking
    }

    pub fn error(&self) -> Option<&SpeechError> {
        self.error.as_ref()
    }
}

/// Whatever would begin a new sentence unasked, as the computer's move does, waits for this.
pub fn is_quiet(speech: Res<Speech>) -> bool {
    !speech.is_speaking()
}

fn speak(
    mut requests: MessageReader<SpeechRequested>,
    settings: Res<Settings>,
    words: Res<Words>,
    mut voice: ResMut<Voice>,
    mut speech: ResMut<Speech>,
    mut notices: MessageWriter<Notice>,
) {
    let wanted = settings.speech.then(|| words.language());
    if speech.language.as_deref() != wanted {
        voice.set_language(wanted);
        (speech.language, speech.error) = (wanted.map(str::to_owned), None);
    }
    // The notice is spoken too, and its failure must not bring another.
    if let Some(error) = voice.take_error()
        && speech.error.as_ref() != Some(&error)
    {
        speech.error = Some(error.clone());
        notices.write(Notice::NoVoice(error));
    }
    if let Some(SpeechRequested(sentences)) = requests.read().last().filter(|_| settings.speech) {
        voice.say(sentences);
    }
    speech.is_speaking = voice.is_speaking();
}
