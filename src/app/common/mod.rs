//! Plain types that the messages and the parts share.

pub mod layout;
pub mod lens;
pub mod pose;
pub mod screen;
pub mod seats;
