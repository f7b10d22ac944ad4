//! No game is lost: not by looking back, not by going another way, not by opening another.

use std::fs;
use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use lamlameta::game::{Awa, Game};
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::events::{FileRequested, PlayRequested};
use lamlameta::internals::launch::Mode;
use lamlameta::internals::modes::SavedGames;
use lamlameta::internals::session::{Action, Player};
use lamlameta::record::Record;

use crate::table::{Table, awa, level, vectors};

fn forty_moves() -> Record {
    Record::new(vectors("games.jsonl")[0].game().up_to(40))
}

fn autosave(folder: &Path) -> Game {
    Record::read(&folder.join("autosave.lam"))
        .unwrap()
        .game()
        .clone()
}

fn past_games(folder: &Path) -> Vec<Game> {
    games_in(&folder.join("games"))
}

fn games_in(folder: &Path) -> Vec<Game> {
    let files = fs::read_dir(folder).into_iter().flatten();
    files
        .map(|file| file.unwrap().path())
        .filter(|path| path.is_file())
        .map(|path| Record::read(&path).unwrap().game().clone())
        .collect()
}

#[test]
fn looking_back_never_shortens_a_game() {
    for (north, key) in [(Player::Human, "r"), (level(1), "r"), (level(1), "u")] {
        let mut table = Table::against(north, forty_moves());
        table.press("moves");
        table.press(if key == "r" {
            "first-position"
        } else {
            "move-9"
        });
        table.key(Key::Escape);
        table.key(Key::Escape);
        table.letter(key);
        table.wait(3.0);
        assert!(table.game().moves().len() < 10, "{key} moved the view");
        let folder = table.quit();
        assert_eq!(&autosave(folder.path()), forty_moves().game());
        assert_eq!(past_games(folder.path()), [forty_moves().game().clone()]);
    }
}

#[test]
fn a_move_or_a_concession_from_an_earlier_position_keeps_the_whole_game() {
    for concedes in [false, true] {
        let mut table = Table::two_people(forty_moves());
        table.ask(Action::Seek(4));
        table.frames(2);
        if concedes {
            for name in ["menu", "concede", "concede-confirm"] {
                table.press(name);
            }
        } else {
            let played = forty_moves().game().moves()[4];
            let other = table.game().legal_moves().iter().find(|&awa| awa != played);
            table.request(other.unwrap());
        }
        let shown = table.game().clone();
        let folder = table.quit();
        assert_eq!(autosave(folder.path()), shown);
        assert!(past_games(folder.path()).contains(forty_moves().game()));
    }
}

#[test]
fn after_an_undo_save_as_and_continue_hold_the_game_as_it_is_shown() {
    let mut table = Table::against(level(1), "K a K d".parse().unwrap());
    table.press("undo");
    let copy = table.folder.path().join("copy.lam");
    table.send(FileRequested::SaveAs(copy.clone()));
    table.wait(0.1);
    assert_eq!(table.game().moves(), [awa('K'), awa('a')]);
    assert_eq!(Record::read(&copy).unwrap().game(), table.game());
    assert_eq!(&autosave(table.folder.path()), table.game());
}

/// The test's own account of what must not be lost, which asks the rules nothing but the moves.
#[derive(Default)]
struct Ledger {
    /// The game in hand, as far as it stands.
    line: Vec<Awa>,
    left_behind: Vec<Vec<Awa>>,
}

impl Ledger {
    fn turn_to(&mut self, line: &[Awa]) {
        self.left_behind
            .push(std::mem::replace(&mut self.line, line.to_vec()));
        // A line that is taken up again can be taken back again.
        self.left_behind.retain(|left| left != line);
    }

    fn check(&self, folder: &Path, acts: &[String]) {
        let mut saved = past_games(folder);
        // A game that is loaded twice is one game, and an Undo in it keeps the longer version here.
        saved.extend(games_in(&folder.join("games/deleted")));
        saved.extend(
            folder
                .join("autosave.lam")
                .exists()
                .then(|| autosave(folder)),
        );
        for line in self.left_behind.iter().chain([&self.line]) {
            let is_kept =
                line.len() <= 1 || saved.iter().any(|game| game.moves().starts_with(line));
            assert!(is_kept, "{} moves were lost after {acts:?}", line.len());
        }
    }
}

#[test]
fn every_line_that_was_not_taken_back_is_in_some_saved_file() {
    let games = vectors("short-games.jsonl");
    for seed in 0..24 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut table = Table::two_people(Record::default());
        let (mut ledger, mut acts) = (Ledger::default(), Vec::new());
        for _ in 0..80 {
            table.app.insert_resource(PhysicsOff);
            let was_at_the_end = table.game().moves() == ledger.line;
            let act = *dice
                .choice(&[
                    "play",
                    "play",
                    "play",
                    "play",
                    "undo",
                    "redo",
                    "seek",
                    "seek",
                    "concede",
                    "from here",
                    "new",
                    "load",
                    "quit",
                ])
                .unwrap();
            acts.push(act.to_owned());
            match act {
                "play" => {
                    let legal: Vec<_> = table.game().legal_moves().iter().collect();
                    dice.choice(legal)
                        .into_iter()
                        .for_each(|awa| table.request(awa));
                }
                "undo" => table.ask(Action::Undo),
                "redo" => table.ask(Action::Redo),
                "seek" => table.ask(Action::Seek(dice.usize(..=ledger.line.len()))),
                "concede" => table.ask(Action::Concede),
                "from here" => table.send(PlayRequested::FromHere),
                "new" => table.send(PlayRequested::WITH_A_FRIEND),
                "load" => {
                    // A finished one would open on the study board.
                    let game = dice.choice(&games).unwrap().game();
                    let moves = dice.usize(1..30).min(game.moves().len() - 1);
                    let mut record = Record::new(game.up_to(moves));
                    record.set_tag("South", "Human");
                    record.set_tag("North", "Human");
                    let file = table.folder.path().join("other.lam");
                    fs::write(&file, record.to_string()).unwrap();
                    table.send(FileRequested::Open(file));
                }
                _ => {
                    let folder = table.quit();
                    ledger.check(folder.path(), &acts);
                    table = Table::open_in(folder, Mode::Title, default());
                    let unfinished = table.get::<SavedGames>().unfinished().cloned();
                    table.send(
                        unfinished.map_or(PlayRequested::WITH_A_FRIEND, PlayRequested::resume),
                    );
                }
            }
            table.wait(0.08);
            let now = table.game().moves();
            match act {
                "undo" | "redo" if was_at_the_end => ledger.line = now.to_vec(),
                "undo" | "redo" | "seek" => {}
                "play" if was_at_the_end => ledger.line = now.to_vec(),
                _ => ledger.turn_to(now),
            }
        }
        ledger.check(table.quit().path(), &acts);
    }
}
