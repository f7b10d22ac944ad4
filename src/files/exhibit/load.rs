//! Finds `exhibit.toml`, and opens the exhibit whatever is in it.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde::Serialize;

use super::raw::RawExhibit;
use super::{Exhibit, check};
use crate::files::text_file::{plain_cause, read_text};
use crate::files::{DataFolder, disk, toml_file, write_atomically};

const FILE: &str = "exhibit.toml";
/// A copy of the last set-up with no mistake, under a line that names the file that it came from.
const LAST_GOOD: &str = "last-good-exhibit.txt";

/// The other files of a set-up. A web server lists no folders, so a page fetches these.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct NamedFiles {
    pub pictures: Vec<PathBuf>,
    /// One for each language, which need not exist.
    pub languages: Vec<PathBuf>,
}

impl Exhibit {
    /// The `exhibit.toml` in the data folder, or else the one beside the program.
    pub fn find(data_dir: Option<&Path>) -> Option<PathBuf> {
        let program = disk::program_folder();
        let folders = [data_dir, program.as_deref()];
        let mut files = folders
            .into_iter()
            .flatten()
            .map(|folder| folder.join(FILE));
        files.find(|file| disk::exists(file))
    }

    /// Reads a set-up and its pictures. An error has one line for each mistake.
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        let exhibit = Self::with_mistakes(file);
        ensure!(exhibit.warnings.is_empty(), exhibit.warnings.join("\n"));
        Ok(exhibit)
    }

    /// Like [`Self::read`], but mistakes are warnings, and the last good set-up stands in.
    pub fn open(file: &Path, folder: &DataFolder) -> Self {
        let mut exhibit = Self::with_mistakes(file);
        if exhibit.warnings.is_empty() {
            Self::remember(file, folder);
            return exhibit;
        }
        let kept = folder
            .cache_file(LAST_GOOD)
            .and_then(|kept| read_text(&kept).ok());
        let stand_in = match kept.as_ref().and_then(|kept| kept.split_once('\n')) {
            Some((origin, text)) => {
                exhibit = Self {
                    warnings: exhibit.warnings,
                    ..check::parse(text, Path::new(origin))
                };
                "the last set-up that was good"
            }
            None => "the defaults for what it cannot read",
        };
        exhibit
            .warnings
            .push(format!("until that is mended, the exhibit uses {stand_in}"));
        exhibit
    }

    pub fn files_named_by(file: &Path) -> NamedFiles {
        let text = read_text(file).unwrap_or_default();
        let RawExhibit { cards, .. } = toml_file::parse(&text).unwrap_or_default();
        let pictures = cards.into_iter().filter_map(|card| card.picture);
        let exhibit = check::parse(&text, file);
        let folder = exhibit.languages_dir.unwrap_or_default();
        NamedFiles {
            pictures: (pictures.map(|it| file.with_file_name(it.get_ref()))).collect(),
            languages: (exhibit.languages.iter())
                .map(|tag| folder.join(format!("{tag}.ftl")))
                .collect(),
        }
    }

    /// Keeps a copy of a set-up that has no mistake. The exhibit can do without, so it may fail.
    pub fn remember(file: &Path, folder: &DataFolder) {
        if let (Some(copy), Ok(origin), Ok(text)) = (
            folder.cache_file(LAST_GOOD),
            disk::absolute(file),
            read_text(file),
        ) {
            write_atomically(&copy, format!("{}\n{text}", origin.display()).as_bytes()).ok();
        }
    }

    fn with_mistakes(file: &Path) -> Self {
        match read_text(file) {
            Ok(text) => check::parse(&text, file),
            Err(error) => Self {
                warnings: vec![format!(
                    "cannot read {}: {}",
                    file.display(),
                    plain_cause(&error)
                )],
                ..Self::default()
            },
        }
    }
}
