//! The least that a server could do: a socket's first message names its room, and each later one
//! goes to all in that room as it is.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, broadcast};

use crate::cli::console;
use crate::live::Reply;

type Rooms = Arc<Mutex<HashMap<String, broadcast::Sender<Utf8Bytes>>>>;

pub async fn run() -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    console::say(format_args!(
        "listening on http://{}/",
        listener.local_addr()?
    ))?;
    let open = async |State(rooms), upgrade: WebSocketUpgrade| {
        let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
        upgrade.on_upgrade(async |socket| _ = relay(socket, rooms).await)
    };
    let router = Router::new()
        .route("/live", get(open))
        .with_state(Rooms::default());
    Ok(axum::serve(
        listener.tap_io(|stream| _ = stream.set_nodelay(true)),
        router,
    )
    .await?)
}

async fn relay(mut socket: WebSocket, rooms: Rooms) -> Option<()> {
    let name = socket.recv().await?.ok()?.into_text().ok()?.to_string();
    let new_room = || broadcast::Sender::new(8);
    let room = rooms
        .lock()
        .await
        .entry(name)
        .or_insert_with(new_room)
        .clone();
    let mut news = room.subscribe();
    socket.send(Reply::Pong.to_json().into()).await.ok()?;
    loop {
        tokio::select! {
            message = socket.recv() => drop(room.send(message?.ok()?.into_text().ok()?)),
            text = news.recv() => socket.send(Message::Text(text.ok()?)).await.ok()?,
        }
    }
}
