//! `c4 review`: who was winning after each move, and where the game turned.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::{Review, moves_to_end};
use c4_engine::{Game, Outcome, Player, Score};

use crate::{computer::Computer, show::Flags};

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    let game = match flags.moves.concat().parse::<Game>() {
        Ok(game) => game,
        Err(error) => return crate::refuse(error),
    };
    let review = Computer::new()?.review(&game)?;
    let mut out = io::stdout().lock();
    print_moves(&mut out, &game, &review)?;
    writeln!(out)?;
    print_turning_point(&mut out, &game, &review)?;
    Ok(ExitCode::SUCCESS)
}

fn print_moves(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    writeln!(out, "Move  Player  Column  With best play")?;
    let mut so_far = Game::new();
    for (disc, scores) in game.discs().iter().zip(review.scores.windows(2)) {
        let (player, column) = (disc.player.to_string(), disc.cell.column);
        so_far.play(column).map_err(io::Error::other)?;
        let (number, prospect) = (so_far.discs().len(), prospect(&so_far, scores[1]));
        let slipped = scores[0].outcome() != scores[1].outcome();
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

fn print_turning_point(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let Some(turn) = &review.turning_point else {
        let verdict = if game.status().is_over() {
            "Red never let the win slip."
        } else {
            "Red has not let the win slip so far."
        };
        return writeln!(out, "{verdict}");
    };
    let (number, disc) = (turn.index + 1, game.discs()[turn.index]);
    let slip = match review.scores[number].outcome() {
        Outcome::Draw => "threw away the win",
        _ if game.status().is_over() => "lost the game",
        _ => "allowed a forced win",
    };
    let result = match turn.better_outcome {
        Outcome::Win => "wins",
        _ => "draws",
    };
    let (player, column) = (disc.player, disc.cell.column);
    writeln!(
        out,
        "{player} {slip} with move {number}, in column {column}."
    )?;
    writeln!(out, "Column {} {result}: {}", turn.better, turn.line)
}
