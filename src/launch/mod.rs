//! What the command line, a page's address or a pasted link asks of the graphical program. All of
//! it has been checked.

pub mod address;
mod bookmark;
mod mode;

pub use bookmark::{Bookmark, Showing, StudyPlace, StudyTab};
pub use mode::{Film, Launch, Mode, Options, View};
