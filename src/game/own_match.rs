//! The table's own match. It is the initial activity, and is paused during any other.

use bevy::prelude::*;
use c4_engine::{Column, Disc, Game, Player, Refusal, Status};

use super::{
    Activity, Board, ClearTable, Drops, GameEvent, History, Intent, Names, Round, Scene, Seats,
    Sitter,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Match>()
        .add_observer(follow_intent.run_if(in_state(Activity::MATCH)))
        .add_observer(follow_request.run_if(in_state(Activity::MATCH)))
        .add_observer(|_: On<ClearTable>, mut commands: Commands| commands.queue(clear))
        .add_systems(OnEnter(Activity::MATCH), show_match);
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Match {
    pub names: Names,
    /// Whether the match was saved before the list of games existed, and has games to add to it.
    pub has_unlisted_games: bool,
    history: History,
    seats: Seats,
    /// Whether choosing this game's opponent reset the score. If so, going back to the previous
    /// game restores the score.
    has_reset_score: bool,
    revision: u64,
}

/// What features ask of the match, beside the player's [`Intent`]s.
#[derive(Event, Clone, Copy)]
pub enum MatchRequest {
    /// Plays the computer's move, unless the match has changed since `revision`.
    ComputersMove { column: Column, revision: u64 },
    /// Changes the seats without starting a new game.
    ChangeSeats(Seats),
    /// Starts a game with these seats, in which the seat `first` has Red.
    Start { seats: Seats, first: usize },
    /// Records that a hint has been given in this game.
    NoteHelp,
    /// Ends the game as a loss on time for the player to move.
    OutOfTime,
    /// Goes back to the game that this one replaced.
    BringBackGame,
    /// Undoes [`Intent::ResetScore`].
    BringBackScore,
}

impl Match {
    pub fn resume(history: History, seats: Seats, names: Names) -> Self {
        Self {
            names,
            history,
            seats,
            ..default()
        }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn status(&self) -> Status {
        self.history.status()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// Returns the seat, 0 or 1, that has this colour.
    pub fn seat(&self, player: Player) -> usize {
        self.history.round().person(player)
    }

    /// Returns who played Red and who played Yellow in `round`.
    pub fn players(&self, round: &Round) -> [Sitter; 2] {
        let (is_computer, strength) = round
            .computer
            .unwrap_or((self.seats.is_computer, self.seats.strength));
        Player::ALL.map(|player| match round.person(player) {
            seat if is_computer[seat] => Sitter::Tea(strength),
            seat => Sitter::Person(self.names.typed()[seat].clone()),
        })
    }

    /// Returns a count that rises with every change to the game or the seats, including an undo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_untouched(&self) -> bool {
        (&self.history, self.seats, &self.names) == (&default(), default(), &default())
    }

    pub fn waits_for_computer(&self) -> bool {
        let has_computer = |player| self.seats.is_computer[self.seat(player)];
        matches!(self.status(), Status::Turn(mover) if has_computer(mover))
    }

    /// Whether a person has moved in this game, or the computer has moved while playing itself.
    pub fn has_move_to_undo(&self) -> bool {
        let is_persons = |disc: &Disc| {
            self.seats
                .challenger()
                .is_none_or(|seat| seat == self.seat(disc.player))
        };
        self.game().discs().iter().any(is_persons)
    }

    /// Whether nobody has played in this game yet, and it replaced a game that may be wanted back.
    pub fn hides_earlier_game(&self) -> bool {
        let (round, discs) = (self.history.round(), self.game().discs().len());
        let computers_opening = usize::from(self.seats.is_computer[self.seat(Player::Red)]);
        self.history.earlier_status().is_some_and(|earlier| {
            let was_opened = discs > 0 && !round.counts && !round.has_ended;
            was_opened || (discs <= computers_opening && !earlier.is_over())
        })
    }

    /// Whether undo or redo must take another step. They skip the computer's turns, unless it plays
    /// both sides.
    fn steps_over_turn(&self) -> bool {
        self.waits_for_computer() && self.seats.is_computer != [true; 2]
    }

    fn after_undo(&self) -> Option<(Self, Vec<GameEvent>)> {
        let mut undone = self.clone();
        let mut events = vec![undone.step(History::undo)?];
        while undone.steps_over_turn() {
            events.push(undone.step(History::undo)?);
        }
        Some((undone, events))
    }

    /// Takes one step in the history. A step into another round restores that round's opponent.
    fn step(&mut self, step: fn(&mut History) -> Option<GameEvent>) -> Option<GameEvent> {
        let left = self.history.parts().1;
        let event = step(&mut self.history)?;
        let (entered, seats) = (self.history.parts().1, self.seats);
        if entered != left {
            self.history.round_mut(left).computer = Some((seats.is_computer, seats.strength));
            if let Some(computer) = self.history.round_mut(entered).computer.take() {
                (self.seats.is_computer, self.seats.strength) = computer;
            }
            if std::mem::take(&mut self.has_reset_score) && self.seats.pairing() != seats.pairing()
            {
                self.history.bring_back_score();
            }
        }
        Some(event)
    }

    /// Starts a round. Call this before changing the seats, since it stores them in the old round.
    fn begin(&mut self, game: Game, swap_seats: bool) -> GameEvent {
        self.has_reset_score &= self.game().discs().is_empty() && game.discs().is_empty();
        let event = self.history.begin(game, swap_seats);
        if let Some(earlier) = self.history.parts().1.checked_sub(1) {
            let computer = (self.seats.is_computer, self.seats.strength);
            self.history
                .round_mut(earlier)
                .computer
                .get_or_insert(computer);
        }
        event
    }

    /// Marks a game under way as helped, so that winning it does not count as beating the level.
    pub fn note_help_if_under_way(&mut self) {
        if !self.game().discs().is_empty() && !self.status().is_over() {
            self.history.note_help();
        }
    }

    fn follow(&mut self, intent: &Intent) -> Vec<GameEvent> {
        let mut events = Vec::new();
        match intent {
            Intent::Drop(_) if self.waits_for_computer() => {
                events.push(GameEvent::Refused(Refusal::NotYourTurn));
            }
            Intent::Drop(column) => {
                if self.seats.has_help[self.seat(self.game().position().to_move())] {
                    self.history.note_help();
                }
                events = self.history.play(*column);
            }
            Intent::NewGame => events.push(self.begin(Game::new(), false)),
            // Ignore a second request for the same rematch, which would swap the colours back.
            Intent::Rematch if self.history.is_unplayed_rematch() => {}
            Intent::Rematch => events.push(self.begin(Game::new(), true)),
            Intent::Open(game) => {
                events.push(self.begin(game.clone(), false));
                // Unseat the computer, or it would move before anyone had looked at the game.
                self.seats.is_computer = [false; 2];
            }
            Intent::Undo => {
                if let Some(undone) = self.after_undo() {
                    (*self, events) = undone;
                }
            }
            Intent::Redo => {
                while (events.is_empty() || self.steps_over_turn())
                    && let Some(event) = self.step(History::redo)
                {
                    events.push(event);
                }
            }
            Intent::ResetScore => self.history.reset_score(),
        }
        events
    }

    fn grant(&mut self, request: MatchRequest) -> Vec<GameEvent> {
        match request {
            MatchRequest::ComputersMove { column, revision } => {
                if revision == self.revision && self.waits_for_computer() {
                    return self.history.play(column);
                }
            }
            MatchRequest::Start { seats, first } => {
                let resets =
                    self.seats.pairing() != seats.pairing() && self.history.score() != default();
                if resets {
                    self.history.reset_score();
                }
                let started = self.begin(Game::new(), self.seat(Player::Red) != first);
                self.has_reset_score |= resets;
                self.seats = seats;
                return vec![started];
            }
            MatchRequest::NoteHelp => self.history.note_help(),
            MatchRequest::OutOfTime => return self.history.run_out_of_time().into_iter().collect(),
            MatchRequest::ChangeSeats(seats) => {
                if seats != self.seats {
                    self.note_help_if_under_way();
                }
                self.seats = seats;
                self.revision += 1;
            }
            MatchRequest::BringBackGame => {
                return self.step(History::step_back).into_iter().collect();
            }
            MatchRequest::BringBackScore => self.history.bring_back_score(),
        }
        Vec::new()
    }

    fn publish(&mut self, events: Vec<GameEvent>, board: &mut Board, commands: &mut Commands) {
        board.play(self.scene());
        for event in events {
            self.revision += u64::from(!matches!(event, GameEvent::Refused(_)));
            commands.trigger(event);
        }
    }

    fn scene(&self) -> Scene {
        let has_lost =
            |seat| matches!(self.status(), Status::Won(winner) if self.seat(winner) != seat);
        Scene {
            players: Some(self.players(self.history.round())),
            is_defeat: self.seats.challenger().is_some_and(has_lost),
            game: self.game().clone(),
            forfeit: self.history.forfeit(),
            drops: if self.waits_for_computer() {
                Drops::Waiting
            } else {
                Drops::Open
            },
            ..default()
        }
    }
}

pub fn show_match(own: Res<Match>, mut board: ResMut<Board>) {
    board.play(own.scene());
}

fn follow_intent(
    intent: On<Intent>,
    mut own: ResMut<Match>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let events = own.follow(&intent);
    own.publish(events, &mut board, &mut commands);
}

fn follow_request(
    request: On<MatchRequest>,
    mut own: ResMut<Match>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let events = own.grant(*request);
    own.publish(events, &mut board, &mut commands);
}

fn clear(world: &mut World) {
    let revision = world.resource::<Match>().revision + 1;
    world.insert_resource(Match {
        revision,
        ..default()
    });
    Activity::MATCH.enter(world);
    world.trigger(GameEvent::Started);
}
