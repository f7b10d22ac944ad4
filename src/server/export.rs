//! What an organiser takes away from an event: every game's record, and the standings.

use std::io;
use std::path::{Path, PathBuf};

use crate::files::write_atomically;
use crate::live::event::Standing;
use crate::record::Record;

/// With this mark, a spreadsheet reads the names as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug)]
pub struct EventExport {
    pub title: String,
    pub standings: Vec<Standing>,
    /// The oldest first.
    pub records: Vec<Record>,
}

impl EventExport {
    pub fn new_folder(data_folder: &Path) -> PathBuf {
        let now = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
        data_folder.join("events").join(now.to_string())
    }

    pub fn write_into(self, folder: &Path) -> io::Result<()> {
        write_atomically(&folder.join("standings.csv"), &self.standings_csv()?)?;
        for (number, mut record) in (1..).zip(self.records) {
            if !self.title.trim().is_empty() {
                record.set_tag("Event", self.title.trim());
            }
            let file = folder.join(format!("game-{number:04}.lam"));
            write_atomically(&file, record.to_string().as_bytes())?;
        }
        Ok(())
    }

    /// The name is first, where its quotes hold even for a spreadsheet that splits at semicolons.
    fn standings_csv(&self) -> io::Result<Vec<u8>> {
        let mut table = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        table.write_record(["name", "place", "points", "pairs", "won", "drawn", "lost"])?;
        for Standing {
            name, place, tally, ..
        } in &self.standings
        {
            let results = (
                tally.points,
                tally.pairs,
                tally.won,
                tally.drawn,
                tally.lost,
            );
            table.serialize((as_text(name), place, results))?;
        }
        table.into_inner().map_err(|error| error.into_error())
    }
}

/// A leading apostrophe keeps a spreadsheet from taking it for a formula, a number, a date or a truth.
fn as_text(name: &str) -> String {
    let is_a_truth = ["true", "false"].contains(&name.to_lowercase().as_str());
    let is_plain = name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric);
    match is_plain && !is_a_truth {
        true => name.to_owned(),
        false => format!("'{name}"),
    }
}
