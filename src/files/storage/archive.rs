//! All saved games in one JSON file, to take out of a browser and to open again.

use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::compare::covers;
use super::game::OpenGame;
use super::games_folder::{Role, SavedGame};
use crate::files::folder::GAMES;
use crate::files::{DataFolder, Problem};
use crate::record::{Record, RecordError};

const VERSION: u32 = 1;
/// Several times what any browser stores for a site. `disk.js` has it too.
const LIMIT_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Json {
    lamlameta: u32,
    /// The newest first.
    games: Vec<JsonGame>,
}

#[derive(Serialize, Deserialize)]
struct JsonGame {
    role: Role,
    record: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Archive(pub(super) Vec<SavedGame>);

impl Archive {
    pub const EXTENSION: &str = "json";

    pub fn game_count(&self) -> usize {
        self.0.len()
    }

    pub fn to_json(&self) -> String {
        let games = self.0.iter().map(|game| JsonGame {
            role: game.role,
            record: game.record.to_string(),
        });
        let (lamlameta, games) = (VERSION, games.collect());
        serde_json::to_string_pretty(&Json { lamlameta, games }).expect("JSON holds any text")
    }

    pub(super) fn is_named(path: &Path) -> bool {
        (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub(super) fn read(stream: impl Read) -> Result<Self, RecordError> {
        let refusal = |cause: String| RecordError::at(None, cause);
        let mut bytes = Vec::new();
        stream.take(LIMIT_BYTES).read_to_end(&mut bytes)?;
        let json: Json = serde_json::from_slice(&bytes)
            .map_err(|error| refusal(format!("it is not a whole download of games: {error}")))?;
        if json.lamlameta != VERSION {
            let version = json.lamlameta;
            return Err(refusal(format!(
                "it is version {version}, and this program reads version {VERSION}; update Lamlameta"
            )));
        }
        let read = |(JsonGame { role, record }, number): (JsonGame, usize)| {
            let record = record.parse::<Record>();
            let record = record.map_err(|error| refusal(format!("game {number}: {error}")))?;
            Ok(SavedGame::unsaved(record, role))
        };
        let games = json.games.into_iter().zip(1..).map(read);
        games.collect::<Result<_, RecordError>>().map(Self)
    }

    /// Adds the games that are not there yet. Only the player's own count among their results.
    pub(super) fn add_to(self, folder: &mut DataFolder, is_own: bool) -> Result<(), Problem> {
        let stored = folder.records_in(GAMES);
        let mut outcome = Ok(());
        for SavedGame { record, role, .. } in self.0.into_iter().rev() {
            outcome = outcome.and(match role {
                Role::Study if stored.iter().any(|file| covers(&file.record, &record)) => Ok(()),
                Role::Study => folder.add(&record, role).map(drop),
                _ => OpenGame::store(folder, record, if is_own { role } else { Role::Received }),
            });
        }
        outcome
    }
}
