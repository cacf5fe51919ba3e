//! `c4 review`: who was winning after each move, why each mistake was one, and where the game
//! turned.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::{Hint, Mistake, Reason, Review, Threat, moves_to_end};
use c4_engine::{Game, Outcome, Player, Reading, Score};

use crate::{
    computer::Computer,
    moves::Moves,
    reasons::{parity, sentence},
};

pub fn run(moves: &Moves) -> io::Result<ExitCode> {
    let Reading {
        game,
        is_order_invented,
        ..
    } = match moves.read() {
        Ok(reading) => reading,
        Err(error) => return crate::refuse(error),
    };
    let mut computer = Computer::new()?;
    let mut out = io::stdout().lock();
    if is_order_invented {
        print_position(&mut out, &game, &mut computer)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (review, mistakes) = computer.review(&game)?;
    print_moves(&mut out, &game, &review, &mistakes)?;
    writeln!(out)?;
    for mistake in &mistakes {
        print_mistake(&mut out, mistake)?;
    }
    if let Some((hint, reason, _)) = computer.hint(&game) {
        print_outlook(&mut out, &game, hint)?;
        print_reason(&mut out, &reason, game.discs().len())?;
    }
    print_turning_point(&mut out, &game, &review)?;
    Ok(ExitCode::SUCCESS)
}

/// Reviews only the position. A diagram does not give the order of its moves, so no move is named
/// or blamed.
fn print_position(out: &mut impl Write, game: &Game, computer: &mut Computer) -> io::Result<()> {
    writeln!(out, "{}\n", game.position())?;
    writeln!(
        out,
        "A diagram has no order of moves, so only its position is reviewed."
    )?;
    let Some((hint, reason, score)) = computer.hint(game) else {
        return writeln!(out, "{}", game.status());
    };
    let red_score = match game.position().to_move() {
        Player::Red => score,
        Player::Yellow => -score,
    };
    writeln!(out, "With best play: {}", prospect(game, red_score))?;
    print_outlook(out, game, hint)?;
    let index = game.discs().len();
    print_sentence(out, &reason, index)?;
    writeln!(
        out,
        "  Best play from this position: {}",
        &reason.line.to_string()[index..]
    )
}

fn print_moves(
    out: &mut impl Write,
    game: &Game,
    review: &Review,
    mistakes: &[Mistake],
) -> io::Result<()> {
    writeln!(out, "Move  Player  Column  With best play")?;
    let mut so_far = Game::new();
    for (disc, scores) in game.discs().iter().zip(review.scores.windows(2)) {
        let (player, column) = (disc.player.to_string(), disc.cell.column);
        so_far.play(column).map_err(io::Error::other)?;
        let (number, prospect) = (so_far.discs().len(), prospect(&so_far, scores[1]));
        let slipped = mistakes.iter().any(|mistake| mistake.index + 1 == number);
        let mark = if slipped { " (a mistake)" } else { "" };
        writeln!(
            out,
            "{number:>4}  {player:<6}  {column:<6}  {prospect}{mark}"
        )?;
    }
    Ok(())
}

fn prospect(game: &Game, red_score: Score) -> String {
    let score = match game.position().to_move() {
        Player::Red => red_score,
        Player::Yellow => -red_score,
    };
    match red_score.outcome() {
        _ if game.status().is_over() => game.status().to_string(),
        Outcome::Win => format!("Red wins in {}", moves_to_end(game, score)),
        Outcome::Loss => format!("Yellow wins in {}", moves_to_end(game, score)),
        Outcome::Draw => "Draw".to_owned(),
    }
}

fn print_mistake(out: &mut impl Write, mistake: &Mistake) -> io::Result<()> {
    let Mistake {
        index,
        played,
        better,
        reason,
        ..
    } = mistake;
    let (number, player) = (index + 1, Player::ALL[index % 2]);
    let (did, would) = match (
        mistake.played_score.outcome(),
        mistake.better_score.outcome(),
    ) {
        (Outcome::Win, _) => ("wins later", "wins at once"),
        (Outcome::Draw, _) => ("only draws", "wins"),
        (Outcome::Loss, Outcome::Win) => ("loses", "wins"),
        (Outcome::Loss, Outcome::Draw) => ("loses", "draws"),
        (Outcome::Loss, Outcome::Loss) => ("loses sooner", "holds out longer"),
    };
    writeln!(
        out,
        "Move {number}, {player}: column {played} {did}; column {better} {would}."
    )?;
    print_reason(out, reason, *index)
}

/// Prints the threats on the board and the best move, for an unfinished game.
fn print_outlook(out: &mut impl Write, game: &Game, hint: Hint) -> io::Result<()> {
    for threat in Threat::all(game.position()) {
        let (player, rows, cell) = (threat.player, parity(threat), threat.cell);
        writeln!(out, "{player} has an {rows} threat on {cell}.")?;
    }
    writeln!(out, "{}: column {} is best.", game.status(), hint.column)
}

fn print_reason(out: &mut impl Write, reason: &Reason, index: usize) -> io::Result<()> {
    print_sentence(out, reason, index)?;
    writeln!(out, "  Best play from there: {}\n", reason.line)
}

fn print_sentence(out: &mut impl Write, reason: &Reason, index: usize) -> io::Result<()> {
    let column = reason.line.discs()[index].cell.column;
    writeln!(out, "  After column {column}, {}.", sentence(reason, index))
}

fn print_turning_point(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let (Some(index), Some(line)) = (review.deciding_move(), &review.better_line) else {
        let verdict = if game.status().is_over() {
            "Red never let the win slip."
        } else {
            "Red has not let the win slip so far."
        };
        return writeln!(out, "{verdict}");
    };
    let (number, disc) = (index + 1, game.discs()[index]);
    let slip = match review.scores[number].outcome() {
        Outcome::Draw => "threw away the win",
        _ if game.status().is_over() => "lost the game",
        _ => "allowed a forced win",
    };
    let result = match review.best_score(index).outcome() {
        Outcome::Win => "wins",
        _ => "draws",
    };
    let (player, column) = (disc.player, disc.cell.column);
    writeln!(
        out,
        "{player} {slip} with move {number}, in column {column}."
    )?;
    let better = line.discs()[index].cell.column;
    writeln!(out, "Column {better} {result}: {line}")
}
