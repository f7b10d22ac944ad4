//! What the tests in `tests/` reach for. This is not an API: anything here may change.

pub mod settings {
    pub use crate::settings::*;
}
