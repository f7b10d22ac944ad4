//! File operations. In a browser they go to its local storage and to the page's site.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod cache;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod interface;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use interface::{Disk, PlatformDisk};

/// In a browser, the folder of downloads and of files that the player opens. `disk.js` has it too.
pub const DOWNLOADS: &str = "downloads";
