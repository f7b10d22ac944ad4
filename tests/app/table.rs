//! The whole game with no window, and a player's ways of using it.

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::helpers::egui_rect_into_rect;
use lamlameta::game::{Awa, Board, Format, Game, Move, Position, Rules, Score, Side};
use lamlameta::internals::animation::{Body, Bowls, Shown};
use lamlameta::internals::common::{BOARD_SIZE, Framing, Lens, Screen, layout};
use lamlameta::internals::dev::{Painted, Simulation};
use lamlameta::internals::engine::Level;
use lamlameta::internals::files::{Exhibit, Settings};
use lamlameta::internals::launch::{Launch, Mode, Options};
use lamlameta::internals::rules::CurrentGame;
use lamlameta::internals::session::{Action, Player};
use lamlameta::internals::ui::Canvas;
use lamlameta::record::Record;
use tempfile::TempDir;

pub const LONGEST_RELAY: &str = "1-2-2-1-6-1-3-2-0-5-5-0/0-1-2-5-0-1-0-2-3-0-6-0 S 0 0 9";
/// Each side has one seed, and eleven moves before it leaves the row.
pub const ONE_SEED_RACE: &str = "1-0-0-0-0-0-0-0-0-0-0-0/1-0-0-0-0-0-0-0-0-0-0-0 S 11 12 91";

pub fn awa(letter: char) -> Awa {
    Awa::from_letter(letter).unwrap()
}

pub fn level(number: u8) -> Player {
    Player::level(Level::new(number).unwrap())
}

pub fn from(position: &str) -> Record {
    let position: Position = position.parse().unwrap();
    Record::new(Game::starting_at(position, Rules::Standard, Format::Full))
}

/// Two people have none otherwise.
pub fn with_hints(mut record: Record) -> Record {
    record.set_tag("Help", "on");
    record
}

/// The games of a file of test vectors.
pub fn vectors(name: &str) -> Vec<Record> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/vectors")
        .join(name);
    let record = |line: &str| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let format = line["format"].as_str().unwrap_or("full");
        let (rules, moves) = (&line["rules"], line["moves"].as_str().unwrap());
        format!("[Rules {rules}]\n[Format \"{format}\"]\n{moves}")
            .parse()
            .unwrap()
    };
    std::fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(record)
        .collect()
}

pub fn moves_of(game: &Game) -> impl Iterator<Item = Move> {
    (0..game.moves().len()).map(|index| game.retrace(index).unwrap())
}

pub struct Table {
    game: Simulation,
    pub folder: TempDir,
}

impl Deref for Table {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.game
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.game
    }
}

impl Table {
    pub fn open(mode: Mode) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), mode, Options::default())
    }

    pub fn sized(mode: Mode, size: (u32, u32)) -> Self {
        let options = Options {
            size: Some(size),
            ..default()
        };
        Self::open_in(tempfile::tempdir().unwrap(), mode, options)
    }

    pub fn open_in(folder: TempDir, mode: Mode, options: Options) -> Self {
        let options = Options {
            data_dir: Some(folder.path().to_owned()),
            language: options.language.or(Some("en".to_owned())),
            ..options
        };
        let game = Simulation::start(Launch { mode, options }).unwrap();
        Self { game, folder }
    }

    pub fn two_people(record: Record) -> Self {
        Self::against(Player::Human, record)
    }

    pub fn against(north: Player, record: Record) -> Self {
        Self::open(Mode::Play {
            record: Some(record),
            south: Some(Player::Human),
            north: Some(north),
            format: None,
        })
    }

    pub fn watching(record: Record, size: (u32, u32)) -> Self {
        Self::sized(
            Mode::Watch {
                record: Some(record),
                south: None,
                north: None,
            },
            size,
        )
    }

    pub fn exhibit(exhibit: Exhibit) -> Self {
        Self::open(Mode::Exhibit(exhibit))
    }

    /// Ends the program, and gives its data folder.
    pub fn quit(self) -> TempDir {
        self.folder
    }

    pub fn game(&self) -> &Game {
        self.get::<CurrentGame>().game()
    }

    pub fn shown(&self) -> &Shown {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    /// The messages of the last frame or two.
    pub fn recent<M: Message + Clone>(&self) -> Vec<M> {
        let messages = self.get::<Messages<M>>();
        messages.get_cursor().read(messages).cloned().collect()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame());
    }

    pub fn wait(&mut self, secs: f32) {
        let end = self.elapsed() + Duration::from_secs_f32(secs);
        self.until("time to pass", |table| table.elapsed() >= end);
    }

    /// Runs until something holds. Game time stands still while the computer or the disk works.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let end = self.elapsed() + Duration::from_secs(3600);
        loop {
            self.wait_for_workers();
            self.frame();
            if holds(self) {
                return;
            }
            assert!(self.elapsed() < end, "waited in vain for {what}");
        }
    }

    /// Like [`Self::until`], for what comes from a server, which runs in real time.
    #[track_caller]
    pub fn until_heard(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let mut frames = 0..20_000;
        self.until(what, |table| {
            assert!(
                frames.next().is_some(),
                "{what} never came: {:?}",
                table.painted()
            );
            std::thread::sleep(Duration::from_millis(1));
            holds(table)
        });
    }

    #[track_caller]
    pub fn until_it_says(&mut self, words: &str) {
        self.until_heard(words, |it| it.says(words));
    }

    pub fn until_still(&mut self) {
        self.until("the move to end", |table| table.shown().is_still());
    }

    pub fn until_framed(&mut self) {
        self.frames(2);
        self.until("the camera", |table| table.get::<Framing>().has_arrived);
    }

    pub fn until_my_turn(&mut self) {
        self.until("a person's turn", |table| {
            let is_over = table.game().outcome().is_some();
            table.shown().is_still() && (is_over || table.get::<CurrentGame>().awaits_human())
        });
    }

    /// Asks for a move through the real message, and lets it begin.
    pub fn request(&mut self, awa: Awa) {
        self.ask(Action::Move(awa));
        self.frame();
    }

    pub fn pixel_of(&self, awa: Awa) -> Vec2 {
        self.get::<Lens>().project(layout::awa_centre(awa)).unwrap()
    }

    pub fn click(&mut self, awa: Awa) {
        let at = self.pixel_of(awa);
        self.input().click(at);
        self.frames(2);
    }

    pub fn key(&mut self, key: Key) {
        self.input().key(key);
        self.frames(3);
    }

    pub fn letter(&mut self, letter: &str) {
        self.key(Key::Character(letter.into()));
    }

    pub fn control(&self, name: &str) -> Option<Rect> {
        let mut controls = self.get::<Canvas>().controls.iter();
        controls
            .find(|control| control.name == name)
            .map(|control| control.rect)
    }

    pub fn painted(&self) -> &[(String, Rect)] {
        &self.get::<Painted>().texts
    }

    /// Each shape that the interface drew, with its bounds and the part that is in sight, in pixels.
    pub fn shapes(&self) -> impl Iterator<Item = (&Shape, Rect, Rect)> {
        let ctx = &self.get::<Canvas>().ctx;
        let in_pixels = |rect| egui_rect_into_rect(rect * ctx.zoom_factor());
        self.get::<Painted>().shapes.iter().map(move |it| {
            let bounds = it.shape.visual_bounding_rect();
            let in_sight = bounds.intersect(it.clip_rect).intersect(ctx.content_rect());
            (&it.shape, in_pixels(bounds), in_pixels(in_sight))
        })
    }

    /// Where a text that holds these words is painted.
    pub fn place_of(&self, words: &str) -> Option<Rect> {
        let mut painted = self.painted().iter();
        painted
            .find(|(text, _)| text.contains(words))
            .map(|(_, place)| *place)
    }

    pub fn says(&self, words: &str) -> bool {
        self.place_of(words).is_some()
    }

    /// What is written on a control.
    pub fn text_of(&self, name: &str) -> String {
        let control = self.control(name).unwrap();
        let mut painted = self.painted().iter();
        painted
            .rfind(|(_, place)| control.contains(place.center()))
            .unwrap()
            .0
            .clone()
    }

    /// Clicks a control where it is drawn.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        self.frames(2);
        let given_up = self.elapsed() + Duration::from_secs(1);
        while self.control(name).is_none() && self.elapsed() < given_up {
            self.frame();
        }
        let names: Vec<_> = self
            .get::<Canvas>()
            .controls
            .iter()
            .map(|control| &control.name)
            .collect();
        let rect = self
            .control(name)
            .unwrap_or_else(|| panic!("no {name} among {names:?}"));
        self.input().click(rect.center());
        self.frames(4);
    }

    /// Counts the physics' bodies by where they are, and by nothing else.
    pub fn bodies(&mut self) -> (Board, Score) {
        let world = self.app.world_mut();
        let (mut board, mut beside) = (Board::EMPTY, [0, 0]);
        for body in world.query_filtered::<&Transform, With<Body>>().iter(world) {
            let at = body.translation;
            match layout::bowl_at(at) {
                Some(awa) => {
                    assert!(
                        at.y > BOARD_SIZE.y - layout::BOWL_DEPTH,
                        "a seed sank in {awa}"
                    );
                    board[awa] += 1;
                }
                None => {
                    assert!(
                        at.z.abs() > BOARD_SIZE.z / 2.0 && at.y < 0.1,
                        "a seed lies at {at}"
                    );
                    beside[usize::from(at.z * layout::towards(Side::South) < 0.0)] += 1;
                }
            }
        }
        (board, Score::new(beside[0] / 2, beside[1] / 2))
    }

    #[track_caller]
    pub fn assert_seeds_match_the_rules(&mut self) {
        let position = *self.game().position();
        let mut expected = (*position.board(), position.captured());
        // Once leftover seeds have counted, a row keeps only its odd seed, in its last awa in use.
        let outcome = self.game().outcome();
        for side in Side::BOTH {
            if let Some(outcome) = outcome.filter(|it| it.leftover[side] > 0) {
                let last = position.board().occupied(side).iter().last().unwrap();
                Awa::row(side).for_each(|awa| expected.0[awa] = 0);
                expected.0[last] = (position.board().seeds_in_row(side) % 2) as u8;
                expected.1 = outcome.score();
            }
        }
        assert_eq!(self.bodies(), expected, "bodies, at {position}");
        assert_eq!(
            (*self.shown().board(), self.shown().captured()),
            expected,
            "counts, at {position}"
        );
    }

    pub fn until_calm(&mut self) {
        self.until("rest", |table| {
            table.shown().is_still() && table.get::<Bowls>().are_calm()
        });
    }
}
