//! Starts `c4 serve` as a process for a test, and connects clients to it.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use c4_protocol::{
    Code, Room, Token, VERSION,
    wire::{FromClient, FromServer},
};
use tungstenite::{Message, WebSocket};

/// This timeout makes a fault fail the test instead of hanging it.
const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// Returns a command that runs `c4 serve` in `folder`, with its rooms in `folder/data`.
pub fn serve_in(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
    command
        .current_dir(folder)
        .args(["serve", "--data", "data"]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The server's process is killed when this value is dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
    stdout: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.args(["--port", "0"]).spawn().unwrap();
        let stdout = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self {
            process,
            address: String::new(),
            stdout,
        };
        let mut line = String::new();
        server.stdout.read_line(&mut line).unwrap();
        let address = line.strip_prefix("Serving at http://");
        match address.and_then(|rest| rest.strip_suffix("/\n")) {
            Some(address) => server.address = address.to_owned(),
            None => panic!("{line}{}", server.log()),
        }
        server
    }

    /// Returns the start-up lines that follow the address.
    pub fn banner(&mut self) -> String {
        let lines = (&mut self.stdout).lines().map(Result::unwrap);
        let banner = lines.take_while(|line| !line.contains("Ctrl+C"));
        banner.map(|line| line + "\n").collect()
    }

    /// Kills the server and returns its log.
    pub fn log(&mut self) -> String {
        _ = self.process.kill();
        io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    /// Reads the log until it contains `words`. The server writes its log a moment late, on another
    /// thread.
    pub fn log_until(&mut self, words: &str) -> String {
        let (mut log, stderr) = (Vec::new(), self.process.stderr.as_mut().unwrap());
        while !String::from_utf8_lossy(&log).contains(words) {
            let mut more = [0; 4096];
            let count = stderr.read(&mut more).unwrap();
            assert!(count > 0, "{}", String::from_utf8_lossy(&log));
            log.extend(&more[..count]);
        }
        String::from_utf8_lossy(&log).into()
    }

    /// Sends an HTTP GET with one extra header line, and returns the whole response.
    pub fn get(&self, path: &str, header: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        let head = format!("GET {path} HTTP/1.1\r\nConnection: close\r\n{header}\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        // A server that refuses a request without reading it all resets the connection afterwards.
        let mut response = Vec::new();
        _ = stream.read_to_end(&mut response);
        String::from_utf8(response).unwrap()
    }

    pub fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        let url = format!("ws://{}/rooms", self.address);
        let mut client = Client(tungstenite::client(url, stream).unwrap().0);
        assert!(matches!(client.next(), Some(FromServer::Hello { .. })));
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// This WebSocket client's methods return `None` once the server has gone.
pub struct Client(pub WebSocket<TcpStream>);

impl Client {
    pub fn next(&mut self) -> Option<FromServer> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(text.parse().unwrap());
            }
        }
    }

    pub fn send(&mut self, message: impl ToString) -> Option<()> {
        self.0.send(message.to_string().into()).ok()
    }

    /// Joins the room with this code, or creates a room if there is no code.
    pub fn enter(&mut self, code: Option<Code>, token: &Token, name: &str) -> Room {
        let (version, token, name) = (VERSION, token.clone(), name.to_owned());
        self.send(match code {
            Some(code) => FromClient::Join {
                manner: Default::default(),
                version,
                code,
                token,
                name,
            },
            None => FromClient::Create {
                start: Default::default(),
                version,
                token,
                name,
            },
        });
        match self.next() {
            Some(FromServer::Room(room)) => room,
            other => panic!("{other:?}"),
        }
    }
}
