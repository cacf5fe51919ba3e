//! A plain account of a table: its games, and the score, the run and the list that follow from them.

use connect_four::engine::{Game, Move, Player, Status};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Point {
    #[default]
    None,
    Counts,
    Reset,
}

#[derive(Clone, Default)]
pub struct Round {
    /// What is written before the players' moves: the rules with their colon, or the discs of a
    /// fair start. The classic game has neither.
    pub start: String,
    /// Each step is a move, or `None` for a loss on time. Those from `shown` on are undone.
    pub steps: Vec<Option<Move>>,
    pub shown: usize,
    left_at: usize,
    /// The names by seat. Milk has the second seat, and Yellow, if `has_tea`.
    pub names: [String; 2],
    pub has_tea: bool,
    pub is_swapped: bool,
    pub lineup: usize,
    pub queue: Vec<String>,
    pub is_opened: bool,
    is_waiting: bool,
    point: Point,
}

impl Round {
    pub fn moves(&self) -> String {
        let moves = self.steps[..self.shown].iter().flatten();
        moves.fold(self.start.clone(), |text, next| format!("{text}{next}"))
    }

    pub fn is_fair(&self) -> bool {
        self.start.ends_with(|sign: char| sign.is_ascii_digit())
    }

    pub fn game(&self) -> Game {
        self.moves().parse().unwrap()
    }

    pub fn status(&self) -> Status {
        match self.game().status() {
            Status::Turn(loser) if self.steps[..self.shown].ends_with(&[None]) => {
                Status::Won(loser.opponent())
            }
            status => status,
        }
    }

    pub fn seat(&self, player: Player) -> usize {
        usize::from((player == Player::Yellow) != self.is_swapped)
    }

    pub fn winner(&self) -> Option<usize> {
        match self.status() {
            Status::Won(player) => Some(self.seat(player)),
            _ => None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.shown > 0 && self.point != Point::None && !self.status().is_over()
    }

    /// Returns the names of Red and Yellow, with `tea` for Milk.
    fn players<'a>(&'a self, tea: &'a str) -> [&'a str; 2] {
        Player::ALL.map(|player| match self.seat(player) {
            1 if self.has_tea => tea,
            seat => &self.names[seat],
        })
    }
}

#[derive(Clone)]
pub struct Model {
    rounds: Vec<Round>,
    at: usize,
    /// The rounds that are too old for Undo to reach.
    past: Vec<Round>,
    /// The games of rooms and of another window, as `Red | Yellow | result | moves`.
    pub elsewhere: Vec<String>,
}

impl Model {
    pub fn new(names: &[&str]) -> Self {
        let round = Round {
            names: [names[0].into(), names[1].into()],
            queue: names[2..].iter().map(|&name| name.into()).collect(),
            ..Round::default()
        };
        Self {
            rounds: vec![round],
            at: 0,
            past: Vec::new(),
            elsewhere: Vec::new(),
        }
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.at]
    }

    pub fn step(&mut self, step: Option<Move>) {
        self.rounds.truncate(self.at + 1);
        let round = &mut self.rounds[self.at];
        round.steps.splice(round.shown.., [step]);
        (round.shown, round.point, round.is_waiting) = (round.shown + 1, Point::Counts, false);
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let round = &mut self.rounds[self.at];
        if round.shown == 0 {
            return self.at.checked_sub(1).inspect(|&at| self.at = at).is_some();
        }
        round.shown -= 1;
        round.shown -= usize::from(round.has_tea) * (round.shown % 2);
        true
    }

    pub fn redo(&mut self) {
        let is_last = self.at + 1 == self.rounds.len();
        let round = &mut self.rounds[self.at];
        if !is_last && round.shown >= round.left_at {
            self.at += 1;
        } else {
            let count = 1 + usize::from(round.has_tea);
            round.shown = round.steps.len().min(round.shown + count);
        }
    }

    /// Starts an empty round for the same people, which `change` may then alter.
    pub fn begin(&mut self, change: impl FnOnce(&mut Round)) {
        let mut next = Round {
            steps: Vec::new(),
            shown: 0,
            is_opened: false,
            is_waiting: false,
            point: Point::None,
            ..self.round().clone()
        };
        change(&mut next);
        self.leave(next.is_opened);
        let seats = (next.is_swapped, next.lineup);
        self.rounds
            .pop_if(|left| left.shown == 0 && (left.is_swapped, left.lineup) == seats);
        self.rounds.push(next);
        if self.rounds.iter().filter(|round| !round.is_waiting).count() > 10 {
            let oldest = self.rounds.iter().position(|round| !round.is_waiting);
            self.past.push(self.rounds.remove(oldest.unwrap()));
        }
        self.at = self.rounds.len() - 1;
    }

    fn leave(&mut self, may_wait: bool) {
        self.rounds.truncate(self.at + 1);
        let left = &mut self.rounds[self.at];
        (left.left_at, left.is_waiting) = (left.shown, may_wait && left.is_under_way());
    }

    /// Returns the place of the game that a link has pushed aside, if it should be on offer.
    pub fn waiting(&self) -> Option<usize> {
        let is_busy = !self.round().is_opened && self.round().is_under_way();
        let waiting = (0..self.at).filter(|&at| self.rounds[at].is_waiting && !is_busy);
        waiting.max_by_key(|&at| !self.rounds[at].is_opened)
    }

    /// Returns the place of the waiting game that a link of two moves continues.
    pub fn continued_by(&self, link: &str) -> Option<usize> {
        let continued = (0..self.at).filter(|&at| {
            let round = &self.rounds[at];
            round.is_waiting
                && round.is_under_way()
                && !round.has_tea
                && link.starts_with(&round.moves())
        });
        continued.max_by_key(|&at| self.rounds[at].shown)
    }

    /// Goes back to the round at `place`, or else to the one before.
    pub fn go_back(&mut self, place: Option<usize>) {
        self.leave(true);
        let mut round = self.rounds.remove(place.unwrap_or(self.at - 1));
        round.is_waiting = false;
        self.rounds
            .pop_if(|left| !left.is_waiting && !left.status().is_over());
        self.rounds.push(round);
        self.at = self.rounds.len() - 1;
    }

    fn finished(&self) -> impl Iterator<Item = &Round> {
        let rounds = self.past.iter().chain(&self.rounds);
        rounds.filter(|round| round.status().is_over())
    }

    /// Returns the first seat's wins, the second's, and the draws.
    pub fn points(&self, point: Point) -> [usize; 3] {
        let (now, mut points) = (self.round(), [0; 3]);
        for round in self.finished() {
            if (round.lineup, round.has_tea, round.point) == (now.lineup, now.has_tea, point) {
                points[round.winner().unwrap_or(2)] += 1;
            }
        }
        points
    }

    pub fn rescore(&mut self, from: Point, to: Point) {
        let chosen = (self.round().lineup, self.round().has_tea, from);
        for round in self.past.iter_mut().chain(&mut self.rounds) {
            if (round.lineup, round.has_tea, round.point) == chosen && round.status().is_over() {
                round.point = to;
            }
        }
    }

    pub fn score(&self) -> String {
        let (round, points) = (self.round(), self.points(Point::Counts));
        let [red, yellow] = round.players("Milk");
        let [reds, yellows] = Player::ALL.map(|player| points[round.seat(player)]);
        format!(
            "{red} (Red) {reds}, {yellow} (Yellow) {yellows}, draws {}",
            points[2]
        )
    }

    pub fn longest_run(&self) -> Option<String> {
        let rounds = self.finished().filter(|round| !round.has_tea);
        let winners =
            Vec::from_iter(rounds.filter_map(|round| Some(&round.names[round.winner()?])));
        let runs = winners.chunk_by(|one, other| one == other).rev();
        let longest = runs.max_by_key(|run| run.len())?;
        Some(format!("Longest run: {}, {}", longest[0], longest.len()))
    }

    pub fn my_games(&self) -> Vec<String> {
        let lines = self.finished().map(|round| {
            let [red, yellow] = round.players("[level 1]");
            let result = match round.status() {
                Status::Won(Player::Red) => "1-0",
                Status::Won(Player::Yellow) => "0-1",
                _ => "draw",
            };
            format!("{red} | {yellow} | {result} | {}", round.moves())
        });
        let mut lines: Vec<_> = lines.chain(self.elsewhere.clone()).collect();
        lines.sort();
        lines
    }
}
