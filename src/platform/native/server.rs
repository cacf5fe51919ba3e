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

/// Always the same, so that a phone finds its game after a restart. Not that of `c4 serve`.
const PORT: u16 = 8044;
const LOOK_EVERY: Duration = Duration::from_secs(5);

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
        let is_wanted_later = || stopped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout);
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

/// It ends when its input does, so it cannot outlive a table that has crashed.
fn spawn() -> io::Result<Child> {
    Command::new(env::current_exe()?.with_file_name(format!("c4{EXE_SUFFIX}")))
        .args([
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

/// Returns why the server is no longer there.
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

/// That the rooms answer, and that the router has not given this computer another address.
fn check(public: SocketAddr) -> io::Result<()> {
    UdpSocket::bind((public.ip(), 0))?;
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, PORT).into(), LOOK_EVERY)?;
    stream.set_read_timeout(Some(LOOK_EVERY))?;
    stream.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    answer
        .starts_with("HTTP/1.1 200")
        .then_some(())
        .ok_or(ErrorKind::Other.into())
}
