//! Serves one WebSocket: limits the size and rate of its messages, pings it, and closes it.

use std::{
    convert::Infallible, error::Error as _, fmt::Display, net::IpAddr, pin::pin, sync::Arc,
    time::Duration,
};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseCode, CloseFrame, Message, WebSocket, close_code},
    },
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use c4_protocol::{
    Reason, Token, VERSION,
    wire::{self, FromServer},
};
use tokio::{
    sync::mpsc,
    time::{self, Instant},
};
use tracing::{debug, info};

use super::{Server, listener::ConnectionInfo, visitor};
use crate::{Limits, hub::Id, rate_limiter::RateLimiter, room_thread::Event};

/// A client is disconnected when this many messages are waiting for it to read them.
const OUTBOX: usize = 128;
/// The read buffer is small, because the default of 128 KB a connection would be most of the
/// server's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// The socket stays open this long after a refusal. Closing with unread bytes resets the
/// connection, which can destroy the refusal on its way.
const TIME_TO_READ_REFUSAL: Duration = Duration::from_millis(500);

pub async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(connection): Extension<ConnectionInfo>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let config = &server.config;
    let address = visitor::address(connection.peer, &headers, &config.trusted_proxies);
    if !visitor::is_origin_allowed(&headers, config) {
        info!(%address, origin = ?headers.get(header::ORIGIN), "refused a page of another site");
        let text = "Pages of that origin may not use these rooms. See `c4 serve --allow-origin`.\n";
        return (StatusCode::FORBIDDEN, text).into_response();
    }
    request
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(config.limits.message_bytes)
        .max_message_size(config.limits.message_bytes)
        .on_upgrade(move |socket| serve_socket(socket, server, connection, address))
}

async fn serve_socket(
    socket: WebSocket,
    server: Arc<Server>,
    connection: ConnectionInfo,
    address: IpAddr,
) {
    let mut peer = Peer::new(socket, server.config.limits);
    let Some(slot) = server.counter.admit(address) else {
        debug!(%address, "too many connections");
        return peer
            .finish(CloseReason::Refused(Reason::TooManyConnections))
            .await;
    };
    let (id, (outbox, to_send)) = (slot.id, mpsc::channel(OUTBOX));
    let events = &server.events;
    _ = events.send(Event::Connected(id, address, outbox)).await;
    let close_reason = tokio::select! {
        Err(close_reason) = peer.exchange_messages(id, &server, to_send) => close_reason,
        () = connection.stopping.cancelled() => CloseReason::GoingAway,
    };
    debug!(%address, ?close_reason, "connection ended");
    // The slot is freed before the room is told, so that a client who sees the departure can
    // connect in its place.
    if matches!(close_reason, CloseReason::Lost) {
        drop(slot);
    }
    _ = events.send(Event::Disconnected(id)).await;
    peer.finish(close_reason).await;
}

#[derive(Clone, Copy, Debug)]
enum CloseReason {
    /// The client has gone, or has stopped reading.
    Lost,
    /// The client sent a close frame.
    Asked,
    GoingAway,
    Refused(Reason),
}

struct Peer {
    socket: WebSocket,
    limits: Limits,
    opened: Instant,
    messages: RateLimiter,
    /// This limiter counts `too_fast` refusals. A client that exceeds it too is ignoring them, and
    /// is disconnected.
    warnings: RateLimiter,
}

impl Peer {
    fn new(socket: WebSocket, limits: Limits) -> Self {
        Self {
            socket,
            limits,
            opened: Instant::now(),
            messages: RateLimiter::default(),
            warnings: RateLimiter::default(),
        }
    }

    async fn exchange_messages(
        &mut self,
        id: Id,
        server: &Server,
        mut to_send: mpsc::Receiver<String>,
    ) -> Result<Infallible, CloseReason> {
        self.greet(server.public_url.clone()).await?;
        let mut silence = pin!(time::sleep(self.limits.silence));
        let mut is_pinged = false;
        loop {
            tokio::select! {
                // Outgoing messages have priority, so that a fast sender cannot fill its own
                // outbox.
                biased;
                text = to_send.recv() => {
                    self.send(Message::text(text.ok_or(CloseReason::GoingAway)?)).await?;
                    continue;
                }
                received = self.socket.recv() => {
                    let message = received.ok_or(CloseReason::Lost)?.map_err(close_reason_for)?;
                    if let Some(event) = self.read(id, message).await? {
                        let sent = server.events.send(event).await;
                        sent.map_err(|_| CloseReason::GoingAway)?;
                    }
                    is_pinged = false;
                }
                () = &mut silence => {
                    if is_pinged {
                        return Err(CloseReason::Lost);
                    }
                    // A browser answers a WebSocket ping even for a page whose scripts are
                    // suspended.
                    self.send(Message::Ping(Default::default())).await?;
                    is_pinged = true;
                }
            }
            silence.set(time::sleep(self.limits.silence));
        }
    }

    async fn greet(&mut self, site: Option<String>) -> Result<(), CloseReason> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| CloseReason::GoingAway)?;
        self.send_json(FromServer::Hello {
            version: VERSION,
            token: Token::from_random(bytes),
            site,
        })
        .await
    }

    /// Turns a WebSocket message into an event for the rooms. A message that is malformed or over
    /// the rate limit is refused here.
    async fn read(&mut self, id: Id, message: Message) -> Result<Option<Event>, CloseReason> {
        let (rate, now) = (self.limits.messages, self.opened.elapsed());
        let refusal = match message {
            Message::Close(_) => return Err(CloseReason::Asked),
            _ if !self.messages.take(rate, now) => {
                if !self.warnings.take(rate, now) {
                    return Err(CloseReason::Refused(Reason::TooFast));
                }
                FromServer::refusal(Reason::TooFast, None)
            }
            Message::Ping(_) | Message::Pong(_) => return Ok(None),
            Message::Binary(_) => malformed("it is binary, not text"),
            Message::Text(text) => match text.parse() {
                Ok(message) => return Ok(Some(Event::Received(id, message))),
                Err(_) if wire::version_of(&text).is_some_and(|theirs| theirs != VERSION) => {
                    FromServer::refusal(Reason::WrongVersion, None)
                }
                Err(error) => malformed(error),
            },
        };
        self.send_json(refusal).await.map(|()| None)
    }

    async fn finish(&mut self, close_reason: CloseReason) {
        match close_reason {
            CloseReason::Lost => {}
            // Reading once more makes the library answer the client's close frame.
            CloseReason::Asked => _ = time::timeout(self.limits.silence, self.socket.recv()).await,
            CloseReason::GoingAway => self.close(close_code::AWAY).await,
            CloseReason::Refused(reason) => {
                _ = self.send_json(FromServer::refusal(reason, None)).await;
                self.close(match reason {
                    Reason::TooLarge => close_code::SIZE,
                    Reason::TooManyConnections => close_code::AGAIN,
                    _ => close_code::POLICY,
                })
                .await;
                time::sleep(TIME_TO_READ_REFUSAL).await;
            }
        }
    }

    async fn close(&mut self, code: CloseCode) {
        let reason = Default::default();
        let frame = CloseFrame { code, reason };
        _ = self.send(Message::Close(Some(frame))).await;
    }

    async fn send_json(&mut self, message: FromServer) -> Result<(), CloseReason> {
        self.send(Message::text(message.to_string())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), CloseReason> {
        match time::timeout(self.limits.silence, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(CloseReason::Lost),
        }
    }
}

fn malformed(cause: impl Display) -> FromServer {
    let cause = cause.to_string();
    let cause = cause.trim_end_matches('.');
    FromServer::Refused {
        code: Reason::Malformed,
        message: format!("That is not a message of this protocol: {cause}."),
        revision: None,
    }
}

fn close_reason_for(error: axum::Error) -> CloseReason {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => CloseReason::Refused(Reason::TooLarge),
        Some(tungstenite::Error::Utf8(_)) => CloseReason::Refused(Reason::Malformed),
        _ => CloseReason::Lost,
    }
}
