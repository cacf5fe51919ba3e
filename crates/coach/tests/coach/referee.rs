//! Checks the coach's reasons by the rules alone, cell by cell, and its scores by a solver of its
//! own. It shares no code with the coach.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use c4_coach::{Answer, Hint, Level, Mind, Mistake, Question, Reason, Theme, Worth};
use c4_engine::{
    Cell, Column, Game, Limits, Move, Outcome, Played, Player, Position, Rules, Score, Solver,
};

pub fn ask(mind: &mut Mind, question: &Question) -> Vec<Answer> {
    let mut answers = Vec::new();
    mind.answer(question, &AtomicBool::new(false), &mut |it| {
        answers.push(it)
    });
    for answer in &answers {
        assert_eq!(answer.to_string().parse().as_ref(), Ok(answer));
    }
    answers
}

/// Returns the game's mistakes in the order of play.
pub fn mistakes(mind: &mut Mind, game: &Game) -> Vec<Mistake> {
    let answers = ask(mind, &Question::Mistakes(game.clone())).into_iter();
    let mut mistakes: Vec<_> = answers
        .filter_map(|answer| match answer {
            Answer::Mistake(mistake) => Some(mistake),
            _ => None,
        })
        .collect();
    mistakes.sort_by_key(|mistake| mistake.index);
    mistakes
}

pub fn hint(mind: &mut Mind, game: &Game) -> (Hint, Reason) {
    match &ask(mind, &Question::Hint(game.clone()))[..] {
        [
            Answer::Outcomes(_),
            Answer::Scores(scores),
            Answer::Reason(reason),
            Answer::Done,
        ] => (Hint::new(game, scores).unwrap(), reason.clone()),
        other => panic!("a hint was answered with {other:?}"),
    }
}

/// Plays `game` to its end between two levels. Red's level comes first.
pub fn play(mind: &mut Mind, mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    loop {
        let level = levels[game.discs().len() % 2];
        let question = Question::Move {
            game: game.clone(),
            level,
            seed,
        };
        match ask(mind, &question)[0] {
            Answer::Move(next) => _ = game.play(next).unwrap(),
            _ => return game,
        }
    }
}

/// Returns `player`'s discs that would make four with the empty `cell`. The set is empty if the
/// cell is no threat.
pub fn threes(position: Position, player: Player, cell: Cell) -> BTreeSet<Cell> {
    let mut found = BTreeSet::new();
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for start in -3..=0 {
            let line = (start..start + 4)
                .filter_map(|step| position.rules().offset(cell, step * down, step * right));
            let held: Vec<_> = line
                .filter(|&it| position.disc_at(it) == Some(player))
                .collect();
            if held.len() == 3 && position.disc_at(cell).is_none() {
                found.extend(held);
            }
        }
    }
    found
}

pub fn below(cell: Cell) -> Option<Cell> {
    Rules::LARGEST.offset(cell, 1, 0)
}

fn is_playable(position: Position, cell: Cell) -> bool {
    let is_supported = below(cell).is_none_or(|it| position.disc_at(it).is_some());
    is_supported && position.disc_at(cell).is_none()
}

pub fn wins(position: Position, player: Player) -> Vec<Cell> {
    let playable = position
        .rules()
        .cells()
        .filter(|&cell| is_playable(position, cell));
    playable
        .filter(|&cell| !threes(position, player, cell).is_empty())
        .collect()
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    let columns = position.rules().columns();
    let moves = columns.flat_map(|column| [Move::Drop(column), Move::Pop(column)]);
    moves.filter_map(move |next| position.after(next))
}

fn loses_whatever_is_played(position: Position) -> bool {
    let is_lost = |it: Position| it.winner() == Some(position.to_move().opponent());
    children(position).all(|child| is_lost(child) || children(child).any(is_lost))
}

pub struct Referee(pub Solver);

impl Referee {
    fn score(&mut self, position: Position) -> Score {
        self.0.score(position, Limits::NONE).unwrap()
    }

    fn worth(&mut self, position: Position, column: Column) -> Score {
        -self.score(position.after(column).unwrap())
    }

    /// Panics unless `mistakes` are exactly those of `game`, and all that they say is true.
    pub fn check_mistakes(&mut self, game: &Game, mistakes: &[Mistake]) {
        let mut reported = mistakes.iter().rev();
        for (index, disc) in game.discs().iter().enumerate().rev() {
            let (before, played) = (game.first_moves(index), disc.cell.column);
            let position = before.position();
            let (score, best) = (self.worth(position, played), self.score(position));
            let missed_four = !wins(position, disc.player).is_empty();
            let loses_in_two =
                score.outcome() == Outcome::Loss && score.discs_to_end(position) <= 4;
            if score.outcome() == best.outcome() && !(score < best && (missed_four || loses_in_two))
            {
                continue;
            }
            let it = reported
                .next()
                .unwrap_or_else(|| panic!("{game}: move {index} passed"));
            assert_eq!((it.index, it.played), (index, played.into()), "{game}");
            assert_eq!(
                (it.played_score, it.better_score),
                (Worth::of(score, position), Worth::of(best, position)),
                "{game}"
            );
            let better = it.better.column().unwrap();
            assert_eq!(self.worth(position, better), best, "{game}");
            assert_eq!(it.reason.theme == Theme::Win, missed_four, "{game}");
            let column = self.check_reason(&before, &it.reason);
            let is_missed_win = it.reason.line.position().winner() == Some(disc.player);
            assert_eq!(
                column,
                if is_missed_win { better } else { played },
                "{game}"
            );
        }
        assert_eq!(reported.next(), None, "{game}");
    }

    /// Panics unless the line goes through the best column, or through a worse one that loses.
    pub fn check_hint(&mut self, game: &Game, hint: Hint, reason: &Reason) {
        let (position, column) = (game.position(), self.check_reason(game, reason));
        let (score, best) = (self.worth(position, column), self.score(position));
        let hinted = hint.best.column().unwrap();
        assert_eq!(self.worth(position, hinted), best, "{game}");
        let is_warning = score < best && score.outcome() == Outcome::Loss;
        assert!(column == hinted || is_warning, "{game}");
    }

    /// Panics unless `reason` is true of a move after `before`, whose column it returns.
    pub fn check_reason(&mut self, before: &Game, reason: &Reason) -> Column {
        let (index, line) = (before.discs().len(), &reason.line);
        let case = format!("after {before}: {}", Answer::Reason(reason.clone()));
        assert!(
            line.first_moves(index) == *before && line.status().is_over(),
            "{case}"
        );
        let mut score = self.score(line.position());
        for count in (index + 1..line.discs().len()).rev() {
            score = -score;
            assert_eq!(
                self.score(line.first_moves(count).position()),
                score,
                "{case}"
            );
        }
        assert!(marks_are_true(reason), "{case}");
        assert!(theme_is_true(index, reason), "{case}");
        line.discs()[index].cell.column
    }
}

pub fn marks_are_true(reason: &Reason) -> bool {
    let shown = reason.line.first_moves(reason.shown_at).position();
    let each = reason
        .threats
        .iter()
        .map(|&cell| threes(shown, reason.player, cell));
    each.clone().all(|discs| !discs.is_empty())
        && each
            .flatten()
            .collect::<BTreeSet<_>>()
            .iter()
            .eq(&reason.discs)
        && reason.threats.is_empty() == (reason.theme == Theme::BestPlay)
}

pub fn theme_is_true(index: usize, reason: &Reason) -> bool {
    let Reason {
        player,
        line,
        threats,
        ..
    } = reason;
    let (player, moves) = (*player, line.history());
    if reason.theme == Theme::BestPlay {
        let winner = line.position().winner();
        return winner.unwrap_or(moves[index].player().opponent()) == player;
    } else if moves[index..]
        .iter()
        .any(|it| !matches!(it, Played::Drop(_)))
    {
        return false;
    }
    let discs = Vec::from_iter(moves.iter().filter_map(|&played| match played {
        Played::Drop(disc) | Played::Pop(disc) => Some(disc),
        Played::Draw(_) => None,
    }));
    let at = |count| line.first_moves(count).position();
    let (disc, last) = (discs[index], discs[discs.len() - 1].cell);
    let is_under = threats.len() == 1 && below(threats[0]) == Some(disc.cell);
    let wins_there = line.position().winner() == Some(player) && threats.contains(&last);
    let last_turn = at(discs.len() - 2);
    let open = wins(last_turn, player);
    let free_moves = (index + 1..reason.shown_at)
        .filter(|&count| discs[count].player != player && wins(at(count), player).is_empty());
    let is_forced = line.position().winner() == Some(player)
        && loses_whatever_is_played(last_turn)
        && free_moves.count() <= 2;
    let is_trap = is_forced && wins_there;
    let is_zugzwang = is_trap && open.is_empty();
    match reason.theme {
        Theme::Win => wins_there && discs.len() == index + 1,
        Theme::Block => wins_there && discs.len() == index + 2 && open == *threats,
        Theme::UnderThreat => wins_there && discs.len() == index + 2 && is_under,
        Theme::UnderOwnThreat => {
            let was_there = is_under && !threes(at(index), player, threats[0]).is_empty();
            was_there && disc.player == player && discs[index + 1].cell == threats[0]
        }
        Theme::DoubleThreat => is_trap && open.len() > 1 && open == *threats,
        Theme::StackedThreats => {
            let under = below(last).unwrap();
            is_trap && open.contains(&under) && *threats == [last, under]
        }
        Theme::OddEven => {
            let row_from_bottom = last.row.level() + 1;
            is_zugzwang
                && line.rules().height().is_multiple_of(2)
                && !line.rules().has_pops()
                && threats.len() == 1
                && (row_from_bottom % 2 == 1) == (player == Player::Red)
        }
        Theme::Zugzwang => {
            let is_next = |cell: &Cell| is_playable(last_turn, below(*cell).unwrap());
            is_zugzwang && threats.iter().all(is_next)
        }
        Theme::LastingThreat => {
            let is_fatal = |cell: Cell| {
                let is_next = below(cell).is_some_and(|it| is_playable(last_turn, it));
                open.contains(&cell) || is_next && last_turn.disc_at(cell).is_none()
            };
            is_forced && matches!(threats[..], [cell] if is_fatal(cell))
        }
        Theme::BestPlay => false,
    }
}
