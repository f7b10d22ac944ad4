//! Keeps what has been said, and hands it to the voice and to a screen reader.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit};

use crate::app::events::{FrameRequested, NarrationRequested, Sentence, SpeechRequested};
use crate::app::input::Activity;
use crate::app::ui::widgets::Canvas;

const SENTENCES_KEPT: usize = 20;
/// One cause takes up to so many frames to have all its effects, which are then said in one breath.
const FRAMES_PER_PASSAGE: u8 = 3;

#[derive(Resource, Debug, Default)]
pub struct Transcript {
    said: VecDeque<String>,
    count: usize,
    /// The latest sentences that belong together.
    passage: Vec<String>,
    frames_to_add: u8,
    /// What the last frame that had anything for a screen reader had.
    announcement: Option<(usize, String)>,
}

impl Transcript {
    /// The last twenty sentences, the oldest first.
    pub fn said(&self) -> &VecDeque<String> {
        &self.said
    }

    /// How many there have been in all.
    pub fn count(&self) -> usize {
        self.count
    }

    fn add(&mut self, text: &str) {
        if std::mem::replace(&mut self.frames_to_add, FRAMES_PER_PASSAGE) == 0 {
            self.passage.clear();
        }
        if self.said.len() == SENTENCES_KEPT {
            self.said.pop_front();
        }
        self.said.push_back(text.to_owned());
        self.passage.push(text.to_owned());
        self.count += 1;
    }
}

pub(super) fn keep_transcript(
    mut sentences: MessageReader<Sentence>,
    mut requests: MessageReader<NarrationRequested>,
    activity: Res<Activity>,
    mut transcript: ResMut<Transcript>,
    mut speech: MessageWriter<SpeechRequested>,
    mut frames: MessageWriter<FrameRequested>,
) {
    let mut new: Vec<Sentence> = sentences.read().cloned().collect();
    if requests.read().any(|&it| it == NarrationRequested::Again) {
        new.extend(transcript.passage.iter().cloned().map(Sentence::Told));
    }
    transcript.frames_to_add = transcript.frames_to_add.saturating_sub(1);
    if activity.has_pressed() {
        transcript.frames_to_add = 0;
        speech.write(SpeechRequested(Vec::new()));
    }
    if new.is_empty() {
        return;
    }
    let mut announced = Vec::new();
    for sentence in &new {
        let (Sentence::Told(text) | Sentence::Focus(text)) = sentence;
        transcript.add(text);
        if matches!(sentence, Sentence::Told(_)) {
            announced.push(text.as_str());
        }
    }
    if !announced.is_empty() {
        transcript.announcement = Some((transcript.count, announced.join("\n")));
    }
    speech.write(SpeechRequested(transcript.passage.clone()));
    frames.write(FrameRequested::AtOnce);
}

/// The next visitor to an exhibit must not hear the last one's moves.
pub(super) fn forget_last_passage(mut transcript: ResMut<Transcript>) {
    transcript.passage.clear();
    transcript.announcement = None;
}

/// A live region. It is a new one each time, or the same words twice would be announced only once.
pub(super) fn announce(transcript: Res<Transcript>, canvas: Res<Canvas>) {
    if let Some((number, text)) = &transcript.announcement {
        let id = egui::Id::new(("narration", number));
        canvas.ctx.accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Polite);
            node.set_label(text.as_str());
        });
    }
}
