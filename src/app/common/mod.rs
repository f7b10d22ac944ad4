//! Plain types that the messages and the parts share.

pub mod layout;
pub mod lens;
pub mod page;
pub mod pointing;
pub mod pose;
pub mod programme;
mod resources;
pub mod screen;
pub mod tier;
pub mod viewpoint;
