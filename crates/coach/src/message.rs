//! Questions and answers, each of which is also one line of text.

use std::{fmt, str::FromStr};

use c4_engine::{Cell, Column, Game, Outcome, Player, Score};

use crate::{Level, Mistake, Reason, Review, Theme, Verdict};

/// What a [`Mind`](crate::Mind) can be asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The computer's move, which depends on nothing but these fields: `move LEVEL SEED MOVES`.
    Move {
        /// The game so far.
        game: Game,
        /// How well to play.
        level: Level,
        /// Varies the play. One seed can serve for a whole game.
        seed: u64,
    },
    /// [`Answer::Outcomes`] and then [`Answer::Scores`]: `columns MOVES`.
    Columns(Game),
    /// Thinks briefly about the replies to the likely moves, and reports nothing: `ponder MOVES`.
    Ponder(Game),
    /// [`Answer::Progress`] and then [`Answer::Review`]: `review MOVES`.
    Review(Game),
    /// [`Answer::Mistake`] for each, from the last back to the deciding one; then the answers to
    /// [`Question::Review`]; then the earlier mistakes, from the first: `mistakes MOVES`.
    Mistakes(Game),
    /// The answers to [`Question::Columns`], then the [`Answer::Reason`] for the
    /// [`Hint`](crate::Hint) that those scores give: `hint MOVES`.
    Hint(Game),
    /// [`Answer::Verdict`] on the game's last move, as for a try at a puzzle: `judge MOVES`.
    Judge(Game),
}

/// What a [`Mind`](crate::Mind) reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The computer's move: `move 4`.
    Move(Column),
    /// Each column's outcome for the player to move, `None` if it is full: `outcomes -1 0 1 . …`.
    Outcomes([Option<Outcome>; Column::COUNT]),
    /// Each column's score for the player to move, `None` if it is full: `scores -2 0 3 . …`.
    Scores([Option<Score>; Column::COUNT]),
    /// How far a review has come: `progress 3 44`.
    Progress {
        /// Steps done.
        done: usize,
        /// Steps in all.
        total: usize,
    },
    /// `review SCORE,SCORE,…`, and for a turning point `INDEX OUTCOME LINE`.
    Review(Review),
    /// `mistake INDEX PLAYED SCORE BETTER SCORE REASON`.
    Mistake(Mistake),
    /// `reason REASON`, where a reason is `THEME PLAYER SHOWN_AT THREATS DISCS LINE`.
    Reason(Reason),
    /// `verdict right`, `verdict slower MOVES_TO_WIN` or `verdict wrong REASON`.
    Verdict(Verdict),
    /// The last answer to every question is `done`.
    Done,
}

/// A line of text is not a [`Question`] or an [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Cannot read the line: {0}")]
pub struct BadLine(String);

const FULL: &str = ".";
const NO_CELLS: &str = "-";
/// In the order of the variants.
const THEMES: [(Theme, &str); 10] = [
    (Theme::Win, "win"),
    (Theme::Block, "block"),
    (Theme::UnderThreat, "under-threat"),
    (Theme::UnderOwnThreat, "under-own-threat"),
    (Theme::DoubleThreat, "double-threat"),
    (Theme::StackedThreats, "stacked-threats"),
    (Theme::OddEven, "odd-even"),
    (Theme::Zugzwang, "zugzwang"),
    (Theme::LastingThreat, "lasting-threat"),
    (Theme::BestPlay, "best-play"),
];

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { game, level, seed } => write!(f, "move {level} {seed} {game}"),
            Self::Columns(game) => write!(f, "columns {game}"),
            Self::Ponder(game) => write!(f, "ponder {game}"),
            Self::Review(game) => write!(f, "review {game}"),
            Self::Mistakes(game) => write!(f, "mistakes {game}"),
            Self::Hint(game) => write!(f, "hint {game}"),
            Self::Judge(game) => write!(f, "judge {game}"),
        }
    }
}

impl FromStr for Question {
    type Err = BadLine;

    fn from_str(line: &str) -> Result<Self, BadLine> {
        let mut words = Words(line.split_whitespace());
        let question = match words.next("a question")? {
            "move" => Self::Move {
                level: words.read("a level", |word| word.parse().ok())?,
                seed: words.read("a seed", |word| word.parse().ok())?,
                game: words.game()?,
            },
            "columns" => Self::Columns(words.game()?),
            "ponder" => Self::Ponder(words.game()?),
            "review" => Self::Review(words.game()?),
            "mistakes" => Self::Mistakes(words.game()?),
            "hint" => Self::Hint(words.game()?),
            "judge" => Self::Judge(words.game()?),
            other => return Err(is_not(other, "a question")),
        };
        words.end(question)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut columns = |name, values: [Option<i8>; Column::COUNT]| {
            f.write_str(name)?;
            values.iter().try_for_each(|value| match value {
                Some(value) => write!(f, " {value}"),
                None => write!(f, " {FULL}"),
            })
        };
        match self {
            Self::Outcomes(all) => columns("outcomes", all.map(|one| Some(one? as i8))),
            Self::Scores(all) => columns("scores", all.map(|one| one.map(Score::value))),
            Self::Move(column) => write!(f, "move {column}"),
            Self::Progress { done, total } => write!(f, "progress {done} {total}"),
            Self::Review(review) => {
                let scores: Vec<_> = review.scores.iter().map(Score::to_string).collect();
                write!(f, "review {}", scores.join(","))?;
                if let Some((index, line)) = review.deciding_move().zip(review.better_line.as_ref())
                {
                    let outcome = review.best_score(index).outcome() as i8;
                    write!(f, " {index} {outcome} {line}")?;
                }
                Ok(())
            }
            Self::Done => f.write_str("done"),
            Self::Mistake(mistake) => {
                let Mistake {
                    index,
                    played,
                    played_score,
                    better,
                    better_score,
                    reason,
                } = mistake;
                write!(
                    f,
                    "mistake {index} {played} {played_score} {better} {better_score}"
                )?;
                write_reason(f, "", reason)
            }
            Self::Reason(reason) => write_reason(f, "reason", reason),
            Self::Verdict(Verdict::Right) => f.write_str("verdict right"),
            Self::Verdict(Verdict::Slower(moves)) => write!(f, "verdict slower {moves}"),
            Self::Verdict(Verdict::Wrong(reason)) => write_reason(f, "verdict wrong", reason),
        }
    }
}

fn write_reason(f: &mut fmt::Formatter<'_>, name: &str, reason: &Reason) -> fmt::Result {
    let (theme, player) = (THEMES[reason.theme as usize].1, reason.player.lowercase());
    write!(f, "{name} {theme} {player} {}", reason.shown_at)?;
    for cells in [&reason.threats, &reason.discs] {
        match cells.split_first() {
            None => write!(f, " {NO_CELLS}")?,
            Some((first, others)) => {
                write!(f, " {first}")?;
                others.iter().try_for_each(|cell| write!(f, ",{cell}"))?;
            }
        }
    }
    write!(f, " {}", reason.line)
}

impl FromStr for Answer {
    type Err = BadLine;

    fn from_str(line: &str) -> Result<Self, BadLine> {
        let mut words = Words(line.split_whitespace());
        let answer = match words.next("an answer")? {
            "move" => Self::Move(words.read("a column", column)?),
            "outcomes" => Self::Outcomes(words.columns("an outcome", outcome)?),
            "scores" => Self::Scores(words.columns("a score", score)?),
            "progress" => Self::Progress {
                done: words.count()?,
                total: words.count()?,
            },
            "review" => Self::Review(words.review()?),
            "mistake" => Self::Mistake(Mistake {
                index: words.count()?,
                played: words.read("a column", column)?,
                played_score: words.read("a score", score)?,
                better: words.read("a column", column)?,
                better_score: words.read("a score", score)?,
                reason: words.reason()?,
            }),
            "reason" => Self::Reason(words.reason()?),
            "verdict" => Self::Verdict(match words.next("a verdict")? {
                "right" => Verdict::Right,
                "slower" => Verdict::Slower(words.read("a count", |word| word.parse().ok())?),
                "wrong" => Verdict::Wrong(words.reason()?),
                other => return Err(is_not(other, "a verdict")),
            }),
            "done" => Self::Done,
            other => return Err(is_not(other, "an answer")),
        };
        words.end(answer)
    }
}

struct Words<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn next(&mut self, what: &str) -> Result<&'a str, BadLine> {
        let word = self.0.next();
        word.ok_or_else(|| BadLine(format!("{what} is missing.")))
    }

    fn read<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, BadLine> {
        let word = self.next(what)?;
        parse(word).ok_or_else(|| is_not(word, what))
    }

    fn count(&mut self) -> Result<usize, BadLine> {
        self.read("a count", |word| word.parse().ok())
    }

    /// The empty board is no word at all.
    fn game(&mut self) -> Result<Game, BadLine> {
        let game = self.0.next().unwrap_or_default().parse::<Game>();
        game.map_err(|error| BadLine(error.to_string()))
    }

    fn columns<T: Copy>(
        &mut self,
        what: &str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<[Option<T>; Column::COUNT], BadLine> {
        let mut values = [None; Column::COUNT];
        for value in &mut values {
            *value = self.read(what, |word| match word {
                FULL => Some(None),
                _ => parse(word).map(Some),
            })?;
        }
        Ok(values)
    }

    fn review(&mut self) -> Result<Review, BadLine> {
        let list = |word: &str| word.split(',').map(score).collect::<Option<Vec<_>>>();
        let mut review = Review {
            scores: self.read("a list of scores", list)?,
            better_line: None,
        };
        if self.0.clone().next().is_some() {
            review.better_line = Some(self.better_line(&review)?);
        }
        Ok(review)
    }

    /// Reads `INDEX OUTCOME LINE`, whose index and outcome must agree with the review's scores.
    fn better_line(&mut self, review: &Review) -> Result<Game, BadLine> {
        let index = self.count()?;
        let bad_index = || is_not(&index.to_string(), "the index of a move");
        if review.deciding_move() != Some(index) {
            return Err(bad_index());
        }
        let best = review.best_score(index).outcome();
        self.read("the outcome of a best move", |word| {
            outcome(word).filter(|&it| it == best)
        })?;
        let line = self.game()?;
        (index < line.discs().len())
            .then_some(line)
            .ok_or_else(bad_index)
    }

    fn reason(&mut self) -> Result<Reason, BadLine> {
        let reason = Reason {
            theme: self.read("a theme", theme)?,
            player: self.read("a player", player)?,
            shown_at: self.count()?,
            threats: self.read("a list of cells", cells)?,
            discs: self.read("a list of cells", cells)?,
            line: self.game()?,
        };
        match reason.shown_at <= reason.line.discs().len() {
            true => Ok(reason),
            false => Err(is_not(&reason.shown_at.to_string(), "within the line")),
        }
    }

    fn end<T>(mut self, message: T) -> Result<T, BadLine> {
        match self.0.next() {
            Some(word) => Err(is_not(word, "expected")),
            None => Ok(message),
        }
    }
}

fn is_not(word: &str, what: &str) -> BadLine {
    BadLine(format!("{word:?} is not {what}."))
}

fn column(word: &str) -> Option<Column> {
    Column::from_number(word.parse().ok()?).ok()
}

fn score(word: &str) -> Option<Score> {
    Score::new(word.parse().ok()?)
}

fn outcome(word: &str) -> Option<Outcome> {
    let sign = score(word).filter(|score| score.value().abs() <= 1);
    sign.map(Score::outcome)
}

fn theme(word: &str) -> Option<Theme> {
    Some(THEMES.iter().find(|(_, name)| *name == word)?.0)
}

fn player(word: &str) -> Option<Player> {
    Player::ALL.into_iter().find(|it| it.lowercase() == word)
}

fn cells(word: &str) -> Option<Vec<Cell>> {
    let names = word.split(',').filter(|_| word != NO_CELLS);
    let cell = |name| Cell::all().find(|cell| cell.to_string() == name);
    names.map(cell).collect()
}
