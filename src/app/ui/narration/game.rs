//! What there is to say about the game. Like the captions, it follows what has been shown.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::wording;
use crate::app::common::pointing::{Device, Pointing};
use crate::app::common::screen::Screen;
use crate::app::events::{MovePlayed, MoveRefused, MoveShown, NarrationRequested, Sentence};
use crate::app::modes::coach::Coach;
use crate::app::modes::opponent::{Advice, Commentary};
use crate::app::ui::open_pages::Pages;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::{captions, commentary_captions, explanation_captions, race_captions};
use crate::files::language::Words;
use crate::files::settings::Settings;
use crate::game::{Awa, Side};
use crate::session::Revision;

#[derive(SystemParam)]
pub(super) struct Narrator<'w> {
    game: ShownGame<'w>,
    screen: Res<'w, State<Screen>>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    coach: Res<'w, Coach>,
}

impl Narrator<'_> {
    /// The exhibit's own games go untold, or it would never fall silent.
    fn has_listener(&self) -> bool {
        self.screen.is_played() || *self.screen.get() == Screen::Watch
    }

    fn side(&self, side: Side) -> String {
        captions::side(&self.words, side)
    }

    fn score(&self) -> String {
        captions::of_score(&self.words, self.game.score())
    }

    /// Whose move it is, or who has won.
    fn turn(&self) -> String {
        let (mover, lone) = (self.game.shown.mover(), self.game.current.own_side());
        match self.game.outcome() {
            Some(outcome) => captions::of_outcome(&self.words, outcome, lone),
            None if lone == Some(mover) => self.words.get("said-your-turn"),
            None => say!(self.words, "said-turn", side = self.side(mover)),
        }
    }

    fn introduction(&self) -> Vec<String> {
        let (words, current) = (&*self.words, &self.game.current);
        let has_begun = !current.game().moves().is_empty();
        let seat =
            (current.own_side()).map(|side| say!(words, "said-seat", side = self.side(side)));
        let keys = (!self.settings.four_keys).then(|| words.get("said-keys"));
        let score = has_begun.then(|| self.score());
        [seat, keys, score].into_iter().flatten().collect()
    }

    /// What the marks on the board and the caption tell a player whose turn it is.
    fn prompts(&self) -> impl Iterator<Item = String> {
        let words = &*self.words;
        let suggestion = match (&self.coach.capture, self.coach.suggestion) {
            (_, Some(awa)) if *self.screen.get() == Screen::Lesson => {
                Some(say!(words, "said-arrow", awa = captions::letter(awa)))
            }
            (Some(capture), Some(_)) => Some(captions::of_capture_at_hand(words, capture)),
            _ => None,
        };
        let last_moves = captions::of_moves_left(words, self.game.current.game());
        let is_news = self.game.is_race_younger_than(2);
        let race = is_news.then(|| [vec![words.get("race-begins")], self.race()].concat());
        [last_moves, suggestion]
            .into_iter()
            .flatten()
            .chain(race.unwrap_or_default())
    }

    fn race(&self) -> Vec<String> {
        let (words, own_side) = (&*self.words, self.game.current.own_side());
        let tell = |race| {
            vec![
                race_captions::of_counts(words, race),
                race_captions::of_race(words, race, own_side),
            ]
        };
        self.game.race().map(tell).unwrap_or_default()
    }
}

/// A mouse is left out: it crosses a dozen awa on its way to a button.
pub(super) fn tell_pointing(
    now: Narrator,
    pointing: Res<Pointing>,
    mut played: MessageReader<MovePlayed>,
    mut told: Local<Option<Awa>>,
    mut sentences: MessageWriter<Sentence>,
) {
    let was_chosen = played.read().count() > 0;
    let has_moved = std::mem::replace(&mut *told, pointing.awa) != pointing.awa;
    let is_news = has_moved && !was_chosen && pointing.device != Device::Mouse;
    let Some(awa) = pointing.awa.filter(|_| is_news && now.screen.is_played()) else {
        return;
    };
    let holds = wording::of_awa(&now.words, now.game.shown.board(), awa, now.game.own_row());
    let preview = (now.coach.preview.iter()).map(|it| wording::of_preview(&now.words, it));
    let in_race = now
        .coach
        .preview
        .iter()
        .filter(|_| now.game.race().is_some());
    let effect = in_race.map(|it| race_captions::of_effect(&now.words, it));
    sentences.write_batch(
        [holds]
            .into_iter()
            .chain(preview)
            .chain(effect)
            .map(Sentence::Told),
    );
}

pub(super) fn tell_moves(
    now: Narrator,
    mut shown: MessageReader<MoveShown>,
    mut refused: MessageReader<MoveRefused>,
    mut sentences: MessageWriter<Sentence>,
) {
    let mut told = Vec::new();
    for MoveShown(played) in shown.read() {
        told.push(wording::of_move(&now.words, played));
        if !played.captured().is_empty() && *now.screen.get() != Screen::Lesson {
            told.push(captions::of_score(&now.words, played.after().captured()));
        }
    }
    told.extend((refused.read()).map(|refusal| captions::of_refusal(&now.words, refusal.reason)));
    if now.has_listener() {
        sentences.write_batch(told.into_iter().map(Sentence::Told));
    }
}

/// The board that the listener was last told about.
#[derive(Default)]
pub(super) struct Told {
    /// None while something else has their ear.
    turn: Option<(Revision, Screen)>,
    serial: u64,
    moves: usize,
}

/// Speaks whenever the board comes to rest, is laid out anew, or comes out from under a dialog.
pub(super) fn tell_the_turn(
    now: Narrator,
    pages: Res<Pages>,
    commentary: Res<Commentary>,
    mut shown: MessageReader<MoveShown>,
    mut told: Local<Told>,
    mut sentences: MessageWriter<Sentence>,
) {
    let (current, screen, words) = (&now.game.current, *now.screen.get(), &*now.words);
    let has_been_sown = shown.read().count() > 0;
    if pages.top().is_some() || !now.has_listener() {
        told.turn = None;
        return;
    }
    let turn = Some((current.revision(), screen));
    if !now.game.shown.is_still() || std::mem::replace(&mut told.turn, turn) == turn {
        return;
    }
    let moves = current.game().moves().len();
    let is_new = std::mem::replace(&mut told.serial, current.serial()) != current.serial();
    let has_jumped = std::mem::replace(&mut told.moves, moves) != moves && !has_been_sown;
    let mut said = match screen {
        Screen::Play if is_new => now.introduction(),
        Screen::Lesson => Vec::new(),
        _ if has_jumped => vec![say!(words, "said-jump", number = moves)],
        _ => Vec::new(),
    };
    if screen == Screen::Watch {
        let remark = commentary.on(current);
        said.extend(remark.map(|it| commentary_captions::of_remark(words, &it, &now.game, true)));
        said.extend(current.record().comment(moves).map(captions::of_comment));
    }
    match (screen, now.game.outcome()) {
        (Screen::Lesson, Some(_)) => {}
        // The result has a page of its own.
        (Screen::Play, Some(_)) => said.push(words.get("refused-game-over")),
        (_, Some(_)) => said.extend([now.turn(), now.score()]),
        _ if now.coach.is_players_turn => {
            said.extend([now.turn()].into_iter().chain(now.prompts()))
        }
        _ if is_new => said.push(now.turn()),
        _ => {}
    }
    sentences.write_batch(said.into_iter().map(Sentence::Told));
}

pub(super) fn tell_hints(
    words: Res<Words>,
    advice: Res<Advice>,
    mut had_one: Local<bool>,
    mut sentences: MessageWriter<Sentence>,
) {
    let had_one = std::mem::replace(&mut *had_one, advice.hint().is_some());
    let hint = advice.hint().filter(|_| !had_one);
    sentences
        .write_batch(hint.map(|hint| Sentence::Told(explanation_captions::of_hint(&words, hint))));
}

pub(super) fn answer_questions(
    now: Narrator,
    mut requests: MessageReader<NarrationRequested>,
    mut sentences: MessageWriter<Sentence>,
) {
    let (own, shown) = (now.game.own_row(), &*now.game.shown);
    for request in requests.read().filter(|_| now.has_listener()) {
        let answer = match request {
            NarrationRequested::OwnRow => vec![wording::of_row(&now.words, shown, own)],
            NarrationRequested::OtherRow => {
                vec![wording::of_row(&now.words, shown, own.opponent())]
            }
            NarrationRequested::Score => [vec![now.score()], now.race(), vec![now.turn()]].concat(),
            NarrationRequested::Page | NarrationRequested::Again => continue,
        };
        sentences.write_batch(answer.into_iter().map(Sentence::Told));
    }
}
