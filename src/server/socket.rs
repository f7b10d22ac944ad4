//! One WebSocket: its limits, its heartbeat, and the way to and from the hub.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::hub::Command;
use super::room::SocketId;
use crate::live::{Code, Refusal, Reply, Request};

const LONGEST_MESSAGE: usize = 4096;
const MOST_A_SECOND: u32 = 100;
/// Enough for the answers to a second's worth of requests, and the game's own news.
const MOST_UNSENT: usize = 256;
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A socket that has been silent for this many heartbeats is dead.
const MOST_SILENT_BEATS: u8 = 3;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// Closing a socket with unread bytes resets it, and the client would lose the reason.
const LINGER: Duration = Duration::from_secs(1);

/// The library's own sizes would take 128 KiB for each socket.
pub fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(LONGEST_MESSAGE)
        .max_message_size(LONGEST_MESSAGE)
}

pub async fn serve(
    mut socket: WebSocket,
    id: SocketId,
    address: Option<String>,
    hub: Sender<Command>,
) {
    let (outbox, replies) = mpsc::channel(MOST_UNSENT);
    _ = hub.send(Command::Opened(id, outbox, address)).await;
    let farewell = pass_messages(&mut socket, id, &hub, replies).await;
    _ = hub.send(Command::Closed(id)).await;
    _ = timeout(2 * LINGER, close(socket, farewell)).await;
}

fn closing(code: u16, reason: &'static str) -> Option<CloseFrame> {
    let reason = reason.into();
    Some(CloseFrame { code, reason })
}

/// Gives the reason for closing, unless the client has gone.
async fn pass_messages(
    socket: &mut WebSocket,
    id: SocketId,
    hub: &Sender<Command>,
    mut replies: Receiver<Utf8Bytes>,
) -> Option<CloseFrame> {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut silent_beats, mut second, mut count) = (0, Instant::now(), 0);
    loop {
        let outgoing = tokio::select! {
            biased;
            reply = replies.recv() => match reply {
                Some(text) => Message::Text(text),
                None => return closing(close_code::AWAY, "connect again, and resume"),
            },
            incoming = socket.recv() => {
                let message = match incoming? {
                    Ok(message) => message,
                    Err(error) => return reason_for(error),
                };
                if second.elapsed() >= Duration::from_secs(1) {
                    (second, count) = (Instant::now(), 0);
                }
                (silent_beats, count) = (0, count + 1);
                if count > MOST_A_SECOND {
                    let cause = "over 100 messages came in one second";
                    let refusal = Reply::Refused(Code::TooFast.because(cause)).to_json();
                    _ = timeout(LINGER, socket.send(refusal.into())).await;
                    return closing(close_code::POLICY, cause);
                } else if let Some(request) = read(&message) {
                    hub.send(Command::Heard(id, request)).await.ok()?;
                }
                continue;
            }
            _ = heartbeat.tick() => {
                silent_beats += 1;
                (silent_beats <= MOST_SILENT_BEATS).then_some(Message::Ping(Vec::new().into()))?
            }
        };
        timeout(SEND_TIMEOUT, socket.send(outgoing))
            .await
            .ok()?
            .ok()?;
    }
}

pub(super) fn read(message: &Message) -> Option<Result<Request, Refusal>> {
    let request = match message {
        Message::Text(text) => serde_json::from_str(text).map_err(|error| error.to_string()),
        Message::Binary(_) => Err("it must be text".to_owned()),
        _ => return None,
    };
    let refusal = |cause| Code::BadMessage.because(format!("the message cannot be read: {cause}"));
    Some(request.map_err(refusal))
}

fn reason_for(error: axum::Error) -> Option<CloseFrame> {
    match *error.into_inner().downcast().ok()? {
        tungstenite::Error::Capacity(_) => closing(close_code::SIZE, "a message has at most 4 KiB"),
        tungstenite::Error::Utf8(_) => closing(close_code::INVALID, "a message must be UTF-8"),
        _ => None,
    }
}

async fn close(mut socket: WebSocket, farewell: Option<CloseFrame>) {
    if farewell.is_some() && socket.send(Message::Close(farewell)).await.is_ok() {
        while let Some(Ok(message)) = socket.recv().await {
            if matches!(message, Message::Close(_)) {
                return;
            }
        }
        sleep(LINGER).await;
    }
}
