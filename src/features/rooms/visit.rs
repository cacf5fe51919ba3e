//! A player's stay in a room: the room's state, its scene on the board, and the player's wishes.

use bevy::prelude::*;
use c4_engine::{Move, Refusal};
use c4_protocol::{Favour, Reason, Room, Session, Ticket, Wish};

use super::{
    ROOM,
    connection::Connection,
    known,
    steps::{self, is_full},
};
use crate::game::{Board, Drops, GameEvent, Home, Round, Scene};

#[derive(Resource)]
pub struct Visit {
    pub connection: Connection,
    pub ticket: Ticket,
    /// The room's state, as the server last sent it.
    pub room: Room,
    /// The record of the round that `room` shows.
    pub round: Round,
    /// The room's revision at which the friend declined this player's request.
    pub declined_at: Option<u64>,
    /// This player has asked for a rematch, and the server has yet to answer.
    pub is_asking_rematch: bool,
    /// Whether both seats have been taken at some point in this visit.
    pub has_met_friend: bool,
    pub warning: Warning,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Warning {
    #[default]
    Quiet,
    /// This device is the table, and has told the phone that this many seconds are left.
    Told(u8),
    /// This device is the phone, and shows the table's countdown.
    Heard,
}

impl Visit {
    pub fn session(&self) -> &Session {
        &self.connection.session
    }

    /// Returns the move that the server has yet to answer.
    pub fn waiting_move(&self) -> Option<Move> {
        match self.session().pending()? {
            Wish::Play(next) => Some(next),
            _ => None,
        }
    }

    /// Returns the wish that waits for the connection to come back.
    pub fn unsent_wish(&self) -> Option<Wish> {
        self.session()
            .pending()
            .filter(|_| !self.session().is_connected())
    }

    fn scene(&self) -> Scene {
        let room = &self.room;
        Scene {
            players: room.you.map(|_| self.round.players()),
            game: room.game.clone(),
            given: room.given,
            forfeit: self.round.forfeit,
            is_remote: true,
            drops: match room.you {
                None => Drops::Closed,
                Some(you) if you == room.seat(room.game.position().to_move()) => Drops::Open,
                Some(_) => Drops::Waiting,
            },
            ..default()
        }
    }
}

pub fn room(world: &World) -> Option<&Room> {
    Some(&world.get_resource::<Visit>()?.room)
}

pub fn begin(world: &mut World, connection: Connection, ticket: Ticket, room: Room) {
    let round = steps::round_of(&room, world.resource());
    known::note(world, &connection.site, &room);
    world.insert_resource(Visit {
        connection,
        ticket,
        round,
        declined_at: None,
        is_asking_rematch: false,
        has_met_friend: is_full(&room),
        warning: default(),
        room,
    });
    world.insert_resource(Home(ROOM));
}

pub fn show_room(visit: Res<Visit>, mut board: ResMut<Board>) {
    let scene = visit.scene();
    if scene != *board.shown() || board.game() != &scene.game {
        board.play(scene);
    }
}

pub fn wish(world: &mut World, wish: Wish) {
    let Some(mut visit) = world.get_resource_mut::<Visit>() else {
        return;
    };
    let unsent = visit.unsent_wish();
    visit.is_asking_rematch = wish == Wish::Ask(Favour::Rematch);
    let session = &mut visit.connection.session;
    // While disconnected, Undo withdraws a move that waits, and any other wish replaces what waits.
    if matches!(unsent, Some(Wish::Play(_))) && wish == Wish::Ask(Favour::Undo) {
        return session.withdraw();
    } else if unsent.is_some() && session.check(wish) == Err(Reason::TooFast) {
        session.withdraw();
    }
    let refusal = match (session.wish(wish), wish) {
        (Err(Reason::ColumnFull), Wish::Play(Move::Drop(column))) => Refusal::ColumnFull(column),
        (Err(Reason::NothingToPop), Wish::Play(Move::Pop(column))) => Refusal::NothingToPop(column),
        (Err(Reason::GameOver), _) => Refusal::GameOver,
        (Err(_), Wish::Play(_)) => Refusal::NotYourTurn,
        _ => return,
    };
    world.trigger(GameEvent::Refused(refusal));
}
