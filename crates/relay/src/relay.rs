//! Starts the server's threads, and stops them in order.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    panic,
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::{
    runtime::{self, Runtime},
    sync::mpsc,
    time,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::{error, info};

use crate::{
    Config, Error,
    hub::Hub,
    network,
    room_thread::{self, Event, RoomThread},
    store::Store,
    web,
};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// A stopping server waits this long for WebSockets to close and downloads to finish.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// A relay is a running server, which stops when it is dropped. Do not start or drop a relay inside
/// an async task.
pub struct Relay {
    address: SocketAddr,
    public_url: Option<String>,
    stopping: CancellationToken,
    connections: TaskTracker,
    threads: Option<Threads>,
}

struct Threads {
    runtime: Runtime,
    room_thread: JoinHandle<Result<(), Error>>,
    events: mpsc::Sender<Event>,
}

impl Relay {
    /// Loads the rooms and starts listening. The server accepts connections as soon as this
    /// returns.
    pub fn start(config: Config) -> Result<Self, Error> {
        let (store, records) = Store::open(&config.data)?;
        let listener = TcpListener::bind(config.address).map_err(|cause| Error::Listen {
            address: config.address,
            cause,
        })?;
        let address = listener.local_addr()?;
        let public_url = config.public_url.as_ref().map(ToString::to_string);
        let public_url = public_url.or_else(|| network::address(address).map(url_of));
        info!(%address, rooms = records.len(), "started");

        let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = {
            let _inside = runtime.enter();
            listener.set_nonblocking(true)?;
            tokio::net::TcpListener::from_std(listener)?
        };
        let clock = room_thread::starting_time(&records);
        let hub = Hub::new(records, config.limits, Box::new(|| getrandom::u64().ok()));
        let (events, inbox) = mpsc::channel(room_thread::QUEUE);
        let room_thread = thread::Builder::new()
            .name("rooms".into())
            .spawn(move || RoomThread::new(hub, store).run(inbox, clock))?;

        let (stopping, connections) = (CancellationToken::new(), TaskTracker::new());
        runtime.spawn(sweep_now_and_then(
            events.clone(),
            config.limits.room_lifetime,
        ));
        let longest_stall = config.limits.silence * 2;
        let routes = web::routes(config, public_url.clone(), events.clone());
        runtime.spawn(web::accept(
            listener,
            routes,
            longest_stall,
            stopping.clone(),
            connections.clone(),
        ));
        Ok(Self {
            address,
            public_url,
            stopping,
            connections,
            threads: Some(Threads {
                runtime,
                room_thread,
                events,
            }),
        })
    }

    /// Returns the address at which the server listens.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns the site's URL for a browser on this computer.
    pub fn url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(match address {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
            });
        }
        url_of(address)
    }

    /// Returns the site's URL for other devices, if they can reach it.
    pub fn public_url(&self) -> Option<&str> {
        self.public_url.as_deref()
    }

    /// Serves until Ctrl+C or SIGTERM, or until the rooms cannot be stored, and then stops. `ready`
    /// is called once the signal handlers are installed.
    pub fn run_until_interrupted(mut self, ready: impl FnOnce(&Self)) -> Result<(), Error> {
        if let Some(Threads {
            runtime, events, ..
        }) = &self.threads
        {
            let interruption = {
                let _inside = runtime.enter();
                interruption()?
            };
            ready(&self);
            runtime.block_on(async {
                tokio::select! {
                    () = interruption => {}
                    () = events.closed() => {}
                }
            });
        }
        self.stop()
    }

    fn stop(&mut self) -> Result<(), Error> {
        let Some(threads) = self.threads.take() else {
            return Ok(());
        };
        self.stopping.cancel();
        self.connections.close();
        let all_ended = async { time::timeout(TIME_TO_STOP, self.connections.wait()).await };
        _ = threads.runtime.block_on(all_ended);
        threads.runtime.shutdown_timeout(TIME_TO_STOP);
        drop(threads.events);
        let outcome = threads.room_thread.join();
        info!("stopped");
        outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if let Err(error) = self.stop() {
            error!("{error}");
        }
    }
}

async fn sweep_now_and_then(events: mpsc::Sender<Event>, room_lifetime: Duration) {
    let pause = room_lifetime.clamp(Duration::from_millis(10), SWEEP_EVERY);
    while events.send(Event::Sweep).await.is_ok() {
        time::sleep(pause).await;
    }
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

fn url_of(address: SocketAddr) -> String {
    format!("http://{address}/")
}
