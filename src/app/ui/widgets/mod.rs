//! What every part of the interface draws with.

mod button;
mod canvas;
mod gui;
mod icon;
pub mod paint;
mod panel;
pub mod theme;

pub use button::Button;
pub use canvas::{Canvas, begin_modal, cover, is_ready, plugin, register};
pub use gui::Gui;
pub use icon::Icon;
pub use panel::{MARGIN, float, panel, row, settle};
