//! Estimates a move's worth by a shallow search, as a player who looks a few discs ahead would.

use c4_engine::{
    Direction,
    bits::{BOARD, ODD_ROWS},
};

use crate::board::{Board, each_move};

/// A win within the search's depth is worth more than any random noise can add.
const WIN: i32 = 100_000;
/// A win that comes a disc sooner is worth this much more.
const SOONER_WIN: i32 = 1_000;
const OPEN_LINE: i32 = 3;
const THREAT: i32 = 12;
/// A threat is worth more on its player's own rows: as the board fills, Red gets the odd rows and
/// Yellow the even ones.
const THREAT_ON_OWN_ROW: i32 = 24;

/// Returns the worth of a disc in `cell`, looking `depth` more discs ahead.
pub fn worth(board: Board, cell: u64, depth: u8) -> i32 {
    match board.wins() & cell {
        0 => -search(board.after(cell), depth, -i32::MAX, i32::MAX),
        _ => win_within(depth + 1),
    }
}

fn win_within(depth_left: u8) -> i32 {
    WIN + SOONER_WIN * i32::from(depth_left)
}

/// Returns the board's worth to the player to move, by an alpha-beta search.
fn search(board: Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    if board.playable() == 0 {
        return 0;
    }
    if depth == 0 {
        return evaluate(board);
    }
    if board.wins() != 0 {
        return win_within(depth);
    }
    for (_, cell) in each_move(board.sensible_moves()) {
        alpha = alpha.max(-search(board.after(cell), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Estimates the board's worth to the player to move from open lines and threats, without
/// searching.
fn evaluate(board: Board) -> i32 {
    let red_moves = board.occupied().count_ones().is_multiple_of(2);
    let own_rows = if red_moves { ODD_ROWS } else { !ODD_ROWS };
    let prospects = |discs, blockers: u64, rows: u64| {
        let open = Direction::ALL.map(|way| way.lines_within(BOARD & !blockers).count_ones());
        let threats = board.threats(discs);
        OPEN_LINE * open.iter().sum::<u32>() as i32
            + THREAT * threats.count_ones() as i32
            + THREAT_ON_OWN_ROW * (threats & rows & !board.playable()).count_ones() as i32
    };
    prospects(board.own, board.other, own_rows) - prospects(board.other, board.own, !own_rows)
}
