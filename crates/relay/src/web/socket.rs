//! One WebSocket: its limits on size and rate, its heartbeat, and its goodbye.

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

use super::{Server, listener::Line, visitor};
use crate::{Limits, allowance::Allowance, clerk::Event, hub::Id};

/// How many messages may wait for a reader before it is dropped.
const OUTBOX: usize = 128;
/// The default, 128 KB for each connection, would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// Closing with bytes unread resets the connection, which can destroy the refusal on its way.
const TIME_TO_READ_REFUSAL: Duration = Duration::from_millis(500);

pub async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(line): Extension<Line>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let config = &server.config;
    let address = visitor::address(line.peer, &headers, &config.trusted_proxies);
    if !visitor::is_welcome(&headers, config) {
        info!(%address, origin = ?headers.get(header::ORIGIN), "refused a page of another site");
        let text = "Pages of that origin may not use these rooms. See `c4 serve --allow-origin`.\n";
        return (StatusCode::FORBIDDEN, text).into_response();
    }
    request
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(config.limits.message_bytes)
        .max_message_size(config.limits.message_bytes)
        .on_upgrade(move |socket| attend(socket, server, line, address))
}

async fn attend(socket: WebSocket, server: Arc<Server>, line: Line, address: IpAddr) {
    let mut peer = Peer::new(socket, server.config.limits);
    let Some(place) = server.census.admit(address) else {
        debug!(%address, "too many connections");
        return peer
            .part(Parting::Refused(Reason::TooManyConnections))
            .await;
    };
    let (id, (outbox, to_send)) = (place.id, mpsc::channel(OUTBOX));
    let events = &server.events;
    _ = events.send(Event::Connected(id, address, outbox)).await;
    let parting = tokio::select! {
        Err(parting) = peer.converse(id, &server, to_send) => parting,
        () = line.stopping.cancelled() => Parting::GoingAway,
    };
    debug!(%address, ?parting, "connection ended");
    // Whoever hears that someone has gone must find their place free.
    if matches!(parting, Parting::Lost) {
        drop(place);
    }
    _ = events.send(Event::Disconnected(id)).await;
    peer.part(parting).await;
}

#[derive(Clone, Copy, Debug)]
enum Parting {
    /// The other end has gone, or does not listen.
    Lost,
    /// The other end sent a close frame.
    Asked,
    GoingAway,
    Refused(Reason),
}

struct Peer {
    socket: WebSocket,
    limits: Limits,
    opened: Instant,
    messages: Allowance,
    /// Of messages over the rate. A client that spends these too is not listening to them.
    warnings: Allowance,
}

impl Peer {
    fn new(socket: WebSocket, limits: Limits) -> Self {
        Self {
            socket,
            limits,
            opened: Instant::now(),
            messages: Allowance::default(),
            warnings: Allowance::default(),
        }
    }

    async fn converse(
        &mut self,
        id: Id,
        server: &Server,
        mut to_send: mpsc::Receiver<String>,
    ) -> Result<Infallible, Parting> {
        self.greet(server.public_url.clone()).await?;
        let mut silence = pin!(time::sleep(self.limits.silence));
        let mut is_pinged = false;
        loop {
            tokio::select! {
                // Answers go first, so that a client cannot outrun them.
                biased;
                text = to_send.recv() => {
                    self.send(Message::text(text.ok_or(Parting::GoingAway)?)).await?;
                    continue;
                }
                received = self.socket.recv() => {
                    let message = received.ok_or(Parting::Lost)?.map_err(parting_after)?;
                    if let Some(event) = self.read(id, message).await? {
                        let sent = server.events.send(event).await;
                        sent.map_err(|_| Parting::GoingAway)?;
                    }
                    is_pinged = false;
                }
                () = &mut silence => {
                    if is_pinged {
                        return Err(Parting::Lost);
                    }
                    // A browser answers this even for a page whose scripts are asleep.
                    self.send(Message::Ping(Default::default())).await?;
                    is_pinged = true;
                }
            }
            silence.set(time::sleep(self.limits.silence));
        }
    }

    async fn greet(&mut self, site: Option<String>) -> Result<(), Parting> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| Parting::GoingAway)?;
        self.say(FromServer::Hello {
            version: VERSION,
            token: Token::from_random(bytes),
            site,
        })
        .await
    }

    /// What a frame has for the rooms, if it is within the limits and makes sense.
    async fn read(&mut self, id: Id, message: Message) -> Result<Option<Event>, Parting> {
        let (rate, now) = (self.limits.messages, self.opened.elapsed());
        let refusal = match message {
            Message::Close(_) => return Err(Parting::Asked),
            _ if !self.messages.take(rate, now) => {
                if !self.warnings.take(rate, now) {
                    return Err(Parting::Refused(Reason::TooFast));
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
        self.say(refusal).await.map(|()| None)
    }

    async fn part(&mut self, parting: Parting) {
        match parting {
            Parting::Lost => {}
            // Reading again sends the close frame's echo.
            Parting::Asked => _ = time::timeout(self.limits.silence, self.socket.recv()).await,
            Parting::GoingAway => self.close(close_code::AWAY).await,
            Parting::Refused(reason) => {
                _ = self.say(FromServer::refusal(reason, None)).await;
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

    async fn say(&mut self, message: FromServer) -> Result<(), Parting> {
        self.send(Message::text(message.to_string())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Parting> {
        match time::timeout(self.limits.silence, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Parting::Lost),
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

fn parting_after(error: axum::Error) -> Parting {
    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => Parting::Refused(Reason::TooLarge),
        Some(tungstenite::Error::Utf8(_)) => Parting::Refused(Reason::Malformed),
        _ => Parting::Lost,
    }
}
