//! What every part of the interface draws with.

mod button;
mod canvas;
mod contrast;
mod gui;
mod icon;
mod outline;
pub mod paint;
mod panel;
pub mod phone;
mod qr_code;
pub mod reach;
mod text_field;
pub mod theme;

pub use button::Button;
pub use canvas::{Canvas, Control, begin_modal, cover, is_ready, plugin, prepare_pass, register};
pub use gui::Gui;
pub use icon::Icon;
pub use outline::{Focused, Setting, name_dialog, note, read_as};
pub use panel::{MARGIN, float, panel, row, settle};
pub use qr_code::qr_code;
pub use text_field::{TextField, plugin as text_field_plugin};
