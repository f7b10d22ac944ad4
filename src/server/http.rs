//! What the server answers over HTTP: the socket, the records and the site.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use tokio::sync::{mpsc, oneshot};
use tower_http::services::ServeDir;

use super::hub::Command;
use super::room::SocketId;
use super::socket;
use crate::live::event::{EVENT_KEY, EventId};
use crate::live::{Code, GameId, ServerAddress};

const NO_SITE: &str =
    "This is a Lamlameta server with no site. Open its links in the desktop game.\n";

pub struct Shared {
    pub hub: mpsc::Sender<Command>,
    pub public_url: Option<ServerAddress>,
    /// On the local network, if the server listens there.
    pub local_url: Option<ServerAddress>,
    pub sockets_opened: AtomicU64,
}

pub fn router(shared: Shared, site: Option<PathBuf>) -> Router {
    // The site's own file of this name says false, for a static host.
    let offers_live_play = ([(CONTENT_TYPE, "application/json")], r#"{"live":true}"#);
    let router = Router::new()
        .route("/live", get(open_socket))
        .route("/live.json", get(offers_live_play))
        .route("/games/{file}", get(record));
    let router = match site {
        // A redirect would leave a proxy's sub-path out.
        Some(site) => {
            let files = ServeDir::new(site).redirect_to_trailing_slash(false);
            router.fallback_service(files.fallback(get(follow_short_address)))
        }
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    router
        .layer(map_response(add_headers))
        .with_state(Arc::new(shared))
}

/// It answers alike whether or not there is such an event.
async fn follow_short_address(uri: Uri) -> Response {
    let Some(event) = EventId::parse(uri.path().trim_matches('/')) else {
        let cause = "There is no such page. If you typed an event's address, compare it again.\n";
        return (StatusCode::NOT_FOUND, cause).into_response();
    };
    let page = if uri.path().ends_with('/') {
        "../"
    } else {
        "./"
    };
    let query = uri.query().map(|it| format!("?{it}")).unwrap_or_default();
    Redirect::temporary(&format!("{page}{query}{EVENT_KEY}{}", event.as_str())).into_response()
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let header = |name: HeaderName| Some(headers.get(name)?.to_str().unwrap_or_default());
    let host = header(HOST).and_then(|it| it.parse::<ServerAddress>().ok());
    // Only a page sends an origin.
    let is_ours = header(ORIGIN).is_none_or(|origin| {
        let (_, authority) = origin.split_once("://").unwrap_or_default();
        let mut ours = host.iter().chain(&shared.public_url);
        ours.any(|it| it.authority().eq_ignore_ascii_case(authority))
    });
    if !is_ours {
        let cause = "Another site's page may not play here. Behind a proxy, give --public-url.\n";
        return (StatusCode::FORBIDDEN, cause).into_response();
    }
    let is_on_this_machine = host.is_some_and(|it| it.is_loopback());
    let local_url = shared.local_url.as_ref().filter(|_| is_on_this_machine);
    let address = shared
        .public_url
        .as_ref()
        .or(local_url)
        .map(ToString::to_string);
    let id = SocketId(shared.sockets_opened.fetch_add(1, Ordering::Relaxed));
    socket::with_limits(upgrade)
        .on_upgrade(move |it| socket::serve(it, id, address, shared.hub.clone()))
}

async fn record(State(shared): State<Arc<Shared>>, Path(file): Path<String>) -> Response {
    let (reply, answer) = oneshot::channel();
    let Some(game) = file.strip_suffix(".lam").and_then(GameId::parse) else {
        return (StatusCode::NOT_FOUND, "A record is at games/ID.lam.\n").into_response();
    };
    _ = shared.hub.send(Command::Record(game, reply)).await;
    match answer.await {
        Ok(Ok(Some(record))) => record.to_string().into_response(),
        Ok(Err(it)) if it.code == Code::NoGame => (StatusCode::NOT_FOUND, it.cause).into_response(),
        Ok(Err(it)) => (StatusCode::INTERNAL_SERVER_ERROR, it.cause).into_response(),
        _ => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}
