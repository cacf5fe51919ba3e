//! Finds the [`Reason`] for a mistake, a hint or a try at a puzzle.

use c4_engine::{Column, Game, Outcome, Score, bits::bit};

use crate::{
    Advice, Hint, Reason, Theme,
    board::Board,
    moves_to_end,
    opponent::natural_moves,
    oracle::{Cancelled, Oracle},
    review::best_line,
};

/// In a game that is lost anyway, a move is a blunder if it lets the opponent win within this many
/// moves.
const BLUNDER_MOVES: u8 = 2;

/// A mistake is a move that made the outcome worse, passed over a win at once, or in a lost game
/// let the opponent win within two moves and sooner than they could otherwise have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move is at this index in [`Game::discs`].
    pub index: usize,
    /// The move was played in this column.
    pub played: Column,
    /// The played move has this score for its player.
    pub played_score: Score,
    /// This column would have been a best move.
    pub better: Column,
    /// The better move has this score for its player.
    pub better_score: Score,
    /// The reason shows what the move allowed, with a line through `played`, or else the win that
    /// the move missed, with a line through `better`.
    pub reason: Reason,
}

impl Mistake {
    /// Returns whether the move made the outcome worse.
    pub fn changes_outcome(&self) -> bool {
        self.played_score.outcome() != self.better_score.outcome()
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
}

impl Verdict {
    /// Returns whether the judged move, which followed `before`, is a [`Mistake`].
    pub fn is_mistake(&self, before: &Game) -> bool {
        match self {
            Self::Right => false,
            Self::Slower(_) => Board::of(before.position()).wins() != 0,
            Self::Wrong(_) => true,
        }
    }
}

/// This holds a move, the game before it, and the scores of the move and of a best move for its
/// player.
struct ScoredMove {
    before: Game,
    column: Column,
    score: Score,
    best: Score,
}

impl ScoredMove {
    fn last_of(game: &Game, oracle: &mut Oracle<'_>) -> Result<Option<Self>, Cancelled> {
        oracle.check_cancelled()?;
        let mut before = game.clone();
        let Some(disc) = before.take_back() else {
            return Ok(None);
        };
        Ok(Some(Self {
            column: disc.cell.column,
            score: -oracle.score(game.position())?,
            best: oracle.score(before.position())?,
            before,
        }))
    }

    fn is_mistake(&self) -> bool {
        let moves = |score| moves_to_end(&self.before, score);
        match self.best.outcome() {
            _ if self.score == self.best => false,
            outcome if outcome != self.score.outcome() => true,
            Outcome::Win => moves(self.best) == 1,
            _ => moves(self.score) <= BLUNDER_MOVES,
        }
    }

    /// Explains what the move leads to with best play.
    fn reason(&self, oracle: &mut Oracle<'_>) -> Result<Reason, Cancelled> {
        let (index, mut line) = (self.before.discs().len(), self.before.clone());
        let above = line
            .play(self.column)
            .map_or(0, |it| bit(it.disc.cell) << 1);
        let reason = Reason::of_line(best_line(line, -self.score, oracle)?, index);
        let board = Board::of(self.before.position());
        let spoiled = board.threats(board.own) & above;
        if reason.theme == Theme::BestPlay && spoiled != 0 && self.score < self.best {
            let (theme, player) = (Theme::UnderOwnThreat, self.before.position().to_move());
            return Ok(Reason::new(theme, player, reason.line, index + 1, spoiled));
        }
        Ok(reason)
    }

    /// Explains what `column`, a best move, would have led to instead.
    fn reason_for_best(
        &self,
        column: Column,
        oracle: &mut Oracle<'_>,
    ) -> Result<Reason, Cancelled> {
        let (before, best, score) = (self.before.clone(), self.best, self.best);
        Self {
            before,
            column,
            score,
            best,
        }
        .reason(oracle)
    }
}

/// Returns the game's last move as a [`Mistake`], if the move is one.
pub(crate) fn mistake(game: &Game, oracle: &mut Oracle<'_>) -> Result<Option<Mistake>, Cancelled> {
    let Some(tried) = ScoredMove::last_of(game, oracle)?.filter(ScoredMove::is_mistake) else {
        return Ok(None);
    };
    let position = tried.before.position();
    let Some(better) = oracle.first_best(position, tried.best, &natural_moves(position))? else {
        return Ok(None);
    };
    let mut reason = match Board::of(position).wins() {
        0 => tried.reason(oracle)?,
        _ => tried.reason_for_best(better, oracle)?,
    };
    if reason.theme == Theme::BestPlay && tried.best.outcome() == Outcome::Win {
        let missed = tried.reason_for_best(better, oracle)?;
        // The missed win is shown if it has a named pattern, or if the played line only ends in a
        // draw.
        if missed.theme != Theme::BestPlay || tried.score.outcome() == Outcome::Draw {
            reason = missed;
        }
    }
    Ok(Some(Mistake {
        index: position.disc_count(),
        played: tried.column,
        played_score: tried.score,
        better,
        better_score: tried.best,
        reason,
    }))
}

/// Judges the game's last move. Returns `None` for a game with no move.
pub(crate) fn verdict(game: &Game, oracle: &mut Oracle<'_>) -> Result<Option<Verdict>, Cancelled> {
    let Some(tried) = ScoredMove::last_of(game, oracle)? else {
        return Ok(None);
    };
    Ok(Some(match tried.score.outcome() {
        _ if tried.score == tried.best => Verdict::Right,
        Outcome::Win => Verdict::Slower(moves_to_end(&tried.before, tried.score)),
        _ if !tried.is_mistake() => Verdict::Right,
        _ => Verdict::Wrong(tried.reason(oracle)?),
    }))
}

/// Explains how the hint's column wins, or else what a typical mistake in its place would allow.
pub(crate) fn hint(
    game: &Game,
    scores: &[Option<Score>; Column::COUNT],
    oracle: &mut Oracle<'_>,
) -> Result<Option<Reason>, Cancelled> {
    let (Some(hint), Some(&best)) = (Hint::new(game, scores), scores.iter().flatten().max()) else {
        return Ok(None);
    };
    let tried = |column, score| ScoredMove {
        before: game.clone(),
        column,
        score,
        best,
    };
    let all = Column::ALL.into_iter().zip(scores);
    let mut losing: Vec<_> = all
        .filter_map(|(column, score)| Some(tried(column, (*score)?)))
        .filter(|tried| tried.score.outcome() == Outcome::Loss && tried.is_mistake())
        .collect();
    losing.sort_by_key(|tried| tried.score);
    // Columns that ignore the danger all have the same score, so the median column is likely one of
    // them.
    let danger = losing.get(losing.len() / 2);
    let own = tried(hint.column, best).reason(oracle)?;
    let is_named_win = matches!(hint.advice, Advice::WinIn(_)) && own.theme != Theme::BestPlay;
    if let Some(danger) = danger.filter(|_| !is_named_win) {
        let reason = danger.reason(oracle)?;
        if reason.theme != Theme::BestPlay {
            return Ok(Some(reason));
        }
    }
    Ok(Some(own))
}
