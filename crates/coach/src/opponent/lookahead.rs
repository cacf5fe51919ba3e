//! Estimates a move's worth by a shallow search, as a player who looks a few moves ahead would.

use c4_engine::{Direction, Game, Move};

use crate::board::{Board, draws};

/// A win within the search's depth is worth more than any random noise can add.
const WIN: i32 = 100_000;
/// A win that comes a move sooner is worth this much more.
const SOONER_WIN: i32 = 1_000;
const OPEN_LINE: i32 = 3;
const THREAT: i32 = 12;
/// A threat is worth more on its player's own rows: as the classic board fills, Red gets the odd
/// rows and Yellow the even ones.
const THREAT_ON_OWN_ROW: i32 = 24;
/// No lookahead goes deeper than this, however few nodes it takes.
const DEEPEST: u8 = 12;

/// Returns the worth of each of `moves`, looking `depth` more moves ahead. It then looks two moves
/// further, again and again, for as long as `nodes` last.
pub fn worths(game: &Game, moves: &[Move], depth: u8, nodes: u64) -> Vec<i32> {
    let board = Board::of(game.position());
    let cells = moves
        .iter()
        .map(|&next| (!draws(game, next)).then(|| board.cell_of(next)));
    let cells: Vec<_> = cells.collect();
    let at = |depth, nodes_left: &mut u64| {
        let worth = |cell: &Option<u128>| match *cell {
            None => Some(0),
            Some(cell) if board.wins() & cell != 0 => Some(win_within(depth + 1)),
            Some(cell) => {
                search(&board.after(cell), depth, -i32::MAX, i32::MAX, nodes_left).map(|it| -it)
            }
        };
        cells.iter().map(worth).collect::<Option<Vec<_>>>()
    };
    let mut nodes_left = nodes;
    let deeper = (depth + 2..=DEEPEST).step_by(2);
    let deepest = deeper.map_while(|depth| at(depth, &mut nodes_left)).last();
    deepest
        .or_else(|| at(depth, &mut { u64::MAX }))
        .unwrap_or_default()
}

/// Estimates the worth of `game` to the player to move. It is the mean of two depths, because a
/// lookahead flatters whoever moves last in it.
pub fn estimate(game: &Game) -> i32 {
    let board = Board::of(game.position());
    let at = |depth| search(&board, depth, -i32::MAX, i32::MAX, &mut { u64::MAX });
    [4, 5].into_iter().filter_map(at).sum::<i32>() / 2
}

fn win_within(depth_left: u8) -> i32 {
    WIN + SOONER_WIN * i32::from(depth_left)
}

/// Returns the board's worth to the player to move by an alpha-beta search, or `None` if the nodes
/// run out.
fn search(board: &Board, depth: u8, mut alpha: i32, beta: i32, nodes: &mut u64) -> Option<i32> {
    *nodes = nodes.checked_sub(1)?;
    let is_full = board.playable() == 0;
    if depth == 0 && !is_full {
        return Some(evaluate(board));
    } else if board.wins() != 0 {
        return Some(win_within(depth));
    } else if is_full {
        return Some(0);
    }
    for (_, cell) in board.each_move(board.sensible_moves()) {
        alpha = alpha.max(-search(
            &board.after(cell),
            depth - 1,
            -beta,
            -alpha,
            nodes,
        )?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// Estimates the board's worth to the player to move from open lines and threats, without
/// searching.
fn evaluate(board: &Board) -> i32 {
    let grid = &board.grid;
    // The top row falls to whoever drops the last disc. A pop can hand any row to either player.
    let moves_last = (grid.cells & !board.occupied()).count_ones() % 2 == 1;
    let [own_rows, other_rows] = match grid.rules.has_pops() {
        true => [0; 2],
        false if moves_last => [grid.rows_like_top, !grid.rows_like_top],
        false => [!grid.rows_like_top, grid.rows_like_top],
    };
    let prospects = |discs, blockers: u128, rows: u128| {
        let open = Direction::ALL.map(|way| way.lines_within(grid.cells & !blockers).count_ones());
        let threats = board.threats(discs);
        OPEN_LINE * open.iter().sum::<u32>() as i32
            + THREAT * threats.count_ones() as i32
            + THREAT_ON_OWN_ROW * (threats & rows & !board.playable()).count_ones() as i32
    };
    prospects(board.own, board.other, own_rows) - prospects(board.other, board.own, other_rows)
}
