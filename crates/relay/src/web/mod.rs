//! HTTP: the three routes.

mod census;
mod listener;
mod site;
mod socket;
mod visitor;

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use c4_protocol::{SOCKET_PATH, VERSION};
use tokio::sync::mpsc;

use crate::{Config, clerk::Event};
use census::Census;
pub use listener::accept;

struct Server {
    config: Config,
    public_url: Option<String>,
    events: mpsc::Sender<Event>,
    census: Census,
}

pub fn routes(config: Config, public_url: Option<String>, events: mpsc::Sender<Event>) -> Router {
    let site = config.site.clone();
    let server = Server {
        census: Census::new(config.limits),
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

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let (status, word) = if server.events.is_closed() {
        (StatusCode::SERVICE_UNAVAILABLE, "failed")
    } else {
        (StatusCode::OK, "ok")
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
