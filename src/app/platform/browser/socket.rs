//! A socket to a server, which `assets/web/app/live.js` keeps.

use bevy::winit::EventLoopProxyWrapper;
use wasm_bindgen::prelude::*;

use crate::app::platform::socket_event::SocketEvent;
use crate::live::{Request, ServerAddress, Token};

#[wasm_bindgen(js_namespace = ["host", "live"])]
extern "C" {
    fn open(url: &str, greeting: Vec<String>) -> u32;
    fn greet(id: u32, greeting: Vec<String>);
    fn send(id: u32, text: &str);
    fn receive(id: u32) -> Option<String>;
    fn close(id: u32);
    #[wasm_bindgen(js_name = fillAtRandom)]
    fn fill_at_random(bytes: &mut [u8]);
}

pub struct Socket(u32);

impl Socket {
    /// The page wakes the window by itself.
    pub fn open(
        server: &ServerAddress,
        greeting: Vec<String>,
        _: Option<&EventLoopProxyWrapper>,
    ) -> Self {
        Self(open(&server.socket_url(), greeting))
    }

    pub fn set_greeting(&self, greeting: Vec<String>) {
        greet(self.0, greeting);
    }

    pub fn send(&self, request: &Request) {
        send(self.0, &request.to_json());
    }

    pub fn receive(&self) -> Option<SocketEvent> {
        serde_json::from_str(&receive(self.0)?).ok()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close(self.0);
    }
}

pub fn new_token() -> Token {
    let mut bytes = [0; _];
    fill_at_random(&mut bytes);
    Token::new(bytes)
}
