//! Routes HTTP requests to the rooms' WebSocket, `/health` and the site's files.

mod counter;
mod listener;
mod site;
mod socket;
mod visitor;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use c4_protocol::{SOCKET_PATH, VERSION};
use tokio::{
    sync::{mpsc, oneshot},
    time,
};

use crate::{Config, room_thread::Event};
use counter::ConnectionCounter;
pub use listener::accept;

/// `/health` waits this long for the room thread, which is far longer than a commit takes even on a
/// stalling disk.
const TIME_FOR_PROBE: Duration = Duration::from_secs(3);

struct Server {
    config: Config,
    public_url: Option<String>,
    events: mpsc::Sender<Event>,
    counter: ConnectionCounter,
}

pub fn routes(config: Config, public_url: Option<String>, events: mpsc::Sender<Event>) -> Router {
    let site = (config.site.clone(), public_url.clone());
    let server = Server {
        counter: ConnectionCounter::new(config.limits),
        config,
        public_url,
        events,
    };
    Router::new()
        .route(&format!("/{SOCKET_PATH}"), get(socket::upgrade))
        .route("/health", get(health))
        .fallback_service(get(site::serve).with_state(site))
        .with_state(Arc::new(server))
}

async fn do_rooms_answer(events: &mpsc::Sender<Event>) -> bool {
    let (probe, answer) = oneshot::channel();
    let asked = async { events.send(Event::Probe(probe)).await.is_ok() && answer.await.is_ok() };
    time::timeout(TIME_FOR_PROBE, asked).await == Ok(true)
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (status, word) = if do_rooms_answer(&server.events).await {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "failed")
    };
    let mut body = serde_json::json!({ "service": "c4", "status": word, "version": VERSION });
    if let Some(url) = &server.public_url {
        body["site"] = url.as_str().into();
    }
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (status, headers, body.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn health_fails_while_the_rooms_are_stuck() {
        let (events, _never_read) = mpsc::channel(1);
        let config = Config::new("");
        let server = Server {
            counter: ConnectionCounter::new(config.limits),
            config,
            public_url: None,
            events,
        };
        let answer = health(State(Arc::new(server))).await.into_response();
        assert_eq!(answer.status(), StatusCode::SERVICE_UNAVAILABLE);
    }
}
