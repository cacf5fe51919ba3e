//! The coach's reasons, as a sentence and as marks on the board.

use c4_coach::{Reason, Theme, Threat, Verdict};
use c4_engine::{Cell, Column, Game, Played, Player, Rules};

use crate::{table::Mark, ui::Words};

/// Returns the theme's name as it is spelled in Fluent message ids.
fn key(theme: Theme) -> &'static str {
    match theme {
        Theme::Win => "win",
        Theme::Block => "block",
        Theme::UnderThreat => "under-threat",
        Theme::UnderOwnThreat => "under-own-threat",
        Theme::DoubleThreat => "double-threat",
        Theme::StackedThreats => "stacked",
        Theme::OddEven => "odd-even",
        Theme::Zugzwang => "zugzwang",
        Theme::LastingThreat => "lasting",
        Theme::BestPlay => "best-play",
    }
}

impl Words {
    pub fn motif(&self, theme: Theme) -> String {
        self.get(&format!("motif-{}", key(theme)))
    }

    /// Says why a try is not the answer.
    pub fn verdict(&self, verdict: &Verdict) -> String {
        match verdict {
            Verdict::Right => self.get("puzzle-wrong"),
            Verdict::Unproved => self.get("not-proved"),
            Verdict::Slower(moves) => self.with("slower-win", [("moves", moves.into())]),
            Verdict::Wrong(reason) if reason.line.position().winner().is_none() => {
                self.get("only-draws")
            }
            Verdict::Wrong(reason) => {
                format!("{} {}", self.get("not-that-one"), self.reason(reason))
            }
        }
    }

    pub fn reason(&self, reason: &Reason) -> String {
        let mut columns: Vec<_> = reason
            .threats
            .iter()
            .map(|cell| cell.column.number())
            .collect();
        columns.sort();
        let player = reason.player;
        let is_odd = |&cell: &Cell| Threat { player, cell }.is_odd();
        let id = match reason.theme {
            Theme::OddEven if reason.threats.iter().any(is_odd) => "odd",
            Theme::OddEven => "even",
            Theme::BestPlay if reason.line.position().winner().is_none() => "draw",
            theme => key(theme),
        };
        let args = [
            ("disc", self.colour(player).into()),
            ("other", self.colour(player.opponent()).into()),
            ("column", columns.first().copied().unwrap_or(0).into()),
            ("last", columns.last().copied().unwrap_or(0).into()),
            ("place", reason.line.moves().len().into()),
        ];
        self.with(&format!("reason-{id}"), args)
    }
}

/// Returns the marks that show `reason` on the board of `shown`. Discs that have yet to be played
/// are drawn faintly.
pub fn reason_marks(reason: &Reason, shown: &Game) -> Vec<(Cell, Mark)> {
    let position = shown.position();
    let is_empty = |&cell: &Cell| position.disc_at(cell).is_none();
    let pairs = reason.line.history().iter().zip(shown.history());
    let shared = pairs.take_while(|(one, other)| one == other).count();
    let coming = reason
        .line
        .history()
        .iter()
        .take(reason.shown_at)
        .skip(shared);
    let coming = coming.filter_map(|played| match played {
        Played::Drop(disc) if is_empty(&disc.cell) && !reason.threats.is_empty() => Some(disc),
        _ => None,
    });
    let discs = reason
        .discs
        .iter()
        .filter(|&&cell| is_empty(&cell) || position.disc_at(cell) == Some(reason.player));
    let threats = reason.threats.iter().copied().filter(is_empty);
    (coming.map(|disc| (disc.cell, Mark::Coming(disc.player))))
        .chain(discs.map(|&cell| (cell, Mark::Matters)))
        .chain(threats.map(|cell| (cell, Mark::Threat(reason.player))))
        .chain(row_marks(reason.player, shown.rules()).filter(|_| reason.theme == Theme::OddEven))
        .collect()
}

/// Returns the marks that shade a player's own rows: the odd ones for Red, and the even for Yellow.
/// Rows have owners only on a board of even height, with no pops.
pub fn row_marks(player: Player, rules: Rules) -> impl Iterator<Item = (Cell, Mark)> {
    let column = Column::ALL[0];
    let has_owners = rules.height().is_multiple_of(2) && !rules.has_pops();
    let rows = rules.rows().filter(move |_| has_owners);
    let cells = rows.map(move |row| Cell { row, column });
    cells
        .filter(move |&cell| Threat { player, cell }.is_odd() == (player == Player::Red))
        .map(move |cell| (cell, Mark::OwnRow(player)))
}

pub fn threat_marks(game: &Game) -> impl Iterator<Item = (Cell, Mark)> + use<> {
    let threats = Threat::all(game.position()).into_iter();
    threats.map(|threat| (threat.cell, Mark::Threat(threat.player)))
}
