//! What the tests in `tests/` reach for. This is not an API: anything here may change.

pub mod bench {
    pub use crate::cli::bench::levels::Visits;
    pub use crate::cli::bench::matches::{Terms, play_match, play_until};
    pub use crate::cli::bench::players::Player;
}

pub mod engine {
    pub use crate::engine::*;
}

pub mod exhibit {
    pub use crate::exhibit::*;
}

pub mod launch {
    pub use crate::launch::*;
}

pub mod settings {
    pub use crate::settings::*;
}

pub mod storage {
    pub use crate::storage::*;
}

#[cfg(feature = "gui")]
pub mod app {
    pub use crate::app::*;
}
