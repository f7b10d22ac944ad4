//! Anonymous daily counts, in a CSV file that the staff may open and save in a spreadsheet.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::{Local, NaiveDate};

use crate::files::text_file::plain_cause;
use crate::files::{read_text, set_aside, write_atomically};

/// The counts stand in the order of [`Counted`].
const COLUMNS: [&str; 5] = ["date", "venue", "visits", "lessons", "games"];
const FIRST_COUNT: usize = 2;
/// A spreadsheet saves with its locale's. The file's is the one that separates the headings.
const DELIMITERS: [u8; 3] = *b",;\t";

/// Something that a visitor did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Visit,
    Lesson,
    Game,
}

/// Keeps one row a day.
#[derive(Debug)]
pub struct Counts {
    file: Option<PathBuf>,
    venue: String,
    /// What could not be written yet, as when a spreadsheet holds the file open on Windows.
    unsaved: Vec<(NaiveDate, [u64; 3])>,
}

impl Counts {
    /// The usual name of the file in the data folder.
    pub const FILE: &str = "counts.csv";

    /// Without a file, the counts are kept only in memory.
    pub fn new(file: Option<PathBuf>, venue: Option<String>) -> Self {
        Self {
            file,
            venue: venue.unwrap_or_default(),
            unsaved: Vec::new(),
        }
    }

    /// Adds one to today's row. An error is a warning for the staff: the count is not lost.
    pub fn add(&mut self, counted: Counted) -> Result<(), String> {
        self.add_on(Local::now().date_naive(), counted)
    }

    /// Like [`Self::add`], for any day.
    pub fn add_on(&mut self, day: NaiveDate, counted: Counted) -> Result<(), String> {
        match self.unsaved.last_mut() {
            Some((last, counts)) if *last == day => counts[counted as usize] += 1,
            _ => {
                let one = std::array::from_fn(|index| u64::from(index == counted as usize));
                self.unsaved.push((day, one));
            }
        }
        self.save()
    }

    /// Writes all the counts to another file, with any that could not be stored. If the stored ones
    /// cannot be read, the copy has the rest, and the error says so.
    pub fn copy_to(&self, copy: &Path) -> Result<(), String> {
        let (sheet, warning) = match self.file.as_deref().map(Sheet::open) {
            Some(Ok(stored)) => stored,
            Some(Err(cause)) => (Sheet::default(), Some(cause)),
            None => (Sheet::default(), None),
        };
        self.write(sheet, copy)?;
        warning.map_or(Ok(()), Err)
    }

    /// A write that fails leaves the file as it was, so nothing is ever added twice.
    fn save(&mut self) -> Result<(), String> {
        let Some(file) = self.file.as_ref().filter(|_| !self.unsaved.is_empty()) else {
            return Ok(());
        };
        let (sheet, warning) = Sheet::open(file)?;
        self.write(sheet, file)?;
        self.unsaved.clear();
        warning.map_or(Ok(()), Err)
    }

    fn write(&self, mut sheet: Sheet, file: &Path) -> Result<(), String> {
        for &(day, counts) in &self.unsaved {
            sheet.add(day, &self.venue, counts);
        }
        write_atomically(file, &sheet.to_bytes())
            .map_err(|error| format!("cannot write {}: {}", file.display(), plain_cause(&error)))
    }
}

impl Drop for Counts {
    fn drop(&mut self) {
        // The staff were warned when it first failed.
        _ = self.save();
    }
}

/// The file's cells. Rows and columns that the staff added are kept as they are.
struct Sheet {
    delimiter: u8,
    rows: Vec<Vec<String>>,
    /// Where each of [`COLUMNS`] stands.
    columns: [usize; 5],
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            delimiter: b',',
            rows: vec![COLUMNS.map(String::from).to_vec()],
            columns: std::array::from_fn(|index| index),
        }
    }
}

impl Sheet {
    /// The file's sheet, or a new one with a warning if the file had to be set aside.
    fn open(file: &Path) -> Result<(Self, Option<String>), String> {
        let name = file.display();
        let cause = match read_text(file) {
            Ok(text) if text.trim().is_empty() => return Ok((Self::default(), None)),
            Ok(text) => match DELIMITERS.iter().find_map(|&each| Self::parse(&text, each)) {
                Some(sheet) => return Ok((sheet, None)),
                None => format!("it lacks the headings {}", COLUMNS.join(", ")),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok((Self::default(), None));
            }
            Err(error) if error.kind() == ErrorKind::InvalidData => plain_cause(&error),
            Err(error) => return Err(format!("cannot read {name}: {}", plain_cause(&error))),
        };
        let kept_as = set_aside(file).map_err(|_| format!("cannot read {name}: {cause}"))?;
        let kept_as = kept_as.display();
        let warning = format!("{name} could not be read ({cause}), and is kept as {kept_as}");
        Ok((Self::default(), Some(warning)))
    }

    fn parse(text: &str, delimiter: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let rows: Vec<Vec<String>> = reader.deserialize().collect::<Result<_, _>>().ok()?;
        let columns = rows.iter().find_map(|row| {
            let place = |name| {
                row.iter()
                    .position(|cell| cell.trim().eq_ignore_ascii_case(name))
            };
            let places: Option<Vec<usize>> = COLUMNS.into_iter().map(place).collect();
            places?.try_into().ok()
        })?;
        Some(Self {
            delimiter,
            rows,
            columns,
        })
    }

    fn add(&mut self, day: NaiveDate, venue: &str, more: [u64; 3]) {
        let found = self.rows.iter().enumerate().rev();
        let mut found = found.filter_map(|(index, row)| Some((index, self.counts_on(day, row)?)));
        let (index, counts) = found.next().unwrap_or((self.rows.len(), [0; 3]));
        if index == self.rows.len() {
            self.rows.push(Vec::new());
        }
        let counts = counts.iter().zip(more);
        let counts = counts.map(|(count, more)| count.saturating_add(more).to_string());
        let cells = [day.to_string(), as_text(venue)].into_iter().chain(counts);
        let row = &mut self.rows[index];
        for (column, cell) in self.columns.into_iter().zip(cells) {
            row.resize(row.len().max(column + 1), String::new());
            // A run with no venue leaves the one that is there.
            if !cell.is_empty() {
                row[column] = cell;
            }
        }
    }

    /// The row's counts, if they are numbers and it is that day's, written as we write it.
    fn counts_on(&self, day: NaiveDate, row: &[String]) -> Option<[u64; 3]> {
        let cell = |column: usize| row.get(self.columns[column]).map_or("", |cell| cell.trim());
        let count = |index| match cell(FIRST_COUNT + index) {
            "" => Some(0),
            digits => digits.parse().ok(),
        };
        (cell(0).parse() == Ok(day)).then_some([count(0)?, count(1)?, count(2)?])
    }

    fn to_bytes(&self) -> Vec<u8> {
        // Without a byte-order mark, Excel garbles every accent.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            writer.write_record(row).expect("memory takes any row");
        }
        writer.into_inner().expect("memory takes any row")
    }
}

/// A spreadsheet takes a cell that begins with a sign or a digit for a formula, number or date.
fn as_text(name: &str) -> String {
    let name = name.trim();
    if name.starts_with(|c: char| c.is_ascii_digit() || "=+-@".contains(c)) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}
