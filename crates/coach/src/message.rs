//! Defines questions and answers, and prints and parses each as one line of text.

use std::{fmt, str::FromStr};

use c4_engine::{Cell, Game, Move, Outcome, Player, Rules};
use c4_plans::Plan;

use crate::{Level, Mistake, Reason, Review, Theme, Verdict, Worth};

/// A [`Mind`](crate::Mind) can be asked these questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// `move LEVEL SEED MOVES` asks for the computer's move, which depends only on these fields.
    Move {
        /// The computer moves next in this game.
        game: Game,
        /// The computer plays at this level.
        level: Level,
        /// The seed varies the play. One seed can serve for a whole game.
        seed: u64,
    },
    /// `columns MOVES` asks for [`Answer::Outcomes`] and then [`Answer::Scores`].
    Columns(Game),
    /// `ponder MOVES` briefly solves the likely next positions, so that later answers are quicker.
    /// It reports nothing.
    Ponder(Game),
    /// `review MOVES` asks for [`Answer::Progress`] at each step and then [`Answer::Review`].
    Review(Game),
    /// `mistakes MOVES` asks for an [`Answer::Mistake`] for each mistake from the last back to the
    /// deciding one, then the answers to [`Question::Review`], and then the earlier mistakes from
    /// the first.
    Mistakes(Game),
    /// `hint MOVES` asks for the answers to [`Question::Columns`], and then the [`Answer::Reason`]
    /// for the [`Hint`](crate::Hint) that those scores give, if a reason is proved.
    Hint(Game),
    /// `judge MOVES` asks for an [`Answer::Verdict`] on the game's last move, such as a try at a
    /// puzzle.
    Judge(Game),
    /// `plan MOVES` asks for an [`Answer::Plan`] for whoever is winning, if one can be found.
    Plan(Game),
}

impl Question {
    /// Returns the game that the question is about.
    pub const fn game(&self) -> &Game {
        match self {
            Self::Move { game, .. }
            | Self::Columns(game)
            | Self::Ponder(game)
            | Self::Review(game)
            | Self::Mistakes(game)
            | Self::Hint(game)
            | Self::Judge(game)
            | Self::Plan(game) => game,
        }
    }
}

/// A [`Mind`](crate::Mind) reports these answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `move 4`, `move p4` or `move =` gives the computer's move.
    Move(Move),
    /// `outcomes 1:-1 2:0 p4:1 …` gives the outcome, for the player to move, of each move that
    /// has a proved one.
    Outcomes(Vec<(Move, Outcome)>),
    /// `scores 1:loss4 2:draw 3:-12 p4:win7 …` gives each legal move's worth for the player to
    /// move. A bare number is an estimate.
    Scores(Vec<(Move, Worth)>),
    /// `progress 3 44` says how far a review has come.
    Progress {
        /// This many steps of the review are done.
        done: usize,
        /// The review has this many steps in all.
        total: usize,
    },
    /// `review SCORE,SCORE,…` gives a review. If a move decided the game, `INDEX OUTCOME LINE`
    /// follows.
    Review(Review),
    /// `mistake INDEX PLAYED SCORE BETTER SCORE REASON` gives one mistake.
    Mistake(Mistake),
    /// `reason REASON` explains a hint. A reason is written
    /// `THEME PLAYER SHOWN_AT THREATS DISCS LINE`.
    Reason(Reason),
    /// `verdict right`, `verdict slower MOVES_TO_WIN`, `verdict wrong REASON` or `verdict unproved`
    /// judges a move.
    Verdict(Verdict),
    /// `plan WORD` gives a plan that is proved to win.
    Plan(Plan),
    /// The last answer to every question is `done`.
    Done,
}

/// This error means that a line of text is not a [`Question`] or an [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Cannot read the line: {0}")]
pub struct BadLine(String);

const NO_CELLS: &str = "-";
/// The themes must be in the order of their variants, because `write_reason` indexes this table.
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
            Self::Plan(game) => write!(f, "plan {game}"),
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
            "plan" => Self::Plan(words.game()?),
            other => return Err(is_not(other, "a question")),
        };
        words.end(question)
    }
}

/// A worth prints as `win7`, `draw`, `loss4`, or the bare number of an estimate.
impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win{plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Loss(plies) => write!(f, "loss{plies}"),
            Self::Estimate(lead) => write!(f, "{lead}"),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcomes(all) => {
                f.write_str("outcomes")?;
                all.iter()
                    .try_for_each(|&(next, it)| write!(f, " {next}:{}", it as i8))
            }
            Self::Scores(all) => {
                f.write_str("scores")?;
                all.iter()
                    .try_for_each(|(next, worth)| write!(f, " {next}:{worth}"))
            }
            Self::Move(next) => write!(f, "move {next}"),
            Self::Progress { done, total } => write!(f, "progress {done} {total}"),
            Self::Review(review) => {
                let scores: Vec<_> = review.scores.iter().map(Worth::to_string).collect();
                write!(f, "review {}", scores.join(","))?;
                if let Some((index, line)) = review.deciding_move().zip(review.better_line.as_ref())
                {
                    let outcome = review.best_score(index).outcome().map_or(0, |it| it as i8);
                    write!(f, " {index} {outcome} {line}")?;
                }
                Ok(())
            }
            Self::Plan(plan) => write!(f, "plan {plan}"),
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
            Self::Verdict(Verdict::Unproved) => f.write_str("verdict unproved"),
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
            "move" => Self::Move(words.read("a move", a_move)?),
            "outcomes" => Self::Outcomes(words.moves("a move's outcome", outcome)?),
            "scores" => Self::Scores(words.moves("a move's score", worth)?),
            "progress" => Self::Progress {
                done: words.count()?,
                total: words.count()?,
            },
            "review" => Self::Review(words.review()?),
            "mistake" => Self::Mistake(Mistake {
                index: words.count()?,
                played: words.read("a move", a_move)?,
                played_score: words.read("a score", worth)?,
                better: words.read("a move", a_move)?,
                better_score: words.read("a score", worth)?,
                reason: words.reason()?,
            }),
            "reason" => Self::Reason(words.reason()?),
            "verdict" => Self::Verdict(match words.next("a verdict")? {
                "right" => Verdict::Right,
                "unproved" => Verdict::Unproved,
                "slower" => Verdict::Slower(words.read("a count", |word| word.parse().ok())?),
                "wrong" => Verdict::Wrong(words.reason()?),
                other => return Err(is_not(other, "a verdict")),
            }),
            "plan" => Self::Plan(words.read("a plan", |word| word.parse().ok())?),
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

    /// Reads a game's moves. A missing word means the empty board.
    fn game(&mut self) -> Result<Game, BadLine> {
        let game = self.0.next().unwrap_or_default().parse::<Game>();
        game.map_err(|error| BadLine(error.to_string()))
    }

    /// Reads the rest of the line, whose words are each a move, a colon and a value.
    fn moves<T>(
        &mut self,
        what: &str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Vec<(Move, T)>, BadLine> {
        let pair = |word: &str| {
            let (next, value) = word.split_once(':')?;
            a_move(next).zip(parse(value))
        };
        let read = |word| pair(word).ok_or_else(|| is_not(word, what));
        self.0.by_ref().map(read).collect()
    }

    fn review(&mut self) -> Result<Review, BadLine> {
        let list = |word: &str| word.split(',').map(worth).collect::<Option<Vec<_>>>();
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
            outcome(word).filter(|&it| Some(it) == best)
        })?;
        let line = self.game()?;
        (index < line.history().len())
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
        match reason.shown_at <= reason.line.history().len() {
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

fn a_move(word: &str) -> Option<Move> {
    let column = |number: &str| Rules::LARGEST.column(number.parse().ok()?).ok();
    match word.strip_prefix('p') {
        Some(number) => column(number).map(Move::Pop),
        None if word == "=" => Some(Move::Draw),
        None => column(word).map(Move::Drop),
    }
}

fn worth(word: &str) -> Option<Worth> {
    let length = |name| word.strip_prefix(name)?.parse().ok();
    let proved = length("win")
        .map(Worth::Win)
        .or(length("loss").map(Worth::Loss));
    let estimate = word.parse().ok().map(Worth::Estimate);
    proved
        .or(estimate)
        .or((word == "draw").then_some(Worth::Draw))
}

fn outcome(word: &str) -> Option<Outcome> {
    let all = [Outcome::Loss, Outcome::Draw, Outcome::Win];
    all.into_iter().find(|&it| word.parse() == Ok(it as i8))
}

fn theme(word: &str) -> Option<Theme> {
    Some(THEMES.iter().find(|(_, name)| *name == word)?.0)
}

fn player(word: &str) -> Option<Player> {
    Player::ALL.into_iter().find(|it| it.lowercase() == word)
}

fn cells(word: &str) -> Option<Vec<Cell>> {
    let names = word.split(',').filter(|_| word != NO_CELLS);
    let cell = |name| Rules::LARGEST.cells().find(|cell| cell.to_string() == name);
    names.map(cell).collect()
}
