//! The real server on a free port, and a plain client. `tests/app` uses them too.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lamlameta");

/// Dropping it is `kill -9`.
pub struct Server {
    pub process: Child,
    /// With its port.
    pub host: String,
}

impl Server {
    pub fn start(folder: &Path, args: &[&str]) -> Self {
        Self::start_by(Command::new(PROGRAM), folder, args)
    }

    pub fn start_by(mut command: Command, folder: &Path, args: &[&str]) -> Self {
        command
            .arg("serve")
            .arg("--data-dir")
            .arg(folder)
            .args(args);
        if !args.contains(&"--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let first = first.unwrap().unwrap();
        let host = first.strip_prefix("listening on http://").unwrap();
        let host = host.strip_suffix('/').unwrap().to_owned();
        Self { process, host }
    }

    pub fn connect(&self) -> Socket {
        Socket::connect(&self.host)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn connect(host: &str) -> Self {
        let stream = TcpStream::connect(host).unwrap();
        stream.set_nodelay(true).unwrap();
        // Only a server that hangs takes this long.
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        Self(
            tungstenite::client(format!("ws://{host}/live"), stream)
                .unwrap()
                .0,
        )
    }

    pub fn send(&mut self, request: Value) {
        self.0.send(request.to_string().into()).unwrap();
    }

    /// The next reply of which this holds.
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap()
                && let reply = text.parse().unwrap()
                && holds(&reply)
            {
                return reply;
            }
        }
    }

    /// Gives the `seated`.
    pub fn enter(&mut self, request: Value) -> Value {
        self.send(request);
        self.until(|it| it["type"] == "seated")
    }

    /// Gives the state that has it, or the refusal.
    pub fn play(&mut self, number: usize, awa: char) -> Value {
        self.send(json!({"type": "move", "number": number, "awa": awa}));
        self.until(|it| {
            it["type"] == "refused" || it["moves"].as_str().is_some_and(|it| it.len() == number)
        })
    }
}
