//! `c4 plan`: a plan for whoever is winning.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_engine::{Cell, Refusal, Rules};
use c4_plans::Gist;

use crate::{computer::Computer, moves::Moves};

pub fn run(moves: &Moves) -> io::Result<ExitCode> {
    let game = match moves.read().map(|reading| reading.game) {
        Ok(game) if game.status().is_over() => return crate::refuse(Refusal::GameOver),
        Ok(game) if game.rules() != Rules::CLASSIC => {
            return crate::refuse("Only the classic game has plans.");
        }
        Ok(game) => game,
        Err(error) => return crate::refuse(error),
    };
    let (mut computer, mut out) = (Computer::new()?, io::stdout().lock());
    let Some(plan) = computer.plan(&game) else {
        let is_drawn = computer
            .hint(&game)
            .is_some_and(|(.., worth)| worth == c4_coach::Worth::Draw);
        let why = match is_drawn {
            true => "There is no plan, because neither side can force a win.",
            false => "No plan was found. Try again after a few more moves.",
        };
        return writeln!(out, "{why}").map(|()| ExitCode::FAILURE);
    };
    let (owner, rest) = (plan.owner(), last_rule(plan.gist(game.position())));
    writeln!(out, "{}", plan.diagram(game.position()))?;
    writeln!(
        out,
        "{owner} cannot fail: win if you can, block if you must{rest}."
    )?;
    Ok(ExitCode::SUCCESS)
}

/// Returns the end of the sentence, which says what to do when there is no four to make or block.
fn last_rule(gist: Gist) -> String {
    let rule = match gist {
        Gist::OnlyFours => return String::new(),
        Gist::KeepTo(column) => format!("play in column {column}"),
        Gist::Answer { except } if except.is_empty() => "answer in the same column".into(),
        Gist::Answer { except } => {
            let cells = Vec::from_iter(except.iter().map(Cell::to_string)).join(" and ");
            format!("answer in the same column, but take {cells} as soon as you can")
        }
        Gist::Numbers => "take the lowest number that is open in just one column".into(),
    };
    format!(", and otherwise {rule}")
}
