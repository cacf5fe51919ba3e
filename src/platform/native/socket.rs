//! A WebSocket, on a thread of its own. Dropping it closes it.

use std::{
    error::Error,
    io::ErrorKind,
    net::{TcpStream, ToSocketAddrs},
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use async_io::Async;
use bevy::tasks::futures_lite::future;
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use super::Waker;
use crate::host::sockets::{Heard, Socket};

const TIMEOUT: Duration = Duration::from_secs(5);
const LARGEST_MESSAGE: usize = 64 * 1024;

struct SocketThread {
    outgoing: async_channel::Sender<String>,
    incoming: Mutex<Receiver<Heard>>,
}

pub fn open(address: String, wake: Waker) -> Box<dyn Socket> {
    let ((outgoing, to_send), (to_game, incoming)) = (async_channel::unbounded(), channel());
    let tell = move |heard| {
        let _ = to_game.send(heard);
        wake();
    };
    // If the thread cannot start, nothing ever arrives, and the connection times out.
    let _ = thread::Builder::new().name("socket".into()).spawn(move || {
        let _ = run_socket(&address, &to_send, &tell);
        tell(Heard::Closed);
    });
    let incoming = Mutex::new(incoming);
    Box::new(SocketThread { outgoing, incoming })
}

impl Socket for SocketThread {
    fn send(&self, text: &str) {
        let _ = self.outgoing.try_send(text.into());
    }

    fn heard(&mut self) -> Vec<Heard> {
        self.incoming
            .get_mut()
            .map_or(Vec::new(), |incoming| incoming.try_iter().collect())
    }
}

fn run_socket(
    address: &str,
    to_send: &async_channel::Receiver<String>,
    tell: &impl Fn(Heard),
) -> Result<(), Box<dyn Error>> {
    let request = address.into_client_request()?;
    let host = request
        .uri()
        .host()
        .unwrap_or_default()
        .trim_matches(['[', ']']);
    let usual_port = if address.starts_with("wss:") { 443 } else { 80 };
    let mut places = (host, request.uri().port_u16().unwrap_or(usual_port)).to_socket_addrs()?;
    let stream = places
        .find_map(|place| TcpStream::connect_timeout(&place, TIMEOUT).ok())
        .ok_or("no answer")?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;
    let config = WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    let stream = Async::new_nonblocking(stream)?;
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, stream.get_ref(), Some(config), None)
            .map_err(|error| error.to_string())?;
    // From here on, the thread sleeps until the game or the server sends a message.
    stream.get_ref().set_nonblocking(true)?;
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => tell(Heard::Text(text.as_str().into())),
            Ok(_) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                let from_game = async { Ok(Some(to_send.recv().await)) };
                let from_server = async { stream.readable().await.map(|()| None) };
                match async_io::block_on(future::or(from_game, from_server))? {
                    Some(Ok(text)) => socket.send(Message::text(text))?,
                    Some(Err(async_channel::RecvError)) => return Ok(socket.close(None)?),
                    None => {}
                }
            }
            Err(error) => return Err(error.into()),
        }
    }
}
