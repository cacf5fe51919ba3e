//! What this device last heard of each game with a friend. All its windows share the file, which
//! holds no secret and outlasts the rooms.

use std::collections::BTreeMap;

use bevy::prelude::*;
use c4_engine::{Game, Status};
use c4_protocol::{Code, Room, Wish};
use serde::{Deserialize, Serialize};

use super::{steps, tickets};
use crate::{
    game::ResultChanged,
    storage::{Merge, PlainToml, Stored, Version},
    ui::Words,
};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    version: Version<1>,
    /// The key is the letters of the room's code.
    games: BTreeMap<String, FriendGame>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FriendGame {
    pub site: String,
    revision: u64,
    pub standing: Standing,
    #[serde(with = "c4_protocol::wire::moves")]
    pub moves: Game,
    /// The player's own name in the room.
    pub name: String,
    pub friend: String,
    /// Whether the friend waits for an answer.
    pub is_asked: bool,
    /// Whether the room has ended, or the seat has gone to someone else.
    pub has_ended: bool,
    /// Whether the player has looked at the game since its standing last changed.
    pub is_seen: bool,
}

/// How a game stands for this device's player, from the most urgent down.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    YourTurn,
    Won,
    Lost,
    Drawn,
    /// The friend has moved, and then given up their seat.
    Deserted,
    TheirTurn,
    /// The other seat is free.
    Invited,
    /// This device holds a seat, and has yet to hear from the room.
    #[default]
    Unknown,
}

impl PlainToml for Known {
    fn merge(merge: &mut Merge<Self>) {
        merge.map(
            |known| &mut known.games,
            |ours, _, theirs| match theirs {
                Some(theirs) if theirs.revision > ours.revision => theirs.clone(),
                _ => ours.clone(),
            },
        );
    }
}

impl Standing {
    fn of(room: &Room) -> Self {
        let is_own = |colour| Some(room.seat(colour)) == room.you;
        match room.status() {
            Status::Won(winner) if is_own(winner) => Self::Won,
            Status::Won(_) => Self::Lost,
            Status::Draw => Self::Drawn,
            Status::Turn(_) if room.opponent().is_none() => match steps::has_friend_played(room) {
                true => Self::Deserted,
                false => Self::Invited,
            },
            Status::Turn(mover) if is_own(mover) => Self::YourTurn,
            Status::Turn(_) => Self::TheirTurn,
        }
    }
}

impl FriendGame {
    pub fn is_over(&self) -> bool {
        [Standing::Won, Standing::Lost, Standing::Drawn].contains(&self.standing)
    }

    /// Whether the game is worth listing. A finished one is in My games after its room has ended.
    pub fn is_listed(&self) -> bool {
        let is_spent = self.moves.moves().len() == 0 || self.is_over() && self.is_seen;
        self.standing != Standing::Unknown && !(self.has_ended && is_spent)
    }

    /// Whether the player has a move to make, a question to answer, or an ending to see.
    pub fn has_news(&self) -> bool {
        let is_ending = self.has_ended || self.is_over() || self.standing == Standing::Deserted;
        let is_due = !self.has_ended && (self.is_asked || self.standing == Standing::YourTurn);
        is_due || is_ending && self.is_listed() && !self.is_seen
    }

    pub fn headline(&self, words: &Words) -> String {
        let id = match self.standing {
            _ if self.is_asked && !self.has_ended && (self.is_seen || !self.is_over()) => {
                "friend-asks"
            }
            Standing::Won => "friend-won",
            Standing::Lost => "friend-lost",
            Standing::Drawn => "friend-drawn",
            _ if self.has_ended => "friend-ended",
            Standing::YourTurn => "friend-your-turn",
            Standing::Deserted => "friend-gone",
            Standing::TheirTurn => "friend-their-turn",
            Standing::Invited | Standing::Unknown => "friend-invited",
        };
        match self.friend.trim() {
            "" if self.standing == Standing::Invited => words.get(id),
            "" => format!("{} · {}", words.get(id), words.get("your-friend")),
            friend => format!("{} · {friend}", words.get(id)),
        }
    }
}

impl Known {
    pub fn get(&self, code: Code) -> Option<&FriendGame> {
        self.games.get(&code.letters())
    }

    pub fn games(&self) -> impl Iterator<Item = (Code, &FriendGame)> {
        let games = self.games.iter();
        games.filter_map(|(code, game)| Some((code.parse().ok()?, game)))
    }

    /// Returns the games to list, those with news first.
    pub fn listed(&self) -> Vec<(Code, &FriendGame)> {
        let mut games = Vec::from_iter(self.games().filter(|(_, game)| game.is_listed()));
        games.sort_by_key(|(_, game)| {
            (
                !game.has_news(),
                game.has_ended,
                game.is_over(),
                game.standing,
            )
        });
        games
    }

    pub fn mark_seen(&mut self, code: Code) {
        if let Some(game) = self.games.get_mut(&code.letters()) {
            game.is_seen = true;
        }
    }

    pub fn forget(&mut self, code: Code) {
        self.games.remove(&code.letters());
    }
}

/// Loads the file, and adds the seats that an older release took without noting their games.
pub fn load(world: &mut World) {
    Stored::<Known>::load(world, "friends.toml".into());
    for held in tickets::of_players(world) {
        let games = &mut world.resource_mut::<Known>().into_inner().games;
        let game = FriendGame {
            site: held.site,
            ..default()
        };
        games.entry(held.ticket.code.letters()).or_insert(game);
    }
}

/// Takes in what the device's other windows have heard. Saving reports any trouble with the file.
pub fn refresh(world: &mut World) {
    if world.contains_resource::<Stored<Known>>() {
        _ = Stored::<Known>::refresh(world);
    }
}

/// Records the snapshot of a room. If the game has changed since any window last heard of it, My
/// games is told, since the round may have ended or had its ending taken back.
pub fn note(world: &mut World, site: &str, room: &Room) {
    let Some(own) = room.you.and_then(|you| room.seats[you.index()].as_ref()) else {
        return note_ended(world, room.code);
    };
    refresh(world);
    let games = &mut world.resource_mut::<Known>().into_inner().games;
    let game = games.entry(room.code.letters()).or_default();
    let is_new = game.standing == Standing::Unknown || game.revision != room.revision;
    let friend = room.opponent().map_or(&game.friend, |friend| &friend.name);
    *game = FriendGame {
        site: site.into(),
        revision: room.revision,
        standing: Standing::of(room),
        moves: room.game.clone(),
        name: own.name.clone(),
        friend: friend.clone(),
        is_asked: room.check(Wish::Agree).is_ok(),
        has_ended: false,
        is_seen: game.is_seen && game.standing == Standing::of(room),
    };
    if is_new {
        world.trigger(ResultChanged(steps::round_of(room, world.resource())));
    }
}

pub fn note_ended(world: &mut World, code: Code) {
    refresh(world);
    let games = &mut world.resource_mut::<Known>().into_inner().games;
    if let Some(game) = games
        .get_mut(&code.letters())
        .filter(|game| !game.has_ended)
    {
        (game.has_ended, game.is_seen) = (true, game.is_seen && game.is_over());
        game.is_seen |= !game.is_listed();
    }
}
