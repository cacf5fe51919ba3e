//! A WebSocket, on a thread of its own. Dropping it closes it.

use std::{
    error::Error,
    io::ErrorKind,
    net::{TcpStream, ToSocketAddrs},
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::platform::Heard;

const PATIENCE: Duration = Duration::from_secs(5);
/// One thread both reads and writes, so a read gives way this often.
const LONGEST_READ: Duration = Duration::from_millis(20);
const LARGEST_MESSAGE: usize = 64 * 1024;

pub struct Socket {
    outgoing: Sender<String>,
    incoming: Mutex<Receiver<Heard>>,
}

impl Socket {
    pub fn open(address: String, world: &World) -> Self {
        let ((outgoing, to_send), (to_game, incoming)) = (channel(), channel());
        let proxy = world
            .get_resource::<EventLoopProxyWrapper>()
            .map(|proxy| (**proxy).clone());
        let tell = move |heard| {
            let _ = to_game.send(heard);
            let _ = proxy
                .as_ref()
                .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        };
        // If it cannot start, the session gives up on it in time.
        let _ = thread::Builder::new().name("socket".into()).spawn(move || {
            let _ = converse(&address, &to_send, &tell);
            tell(Heard::Closed);
        });
        Self {
            outgoing,
            incoming: Mutex::new(incoming),
        }
    }

    pub fn send(&self, text: &str) {
        let _ = self.outgoing.send(text.into());
    }

    pub fn heard(&mut self) -> Vec<Heard> {
        self.incoming
            .get_mut()
            .map_or(Vec::new(), |incoming| incoming.try_iter().collect())
    }
}

fn converse(
    address: &str,
    to_send: &Receiver<String>,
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
        .find_map(|place| TcpStream::connect_timeout(&place, PATIENCE).ok())
        .ok_or("no answer")?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let config = WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), None)?;
    stream.set_read_timeout(Some(LONGEST_READ))?;
    loop {
        match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(Heard::Text(text.as_str().into())),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                Err(error) => return Err(error.into()),
            },
        }
    }
}
