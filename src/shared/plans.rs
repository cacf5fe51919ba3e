//! A plan, as a sentence, as numbers on the board, and as a button that opens it.

use bevy::prelude::*;
use c4_engine::{Cell, Game, Position};
use c4_plans::{
    Gist, Plan,
    opening::{self, Guide, Line},
};

use super::ShowPlan;
use crate::{
    table::Mark,
    ui::{Button, Words, icons},
};

/// A plan is offered only for a win that takes at least this many moves. A shorter one is plain.
pub const SHORTEST_PLANNED_WIN: u8 = 3;

/// This resource exists while a duel is open or paused. A study then offers no plan, because there
/// is only one duel at a time.
#[derive(Resource)]
pub struct InDuel;

impl Words {
    /// Says how a plan is followed.
    pub fn plan(&self, gist: &Gist) -> String {
        let rest = match gist {
            Gist::OnlyFours => return self.get("plan-fours"),
            Gist::KeepTo(column) => self.about_column("plan-column", *column),
            Gist::Answer { except } if except.is_empty() => self.get("plan-answer"),
            Gist::Answer { .. } => self.get("plan-answer-but"),
            Gist::Numbers => self.get("plan-numbers"),
        };
        format!("{} {rest}", self.get("plan-fours"))
    }

    /// Lists the plan's marks that can be played now, for someone who cannot see them at a glance.
    pub fn open_marks(&self, plan: &Plan, gist: &Gist, game: &Game) -> Option<String> {
        let landing = |cell: Cell| {
            game.check(game.position().to_move(), cell.column)
                .ok()?
                .cell()
        };
        let marks = plan_marks(plan, gist, game.position()).into_iter();
        let open = marks.filter(|&(cell, _)| landing(cell) == Some(cell));
        let mut spoken = Vec::from_iter(open.filter_map(|(cell, mark)| match mark {
            Mark::Number(_, number) => {
                let column = cell.column.number();
                let about = [("number", number.into()), ("column", column.into())];
                Some(self.with("number-in-column", about))
            }
            Mark::Matters => Some(self.about_column("ring-in-column", cell.column)),
            _ => None,
        }));
        spoken.sort();
        Some(spoken.join(", ")).filter(|text| !text.is_empty())
    }

    pub fn line_name(&self, line: Line) -> String {
        self.get(&format!("line-{}", line.key()))
    }

    /// Names the opening's line and Red's move in it, if the opening has a move here.
    pub fn opening_move(&self, position: Position) -> Option<String> {
        let Guide::Move { column, line } = opening::guide(position)? else {
            return None;
        };
        let (line, column) = (self.line_name(line).into(), column.number().into());
        Some(self.with("opening-move", [("line", line), ("column", column)]))
    }
}

/// Returns the marks that the sentence of `gist` speaks of, on the cells that are still empty.
pub fn plan_marks(plan: &Plan, gist: &Gist, position: Position) -> Vec<(Cell, Mark)> {
    let mut marks = match gist {
        Gist::OnlyFours => Vec::new(),
        Gist::KeepTo(column) => return vec![(column.bottom(), Mark::Named)],
        Gist::Answer { except } => except.iter().map(|&cell| (cell, Mark::Matters)).collect(),
        Gist::Numbers => {
            let mark = |(cell, number)| (cell, Mark::Number(plan.owner(), number));
            plan.numbers().map(mark).collect()
        }
    };
    marks.retain(|&(cell, _)| position.disc_at(cell).is_none());
    marks
}

pub fn plan_button(game: &Game, plan: &Plan, words: &Words) -> Button {
    let request = ShowPlan(game.clone(), plan.clone());
    Button::new("show-plan", words, move |world: &mut World| {
        world.trigger(request.clone())
    })
    .picture(icons::MAP)
}
