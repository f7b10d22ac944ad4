//! Two copies on one store play, study, save, delete, undo and quit at random, while writes fail and
//! downloads are denied. A ledger of the test's own says what must still be there, and what counts.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use lamlameta::game::{Awa, Format, Game, Rules, Side};
use lamlameta::internals::files::{Opened, SaveTo, Saved, SavedGame};
use lamlameta::internals::record::NodeId;
use lamlameta::internals::session::{Action, Opening};
use lamlameta::record::Record;

use crate::disks::{Browser, Desktop, Store};
use crate::player::{Player, results};
use crate::support::{letters, play_at_random};

type Act<T> = fn(&mut T);

const STEPS: usize = 150;
/// The level that a record without players is played against.
const LEVEL: usize = 2;

/// A line of moves, and a word in the comment on its last move, unless that is empty.
#[derive(Clone, Debug, PartialEq)]
struct Work {
    game_id: String,
    line: Vec<Awa>,
    word: String,
}

impl Work {
    fn is_in(&self, record: &Record) -> bool {
        let node = self.line.iter().try_fold(NodeId::ROOT, |node, &awa| {
            let mut children = record[node].children.iter().copied();
            children.find(|&child| record[child].origin == Some((node, awa)))
        });
        node.is_some_and(|node| record[node].comment.contains(&self.word))
    }
}

/// A finished game against the computer: its identity, its moves, and its column in the results.
type End = (String, String, usize);

fn id_of(record: &Record) -> String {
    record.tag("GameId").unwrap_or_default().to_owned()
}

/// Its moves as they are written, if it has any notes.
fn notes_of(record: &Record) -> String {
    let text = record.to_string();
    let moves = text.split_once("\n\n").map(|(_, moves)| moves);
    moves
        .filter(|moves| moves.contains(['{', '(']))
        .unwrap_or_default()
        .to_owned()
}

fn end_of(record: &Record) -> Option<End> {
    let column = match record.game().outcome()?.winner {
        Some(Side::South) => 0,
        None => 1,
        Some(Side::North) => 2,
    };
    let is_against_the_computer = record.tag("North") == Some("Level 2");
    is_against_the_computer.then(|| (id_of(record), letters(record.game()), column))
}

/// One copy, from its start to its end.
struct Run {
    player: Player,
    study: Option<Record>,
    /// What it has done since it last said that everything is saved, and to which games.
    unsaved: Vec<Work>,
    unsaved_games: BTreeSet<String>,
    /// Its own moves, and its own words that it has not saved. Only these it may simply take back.
    own: Vec<Work>,
    /// Those that it has taken back. That holds from when it is written, which may be later.
    undone: Vec<Work>,
    /// The end that the game on the board came with, from somebody else.
    received: Option<End>,
}

impl Run {
    fn start(store: &dyn Store, copy: usize) -> Self {
        Self {
            player: Player::new(store.folder(copy)),
            study: None,
            unsaved: Vec::new(),
            unsaved_games: BTreeSet::new(),
            own: Vec::new(),
            undone: Vec::new(),
            received: None,
        }
    }
}

/// How often each thing happened, to show that the dice reach it.
type Tally = HashMap<&'static str, usize>;

struct World<'a> {
    store: &'a dyn Store,
    dice: fastrand::Rng,
    /// The first is the one that acts.
    runs: Vec<Run>,
    started: usize,
    saved: Vec<Work>,
    results: BTreeSet<End>,
    ever_finished_here: BTreeSet<End>,
    /// Games whose stored end depends on which of two delayed or abandoned writes came through, or
    /// that the player has made two versions of. They may count only an end that was reached here.
    raced: BTreeSet<String>,
    parsed: HashMap<String, Record>,
    tally: &'a mut Tally,
    acts: Vec<String>,
}

impl World<'_> {
    fn step(&mut self) {
        if self.dice.u8(..3) == 0 {
            self.runs.reverse();
            self.acts.push("in the other copy".into());
        }
        let acts: [(&str, usize, Act<Self>); 20] = [
            ("begin", 2, Self::begin),
            ("play", 8, Self::play),
            ("concede", 3, |it| it.ask(Action::Concede)),
            ("undo", 4, |it| it.ask(Action::Undo)),
            ("redo", 1, |it| it.ask(Action::Redo)),
            ("look back", 1, Self::look_back),
            ("continue", 2, Self::go_on),
            ("take up", 3, Self::take_up),
            ("receive", 2, Self::receive),
            ("study", 3, Self::study),
            ("annotate", 6, Self::annotate),
            ("cut", 3, Self::cut),
            ("save", 4, Self::save),
            ("edit elsewhere", 1, Self::edit_elsewhere),
            ("delete", 2, Self::delete),
            ("bring back", 1, Self::bring_back),
            ("delete for good", 1, Self::delete_for_good),
            ("quit", 3, Self::quit),
            ("fill", 3, |it| it.store.fill(&mut it.dice)),
            ("free", 3, Self::free),
        ];
        let weighted = acts.iter().flat_map(|act| vec![act; act.1]);
        let (name, _, act) = self.dice.choice(Vec::from_iter(weighted)).unwrap();
        act(self);
        let board = self.runs[0].player.session.whole_game();
        let is_saved = self.runs[0].player.storage.status().unsaved.is_none();
        (self.acts).push(format!(
            "{name}: game {}, {} moves, {:?}, saved {is_saved}",
            id_of(&board),
            board.game().moves().len(),
            board.game().outcome().map(|outcome| outcome.ending)
        ));
        let undone = Vec::from_iter(self.runs.iter().flat_map(|run| run.undone.clone()));
        self.release(|work| undone.contains(work));
        for run in &mut self.runs {
            if run.player.storage.status().unsaved.is_none() {
                run.undone.clear();
                self.saved.append(&mut run.unsaved);
                run.unsaved_games.clear();
            }
        }
        self.check_the_work();
        self.check_the_results();
    }

    fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    fn release(&mut self, is_given_up: impl Fn(&Work) -> bool) {
        let unsaved = self.runs.iter_mut().map(|run| &mut run.unsaved);
        for works in unsaved.chain([&mut self.saved]) {
            works.retain(|work| !is_given_up(work));
        }
    }

    fn note(&mut self, work: Work) {
        // A game that is left after its first move is not kept.
        if work.line.len() > 1 || !work.word.is_empty() {
            self.runs[0].own.push(work.clone());
            self.runs[0].unsaved.push(work);
        }
    }

    fn ask(&mut self, action: impl Into<Action>) {
        let (action, run) = (action.into(), &mut self.runs[0]);
        let (before, serial) = (run.player.session.whole_game(), run.player.session.serial());
        let is_opened = matches!(action, Action::Open(_));
        let stored = is_opened.then(|| run.player.storage.list().games);
        if !run.player.ask(action) {
            return;
        }
        let after = run.player.session.whole_game();
        let (game_id, line) = (id_of(&after), after.game().moves().to_vec());
        let is_same_game = run.player.session.serial() == serial;
        let was_unsaved = !run.unsaved_games.insert(game_id.clone());
        if !is_same_game {
            run.received = end_of(&after).filter(|end| is_opened && !self.results.contains(end));
            // Opening its end again overtakes an Undo that has not been written.
            if was_unsaved && run.received.is_some() {
                self.raced.insert(game_id.clone());
            }
        }
        // Neither of two versions with different notes may replace the other.
        let has_other_notes = |game: &SavedGame| {
            let [theirs, ours] = [&game.record, &after].map(notes_of);
            let is_study = (game.path.iter()).any(|path| path.to_string_lossy().contains("_study"));
            let differ = !theirs.is_empty() && !ours.is_empty() && theirs != ours;
            id_of(&game.record) == game_id && !is_study && differ
        };
        if self.runs[1].unsaved_games.contains(&game_id)
            || stored.iter().flatten().any(has_other_notes)
        {
            self.raced.insert(game_id.clone());
        }
        if is_same_game && before.game() == after.game() {
            return;
        }
        if let Some(end) = end_of(&before).filter(|_| is_same_game) {
            self.count("result taken back");
            self.results.remove(&end);
        }
        if let Some(end) = end_of(&after).filter(|end| self.runs[0].received.as_ref() != Some(end))
        {
            self.ever_finished_here.insert(end.clone());
            self.results.insert(end);
        }
        if is_same_game && line.len() < before.game().moves().len() {
            let run = &mut self.runs[0];
            let is_undone = |work: &&Work| work.game_id == game_id && work.line.len() > line.len();
            run.undone.extend(run.own.iter().filter(is_undone).cloned());
        } else {
            let known = if is_same_game {
                before.game().moves().len()
            } else {
                0
            };
            for length in known + 1..=line.len() {
                let (game_id, line) = (game_id.clone(), line[..length].to_vec());
                let word = String::new();
                self.note(Work {
                    game_id,
                    line,
                    word,
                });
            }
        }
    }

    fn begin(&mut self) {
        let mut record = Record::new(Game::new(Rules::Standard, Format::Short));
        if self.dice.u8(..4) == 0 {
            record.set_tag("North", "Ben");
        }
        self.ask(Opening::of_saved(record));
        self.play();
    }

    fn play(&mut self) {
        for _ in 0..self.dice.choice([1, 2, 3, 12]).unwrap() {
            let legal = Vec::from_iter(self.runs[0].player.session.game().legal_moves().iter());
            // With so few to choose from, two copies often make the same move.
            if let Some(&awa) = self.dice.choice(&legal[..legal.len().min(3)]) {
                self.ask(Action::Move(awa));
            }
        }
    }

    fn look_back(&mut self) {
        let moves = self.dice.usize(..=self.runs[0].player.session.length());
        self.ask(Action::Seek(moves));
    }

    fn go_on(&mut self) {
        if let Some(last) = self.runs[0].player.storage.last_game().cloned() {
            self.ask(Opening::of_saved(last));
        }
    }

    fn any_saved(&mut self) -> Option<SavedGame> {
        let games = self.runs[0].player.storage.list().games;
        self.any_of(games)
    }

    /// The list's own order depends on the clock.
    fn any_of(&mut self, mut games: Vec<SavedGame>) -> Option<SavedGame> {
        games.sort_by_cached_key(|game| {
            let counts = results(std::slice::from_ref(game), LEVEL);
            let name = game
                .path
                .as_ref()
                .and_then(|path| path.to_str()?.split('_').next_back());
            (game.record.to_string(), counts, name.map(str::to_owned))
        });
        self.dice.choice(games)
    }

    fn take_up(&mut self) {
        if let Some(game) = self.any_saved() {
            self.ask(Opening::of_saved(game.record));
        }
    }

    /// A friend goes on with one of our games, or has played one of their own, and sends its link.
    fn receive(&mut self) {
        let mut record = Record::new(Game::new(Rules::Standard, Format::Short));
        record.set_tag("North", "Level 2");
        if let Some(ours) = self.any_saved().filter(|_| self.dice.bool()) {
            record = ours.record.record_at(ours.record.end_of_line(NodeId::ROOT));
        }
        let mut game = record.game().clone();
        play_at_random(
            &mut game,
            self.dice.choice([2, 99]).unwrap(),
            &mut self.dice,
        );
        record.set_game(game);
        self.ask(Opening::of_link(record));
    }

    fn any_file(&mut self) -> PathBuf {
        let name = self.dice.choice(["a.lam", "b.lam"]).unwrap();
        self.store.elsewhere().join(name)
    }

    fn study(&mut self) {
        let file = self.any_file();
        let saved = self.any_saved();
        let player = &mut self.runs[0].player;
        let (record, file) = match (self.dice.u8(..3), player.storage.open(&file), saved) {
            (0, Ok(Opened::Record(record)), _) => (*record, Some(file)),
            (0 | 1, _, Some(saved)) => (saved.record, saved.path),
            _ => (player.session.whole_game(), None),
        };
        player.storage.open_study(record.clone(), file);
        self.runs[0].study = Some(record);
    }

    fn any_node(&mut self, record: &Record) -> NodeId {
        let mut nodes = vec![NodeId::ROOT];
        for index in 0.. {
            match nodes.get(index) {
                Some(&node) => nodes.extend(&record[node].children),
                None => break,
            }
        }
        // Those that have notes are few, and are where things go wrong.
        let is_noted = |&node: &NodeId| record.is_trial(node) || !record[node].comment.is_empty();
        let noted = Vec::from_iter(nodes.iter().copied().filter(is_noted));
        let noted = self.dice.choice(noted).filter(|_| self.dice.bool());
        noted.or(self.dice.choice(nodes)).unwrap()
    }

    fn write_a_word(&mut self, record: &mut Record) -> Work {
        let (node, word) = (self.any_node(record), format!("w{}.", self.acts.len()));
        record.set_comment(node, &format!("{} {word}", record[node].comment));
        Work {
            game_id: String::new(),
            line: record.game_at(node).moves().to_vec(),
            word,
        }
    }

    fn annotate(&mut self) {
        let Some(mut record) = self.runs[0].study.clone() else {
            return self.study();
        };
        let work = if self.dice.bool() {
            self.write_a_word(&mut record)
        } else {
            let mut game = record.game_at(self.any_node(&record));
            play_at_random(&mut game, 2, &mut self.dice);
            record.add_line(&game);
            Work {
                game_id: String::new(),
                line: game.moves().to_vec(),
                word: String::new(),
            }
        };
        if self.runs[0].study.as_ref() != Some(&record) {
            self.note(work);
            self.change_study(record);
        }
    }

    /// Deletes a variation, which must be kept, or empties a comment.
    fn cut(&mut self) {
        let Some(mut record) = self.runs[0].study.clone() else {
            return;
        };
        let node = self.any_node(&record);
        if record.remove(node).is_some() {
            self.count("variation deleted");
        } else {
            let (comment, own) = (record[node].comment.clone(), self.runs[0].own.clone());
            self.release(|work| {
                !work.word.is_empty() && comment.contains(&work.word) && own.contains(work)
            });
            record.set_comment(node, "");
        }
        self.change_study(record);
    }

    fn change_study(&mut self, record: Record) {
        self.runs[0].player.storage.change_study(record.clone());
        self.runs[0].study = Some(record);
    }

    fn save(&mut self) {
        let (file, Some(study)) = (self.any_file(), self.runs[0].study.clone()) else {
            return;
        };
        let storage = &mut self.runs[0].player.storage;
        let mut saved = match self.dice.u8(..5) {
            0 => return drop(storage.save_as(&file, &study)),
            1 => storage.save_study(SaveTo::Chosen(file.clone())),
            _ => storage.save_study(SaveTo::Source),
        };
        let was_changed = matches!(saved, Ok(Saved::FileChanged(_)));
        if let Ok(Saved::FileChanged(path)) = &saved {
            // Whoever chooses to replace a saved game may replace its result.
            if path.starts_with(self.store.data().join("games")) {
                self.raced.insert(id_of(&study));
            }
            let answers = [SaveTo::Chosen(path.clone()), SaveTo::SavedGames];
            saved = storage.save_study(self.dice.choice(answers).unwrap());
        } else if saved == Ok(Saved::NeedsName) {
            saved = storage.save_study(
                self.dice
                    .choice([SaveTo::Chosen(file), SaveTo::SavedGames])
                    .unwrap(),
            );
        }
        match saved {
            Ok(Saved::InFile(path)) => assert_eq!(self.read(&path), Some(study.to_string())),
            Ok(Saved::InSavedGames) => {
                let games = self.records_in(&self.store.data().join("games"));
                assert!(games.iter().any(|it| it.to_string() == study.to_string()));
            }
            Ok(Saved::Offered(_)) => return self.count("download denied"),
            _ => return self.count("save failed"),
        }
        self.runs[0].own.retain(|work| work.word.is_empty());
        if was_changed {
            self.count("file changed");
        }
    }

    fn edit_elsewhere(&mut self) {
        let file = self.any_file();
        if let Some(text) = self.read(&file) {
            let mut record = text.parse().unwrap();
            let work = self.write_a_word(&mut record);
            self.store
                .disk()
                .write(&file, record.to_string().as_bytes())
                .unwrap();
            self.saved.push(work);
        }
    }

    /// Its end, if that is one that counts.
    fn touch(&mut self, game: &SavedGame) -> Option<End> {
        let id = id_of(&game.record);
        if self.runs.iter().any(|run| run.unsaved_games.contains(&id)) {
            self.raced.insert(id);
        }
        end_of(&game.record).filter(|_| results(std::slice::from_ref(game), LEVEL) != [0; 3])
    }

    fn delete(&mut self) {
        let Some(game) = self.any_saved().filter(|game| game.path.is_some()) else {
            return;
        };
        let storage = &mut self.runs[0].player.storage;
        if storage.delete(game.path.as_ref().unwrap()).is_err() {
            // With no room to keep it, the player is asked whether to delete it for good.
            self.remove_for_good(&game);
        }
        if let Some(end) = self.touch(&game) {
            self.results.remove(&end);
        }
    }

    fn bring_back(&mut self) {
        let deleted = self.runs[0].player.storage.list().deleted;
        if let Some(game) = self.any_of(deleted)
            && self.runs[0]
                .player
                .storage
                .bring_back(game.path.as_ref().unwrap())
                .is_ok()
            && let Some(end) = self.touch(&game)
        {
            assert!(self.ever_finished_here.contains(&end), "{:#?}", self.acts);
            let games = self.runs[0].player.storage.list().games;
            if games.iter().filter(|it| id_of(&it.record) == end.0).count() > 1 {
                self.raced.insert(end.0.clone());
            }
            self.results.insert(end);
        }
    }

    fn delete_for_good(&mut self) {
        let deleted = self.runs[0].player.storage.list().deleted;
        if let Some(game) = self.any_of(deleted) {
            self.remove_for_good(&game);
        }
    }

    fn remove_for_good(&mut self, game: &SavedGame) {
        self.runs[0].player.storage.delete_for_good(game).unwrap();
        assert_eq!(self.read(game.path.as_ref().unwrap()), None);
        self.release(|work| work.is_in(&game.record));
        self.count("deleted for good");
    }

    fn free(&mut self) {
        self.store.free();
        for run in &mut self.runs {
            run.player.storage.retry();
            assert_eq!(run.player.storage.status().unsaved, None);
        }
    }

    /// Asked about unsaved work, the player either makes room or gives that work up.
    fn quit(&mut self) {
        if self.runs[0].player.storage.status().unsaved.is_some() {
            self.count("asked before quitting");
            if self.dice.bool() {
                self.store.free();
                self.saved.append(&mut self.runs[0].unsaved);
            } else {
                self.raced.append(&mut self.runs[0].unsaved_games);
            }
        }
        self.runs.remove(0);
        self.started += 1;
        self.runs
            .insert(0, Run::start(self.store, self.started % 8));
    }

    fn read(&self, path: &Path) -> Option<String> {
        std::io::read_to_string(self.store.disk().open(path).ok()?).ok()
    }

    fn records_in(&mut self, folder: &Path) -> Vec<Record> {
        let paths = self.store.disk().list(folder).unwrap_or_default();
        let paths = paths
            .iter()
            .filter(|path| path.extension() == Some("lam".as_ref()));
        let texts = Vec::from_iter(paths.map(|path| self.read(path).unwrap()));
        let parse = |text: String| {
            let record = self.parsed.entry(text);
            record
                .or_insert_with_key(|text| text.parse().unwrap())
                .clone()
        };
        texts.into_iter().map(parse).collect()
    }

    fn check_the_work(&mut self) {
        let data = self.store.data();
        let folders = [
            data.join("games"),
            data.join("games/deleted"),
            self.store.elsewhere(),
        ];
        let records = folders.map(|folder| self.records_in(&folder)).concat();
        for work in &self.saved {
            let is_there = records.iter().any(|record| work.is_in(record));
            assert!(is_there, "{work:?} is lost, after {:#?}", self.acts);
        }
    }

    fn check_the_results(&mut self) {
        if (self.runs.iter()).any(|run| run.player.storage.status().unsaved.is_some()) {
            return self.count("step with unsaved work");
        }
        let games = self.runs[0].player.storage.list().games;
        let is_raced = |game: &SavedGame| self.raced.contains(&id_of(&game.record));
        let (raced, sure): (Vec<_>, Vec<_>) = games.into_iter().partition(is_raced);
        let mut expected = [0; 3];
        for (_, _, column) in self
            .results
            .iter()
            .filter(|end| !self.raced.contains(&end.0))
        {
            expected[*column] += 1;
        }
        assert_eq!(
            results(&sure, LEVEL),
            expected,
            "{:?} after {:#?}, but the games are\n{}",
            self.results,
            self.acts,
            String::from_iter(
                sure.iter()
                    .map(|it| format!("{:?}\n{}", it.path, it.record))
            )
        );
        *self.tally.entry("result checked").or_default() += expected.iter().sum::<usize>();
        for game in raced
            .chunks(1)
            .filter(|&game| results(game, LEVEL) != [0; 3])
        {
            let end = end_of(&game[0].record).unwrap();
            assert!(
                self.ever_finished_here.contains(&end),
                "{end:?} after {:#?}",
                self.acts
            );
        }
    }
}

fn run(store: &dyn Store, seed: u64, tally: &mut Tally) {
    // Identities and file names come from this generator.
    fastrand::seed(seed);
    let mut world = World {
        store,
        dice: fastrand::Rng::with_seed(seed),
        runs: vec![Run::start(store, 0), Run::start(store, 1)],
        started: 1,
        saved: Vec::new(),
        results: BTreeSet::new(),
        ever_finished_here: BTreeSet::new(),
        raced: BTreeSet::new(),
        parsed: HashMap::new(),
        tally,
        acts: vec![format!("seed {seed}")],
    };
    (0..STEPS).for_each(|_| world.step());
}

/// `LAMLAMETA_FIRST_SEED` tries others.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let first = std::env::var("LAMLAMETA_FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    first..first + count
}

fn assert_reached(tally: &Tally, also: &str) {
    for what in [
        "asked before quitting",
        "deleted for good",
        "result checked",
        "result taken back",
        "save failed",
        "step with unsaved work",
        "variation deleted",
        also,
    ] {
        assert!(tally.get(what) >= Some(&3), "{what}: {tally:?}");
    }
}

#[test]
fn two_windows_lose_no_work_and_count_only_their_own_games() {
    let mut tally = Tally::new();
    seeds(30).for_each(|seed| run(&Desktop::new(), seed, &mut tally));
    assert_reached(&tally, "file changed");
}

#[test]
fn two_tabs_lose_no_work_and_count_only_their_own_games() {
    let (browser, mut tally) = (Browser::start(), Tally::new());
    for seed in seeds(12) {
        browser.reset(serde_json::json!({}));
        run(&browser, 1 << 32 | seed, &mut tally);
    }
    assert_reached(&tally, "download denied");
}
