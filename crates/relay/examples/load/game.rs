//! Simulates two players, who move in turn every two seconds.

use std::{
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
    time::Duration,
};

use c4_engine::{Column, Status};
use c4_protocol::{
    Code, Favour, Room, Seat, VERSION, Wish,
    wire::{FromClient, FromServer},
};
use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{self, Instant},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::Result;

const PACE: Duration = Duration::from_secs(2);
/// Each game claims an address from the range for benchmarks, so the limits stay as they are.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 18, 0, 0);

/// Returns the wait of each move that was due in `window`. A wait begins when the move is due,
/// not when it is sent, so a stall cannot hide the moves that it held up.
pub async fn play(
    server: SocketAddr,
    number: u32,
    arrival: Instant,
    window: Range<Instant>,
) -> Result<Vec<Duration>> {
    time::sleep_until(arrival).await;
    let address = Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + number);
    let (host, room) = Player::enter(server, address, None).await?;
    let (guest, mut room) = Player::enter(server, address, Some(room.code)).await?;
    let mut players = [host, guest];
    let mut chance = fastrand::Rng::with_seed(number.into());
    let mut waits = Vec::new();
    let moments = (1..).map(|count| arrival + PACE * count);
    for due in moments.take_while(|due| *due < window.end) {
        let (seat, wish) = choose(&room, &mut chance)?;
        time::sleep_until(due).await;
        let revision = room.revision;
        players[seat.index()]
            .send(FromClient::wish(wish, revision))
            .await?;
        room = players[seat.other().index()]
            .room_from(revision + 1)
            .await?;
        if window.contains(&due) {
            waits.push(due.elapsed());
        }
        players[seat.index()].room_from(revision + 1).await?;
    }
    // The players stay to the end, because leaving early would lighten the load on the other games'
    // last moves.
    time::sleep_until(window.end + PACE).await;
    Ok(waits)
}

fn choose(room: &Room, chance: &mut fastrand::Rng) -> Result<(Seat, Wish)> {
    let Status::Turn(colour) = room.status() else {
        let seat = room.request.map_or(Seat::First, |first| first.by.other());
        return Ok((seat, Wish::Ask(Favour::Rematch)));
    };
    let mut columns = Column::ALL;
    chance.shuffle(&mut columns);
    let open = columns
        .into_iter()
        .find(|&c| room.game.check(colour, c).is_ok());
    Ok((
        room.seat(colour),
        Wish::Play(open.ok_or("no column is open")?.into()),
    ))
}

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn enter(server: SocketAddr, from: Ipv4Addr, code: Option<Code>) -> Result<(Self, Room)> {
        let mut request = format!("ws://{server}/rooms").into_client_request()?;
        request
            .headers_mut()
            .insert("x-forwarded-for", from.to_string().parse()?);
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let mut player = Self(socket);
        let FromServer::Hello { token, .. } = player.next().await? else {
            return Err("the server did not say hello".into());
        };
        let (version, name) = (VERSION, "A player".to_owned());
        let entrance = match code {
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
        };
        player.send(entrance).await?;
        let room = player.room_from(0).await?;
        Ok((player, room))
    }

    async fn send(&mut self, message: FromClient) -> Result<()> {
        Ok(self.0.send(message.to_string().into()).await?)
    }

    async fn next(&mut self) -> Result<FromServer> {
        loop {
            if let Message::Text(text) = self.0.next().await.ok_or("the server hung up")?? {
                return Ok(text.parse()?);
            }
        }
    }

    async fn room_from(&mut self, revision: u64) -> Result<Room> {
        loop {
            match self.next().await? {
                FromServer::Room(room) if room.revision >= revision => return Ok(room),
                FromServer::Room(_) => {}
                other => return Err(format!("the server said {other}").into()),
            }
        }
    }
}
