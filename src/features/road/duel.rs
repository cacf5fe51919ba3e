//! A duel is a won position that a pupil plays out against Lapsang, who stops any move that lets
//! the win go. Turned round, it is a pupil's try at beating a plan.

use bevy::prelude::*;
use c4_coach::Verdict;
use c4_engine::{Column, Game, Player, Refusal};
use c4_plans::{
    Gist, Plan,
    opening::{self, Guide},
    road,
};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Drops, GameEvent, Scene},
    ui::Words,
};

/// The variants are stored under their own names, so a change to them is a new format version.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The pupil wins this step of the road.
    Step(u8),
    /// The pupil is led through a line of the opening.
    Opening,
    /// The pupil finds one winning move in a position that they once missed.
    GoOver,
    /// A plan is on view, and the pupil has yet to take a side.
    LookAtPlan,
    FollowPlan,
    BeatPlan,
}

#[derive(Resource, Clone)]
pub struct Duel {
    pub task: Task,
    pub start: Game,
    /// The plan that the duel was opened to show, if it was.
    pub first_plan: Option<Plan>,
    /// The game holds only moves that have been accepted.
    pub game: Game,
    /// The game with a move that is being judged, or with one that has been stopped and why.
    pub tried: Option<(Game, Option<Verdict>)>,
    /// The plan that wins from here, with its sentence.
    pub plan: Option<(Plan, Gist)>,
    /// Whether the plan and the opening's moves are shown.
    pub is_guided: bool,
    /// Whether the pupil has had no help of any kind, and no move has been stopped.
    pub is_unaided: bool,
    /// Whether a hint has been asked for at this move.
    pub is_hinted: bool,
    /// Whether the search has looked for a plan at this move.
    pub is_searched: bool,
    /// The solver's move for a hint, where there is neither a plan nor the opening.
    pub best: Option<Column>,
    /// Whether the progress has been told that the duel is finished.
    pub is_credited: bool,
    /// The seed picks among Lapsang's longest defences.
    pub seed: u32,
}

impl Duel {
    pub fn new(task: Task, start: Game, first_plan: Option<Plan>, is_guided: bool) -> Self {
        let mut duel = Self {
            task,
            game: start.clone(),
            start,
            first_plan: first_plan.clone(),
            tried: None,
            plan: None,
            is_guided,
            is_unaided: !is_guided,
            is_hinted: false,
            is_searched: false,
            best: None,
            is_credited: false,
            seed: 0,
        };
        duel.adopt(first_plan);
        duel
    }

    /// Returns the same position afresh, with this task.
    pub fn again(&self, task: Task) -> Self {
        Self {
            is_unaided: self.is_unaided,
            seed: self.seed.wrapping_add(1),
            ..Self::new(
                task,
                self.start.clone(),
                self.first_plan.clone(),
                self.is_guided,
            )
        }
    }

    /// Takes `plan` as the plan from here on. Without one, it takes any that is stored.
    pub fn adopt(&mut self, plan: Option<Plan>) {
        let position = self.game.position();
        let plan = plan.or_else(|| match opening::guide(position) {
            Some(Guide::Plan(plan)) => Some(plan),
            Some(Guide::Move { .. }) => None,
            None => road::plan(position),
        });
        self.plan = plan.map(|plan| {
            let gist = plan.gist(position);
            (plan, gist)
        });
    }

    pub fn pupil(&self) -> Player {
        match (&self.first_plan, self.task) {
            (Some(plan), Task::BeatPlan) => plan.owner().opponent(),
            (Some(plan), _) => plan.owner(),
            (None, _) => Player::Red,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.game.status().is_over() || self.task == Task::GoOver && self.game != self.start
    }

    pub fn is_pupils_turn(&self) -> bool {
        !self.is_finished() && self.game.position().to_move() == self.pupil()
    }

    pub fn awaits_reply(&self) -> bool {
        !self.is_finished() && !self.is_pupils_turn() && self.task != Task::LookAtPlan
    }

    /// Returns the game as it is on the board, with any move that is being tried.
    pub fn shown(&self) -> &Game {
        self.tried.as_ref().map_or(&self.game, |(game, _)| game)
    }

    /// Returns why the move on the board has been stopped, if it has.
    pub fn stop(&self) -> Option<&Verdict> {
        self.tried.as_ref()?.1.as_ref()
    }

    /// Returns the opening's move, until a plan has taken over.
    pub fn opening_move(&self) -> Option<Column> {
        match opening::guide(self.game.position()).filter(|_| self.plan.is_none())? {
            Guide::Move { column, .. } => Some(column),
            Guide::Plan(_) => None,
        }
    }

    /// Returns the words for the plan's marks that can be played now, if the plan is on view.
    pub fn open_marks(&self, words: &Words) -> Option<String> {
        let (plan, gist) = self.plan.as_ref().filter(|_| self.is_guided)?;
        words.open_marks(plan, gist, &self.game)
    }

    /// Returns the plan's move, if it is its owner's turn.
    pub fn planned_move(&self) -> Option<Column> {
        Some(self.plan.as_ref()?.0.choose(self.game.position())?.0)
    }

    /// Returns a move that is known to keep the win.
    pub fn right_move(&self) -> Option<Column> {
        let taught = self.planned_move().or(self.opening_move());
        taught.or(self.best)
    }

    /// Plays the pupil's move. It stays a try until it is judged, unless it is known to be right.
    pub fn play(&mut self, column: Column) -> Vec<GameEvent> {
        if self.task == Task::LookAtPlan {
            self.task = match self.is_pupils_turn() {
                true => Task::FollowPlan,
                false => Task::BeatPlan,
            };
        }
        let (mut events, mut game) = (self.take_back(), self.game.clone());
        let played = match () {
            _ if self.is_finished() => Err(Refusal::GameOver),
            _ if self.tried.is_some() || !self.is_pupils_turn() => Err(Refusal::NotYourTurn),
            _ => game.play(column),
        };
        events.push(played.map_or_else(GameEvent::Refused, GameEvent::Moved));
        if played.is_ok() {
            let is_known = self.task == Task::BeatPlan || self.right_move() == Some(column);
            match is_known || game.position().winner().is_some() {
                true => self.accept(game),
                false => self.tried = Some((game, None)),
            }
        }
        events
    }

    /// Takes back a move that has been stopped.
    pub fn take_back(&mut self) -> Vec<GameEvent> {
        let stopped = self.tried.take_if(|(_, verdict)| verdict.is_some());
        let played = stopped.and_then(|(mut game, _)| game.take_back());
        played.map(GameEvent::TakenBack).into_iter().collect()
    }

    /// Stops the move that is being tried if it lets the win go. A slower win is accepted.
    pub fn judge(&mut self, verdict: Verdict) {
        match (self.tried.take(), verdict) {
            (Some((game, _)), verdict @ Verdict::Wrong(_)) => {
                (self.tried, self.is_unaided) = (Some((game, Some(verdict))), false);
            }
            (Some((game, _)), _) => self.accept(game),
            (None, _) => {}
        }
    }

    /// Plays the other side's move.
    pub fn reply(&mut self, column: Column) -> Option<GameEvent> {
        let accepted = self.game.play(column).ok()?;
        if self.plan.is_none() {
            self.adopt(None);
        }
        Some(GameEvent::Moved(accepted))
    }

    /// Accepts the pupil's move. A plan is proved only for its own moves, so any other ends it.
    fn accept(&mut self, game: Game) {
        let is_planned = game.moves().last() == self.planned_move().map(Into::into);
        if !is_planned && self.task != Task::BeatPlan {
            self.plan = None;
        }
        (self.game, self.best) = (game, None);
        (self.is_hinted, self.is_searched) = (false, false);
    }

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.shown().clone(),
            // A plan is shown in a game that people have played.
            invented: self.start.history().len() * usize::from(self.first_plan.is_none()),
            drops: match () {
                _ if self.is_finished() => Drops::Closed,
                _ if self.awaits_reply() => Drops::Waiting,
                _ => Drops::Open,
            },
            is_defeat: self.task == Task::BeatPlan,
            ..default()
        }
    }
}
