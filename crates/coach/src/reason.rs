//! Describes why a line of play wins, as data that can be marked on the board and put into any
//! language.

use c4_engine::{Cell, Direction, Game, Played, Player, Position, sets::bit};

use crate::{
    Threat,
    board::{Board, after, cells},
};

/// A pattern explains a move only if its threats appear within this many unforced moves of the
/// defender. Every win ends in some pattern, so naming a distant pattern would teach nothing.
const FREE_MOVES_IN_SIGHT: usize = 2;

/// A theme is the tactical idea behind a [`Reason`] or a [`Puzzle`](crate::Puzzle). The named ones
/// speak of drops, so a line with a pop in it has [`Theme::BestPlay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The player to move can make four at once.
    Win,
    /// The player has three that must be blocked at once.
    Block,
    /// The opponent has played just under the player's threat, which now wins.
    UnderThreat,
    /// The player has played just under a threat of their own, which is then blocked.
    UnderOwnThreat,
    /// The player can win in two columns, and only one can be blocked.
    DoubleThreat,
    /// The player has one threat on top of another: blocking the lower opens the upper.
    StackedThreats,
    /// The player has a threat in an odd row as Red, or an even row as Yellow. The other columns
    /// fill until the opponent has to play under it. This needs an even height, and no pops.
    OddEven,
    /// The opponent runs out of safe moves, and has to play under a threat.
    Zugzwang,
    /// The player has a threat that stays on the board until, later, it is part of the winning trap.
    LastingThreat,
    /// No pattern appears soon. The line of best play is the only proof, and no cell is marked.
    BestPlay,
}

/// A reason is a pattern on the board, with the line of play that proves what the pattern leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The theme names the pattern.
    pub theme: Theme,
    /// The threats belong to this player. For [`Theme::BestPlay`], the player is the line's winner,
    /// or in a draw the opponent of the player whose move is explained.
    pub player: Player,
    /// The line is a whole game: the moves so far, the move that is explained, and then best play
    /// to the end.
    pub line: Game,
    /// The pattern first appears after this many moves of `line`.
    pub shown_at: usize,
    /// `player` would make four in these cells, which are empty at `shown_at`.
    pub threats: Vec<Cell>,
    /// These discs would make four with the cells of `threats`.
    pub discs: Vec<Cell>,
}

impl Reason {
    pub(crate) fn new(theme: Theme, player: Player, line: Game, at: usize, threats: u128) -> Self {
        let held = discs_of(player, &line, at);
        let mut fours = 0;
        for threat in cells(threats).map(bit) {
            for direction in Direction::ALL {
                fours |= direction.cells_in_lines(held | threat);
            }
        }
        Self {
            theme,
            player,
            line,
            shown_at: at,
            threats: cells(threats).collect(),
            discs: cells(fours & held).collect(),
        }
    }

    /// Finds the trap that won `game`, as it stood before the loser's last move. Returns `None` if
    /// nobody has won, or if some other last move would not have lost at once.
    pub fn of_trap(game: &Game) -> Option<Self> {
        let player = game.position().winner()?;
        let at = game.history().len().checked_sub(2)?;
        let before = game.first_moves(at);
        let can_escape = |next| {
            let line = after(&before, next);
            let can_win = !line.status().is_over() && Board::of(line.position()).wins() != 0;
            !can_win && line.position().winner() != Some(player)
        };
        if !has_only_drops(game, at) || before.legal_moves().any(can_escape) {
            return None;
        }
        // The pattern is named by the best defence, which blocks even if the loser did not.
        let block = cells(Board::of(before.position()).blocks()).next();
        let defence = block.or(game.history()[at].cell())?;
        let line = after(&before, defence.column.into());
        let board = Board::of(line.position());
        let line = after(
            &line,
            cells(board.wins() & board.playable()).next()?.column.into(),
        );
        let (theme, threats) = ending(&line, 0)?;
        Some(Self::new(theme, player, line, at, threats))
    }

    /// Finds the reason for the move at `index` of `line`, which must be followed by best play.
    pub(crate) fn of_line(line: Game, index: usize) -> Self {
        let mover = Player::ALL[index % 2];
        let player = line.position().winner().unwrap_or(mover.opponent());
        let pattern = ending(&line, index).filter(|_| has_only_drops(&line, index));
        let pattern = pattern.and_then(|(theme, threats)| {
            let each = cells(threats).map(bit);
            let oldest = each.min_by_key(|&cell| first_appearance(&line, index, cell))?;
            let whole_at = match theme {
                // Two old threats become a double threat only when both cells can be played.
                Theme::DoubleThreat => line.history().len() - 2,
                _ => first_appearance(&line, index, threats),
            };
            let part = (
                Theme::LastingThreat,
                first_appearance(&line, index, oldest),
                oldest,
            );
            [(theme, whole_at, threats), part]
                .into_iter()
                .find(|&(_, at, _)| free_moves(&line, index + 1, at) <= FREE_MOVES_IN_SIGHT)
        });
        let (theme, at, threats) = pattern.unwrap_or((Theme::BestPlay, index + 1, 0));
        Self::new(theme, player, line, at, threats)
    }
}

/// Returns the theme and the threats by which `line` is won. The loser's moves after `index` must
/// be the best.
pub(crate) fn ending(line: &Game, index: usize) -> Option<(Theme, u128)> {
    let player = line.position().winner()?;
    let (length, cell) = (line.history().len(), line.history().last()?.cell()?);
    let (last_turn, won) = (length - 2, bit(cell));
    let board = board_at(line, last_turn);
    let open = board.blocks();
    let was_open = open & won != 0;
    // A zugzwang counts as odd-even if the threat is on the winner's own row and the loser had many
    // moves to spare.
    let has_parity = line.rules().height().is_multiple_of(2) && !line.rules().has_pops();
    let is_own_row = has_parity && Threat { player, cell }.is_odd() == (player == Player::Red);
    let spare_moves = free_moves(line, first_appearance(line, index, won), last_turn);
    Some(match was_open {
        _ if length == index + 1 => (Theme::Win, won),
        true if last_turn == index => (Theme::Block, open),
        false if last_turn == index => (Theme::UnderThreat, won),
        true => (Theme::DoubleThreat, open),
        false if open != 0 => (Theme::StackedThreats, won | won >> 1),
        false if is_own_row && spare_moves > FREE_MOVES_IN_SIGHT => (Theme::OddEven, won),
        false => (
            Theme::Zugzwang,
            board.threats(board.other) & board.playable() << 1,
        ),
    })
}

/// Returns how many moves have been played when the winner first has all of `threats`, after the
/// move at `index`. If that move itself wins, the result is `index`.
fn first_appearance(line: &Game, index: usize, threats: u128) -> usize {
    let length = line.history().len();
    let stands = |&count: &usize| {
        let held = discs_of(Player::ALL[(length + 1) % 2], line, count);
        board_at(line, count).threats(held) & threats == threats
    };
    (index + 1..length).find(stands).unwrap_or(index)
}

/// Counts the loser's moves with an index in `from..to` that are not forced blocks.
fn free_moves(line: &Game, from: usize, to: usize) -> usize {
    let by_loser = (from..to).filter(|index| index % 2 == line.history().len() % 2);
    by_loser
        .filter(|&index| board_at(line, index).blocks() == 0)
        .count()
}

/// Returns whether the move at `index` of `line` and all those after it are drops.
pub(crate) fn has_only_drops(line: &Game, index: usize) -> bool {
    let mut moves = line.history().iter().skip(index);
    moves.all(|played| matches!(played, Played::Drop(_)))
}

fn board_at(line: &Game, count: usize) -> Board {
    let empty = Board::of(Position::empty(line.rules()));
    let moves = line.history().iter().take(count);
    moves.fold(empty, |board, played| {
        board.after(played.cell().map_or(0, bit))
    })
}

fn discs_of(player: Player, line: &Game, count: usize) -> u128 {
    let board = board_at(line, count);
    match player == Player::ALL[count % 2] {
        true => board.own,
        false => board.other,
    }
}
