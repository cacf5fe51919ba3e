//! Accepts TCP connections and serves HTTP on them.

use std::{net::IpAddr, pin::pin, time::Duration};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time,
};
use tokio_io_timeout::TimeoutStream;
use tokio_util::{
    sync::CancellationToken,
    task::{TaskTracker, task_tracker::TaskTrackerToken},
};
use tracing::warn;

/// A request's head must arrive within this time, so an idle connection is also closed after it.
const TIME_FOR_HEAD: Duration = Duration::from_secs(15);
const HEAD_BYTES: usize = 32 << 10;
/// An error in accepting usually means that file handles have run out, so the listener pauses
/// before it tries again.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(500);

/// A request handler gets these facts about the connection that the request came by.
#[derive(Clone)]
pub struct ConnectionInfo {
    pub peer: IpAddr,
    pub stopping: CancellationToken,
    /// A stopping server waits a while for every connection to drop this token.
    _busy: TaskTrackerToken,
}

/// Accepts connections until the server stops. A client that reads none of a response for
/// `longest_stall` is disconnected.
pub async fn accept(
    listener: TcpListener,
    routes: Router,
    longest_stall: Duration,
    stopping: CancellationToken,
    connections: TaskTracker,
) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stopping.cancelled() => return,
        };
        match accepted {
            Ok((stream, peer)) => {
                let info = ConnectionInfo {
                    peer: peer.ip(),
                    stopping: stopping.child_token(),
                    _busy: connections.token(),
                };
                _ = stream.set_nodelay(true);
                let mut stream = TimeoutStream::new(stream);
                stream.set_write_timeout(Some(longest_stall));
                tokio::spawn(serve_http(stream, routes.clone(), info));
            }
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

async fn serve_http(stream: TimeoutStream<TcpStream>, routes: Router, info: ConnectionInfo) {
    let (routes, for_handlers) = (TowerToHyperService::new(routes), info.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(for_handlers.clone());
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEAD)
        .max_header_size(HEAD_BYTES)
        .max_buf_size(2 * HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // Errors are ignored, because a client that goes in mid-request is not worth a log line.
    tokio::select! {
        _ = &mut connection => return,
        () = info.stopping.cancelled() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
