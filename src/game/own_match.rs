//! The table's own match, which is the first activity and waits untouched during any other. Only
//! this layer changes it, in answer to an [`Intent`] or a [`MatchRequest`].

use bevy::prelude::*;
use c4_engine::{Game, Player, Status};

use super::{
    Activity, Board, Checkpoint, ClearTable, Drops, GameEvent, Intent, MatchRequest, Names, Round,
    RoundId, RoundRetired, Scene, Seats,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Match>()
        .init_resource::<Now>()
        .add_observer(follow_intent.run_if(in_state(Activity::MATCH)))
        .add_observer(follow_request)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| commands.queue(clear))
        .add_systems(OnEnter(Activity::MATCH), show_match);
}

/// The time and the window, which date a round and tell it from all others. The host sets them.
#[derive(Resource, Default)]
pub struct Now {
    /// The milliseconds since 1970 began on the local calendar.
    pub time: i64,
    pub window: String,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Match {
    /// The names on the seats now. A finished round keeps the names that it ended with.
    pub(super) names: Names,
    /// The rounds are oldest first, and there is always one.
    pub(super) rounds: Vec<Round>,
    /// The index of the round on the table.
    pub(super) current: usize,
    pub(super) earlier: Vec<Checkpoint>,
    /// The local time at which the board last changed.
    pub(super) touched_at: i64,
    /// This copy of the current round's game spares replaying its moves in every frame.
    game: Game,
    revision: u64,
}

impl Default for Match {
    fn default() -> Self {
        Self {
            names: default(),
            rounds: vec![default()],
            current: 0,
            earlier: Vec::new(),
            touched_at: 0,
            game: default(),
            revision: 0,
        }
    }
}

impl Match {
    /// Rebuilds a stored match. Returns `None` if it stands at a round or a step that it lacks.
    pub fn resume(
        names: Names,
        (rounds, current): (Vec<Round>, usize),
        earlier: Vec<Checkpoint>,
        touched_at: i64,
    ) -> Option<Self> {
        let is_sound = rounds
            .iter()
            .all(|round| (round.given..=round.last_step()).contains(&round.steps));
        Some(Self {
            game: rounds.get(current).filter(|_| is_sound)?.game(),
            names,
            rounds,
            current,
            earlier,
            touched_at,
            revision: 0,
        })
    }

    /// Returns what [`Match::resume`] takes beside the names and the rounds.
    pub fn parts(&self) -> (usize, &[Checkpoint], i64) {
        (self.current, &self.earlier, self.touched_at)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn status(&self) -> Status {
        self.round().status()
    }

    pub fn seats(&self) -> Seats {
        self.round().seats
    }

    /// Returns the seat, 0 or 1, that has this colour.
    pub fn seat(&self, player: Player) -> usize {
        self.round().seat(player)
    }

    /// Returns the seat of the person who would stay to play the computer. Of two people, that is
    /// the one with help, or else the one with a name.
    pub fn staying_seat(&self) -> usize {
        let (seats, names) = (self.seats(), self.names.typed());
        let claim = |seat: usize| (seats.has_help[seat], !names[seat].trim().is_empty());
        seats.challenger().unwrap_or((claim(1) > claim(0)).into())
    }

    /// Returns a number that rises with every change to the game or the seats, an undo included.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_untouched(&self) -> bool {
        self.rounds == [default()] && self.names == default()
    }

    pub fn waits_for_computer(&self) -> bool {
        matches!(self.status(), Status::Turn(mover) if self.seats().is_computer[self.seat(mover)])
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.current]
    }

    /// Copies the names on the seats into the current round, unless that is finished.
    pub(super) fn record_names(&mut self) {
        if self.round().ending().is_none() {
            self.round_mut().names = self.names.clone();
        }
    }

    /// Applies `act`, gives a round its `RoundId` at its first move, and reports what happened.
    fn change(
        &mut self,
        now: &Now,
        commands: &mut Commands,
        act: impl FnOnce(&mut Self) -> Vec<GameEvent>,
    ) {
        let before = self.clone();
        let events = act(self);
        self.game = self.round().game();
        if self.round().id == default() && self.round().has_begun() {
            let others: String = self
                .rounds
                .iter()
                .map(|round| round.id.to_string())
                .collect();
            self.round_mut().id = RoundId::of(&format!("{} {} {others}", now.time, now.window));
        }
        let has_moved = self.round().steps != before.round().steps || self.game != before.game;
        if has_moved {
            self.touched_at = now.time;
        }
        let has_news = events
            .iter()
            .any(|event| !matches!(event, GameEvent::Refused(_)));
        self.revision =
            before.revision + u64::from(has_news || has_moved || self.seats() != before.seats());
        let has_begun = events.contains(&GameEvent::Started) || events.contains(&GameEvent::Opened);
        events.into_iter().for_each(|event| commands.trigger(event));
        // A round that was not here before is new or comes from another table, and has no news.
        for round in &self.rounds {
            if let Some(earlier) = before.rounds.iter().find(|other| other.id == round.id) {
                round.report(Some(earlier), commands);
            }
        }
        if has_begun {
            for round in self.retire_old_rounds() {
                commands.trigger(RoundRetired(round));
            }
        }
    }

    fn scene(&self) -> Scene {
        let has_lost =
            |seat| matches!(self.status(), Status::Won(winner) if self.seat(winner) != seat);
        Scene {
            players: Some(self.round().players()),
            is_defeat: self.seats().challenger().is_some_and(has_lost),
            game: self.game.clone(),
            given: self.round().given,
            invented: self.round().invented,
            forfeit: self.round().standing_forfeit(),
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
    now: Res<Now>,
    (mut own, mut board): (ResMut<Match>, ResMut<Board>),
    mut commands: Commands,
) {
    own.change(&now, &mut commands, |own| own.follow(&intent, now.time));
    board.play(own.scene());
}

fn follow_request(
    request: On<MatchRequest>,
    (now, activity): (Res<Now>, Res<State<Activity>>),
    (mut own, mut board): (ResMut<Match>, ResMut<Board>),
    mut commands: Commands,
) {
    own.change(&now, &mut commands, |own| own.grant(&request, now.time));
    if *activity.get() == Activity::MATCH {
        board.play(own.scene());
    }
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
