//! The resource that holds the board, with its win and draw checks.

use bevy::prelude::*;
use c4_engine::{Cell, Column, Disc, Draw, Game, Move, Played, Player, Rules, Status};
use serde::{Deserialize, Serialize};

use super::{GameEvent, Sitter};

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_observer(count_rounds);
}

/// The game on the table. Trigger an [`Intent`](super::Intent) to change it, and observe
/// [`GameEvent`] to hear of each change.
#[derive(Resource, Default, Debug)]
pub struct Board {
    shown: Scene,
    /// The real game. It differs from `shown` while a puzzle, a lesson or a study is on.
    played: Scene,
    rounds_begun: u64,
}

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This player made a line of four.
    Line(Player),
    /// The board is full, with no line.
    FullBoard,
    /// In PopOut, the same board came up with the same mover for the third time.
    Repetition,
    /// A game of PopOut reached its limit of moves.
    TooLong,
    /// This player gave up.
    Resignation(Player),
    /// This player's time ran out.
    OutOfTime(Player),
}

/// An ending that the discs do not show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub cause: Cause,
    red_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Time,
    Resignation,
}

/// What an activity puts on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub game: Game,
    /// This many of the game's first moves are a fair start, which neither player made.
    pub given: usize,
    /// This many of the game's first moves were invented to reach a position.
    pub invented: usize,
    /// A position being set up, which is shown in place of `game`.
    pub sketch: Option<Sketch>,
    /// Who plays Red and Yellow, if someone at this table is one of them.
    pub players: Option<[Sitter; 2]>,
    pub forfeit: Option<Forfeit>,
    /// Whether a server referees the game.
    pub is_remote: bool,
    pub drops: Drops,
    /// Whether an ending is a loss for the person at the table, and so is not celebrated.
    pub is_defeat: bool,
    /// Whether sound and speech are off for this scene, because nobody is at the table.
    pub is_silent: bool,
}

/// A position that is being set up, which may be unreachable by legal play.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub discs: Vec<Disc>,
    pub next: Player,
    /// A game that leads to the position, if there is one.
    pub game: Option<Game>,
}

/// Whether the board takes a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drops {
    #[default]
    Open,
    /// The next move is the computer's or a distant friend's. The buttons stay enabled, or the
    /// focus would leave them at every move.
    Waiting,
    Closed,
}

impl Board {
    /// Returns the moves and the position of the game being played, here or in a room. A puzzle, a
    /// lesson or a study does not change that game.
    pub fn game(&self) -> &Game {
        &self.played.game
    }

    /// Returns whose turn it is in the game being played, or its result. Unlike `Game::status`,
    /// this accounts for a resignation or running out of time.
    pub fn status(&self) -> Status {
        self.played.status()
    }

    /// Returns how the game being played ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.played.ending()
    }

    pub(crate) fn shown(&self) -> &Scene {
        &self.shown
    }

    /// Shows a position that is only looked at or practised on.
    pub(crate) fn show(&mut self, scene: Scene) {
        self.shown = scene;
    }

    /// Shows a scene, and records it as the game being played.
    pub(crate) fn play(&mut self, scene: Scene) {
        self.rounds_begun += u64::from(scene.is_remote != self.played.is_remote);
        self.played = scene.clone();
        self.shown = scene;
    }

    /// Returns a count that rises whenever one game replaces another, even with the same discs.
    pub(crate) fn rounds_begun(&self) -> u64 {
        self.rounds_begun
    }
}

impl Scene {
    pub fn to_watch(game: Game) -> Self {
        Self {
            game,
            drops: Drops::Closed,
            ..default()
        }
    }

    pub fn status(&self) -> Status {
        if let Some(sketch) = &self.sketch {
            return Status::Turn(sketch.next);
        }
        let forfeit = self.ending().and_then(Ending::winner).map(Status::Won);
        forfeit.unwrap_or(self.game.status())
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.game, self.forfeit)
    }

    /// Returns a game that leads to what is shown, unless that is an impossible position.
    pub fn as_game(&self) -> Option<&Game> {
        self.sketch
            .as_ref()
            .map_or(Some(&self.game), |sketch| sketch.game.as_ref())
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn mover(&self) -> Player {
        self.sketch
            .as_ref()
            .map_or(self.game.position().to_move(), |sketch| sketch.next)
    }

    pub fn discs(&self) -> &[Disc] {
        self.sketch
            .as_ref()
            .map_or(self.game.discs(), |sketch| &sketch.discs)
    }

    pub fn disc_at(&self, cell: Cell) -> Option<Player> {
        Some(self.discs().iter().find(|disc| disc.cell == cell)?.player)
    }

    /// Returns what a move would do, if it may be made. It asks the rules, so the buttons that it
    /// enables cannot disagree with them.
    pub fn preview(&self, next: Move) -> Option<Played> {
        let player = self.mover();
        if let Some(sketch) = &self.sketch
            && let Move::Drop(column) = next
        {
            return Sketch::dropped(&sketch.discs, player, column).map(Played::Drop);
        }
        let played = self.game.check(player, next).ok();
        played.filter(|_| self.drops != Drops::Closed && self.forfeit.is_none())
    }
}

impl Sketch {
    /// Returns the disc that `player` adds to `discs` in a column of the classic board, if it fits.
    pub fn dropped(discs: &[Disc], player: Player, column: Column) -> Option<Disc> {
        let mut cells = Rules::CLASSIC.rows().map(|row| Cell { row, column });
        let cell = cells.rfind(|&cell| discs.iter().all(|disc| disc.cell != cell))?;
        let ply = discs.len() as u16;
        Some(Disc { player, cell, ply })
    }
}

impl Forfeit {
    pub fn new(cause: Cause, loser: Player) -> Self {
        let red_lost = loser == Player::Red;
        Self { cause, red_lost }
    }

    pub fn loser(self) -> Player {
        Player::ALL[usize::from(!self.red_lost)]
    }
}

impl Ending {
    pub(crate) fn of(game: &Game, forfeit: Option<Forfeit>) -> Option<Self> {
        match game.status() {
            Status::Won(winner) => Some(Self::Line(winner)),
            Status::Draw => game.draw().map(|draw| match draw {
                Draw::FullBoard => Self::FullBoard,
                Draw::Repetition => Self::Repetition,
                Draw::TooLong => Self::TooLong,
            }),
            Status::Turn(_) => forfeit.map(|forfeit| match forfeit.cause {
                Cause::Time => Self::OutOfTime(forfeit.loser()),
                Cause::Resignation => Self::Resignation(forfeit.loser()),
            }),
        }
    }

    /// Returns the winner, or `None` for a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Line(winner) => Some(winner),
            Self::Resignation(loser) | Self::OutOfTime(loser) => Some(loser.opponent()),
            Self::FullBoard | Self::Repetition | Self::TooLong => None,
        }
    }
}

fn count_rounds(event: On<GameEvent>, mut board: ResMut<Board>) {
    if let GameEvent::Started | GameEvent::Opened | GameEvent::Restored = *event {
        board.rounds_begun += 1;
    }
}
