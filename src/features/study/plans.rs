//! Looks for plans in a study, once its review is done: in the position that is shown and, where a
//! mistake has no pattern to show, in the earliest later one that has a plan.

use bevy::prelude::*;
use c4_coach::{Answer, Question, Theme};
use c4_engine::{Game, Rules};
use c4_plans::Plan;

use super::Study;
use crate::{
    host::search::Search,
    shared::{InDuel, SHORTEST_PLANNED_WIN},
};

/// The search goes back through the game until this many of the winner's turns in a row have no
/// plan, because each failure is slow.
const MOST_FAILURES: usize = 2;

/// What is known about a plan.
enum Finding<'a> {
    Found(Game, &'a Plan),
    None,
    /// This position must be searched first.
    Pending(Game),
}

pub fn search_for_plans(
    mut study: ResMut<Study>,
    mut search: ResMut<Search>,
    duel: Option<Res<InDuel>>,
) {
    if duel.is_none()
        && let Finding::Pending(game) = study.finding()
    {
        let plan = match search.about(Question::Plan(game.clone())) {
            [Answer::Plan(plan), ..] => Some(plan.clone()),
            [Answer::Done] => None,
            _ => return,
        };
        study.plans.push((game, plan));
        // The next question is asked in this frame, because nothing else would bring another.
        if let Finding::Pending(next) = study.finding() {
            search.about(Question::Plan(next));
        }
    }
}

impl Study {
    /// Returns the winning plan to offer, and the game up to the position in which it starts.
    pub fn plan(&self) -> Option<(Game, &Plan)> {
        match self.finding() {
            Finding::Found(game, plan) => Some((game, plan)),
            _ => None,
        }
    }

    fn finding(&self) -> Finding<'_> {
        let shown = self.shown();
        let is_open =
            self.is_reviewed && shown.rules() == Rules::CLASSIC && !shown.status().is_over();
        if !is_open || self.retried().is_some() || self.line.is_none() && !self.is_long_win(self.at)
        {
            return Finding::None;
        }
        let is_unexplained = self.line.is_none()
            && self
                .mistake()
                .is_some_and(|mistake| mistake.reason.theme == Theme::BestPlay);
        match self.known(shown) {
            Finding::None if is_unexplained => self.earliest_later(),
            finding => finding,
        }
    }

    fn is_long_win(&self, place: usize) -> bool {
        let score = self.scores.get(place);
        score.is_some_and(|score| score.moves_to_end() >= SHORTEST_PLANNED_WIN)
    }

    fn known(&self, game: Game) -> Finding<'_> {
        match self.plans.iter().find(|(searched, _)| *searched == game) {
            Some((_, Some(plan))) => Finding::Found(game, plan),
            Some((_, None)) => Finding::None,
            None => Finding::Pending(game),
        }
    }

    /// Goes back from the last position in which the side that now wins was still winning.
    fn earliest_later(&self) -> Finding<'_> {
        let outcome = |place: usize| self.scores.get(place).and_then(|score| score.outcome());
        let won = (self.at..).take_while(|&place| outcome(place) == outcome(self.at));
        let turns = Vec::from_iter(won.step_by(2).filter(|&place| self.is_long_win(place)));
        let (mut earliest, mut failures) = (Finding::None, 0);
        for &place in turns.iter().rev() {
            match self.known(self.game.first_moves(place)) {
                found @ Finding::Found(..) => (earliest, failures) = (found, 0),
                Finding::None if failures + 1 < MOST_FAILURES => failures += 1,
                Finding::None => break,
                pending => return pending,
            }
        }
        earliest
    }
}
