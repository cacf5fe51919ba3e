//! Runs `c4 serve` for a kiosk whose owner lets phones join, and starts it again after any fault.

use std::{
    env::{self, consts::EXE_SUFFIX},
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream, UdpSocket},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::Duration,
};

use super::{Waker, folder::data_folder};
use crate::host::server::{Server, ServerState};

/// The port is fixed, so that a phone finds its game after a restart. It differs from the default
/// port of `c4 serve`.
const PORT: u16 = 8044;
const CHECK_INTERVAL: Duration = Duration::from_secs(5);

pub fn start(wake: Waker) -> Server {
    let (state, (stop, stopped)) = (Arc::new(Mutex::new(ServerState::Starting)), channel());
    let shared = state.clone();
    thread::spawn(move || {
        let report = |now| {
            if let Ok(mut state) = shared.lock()
                && *state != now
            {
                *state = now;
                wake();
            }
        };
        let is_wanted_later =
            || stopped.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout);
        loop {
            report(match spawn() {
                Ok(server) => watch(server, report, is_wanted_later),
                Err(error) if error.kind() == ErrorKind::NotFound => ServerState::NotInstalled,
                Err(error) => ServerState::Stopped(error.to_string()),
            });
            if !is_wanted_later() {
                return;
            }
        }
    });
    Server {
        state,
        _stops_on_drop: stop,
    }
}

/// Starts `c4 serve`. The server exits when its stdin closes, so it cannot outlive a table that has
/// crashed.
fn spawn() -> io::Result<Child> {
    let mut c4 = Command::new(env::current_exe()?.with_file_name(format!("c4{EXE_SUFFIX}")));
    #[cfg(windows)]
    super::windows::hide_console(&mut c4);
    c4.args([
        "serve",
        "--for-table",
        "--host",
        "0.0.0.0",
        "--port",
        &PORT.to_string(),
        "--data",
    ])
    .arg(data_folder().unwrap_or_default().join("phones"))
    .env("RUST_LOG", "error")
    .stdin(Stdio::piped())
    .stdout(Stdio::piped())
    .stderr(Stdio::piped())
    .spawn()
}

/// Checks the server until it fails or is no longer wanted, then kills it and returns the state to
/// report.
fn watch(
    mut server: Child,
    report: impl Fn(ServerState),
    is_wanted_later: impl Fn() -> bool,
) -> ServerState {
    let first_line = server
        .stdout
        .take()
        .and_then(|out| BufReader::new(out).lines().next()?.ok());
    let first_line = first_line.unwrap_or_default();
    if let Some(address) = first_line
        .strip_prefix("http://")
        .and_then(|rest| rest.trim_end_matches('/').parse().ok())
    {
        report(ServerState::Serving(first_line.clone()));
        while is_wanted_later() && check(address).is_ok() {}
    }
    _ = server.kill();
    let errors = server.wait_with_output().map(|output| output.stderr);
    let errors = String::from_utf8_lossy(&errors.unwrap_or_default()).into_owned();
    match &*first_line {
        "no network" => ServerState::NoNetwork,
        "no site" => ServerState::NotInstalled,
        _ => ServerState::Stopped(errors.lines().last().unwrap_or_default().into()),
    }
}

/// Checks that the server answers, and that the router has not given this computer another IP
/// address.
fn check(public: SocketAddr) -> io::Result<()> {
    UdpSocket::bind((public.ip(), 0))?;
    let mut stream =
        TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, PORT).into(), CHECK_INTERVAL)?;
    stream.set_read_timeout(Some(CHECK_INTERVAL))?;
    stream.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    answer
        .starts_with("HTTP/1.1 200")
        .then_some(())
        .ok_or(ErrorKind::Other.into())
}
