//! Thousands of random inputs, after each of which everything must agree.

use accesskit::Role;
use bevy::prelude::*;
use connect_four::{
    Board, Look,
    engine::{Column, Game, Player, Rules},
};

use crate::{layout::SCREENS, table::Table};

/// Every board that undo and redo can reach, in order, with none of the game's own history.
struct Expected {
    boards: Vec<Game>,
    at: usize,
}

impl Expected {
    fn game(&self) -> &Game {
        &self.boards[self.at]
    }

    fn push(&mut self, game: Game) {
        self.boards.truncate(self.at + 1);
        self.boards.push(game);
        self.at += 1;
    }

    fn drop_in(&mut self, column: Column) {
        let mut game = self.game().clone();
        if game.play(column).is_ok() {
            self.push(game);
        }
    }

    fn open(&mut self, game: &Game) {
        if game != self.game() {
            if !self.game().discs().is_empty() {
                self.push(Game::new());
            }
            game.discs()
                .iter()
                .for_each(|disc| self.drop_in(disc.cell.column));
        }
        // Ten games are kept.
        let starts: Vec<_> = (0..self.boards.len())
            .filter(|&i| self.boards[i] == Game::new())
            .collect();
        let oldest = starts[starts.len().saturating_sub(10)];
        self.boards.drain(..oldest);
        self.at -= oldest;
    }
}

fn assert_all_agree(table: &Table, game: &Game, is_menu_open: bool) {
    assert_eq!(table.app.world().resource::<Board>().game(), game);
    let mut pieces = table.pieces();
    pieces.retain(|(piece, _)| !matches!(piece.look, Look::Ghost | Look::Leaving));
    assert_eq!(pieces.len(), game.discs().len());
    for (piece, _) in pieces {
        assert!(game.discs().contains(&piece.disc));
        let is_winning = game
            .position()
            .winning_cells()
            .any(|cell| cell == piece.disc.cell);
        assert_eq!(piece.look == Look::Lit, is_winning);
    }
    assert!(table.shows_text(&game.status().to_string()));
    let tree = table.tree();
    let of_role = |role| tree.iter().filter(move |seen| seen.role() == role);
    assert_eq!(of_role(Role::Dialog).count(), usize::from(is_menu_open));
    let focus = table
        .app
        .world()
        .resource::<bevy::input_focus::InputFocus>()
        .get();
    assert!(tree.iter().any(|seen| Some(seen.entity) == focus));
    if is_menu_open {
        return assert_eq!(of_role(Role::GridCell).count(), 0);
    }
    assert!(
        of_role(Role::Status)
            .map(|seen| seen.name())
            .eq([game.status().to_string()])
    );
    let cells = Rules::CLASSIC.cells().map(|cell| {
        let disc = game
            .position()
            .disc_at(cell)
            .as_ref()
            .map_or("empty".into(), Player::to_string);
        format!(
            "Row {}, column {}: {disc}",
            Rules::CLASSIC.row_number(cell.row),
            cell.column
        )
    });
    assert!(of_role(Role::GridCell).map(|seen| seen.name()).eq(cells));
    let open = Column::ALL.map(|column| game.clone().play(column).is_ok());
    assert!(
        of_role(Role::Button)
            .take(7)
            .map(|seen| seen.is_enabled())
            .eq(open)
    );
}

fn play_at_random(seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut table = Table::new();
    table.hurry();
    let mut expected = Expected {
        boards: vec![Game::new()],
        at: 0,
    };
    let mut is_menu_open = false;
    for _ in 0..1000 {
        let column = Column::ALL[rng.usize(..7)];
        let roll = rng.u32(..200);
        if roll < 115 && !is_menu_open {
            expected.drop_in(column);
        }
        match roll {
            _ if is_menu_open && roll < 120 => {
                table.press(&[if rng.bool() {
                    KeyCode::Escape
                } else {
                    KeyCode::KeyM
                }]);
                is_menu_open = false;
            }
            ..160 if is_menu_open => table.type_text(&format!("{column}nu")),
            ..40 => table.click_columns(&column.to_string()),
            40..70 => table.tap(table.cell(rng.u8(1..=6), column.number()).rect.center()),
            70..100 => table.type_text(&column.to_string()),
            100..115 => table.reader_clicks(&format!("Drop in column {column}")),
            115..138 => {
                table.press(&[KeyCode::KeyU]);
                expected.at = expected.at.saturating_sub(1);
            }
            138..155 => {
                table.press(&[KeyCode::KeyY]);
                expected.at = (expected.at + 1).min(expected.boards.len() - 1);
            }
            155..160 => {
                table.click("New game");
                expected.open(&Game::new());
            }
            160..172 => {
                table.press(&[KeyCode::KeyM]);
                is_menu_open = !is_menu_open;
            }
            172..180 => {
                let (width, height, ratio) = SCREENS[rng.usize(..SCREENS.len())];
                table.resize(width, height, ratio);
            }
            180..184 => {
                // The link starts in another column, or it might continue the game on the table.
                let mut game = Game::new();
                let first = expected.game().discs().first();
                _ = game
                    .play(Column::ALL[first.map_or(3, |disc| (disc.cell.column.index() + 1) % 7)]);
                (0..rng.usize(1..50)).for_each(|_| _ = game.play(Column::ALL[rng.usize(..7)]));
                table.paste(&game.to_string());
                expected.open(&game);
                is_menu_open = false;
            }
            184 => {
                table = table.restart();
                table.hurry();
                is_menu_open = false;
            }
            185..188 => {
                table.settle();
                table.hurry();
                if !is_menu_open {
                    table.assert_discs_at_rest();
                }
            }
            _ => table
                .press(&[[KeyCode::Tab, KeyCode::ArrowLeft, KeyCode::ArrowDown][rng.usize(..3)]]),
        }
        assert_all_agree(&table, expected.game(), is_menu_open);
    }
}

#[test]
fn everything_agrees_after_each_random_input() {
    (1..=3).for_each(play_at_random);
}
