//! The few things that are asked of a disk. In a browser, its storage and the page's site stand in.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
/// The browser's folder for what the player takes away or brings. `disk.js` knows it too.
pub const DOWNLOADS: &str = "downloads";
