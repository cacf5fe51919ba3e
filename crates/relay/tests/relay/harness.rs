//! Starts a relay in a temporary folder, and connects clients that send it plain JSON.

use std::{net::TcpStream, time::Duration};

use c4_relay::{Config, Relay};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{HandshakeError, Message, WebSocket, client::IntoClientRequest};

/// This timeout makes a fault fail the test instead of hanging it.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub relay: Relay,
    pub folder: TempDir,
}

impl Server {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(folder.path());
        change(&mut config);
        let relay = Relay::start(config).unwrap();
        Self { relay, folder }
    }

    pub fn restart(self) -> Self {
        let Self { relay, folder } = self;
        drop(relay);
        let relay = Relay::start(Config::new(folder.path())).unwrap();
        Self { relay, folder }
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.relay.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Connects a client and reads the server's first message. The error is the HTTP status of a
    /// refusal.
    pub fn connect_with(&self, headers: &[(&'static str, &str)]) -> Result<Client, u16> {
        let url = format!("ws://{}/rooms", self.relay.address());
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => {
                let greeting = Value::Null;
                let mut client = Client { socket, greeting };
                client.greeting = client.next();
                Ok(client)
            }
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn connect(&self) -> Client {
        self.connect_with(&[]).unwrap()
    }

    pub fn game(&self) -> Game {
        let (mut red, mut yellow) = (self.connect(), self.connect());
        let code = red.create("Mei")["code"].clone();
        yellow.join(&code);
        red.next();
        Game {
            code,
            players: [red, yellow],
            moves: String::new(),
        }
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub greeting: Value,
}

impl Client {
    pub fn next(&mut self) -> Value {
        loop {
            match self.socket.read().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Ping(_) => {}
                other => panic!("{other:?}"),
            }
        }
    }

    pub fn next_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next())
            .find(is_wanted)
            .unwrap()
    }

    pub fn send(&mut self, message: impl ToString) {
        self.socket.send(message.to_string().into()).unwrap();
    }

    pub fn ask(&mut self, message: impl ToString) -> Value {
        self.send(message);
        self.next()
    }

    /// Returns the code of the next refusal.
    pub fn refusal(&mut self) -> Value {
        self.next_where(|answer| answer["type"] == "refused")["code"].take()
    }

    pub fn refusal_of(&mut self, message: impl ToString) -> Value {
        self.send(message);
        self.refusal()
    }

    pub fn create(&mut self, name: &str) -> Value {
        let token = &self.greeting["token"];
        self.ask(json!({"type": "create", "version": 1, "token": token, "name": name}))
    }

    pub fn join(&mut self, code: &Value) -> Value {
        self.join_with(code, &self.greeting["token"].clone())
    }

    pub fn join_with(&mut self, code: &Value, token: &Value) -> Value {
        self.ask(json!({"type": "join", "version": 1, "code": code, "token": token}))
    }

    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.socket.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}

/// This holds two connected players in a room's first round.
pub struct Game {
    pub code: Value,
    pub players: [Client; 2],
    moves: String,
}

impl Game {
    /// Plays the columns, and checks that both players see each move and no other change to the
    /// game.
    pub fn play(&mut self, columns: &str) {
        for column in columns.chars() {
            let revision = self.moves.len();
            self.players[revision % 2].send(drop_in(column.to_digit(10), revision));
            self.moves.push(column);
            for player in &mut self.players {
                let room = player.next_where(|room| room["revision"] != revision);
                assert_eq!(room["moves"], self.moves, "{room}");
            }
        }
    }
}

pub fn drop_in(column: impl Into<Value>, revision: usize) -> Value {
    json!({"type": "drop", "revision": revision, "column": column.into()})
}
