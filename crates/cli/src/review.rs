//! `c4 review`: who was winning after each move, why each mistake was one, and where the game
//! turned.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::{Advice, Hint, Mistake, Reason, Review, Threat, Worth};
use c4_engine::{Game, Move, Player, Reading, Rules};

use crate::{
    computer::Computer,
    moves::Moves,
    reasons::{name, parity, sentence},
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
        match reason {
            Some(reason) => print_reason(&mut out, &reason, game.history().len())?,
            None => writeln!(out)?,
        }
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
    let Some((hint, Some(reason), score)) = computer.hint(game) else {
        return writeln!(out, "{}", game.status());
    };
    let red_score = match game.position().to_move() {
        Player::Red => score,
        Player::Yellow => -score,
    };
    writeln!(out, "With best play: {}", prospect(game, red_score))?;
    print_outlook(out, game, hint)?;
    let index = game.history().len();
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
    let mut so_far = game.first_moves(0);
    for (next, scores) in game.moves().zip(review.scores.windows(2)) {
        let (player, column) = (so_far.position().to_move().to_string(), next.to_string());
        so_far.play(next).map_err(io::Error::other)?;
        let (number, prospect) = (so_far.history().len(), prospect(&so_far, scores[1]));
        let slipped = mistakes.iter().any(|mistake| mistake.index + 1 == number);
        let mark = if slipped { " (a mistake)" } else { "" };
        writeln!(
            out,
            "{number:>4}  {player:<6}  {column:<6}  {prospect}{mark}"
        )?;
    }
    Ok(())
}

fn prospect(game: &Game, for_red: Worth) -> String {
    match for_red {
        _ if game.status().is_over() => game.status().to_string(),
        Worth::Win(_) => format!("Red wins in {}", for_red.moves_to_end()),
        Worth::Loss(_) => format!("Yellow wins in {}", for_red.moves_to_end()),
        Worth::Draw => "Draw".to_owned(),
        Worth::Estimate(_) => "Not proved".to_owned(),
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
    let (did, would) = match (mistake.played_score, mistake.better_score) {
        (Worth::Win(_), _) => ("wins later", "wins at once"),
        (Worth::Draw, _) => ("only draws", "wins"),
        (_, Worth::Win(_)) => ("loses", "wins"),
        (_, Worth::Draw) => ("loses", "draws"),
        (_, Worth::Estimate(_)) => ("loses", "is not proved to"),
        _ => ("loses sooner", "holds out longer"),
    };
    let (played, better) = (name(*played), name(*better));
    writeln!(
        out,
        "Move {number}, {player}: {played} {did}; {better} {would}."
    )?;
    print_reason(out, reason, *index)
}

/// Prints the threats on the board and the best move, for an unfinished game.
fn print_outlook(out: &mut impl Write, game: &Game, hint: Hint) -> io::Result<()> {
    for threat in Threat::all(game.position()) {
        let (player, rows, cell) = (threat.player, parity(threat), threat.cell);
        writeln!(out, "{player} has an {rows} threat on {cell}.")?;
    }
    let is = match hint.advice {
        Advice::Unproved => "looks",
        _ => "is",
    };
    writeln!(out, "{}: {} {is} best.", game.status(), name(hint.best))
}

fn print_reason(out: &mut impl Write, reason: &Reason, index: usize) -> io::Result<()> {
    print_sentence(out, reason, index)?;
    writeln!(out, "  Best play from there: {}\n", reason.line)
}

fn print_sentence(out: &mut impl Write, reason: &Reason, index: usize) -> io::Result<()> {
    let next = name(reason.line.history()[index].into());
    writeln!(out, "  After {next}, {}.", sentence(reason, index))
}

fn print_turning_point(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let Some(index) = review.deciding_move() else {
        let verdict = match game.status().is_over() {
            _ if game.rules() != Rules::CLASSIC => "No move is proved to have decided the game.",
            true => "Red never let the win slip.",
            false => "Red has not let the win slip so far.",
        };
        return writeln!(out, "{verdict}");
    };
    let (number, played) = (index + 1, game.history()[index]);
    let slip = match review.scores[number] {
        Worth::Draw => "threw away the win",
        _ if game.status().is_over() => "lost the game",
        _ => "allowed a forced win",
    };
    let how = match played.into() {
        next @ Move::Drop(_) => format!("in {}", name(next)),
        next => name(next),
    };
    writeln!(out, "{} {slip} with move {number}, {how}.", played.player())?;
    let Some(line) = &review.better_line else {
        return Ok(());
    };
    let result = match review.best_score(index) {
        Worth::Win(_) => "wins",
        _ => "draws",
    };
    let mut better = name(line.history()[index].into());
    better[..1].make_ascii_uppercase();
    writeln!(out, "{better} {result}: {line}")
}
