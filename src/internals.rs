//! What the tests in `tests/` reach for. This is not an API: anything here may change.

pub mod bench {
    pub use crate::cli::bench::levels::Visits;
    pub use crate::cli::bench::matches::{play_match, play_until, random_openings};
    pub use crate::cli::bench::players::Player;
}

pub mod engine {
    pub use crate::engine::*;
}

pub mod cli {
    pub mod supervisor {
        pub use crate::cli::supervisor::*;
    }
}

pub mod files {
    pub use crate::files::*;
}

pub mod launch {
    pub use crate::launch::*;
}

pub mod record {
    pub use crate::record::tree::{Node, NodeId, Tree};
    pub use crate::record::variations::Part;
}

#[cfg(feature = "gui")]
pub mod app {
    pub use crate::app::*;
}
