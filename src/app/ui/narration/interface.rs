//! Reads out screens, dialogs and buttons from what was drawn, so that a new one needs no words of
//! its own.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{NarrationRequested, Sentence};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::rules::CurrentGame;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::{Canvas, Focused, Setting};
use crate::files::language::Words;
use crate::files::settings::Settings;

/// The countdown is read again only this often, in seconds.
const COUNTDOWN_STEP: f32 = 10.0;

#[derive(SystemParam)]
pub(super) struct Reader<'w> {
    canvas: Res<'w, Canvas>,
    screen: Res<'w, State<Screen>>,
    pages: Res<'w, Pages>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    current: Res<'w, CurrentGame>,
    exhibit: Option<Res<'w, RunningExhibit>>,
}

/// When any of this changes, the whole page is read from its top.
#[derive(PartialEq)]
pub(super) struct Place {
    screen: Screen,
    page: Option<Page>,
    language: String,
    /// Which exercise, or which stretch of the countdown.
    stage: u64,
}

impl Reader<'_> {
    fn place(&self) -> Place {
        let (screen, page) = (*self.screen.get(), self.pages.top());
        let countdown = self
            .exhibit
            .as_ref()
            .and_then(|exhibit| exhibit.countdown());
        let stage = match (screen, page) {
            (_, Some(Page::Countdown)) => {
                (countdown.unwrap_or_default().as_secs_f32() / COUNTDOWN_STEP).ceil() as u64
            }
            (Screen::Lesson, None) => self.current.serial(),
            _ => 0,
        };
        Place {
            screen,
            page,
            language: self.words.language().to_owned(),
            stage,
        }
    }
}

#[derive(Default)]
pub(super) struct Read {
    place: Option<Place>,
    texts: Vec<String>,
    had_speech: bool,
    had_four_keys: bool,
}

pub(super) fn read_the_page(
    now: Reader,
    mut requests: MessageReader<NarrationRequested>,
    mut read: Local<Read>,
    mut sentences: MessageWriter<Sentence>,
) {
    let (place, texts) = (now.place(), &now.canvas.outline.texts);
    let is_asked_for = requests.read().any(|&it| it == NarrationRequested::Page);
    let starts_speaking = now.settings.speech && !read.had_speech;
    let mut said = Vec::new();
    if starts_speaking {
        said.push(now.words.get("said-speech-on"));
    }
    if now.settings.four_keys && (starts_speaking || !read.had_four_keys) {
        said.push(now.words.get("said-four-keys"));
    }

    let is_new = is_asked_for || starts_speaking || read.place.as_ref() != Some(&place);
    // Elsewhere the text changes with every move or second, and `game` has the word.
    let follows_changes = match place.page {
        Some(page) => page != Page::Countdown,
        None => matches!(
            place.screen,
            Screen::Title | Screen::Play | Screen::Lesson | Screen::Discover
        ),
    };
    let is_read = follows_changes || place.page.is_some();
    let is_news = |text: &&String| is_new || follows_changes && !read.texts.contains(text);
    said.extend(texts.iter().filter(|_| is_read).filter(is_news).cloned());
    sentences.write_batch(said.into_iter().map(Sentence::Told));

    read.texts.clone_from(texts);
    read.place = Some(place);
    (read.had_speech, read.had_four_keys) = (now.settings.speech, now.settings.four_keys);
}

/// The button that has the focus, or else the one that Enter would press.
pub(super) fn name_the_button(
    now: Reader,
    mut named: Local<Option<(Place, Option<Sentence>)>>,
    mut sentences: MessageWriter<Sentence>,
) {
    let (words, outline) = (&*now.words, &now.canvas.outline);
    let key = if now.settings.four_keys {
        "said-choose"
    } else {
        "said-enter"
    };
    let sentence = match (&outline.focused, &outline.default_button) {
        (Some(focused), _) => Some(Sentence::Focus(describe(words, focused))),
        (None, Some(button)) => Some(Sentence::Told(say!(words, key, button = button.as_str()))),
        (None, None) => None,
    };
    // The invitation goes through the languages, and would never fall silent.
    let changes = sentence
        .clone()
        .filter(|_| *now.screen.get() != Screen::Attract);
    let now = Some((now.place(), changes));
    if *named != now {
        sentences.write_batch(sentence);
        *named = now;
    }
}

fn describe(words: &Words, Focused { name, setting }: &Focused) -> String {
    let state = match setting {
        Setting::Choice(true) => "said-chosen",
        Setting::Switch(true) => "on",
        Setting::Switch(false) => "off",
        Setting::Choice(false) | Setting::None => return name.clone(),
    };
    format!("{name}, {}", words.get(state))
}
