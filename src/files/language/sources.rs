//! Where languages and their fonts come from.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::LanguageFile;
use crate::files::disk;
use crate::files::settings::language_tag;
use crate::files::text_file::{plain_cause, read_text};

pub(super) const BUILT_IN: [(&str, &str); 3] = [
    ("en", include_str!("../../../assets/languages/en.ftl")),
    ("de", include_str!("../../../assets/languages/de.ftl")),
    ("am", include_str!("../../../assets/languages/am.ftl")),
];

/// The folders of a curator's language files: `languages` in the data folder, then the exhibit's.
pub fn folders(data_dir: Option<&Path>, exhibit_dir: Option<&Path>) -> Vec<PathBuf> {
    let in_data = data_dir.map(|dir| dir.join("languages"));
    let in_exhibit = exhibit_dir.map(Path::to_owned);
    let mut folders: Vec<_> = in_data.into_iter().chain(in_exhibit).collect();
    folders.dedup();
    folders
}

/// Everything that [`Words`](super::Words) is made from.
#[derive(Clone, Debug)]
pub struct Sources {
    /// Tags and their Fluent text.
    pub built_in: &'static [(&'static str, &'static str)],
    /// Folders of `<tag>.ftl` files and of fonts, which need not exist. Later ones win.
    pub folders: Vec<PathBuf>,
    /// Whether to look among the system's fonts when the folders have none for a script.
    pub system_fonts: bool,
    /// The tags that the system's user prefers, the best first.
    pub system_languages: Vec<String>,
}

impl Sources {
    /// These folders, and all that the program and the system have.
    pub fn new(folders: &[PathBuf]) -> Self {
        Self {
            built_in: &BUILT_IN,
            folders: folders.to_vec(),
            system_fonts: true,
            system_languages: sys_locale::get_locales().collect(),
        }
    }

    /// Every language file, in rising order of precedence.
    pub(super) fn read(&self, mistakes: &mut Vec<String>) -> Vec<LanguageFile> {
        let built_in = |&(tag, text): &(&str, &str)| {
            LanguageFile::parse(tag, format!("the built-in {tag}.ftl"), text)
        };
        let mut files: Vec<_> = self.built_in.iter().map(built_in).collect();
        for folder in &self.folders {
            let paths = list(folder).unwrap_or_else(|error| {
                if error.kind() != ErrorKind::NotFound {
                    mistakes.push(format!("{}: {}", folder.display(), plain_cause(&error)));
                }
                Vec::new()
            });
            for path in paths {
                match read_file(&path) {
                    Ok(file) => files.extend(file),
                    Err(cause) => mistakes.push(format!("{}: {cause}", path.display())),
                }
            }
        }
        files
    }

    /// The folders whose fonts are preferred to the system's.
    pub(super) fn font_folders(&self) -> impl Iterator<Item = PathBuf> {
        let beside_program = disk::program_folder().map(|folder| folder.join("fonts"));
        self.folders.iter().cloned().chain(beside_program)
    }
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = disk::list(folder)?;
    paths.sort();
    Ok(paths)
}

/// Reads a file if it is meant as a language file.
fn read_file(path: &Path) -> Result<Option<LanguageFile>, String> {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    // Editors and file managers leave hidden copies.
    if name.starts_with(['.', '~']) {
        return Ok(None);
    }
    if let Some(meant) = name.strip_suffix(".ftl.txt") {
        return Err(format!("it is not read; rename it to {meant}.ftl"));
    }
    let Some(stem) = name.strip_suffix(".ftl") else {
        return Ok(None);
    };
    let tag = language_tag(stem)
        .map_err(|_| "it is not read; name it after its language's tag, as in de.ftl")?;
    let text = read_text(path).map_err(|error| plain_cause(&error))?;
    let origin = path.display().to_string();
    Ok(Some(LanguageFile::parse(&tag, origin, &text)))
}
