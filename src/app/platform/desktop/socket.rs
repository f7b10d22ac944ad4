//! A socket to a server, on a thread of its own.

use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::watch;
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;

use crate::app::platform::socket_event::SocketEvent;
use crate::live::{Reply, Request, ServerAddress, Token};

/// `assets/web/app/socket.js` has the same three.
const HEARTBEAT: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
const SILENT: &str = "the server does not answer";

/// Dropping it closes it.
pub struct Socket {
    greeting: watch::Sender<Vec<String>>,
    outbox: UnboundedSender<String>,
    events: Mutex<UnboundedReceiver<SocketEvent>>,
}

impl Socket {
    /// Each new connection begins with the greeting. Each event wakes the window.
    pub fn open(
        server: &ServerAddress,
        greeting: Vec<String>,
        window: Option<&EventLoopProxyWrapper>,
    ) -> Self {
        let (greeting, latest_greeting) = watch::channel(greeting);
        let ((outbox, unsent), (reports, events)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (window, listener) = (window.map(|it| (**it).clone()), reports.clone());
        let mut connection = Connection {
            url: server.socket_url(),
            greeting: latest_greeting,
            unsent,
            pause: FIRST_PAUSE,
            report: Box::new(move |event| {
                _ = reports.send(event);
                _ = window
                    .as_ref()
                    .map(|it| it.send_event(WinitUserEvent::WakeUp));
            }),
        };
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
            {
                Ok(runtime) => runtime.block_on(async {
                    tokio::select! {
                        biased;
                        () = connection.keep_up() => {}
                        () = listener.closed() => {}
                    }
                }),
                Err(cause) => (connection.report)(SocketEvent::Lost(cause.to_string())),
            }
        });
        let events = Mutex::new(events);
        Self {
            greeting,
            outbox,
            events,
        }
    }

    pub fn set_greeting(&self, greeting: Vec<String>) {
        self.greeting.send_replace(greeting);
    }

    /// With no connection, it is dropped.
    pub fn send(&self, request: &Request) {
        _ = self.outbox.send(request.to_json());
    }

    pub fn receive(&self) -> Option<SocketEvent> {
        self.events.lock().ok()?.try_recv().ok()
    }
}

struct Connection {
    url: String,
    greeting: watch::Receiver<Vec<String>>,
    unsent: UnboundedReceiver<String>,
    /// Before the next try.
    pause: Duration,
    report: Box<dyn Fn(SocketEvent) + Send>,
}

impl Connection {
    async fn keep_up(&mut self) {
        while let Err(cause) = self.talk().await {
            (self.report)(SocketEvent::Lost(cause.to_string()));
            // Spread out, as a server that restarts has lost all its clients at once.
            sleep(self.pause.mul_f32(0.5 + fastrand::f32())).await;
            self.pause = LONGEST_PAUSE.min(2 * self.pause);
        }
    }

    /// Ends well when the game has dropped its socket.
    async fn talk(&mut self) -> anyhow::Result<()> {
        let connecting = connect_async_with_config(&self.url, None, true);
        let (mut stream, _) = timeout(2 * HEARTBEAT, connecting).await.context(SILENT)??;
        while self.unsent.try_recv().is_ok() {}
        let greeting = self.greeting.borrow().clone();
        for text in greeting {
            stream.send(text.into()).await?;
        }
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut is_alive, pong) = (true, Reply::Pong.to_json());
        loop {
            tokio::select! {
                biased;
                text = self.unsent.recv() => match text {
                    Some(text) => stream.send(text.into()).await?,
                    None => break,
                },
                message = stream.next() => match message.context(SILENT)?? {
                    Message::Text(text) if text == pong => (is_alive, self.pause) = (true, FIRST_PAUSE),
                    Message::Text(text) => {
                        is_alive = true;
                        (self.report)(SocketEvent::Text { text: text.to_string(), age_millis: 0.0 });
                    }
                    Message::Close(_) => bail!("the server has closed the connection"),
                    _ => {}
                },
                _ = heartbeat.tick() => {
                    ensure!(std::mem::take(&mut is_alive), SILENT);
                    stream.send(Request::Ping.to_json().into()).await?;
                }
            }
        }
        _ = stream.close(None).await;
        Ok(())
    }
}

pub fn new_token() -> Token {
    let mut bytes = [0; _];
    getrandom::fill(&mut bytes).expect("the system has randomness");
    Token::new(bytes)
}
