//! What a socket to a server reports. It keeps its heartbeat and connects again by itself, outside
//! the frames, which a hidden tab does not have.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SocketEvent {
    /// With how long it has waited for a frame.
    Text { text: String, age_millis: f64 },
    /// With the cause, in English, where the platform tells one.
    Lost(String),
}
