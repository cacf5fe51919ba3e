//! Works out what each legal move is worth.

use c4_engine::{Game, Limits, Move, Rules};

use crate::{
    Answer, Worth,
    board::after,
    opponent::{PROOF_NODES_PER_LOOK, lookahead},
    oracle::{Oracle, Prover, Stop},
    worth::Proof,
};

/// An estimate looks at least this many moves past the move itself.
const ESTIMATE_DEPTH: u8 = 4;

/// Reports the outcomes that are proved and then every move's worth, which it also returns.
pub fn report(
    game: &Game,
    oracle: &mut Oracle<'_>,
    report: &mut dyn FnMut(Answer),
) -> Result<Vec<(Move, Worth)>, Stop> {
    let moves: Vec<_> = game.legal_moves().collect();
    let position = game.position();
    let worths: Vec<_> = match &mut oracle.prover {
        // The classic solver is quicker when it is asked about all the columns at once.
        Prover::Solver(solver) if game.rules() == Rules::CLASSIC => {
            let limits = Limits::NONE.cancelled_by(oracle.cancel);
            let outcomes = solver.column_outcomes(position, limits);
            let outcomes = outcomes.or(Err(Stop::Cancelled))?.into_iter().flatten();
            report(Answer::Outcomes(
                moves.iter().copied().zip(outcomes).collect(),
            ));
            let scores = solver.column_scores(position, limits);
            let scores = scores.or(Err(Stop::Cancelled))?.into_iter().flatten();
            scores.map(|score| Worth::of(score, position)).collect()
        }
        _ => {
            let looks = oracle.nodes_left / PROOF_NODES_PER_LOOK;
            let proofs = proofs(game, &moves, oracle)?;
            let outcomes = moves.iter().zip(&proofs);
            let outcomes = outcomes.filter_map(|(&next, proof)| Some((next, proof.outcome()?)));
            report(Answer::Outcomes(outcomes.collect()));
            let open = moves
                .iter()
                .zip(&proofs)
                .filter(|it| it.1.exact().is_none());
            let open = Vec::from_iter(open.map(|(&next, _)| next));
            let mut estimates = lookahead::worths(game, &open, ESTIMATE_DEPTH, looks).into_iter();
            let worth = |proof: Proof| proof.or_estimate(|| estimates.next().unwrap_or(0));
            proofs.into_iter().map(worth).collect()
        }
    };
    let worths: Vec<_> = moves.into_iter().zip(worths).collect();
    report(Answer::Scores(worths.clone()));
    Ok(worths)
}

/// Shares the budget between `moves`. The game itself is searched first, because that proves a best
/// move soonest. A round on a little of the rest settles the easy moves, which leaves more for the
/// others.
fn proofs(game: &Game, moves: &[Move], oracle: &mut Oracle<'_>) -> Result<Vec<Proof>, Stop> {
    oracle.proof(game, oracle.nodes_left / 2)?;
    let mut proofs = vec![Proof::NOTHING; moves.len()];
    for thrift in [16, 1] {
        let mut open = proofs.iter().filter(|it| it.exact().is_none()).count() as u64;
        for (proof, &next) in proofs.iter_mut().zip(moves) {
            if proof.exact().is_none() {
                let nodes = oracle.nodes_left / (thrift * open);
                *proof = oracle.proof(&after(game, next), nodes)?.before_move();
                open -= u64::from(thrift == 1);
            }
        }
    }
    Ok(proofs)
}
