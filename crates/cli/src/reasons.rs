//! Turns the coach's reasons into English sentences.

use c4_coach::{Reason, Theme, Threat};
use c4_engine::{Cell, Move};

/// Describes what follows from the move at `index` in the reason's line. The text is worded to
/// follow "After column 4,".
pub fn sentence(reason: &Reason, index: usize) -> String {
    let (player, other) = (reason.player, reason.player.opponent());
    let (threats, line) = (list(&reason.threats), &reason.line);
    let gets = match reason.shown_at {
        count if count <= index + 1 => format!("{player} has"),
        count => format!("by move {count} {player} has"),
    };
    match reason.theme {
        Theme::Win => format!("{player} has four, with the disc on {threats}"),
        Theme::Block => format!("{player}'s three is left unblocked on {threats}"),
        Theme::UnderThreat => format!("{player} can reach the threat just above, on {threats}"),
        Theme::UnderOwnThreat => {
            format!("{other} can reach and block {player}'s own threat on {threats}")
        }
        Theme::DoubleThreat => format!("{gets} a double threat, on {threats}"),
        Theme::StackedThreats => format!("{gets} stacked threats, on {threats}"),
        Theme::OddEven => {
            let rows = reason
                .threats
                .first()
                .map_or("", |&cell| parity(Threat { player, cell }));
            format!(
                "{gets} an {rows} threat on {threats}, and in the end {other} must play under it"
            )
        }
        Theme::Zugzwang => {
            format!("{other} runs out of safe moves (zugzwang), with {player} waiting on {threats}")
        }
        Theme::LastingThreat => format!("{gets} a threat on {threats} that lasts until it decides"),
        Theme::BestPlay => match line.position().winner() {
            Some(winner) => format!("{winner} can force a win by move {}", line.history().len()),
            None => "neither can force a win".into(),
        },
    }
}

/// Names a move as the subject of a sentence, in lower case.
pub fn name(next: Move) -> String {
    match next {
        Move::Drop(column) => format!("column {column}"),
        Move::Pop(column) => format!("a pop in column {column}"),
        Move::Draw => "taking the draw".into(),
    }
}

pub fn parity(threat: Threat) -> &'static str {
    if threat.is_odd() { "odd" } else { "even" }
}

fn list(cells: &[Cell]) -> String {
    let mut names: Vec<_> = cells.iter().map(Cell::to_string).collect();
    names.sort();
    names.join(" and ")
}
