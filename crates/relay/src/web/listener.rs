//! Accepts connections and speaks HTTP on them.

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

/// Also how long an idle connection is kept.
const TIME_FOR_HEAD: Duration = Duration::from_secs(15);
const HEAD_BYTES: usize = 32 << 10;
/// An error in accepting is usually a lack of file handles, which takes a while to pass.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(500);

/// What a handler may know of the connection that a request came by.
#[derive(Clone)]
pub struct Line {
    pub peer: IpAddr,
    pub stopping: CancellationToken,
    /// A stopping server waits a while for these to be dropped.
    _busy: TaskTrackerToken,
}

/// A visitor who takes none of an answer for `longest_stall` is dropped.
pub async fn accept(
    listener: TcpListener,
    routes: Router,
    longest_stall: Duration,
    stopping: CancellationToken,
    lines: TaskTracker,
) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stopping.cancelled() => return,
        };
        match accepted {
            Ok((stream, peer)) => {
                let line = Line {
                    peer: peer.ip(),
                    stopping: stopping.child_token(),
                    _busy: lines.token(),
                };
                _ = stream.set_nodelay(true);
                let mut stream = TimeoutStream::new(stream);
                stream.set_write_timeout(Some(longest_stall));
                tokio::spawn(speak(stream, routes.clone(), line));
            }
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

async fn speak(stream: TimeoutStream<TcpStream>, routes: Router, line: Line) {
    let (routes, for_handlers) = (TowerToHyperService::new(routes), line.clone());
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
    // A visitor who goes in mid-request is nothing to report.
    tokio::select! {
        _ = &mut connection => return,
        () = line.stopping.cancelled() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
