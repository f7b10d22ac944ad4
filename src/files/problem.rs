//! What can go wrong with the data folder.

use std::io;
use std::path::{Path, PathBuf};

use super::text_file::Cause;

/// Something that the player should be told. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{} could not be read ({cause}), and is kept as {}", file.display(), kept_as.display())]
    SetAside {
        file: PathBuf,
        kept_as: PathBuf,
        cause: String,
    },
    #[error("{} could not be read ({cause}), and is left as it is", file.display())]
    CannotRead { file: PathBuf, cause: String },
    #[error("{} could not be written ({cause}); choose another folder with --data-dir", file.display())]
    CannotWrite { file: PathBuf, cause: Cause },
    #[error("Lamlameta is running already; this copy saves its games, but not its settings")]
    SecondCopy,
    #[error("there is no data folder, so nothing is saved; choose one with --data-dir")]
    NoFolder,
}

impl Problem {
    pub fn cannot_write(file: &Path, error: &io::Error) -> Self {
        let (file, cause) = (file.to_owned(), error.into());
        Self::CannotWrite { file, cause }
    }

    /// Whether removing files would help.
    pub fn is_lack_of_room(&self) -> bool {
        matches!(
            self,
            Self::CannotWrite {
                cause: Cause::DiskFull,
                ..
            }
        )
    }
}
