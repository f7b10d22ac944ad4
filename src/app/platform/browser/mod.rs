//! A page. `host`, which `assets/web/app/main.js` puts together, does whatever needs the browser's own API.

pub mod kiosk;
mod news;
mod page;
pub mod speaker;
pub mod thinker;
pub mod voice;
pub mod window;
pub mod worker;
