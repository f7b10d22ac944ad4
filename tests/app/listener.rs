//! A player who has keys and ears, and nothing else: the game's state is out of their reach.

use bevy::input::keyboard::Key;
use lamlameta::internals::animation::PhysicsOff;
use lamlameta::internals::ui::Transcript;

use crate::table::Table;

pub struct Listener {
    table: Table,
    /// Every sentence so far.
    pub heard: Vec<String>,
    /// How many of them have been attended to.
    attended: usize,
}

impl Listener {
    pub fn at(mut table: Table) -> Self {
        table.set_frame_rate(16);
        table.app.insert_resource(PhysicsOff);
        let mut listener = Self {
            table,
            heard: Vec::new(),
            attended: 0,
        };
        listener.listen(1);
        listener
    }

    fn listen(&mut self, frames: usize) {
        for _ in 0..frames {
            self.table.wait_for_workers();
            self.table.frame();
            let transcript = self.table.get::<Transcript>();
            let (said, new) = (transcript.said(), transcript.count() - self.heard.len());
            assert!(said.len() <= 20);
            // Of a page longer than twenty paragraphs, the transcript has the end.
            self.heard
                .resize(transcript.count() - new.min(said.len()), String::new());
            self.heard
                .extend(said.iter().skip(said.len().saturating_sub(new)).cloned());
        }
    }

    /// What is said at once, in one string.
    pub fn press(&mut self, key: Key) -> String {
        self.attended = self.heard.len();
        self.table.input().key(key);
        self.listen(4);
        self.heard[self.attended..].join(" ")
    }

    pub fn type_letter(&mut self, letter: &str) -> String {
        self.press(Key::Character(letter.into()))
    }

    /// Waits for the next sentence that holds one of these words.
    #[track_caller]
    pub fn wait_for(&mut self, words: &[&str]) -> String {
        for _ in 0..16 * 120 {
            while let Some(sentence) = self.heard.get(self.attended) {
                self.attended += 1;
                if words.iter().any(|word| sentence.contains(word)) {
                    return sentence.clone();
                }
            }
            self.listen(1);
        }
        panic!("never heard {words:?}, but {:#?}", self.lately());
    }

    /// Presses a key until what is said begins so.
    #[track_caller]
    pub fn find(&mut self, key: &Key, beginning: &str) -> String {
        let found = (0..40)
            .map(|_| self.press(key.clone()))
            .find(|said| said.starts_with(beginning));
        found.unwrap_or_else(|| panic!("never found {beginning:?}, but {:#?}", self.lately()))
    }

    #[track_caller]
    pub fn choose(&mut self, key: &Key, beginning: &str) -> String {
        self.find(key, beginning);
        self.press(Key::Enter)
    }

    fn lately(&self) -> &[String] {
        &self.heard[self.heard.len().saturating_sub(30)..]
    }

    pub fn leave(self) -> Table {
        self.table
    }
}
