//! What the command line, a page's address or a pasted link asks of the graphical program. All of
//! it has been checked.

pub mod address;
mod bookmark;
mod mode;
mod study_place;

pub use bookmark::{Bookmark, Showing};
pub use mode::{Film, Invitation, Launch, Mode, Options, View};
pub use study_place::{StudyPlace, StudyTab};
