//! The resource that holds the board: intents in, events out.

mod events;
mod history;
mod room;
mod seats;

use bevy::prelude::*;
use c4_engine::{Cell, Column, Game, Player, Refusal, Status};
use c4_protocol::{Favour, Room, Wish};

pub use self::{
    events::{
        ChangeSeats, ClearTable, ComputersMove, Exhibit, Finished, GameEvent, Intent, Purpose,
        PuzzleDrop,
    },
    history::{History, Round, Score, first_moves},
    room::{RoomIntent, ShowRoom},
    seats::{Seats, Strength},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_observer(follow_intent)
        .add_observer(take_computers_move)
        .add_observer(change_seats)
        .add_observer(show_exhibit)
        .add_observer(room::show)
        .add_observer(clear_table);
}

/// The game on the table. Trigger an [`Intent`] to change it.
#[derive(Resource, Default, Debug)]
pub struct Board {
    history: History,
    seats: Seats,
    /// A game with someone elsewhere, which a server referees. The history waits behind it.
    room: Option<Room>,
    exhibit: Option<(Purpose, Game)>,
    games_cleared: u64,
    /// What `games_cleared` was when a game was last [`Finished`].
    last_finished: Option<u64>,
    revision: u64,
}

impl Board {
    /// The moves, the position, and the win and draw checks.
    pub fn game(&self) -> &Game {
        self.room
            .as_ref()
            .map_or(self.history.game(), |room| &room.game)
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Of what is shown, which a resignation can end too.
    pub(crate) fn status(&self) -> Status {
        let room = self.room().filter(|_| self.exhibit.is_none());
        room.map_or(self.shown().status(), Room::status)
    }

    pub(crate) fn resume(history: History, seats: Seats) -> Self {
        Self {
            history,
            seats,
            ..default()
        }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// A room has neither the computer nor help.
    pub(crate) fn seats(&self) -> Seats {
        self.room().map_or(self.seats, |_| Seats::default())
    }

    /// The seats of the game on this table, even while a room stands in front of it.
    pub(crate) fn own_seats(&self) -> Seats {
        self.seats
    }

    /// The seat, 0 or 1, that has this colour.
    pub(crate) fn seat(&self, player: Player) -> usize {
        self.history.round().person(player)
    }

    /// What the board shows: the game, unless an [`Exhibit`] stands in front of it.
    pub(crate) fn shown(&self) -> &Game {
        self.exhibit.as_ref().map_or(self.game(), |(_, game)| game)
    }

    pub(crate) fn exhibit(&self) -> Option<Purpose> {
        self.exhibit.as_ref().map(|(purpose, _)| *purpose)
    }

    /// Where the next disc would rest in `column`, if one may be dropped there.
    /// It asks the rules, so the buttons that it enables cannot disagree with them.
    pub(crate) fn landing(&self, column: Column) -> Option<Cell> {
        let game = self.shown();
        let landing = game.check(game.position().to_move(), column).ok();
        let is_watcher = self.room().is_some_and(|room| room.you.is_none());
        let takes_drops = matches!(self.exhibit(), None | Some(Purpose::Puzzle));
        landing.filter(|_| takes_drops && !is_watcher && !self.status().is_over())
    }

    pub(crate) fn waits_for_computer(&self) -> bool {
        self.exhibit.is_none() && self.room.is_none() && self.is_computers_turn(&self.history)
    }

    /// Whether the next move is the computer's or a distant friend's.
    pub(crate) fn waits_for_another(&self) -> bool {
        let is_theirs = |room: &Room| Some(room.seat(room.game.position().to_move())) != room.you;
        self.waits_for_computer() || self.room().is_some_and(is_theirs)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.room.is_none() && self.history.can_redo()
    }

    pub(crate) fn can_undo(&self) -> bool {
        match &self.room {
            Some(room) => room.check(Wish::Ask(Favour::Undo)).is_ok(),
            None => self.after_undo().is_some(),
        }
    }

    /// Differs after one game has made way for another, even if their discs are alike.
    pub(crate) fn games_cleared(&self) -> u64 {
        self.games_cleared
    }

    /// Rises with every change to the game or the seats, also an undo.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn is_computers_turn(&self, history: &History) -> bool {
        let has_computer = |player| self.seats.is_computer[history.round().person(player)];
        matches!(history.game().status(), Status::Turn(mover) if has_computer(mover))
    }

    /// Undo and redo pass over the computer's turns, unless it has them all.
    fn steps_over(&self, history: &History) -> bool {
        self.is_computers_turn(history) && self.seats.is_computer != [true; 2]
    }

    fn after_undo(&self) -> Option<(History, Vec<GameEvent>)> {
        let mut history = self.history.clone();
        let mut events = vec![history.undo()?];
        while self.steps_over(&history) {
            events.push(history.undo()?);
        }
        Some((history, events))
    }

    fn follow(&mut self, intent: &Intent) -> Vec<GameEvent> {
        match intent {
            Intent::Drop(_) if self.waits_for_computer() => {
                vec![GameEvent::Refused(Refusal::NotYourTurn)]
            }
            Intent::Drop(column) => vec![self.history.play(*column)],
            Intent::NewGame => vec![self.history.begin(Game::new(), false)],
            Intent::Rematch => vec![self.history.begin(Game::new(), true)],
            Intent::Open(game) => vec![self.history.begin(game.clone(), false)],
            Intent::Undo => self.after_undo().map_or(Vec::new(), |(history, events)| {
                self.history = history;
                events
            }),
            Intent::Redo => {
                let mut events = Vec::new();
                while (events.is_empty() || self.steps_over(&self.history))
                    && let Some(event) = self.history.redo()
                {
                    events.push(event);
                }
                events
            }
            Intent::ResetScore => {
                self.history.reset_score();
                Vec::new()
            }
        }
    }

    fn report(&mut self, event: GameEvent, commands: &mut Commands) {
        if matches!(
            event,
            GameEvent::Started | GameEvent::Opened | GameEvent::Restored
        ) {
            self.games_cleared += 1;
        }
        self.revision += u64::from(!matches!(event, GameEvent::Refused(_)));
        commands.trigger(event);
    }

    /// To be called after a disc has been played, not redone.
    fn report_result(&mut self, commands: &mut Commands) {
        let status = self.status();
        if status.is_over()
            && self.last_finished.replace(self.games_cleared) != Some(self.games_cleared)
        {
            commands.trigger(Finished(status));
        }
    }
}

fn follow_intent(intent: On<Intent>, mut board: ResMut<Board>, mut commands: Commands) {
    match (intent.event(), board.exhibit()) {
        (Intent::Drop(column), Some(Purpose::Puzzle)) => commands.trigger(PuzzleDrop(*column)),
        // These were aimed at what the board showed, not at the game behind it.
        (Intent::Drop(_) | Intent::Undo | Intent::Redo, Some(_)) => board.exhibit = None,
        (intent, _) if board.room.is_some() => {
            board.exhibit = None;
            commands.trigger(RoomIntent(intent.clone()));
        }
        (intent, _) => {
            board.exhibit = None;
            for event in board.follow(intent) {
                board.report(event, &mut commands);
                if let (Intent::Drop(_), GameEvent::Dropped(_)) = (intent, event) {
                    board.report_result(&mut commands);
                }
            }
        }
    }
}

fn take_computers_move(
    chosen: On<ComputersMove>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    if chosen.revision == board.revision && board.waits_for_computer() {
        let event = board.history.play(chosen.column);
        board.report(event, &mut commands);
        board.report_result(&mut commands);
    }
}

fn change_seats(change: On<ChangeSeats>, mut board: ResMut<Board>) {
    board.seats = change.0;
    board.revision += 1;
}

fn show_exhibit(exhibit: On<Exhibit>, mut board: ResMut<Board>) {
    board.exhibit.clone_from(&exhibit.0);
}

fn clear_table(_: On<ClearTable>, mut board: ResMut<Board>, mut commands: Commands) {
    *board = Board {
        games_cleared: board.games_cleared,
        revision: board.revision,
        ..default()
    };
    board.report(GameEvent::Started, &mut commands);
}
