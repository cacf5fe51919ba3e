//! Finds the [`Reason`] for a mistake, a hint or a try at a puzzle.

use c4_engine::{Game, Move, Outcome};

use crate::{
    Advice, Hint, Reason, Theme, Worth,
    board::{Board, after},
    opponent::natural_moves,
    oracle::{Oracle, Stop},
    reason::has_only_drops,
    review::{STEP_SHARE, Worths, best_line},
};

/// In a game that is lost anyway, a move is a blunder if it lets the opponent win within this many
/// moves.
const BLUNDER_MOVES: u8 = 2;

/// A mistake is a move that made the outcome worse, passed over a win at once, or in a lost game
/// let the opponent win within two moves and sooner than they could otherwise have. Where
/// the position is not proved, only a move that is proved to do the last of these is reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move is at this index in [`Game::history`].
    pub index: usize,
    /// This move was played.
    pub played: Move,
    /// The played move has this worth for its player.
    pub played_score: Worth,
    /// This move would have been a best move.
    pub better: Move,
    /// The better move has this worth for its player. If that is an estimate, the move is only
    /// proved to hold out longer.
    pub better_score: Worth,
    /// The reason shows what the move allowed, with a line through `played`, or else the win that
    /// the move missed, with a line through `better`.
    pub reason: Reason,
}

impl Mistake {
    /// Returns whether the move is proved to have made the outcome worse.
    pub fn changes_outcome(&self) -> bool {
        let better = self.better_score.outcome();
        better.is_some() && self.played_score.outcome() != better
    }
}

/// A verdict says how a move compares with the best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No move is better, or the game is lost anyway and the move is no blunder.
    Right,
    /// The move wins in this many moves, itself included, but another move wins sooner.
    Slower(u8),
    /// The move does not win, for this reason. The reason's line goes through the wrong move, so it
    /// does not give the right one away.
    Wrong(Reason),
    /// The search ended before it could tell.
    Unproved,
}

impl Verdict {
    /// Returns whether the judged move, which followed `before`, is a [`Mistake`].
    pub fn is_mistake(&self, before: &Game) -> bool {
        match self {
            Self::Right | Self::Unproved => false,
            Self::Slower(_) => Board::of(before.position()).wins() != 0,
            Self::Wrong(_) => true,
        }
    }
}

/// This holds a move, the game before it, and the worths of the move and of a best move for its
/// player.
struct ScoredMove {
    before: Game,
    played: Move,
    worth: Worth,
    best: Worth,
}

impl ScoredMove {
    fn is_mistake(&self) -> bool {
        match self.best.outcome() {
            _ if self.worth == self.best => false,
            outcome if outcome != self.worth.outcome() => true,
            Some(Outcome::Win) => self.best.moves_to_end() == 1,
            _ => self.worth.moves_to_end() <= BLUNDER_MOVES,
        }
    }

    /// Explains what the move leads to with best play.
    fn reason(&self, oracle: &mut Oracle<'_>) -> Result<Reason, Stop> {
        let (index, line) = (
            self.before.history().len(),
            after(&self.before, self.played),
        );
        let reason = Reason::of_line(best_line(line, self.worth.after_move(), oracle)?, index);
        let board = Board::of(self.before.position());
        let spoiled = board.threats(board.own) & board.cell_of(self.played) << 1;
        let is_unnamed = reason.theme == Theme::BestPlay && has_only_drops(&reason.line, index);
        if is_unnamed && spoiled != 0 && self.worth < self.best {
            let (theme, player) = (Theme::UnderOwnThreat, self.before.position().to_move());
            return Ok(Reason::new(theme, player, reason.line, index + 1, spoiled));
        }
        Ok(reason)
    }

    /// Explains what `played`, a best move, would have led to instead.
    fn reason_for_best(&self, played: Move, oracle: &mut Oracle<'_>) -> Result<Reason, Stop> {
        let (before, best, worth) = (self.before.clone(), self.best, self.best);
        Self {
            before,
            played,
            worth,
            best,
        }
        .reason(oracle)
    }

    /// Returns a best move or, if the position is not proved, one that is proved to last longer.
    fn better(&self, oracle: &mut Oracle<'_>) -> Result<Move, Stop> {
        let moves = natural_moves(&self.before);
        let (Worth::Loss(plies), Worth::Estimate(_)) = (self.worth, self.best) else {
            return oracle.first_keeping(&self.before, self.best, &moves);
        };
        for next in moves {
            if oracle.keeps(&self.before, Worth::Loss(plies + 2), next)? {
                return Ok(next);
            }
        }
        Err(Stop::Unproved)
    }

    fn explain_mistake(&self, oracle: &mut Oracle<'_>) -> Result<Mistake, Stop> {
        let better = self.better(oracle)?;
        let mut reason = match Board::of(self.before.position()).wins() {
            0 => self.reason(oracle)?,
            _ => self.reason_for_best(better, oracle)?,
        };
        if reason.theme == Theme::BestPlay && matches!(self.best, Worth::Win(_)) {
            let missed = self.reason_for_best(better, oracle)?;
            // The missed win is shown if it has a named pattern, or if the played line only ends in
            // a draw.
            if missed.theme != Theme::BestPlay || self.worth == Worth::Draw {
                reason = missed;
            }
        }
        Ok(Mistake {
            index: self.before.history().len(),
            played: self.played,
            played_score: self.worth,
            better,
            better_score: self.best,
            reason,
        })
    }
}

/// Returns the move at `index` as a [`Mistake`], if it is proved to be one.
pub(crate) fn mistake(
    worths: &mut Worths<'_>,
    index: usize,
    oracle: &mut Oracle<'_>,
) -> Result<Option<Mistake>, Stop> {
    let tried = ScoredMove {
        before: worths.game.first_moves(index),
        played: worths.game.history()[index].into(),
        worth: worths.after(index + 1, oracle)?.before_move(),
        best: worths.after(index, oracle)?,
    };
    let is_mistake = match (tried.worth, tried.best) {
        (Worth::Loss(_), Worth::Estimate(_)) => tried.worth.moves_to_end() <= BLUNDER_MOVES,
        (Worth::Estimate(_), _) | (_, Worth::Estimate(_)) => false,
        _ => tried.is_mistake(),
    };
    match is_mistake {
        true => oracle.within(oracle.nodes_left / STEP_SHARE, |it| {
            tried.explain_mistake(it)
        }),
        false => Ok(None),
    }
}

/// Judges the move `played` after the game `before`.
pub(crate) fn verdict(
    before: Game,
    played: Move,
    oracle: &mut Oracle<'_>,
) -> Result<Verdict, Stop> {
    let reply = oracle.proof(&after(&before, played), oracle.nodes_left / 3)?;
    let worth = reply.before_move().exact().ok_or(Stop::Unproved)?;
    let proof = oracle.proof(&before, oracle.nodes_left / 3 * 2)?;
    // A quick loss is a mistake as soon as some other move is known to last longer.
    let is_blunder = worth < proof.least.min(Worth::Draw) && worth.moves_to_end() <= BLUNDER_MOVES;
    let best = proof.exact().or(is_blunder.then_some(proof.least));
    let tried = ScoredMove {
        before,
        played,
        worth,
        best: best.ok_or(Stop::Unproved)?,
    };
    Ok(match worth {
        _ if worth == tried.best => Verdict::Right,
        Worth::Win(_) => Verdict::Slower(worth.moves_to_end()),
        _ if !tried.is_mistake() => Verdict::Right,
        _ => Verdict::Wrong(tried.reason(oracle)?),
    })
}

/// Explains how the hint's move wins, or else what a typical mistake in its place would allow.
/// Returns `None` if neither is proved.
pub(crate) fn hint(
    game: &Game,
    worths: &[(Move, Worth)],
    oracle: &mut Oracle<'_>,
) -> Result<Option<Reason>, Stop> {
    let best = worths.iter().map(|&(_, worth)| worth).max();
    let (Some(hint), Some(best)) = (Hint::new(game, worths), best) else {
        return Ok(None);
    };
    let tried = |&(played, worth): &(Move, Worth)| ScoredMove {
        before: game.clone(),
        played,
        worth,
        best,
    };
    let mut losing: Vec<_> = worths.iter().map(tried).collect();
    losing.retain(|tried| matches!(tried.worth, Worth::Loss(_)) && tried.is_mistake());
    losing.sort_by_key(|tried| tried.worth);
    // Moves that ignore the danger all have the same worth, so the median move is likely one of
    // them.
    let danger = losing.get(losing.len() / 2);
    let own = match best {
        Worth::Estimate(_) => None,
        _ if hint.advice == Advice::Unproved => None,
        _ => oracle.within(oracle.nodes_left / 4 * 3, |it| {
            tried(&(hint.best, best)).reason(it)
        })?,
    };
    let is_named = |reason: &Reason| reason.theme != Theme::BestPlay;
    let is_win = matches!(hint.advice, Advice::WinIn(_));
    let danger = match danger.filter(|_| !(is_win && own.as_ref().is_some_and(is_named))) {
        Some(danger) => oracle.within(u64::MAX, |it| danger.reason(it))?,
        None => None,
    };
    Ok(danger.filter(is_named).or(own))
}
