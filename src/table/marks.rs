//! Draws rings around the ghost, the last move, winning discs and the cells that features mark.

use bevy::prelude::*;
use c4_engine::{Outcome, Played, Player};

use super::{
    Layout, Look, Panel, Piece, Timeline, celebration::Celebration, flight::Spot, ghost::show_ghost,
};
use crate::{
    game::Board,
    ui::{Describe, Layer, Paint, Shape, Step, UiWriter},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        describe_marks.after(show_ghost).in_set(Step::Widgets),
    );
}

/// What any feature can put on a cell, through [`Panel::marks`].
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A disc that the caption or the card refers to.
    Matters,
    /// A cell whose column a sentence names. Like any mark, it has the columns numbered.
    Named,
    /// The first cell of a row that tends to fall to this player. The whole row is shaded.
    OwnRow(Player),
    /// The cell to play in, or the disc to pop. The button of that move is highlighted too.
    Target,
    /// The cell that a move will fill or pop once the player confirms it.
    Chosen,
    Mistake,
    /// The cell where this player should have played instead.
    Better(Player),
    /// A cell that this player is about to fill, with best play.
    Coming(Player),
    /// A cell where this player would make four in a row.
    Threat(Player),
    /// A number of this player's plan.
    Number(Player, u8),
    /// The outcome for the player to move of playing in this cell, and the number of moves to the
    /// end. The number is 0 if it is not known.
    Outcome(Outcome, u8),
}

pub fn describe_marks(
    pieces: Query<(&Piece, &Spot)>,
    celebration: Option<Single<&Timeline, With<Celebration>>>,
    (board, panel, layout): (Res<Board>, Res<Panel>, Res<Layout>),
    mut ui: UiWriter,
) {
    let (style, theme) = (ui.style(), *ui.theme);
    let bands = panel.marks.iter().filter_map(|&(cell, mark)| {
        let Mark::OwnRow(player) = mark else {
            return None;
        };
        let (mut row, color) = (layout.cell_rect(cell), theme.disc(player));
        row.max.x = layout.grid.max.x;
        let band = style.at(row.inflate(-0.02 * layout.cell)).key("row");
        Some(band.surface(style.edged(color.with_alpha(0.03), color, 0.4)))
    });
    ui.show(Layer::Marks, bands);

    let is_marked = |cell| {
        let mut marks = panel.marks.iter();
        marks
            .any(|&(marked, mark)| marked == cell && !matches!(mark, Mark::Named | Mark::OwnRow(_)))
    };
    let rings = pieces.iter().filter_map(|(piece, spot)| {
        let color = theme.disc(piece.disc.player);
        let ring = Paint::shaded(Shape::Halo, [theme.halo, color.mix(&theme.halo, 0.5)]);
        let ring = match (piece.look, celebration.as_deref()) {
            _ if is_marked(piece.disc.cell) => return None,
            (Look::Latest, _) if spot.has_landed => ring,
            (Look::Ghost, _) => Paint::new(Shape::Halo, color),
            (Look::Lit, Some(timeline)) => ring
                .opacity(Celebration::strength(timeline))
                .light(1.0 - 0.8 * Celebration::wave(timeline, spot.at)),
            _ => return None,
        };
        Some((piece.disc.cell, ring))
    });
    let marks = panel.marks.iter().filter_map(|&(cell, mark)| {
        let (shape, color) = match mark {
            Mark::Matters => (Shape::Halo, theme.win),
            Mark::Target | Mark::Better(_) => (Shape::Target, theme.win),
            Mark::Chosen => (Shape::Target, theme.halo),
            Mark::Mistake => (Shape::Halo, theme.loss),
            _ => return None,
        };
        // A dark glow sets the ring off from the board.
        Some((cell, Paint::shaded(shape, [color, theme.well]).light(1.0)))
    });
    // A pop leaves no disc to ring, so a dashed ring shows where the last one was made.
    let popped = match board.shown().game.history().last() {
        Some(Played::Pop(disc)) if !board.shown().status().is_over() && !is_marked(disc.cell) => {
            Some((disc.cell, Paint::new(Shape::Target, theme.halo)))
        }
        _ => None,
    };
    let rings = rings.chain(popped).chain(marks).map(|(cell, ring)| {
        let around = layout.cell_rect(cell).inflate((layout.cell / 2.0).floor());
        style.at(around).paint(ring)
    });
    ui.show(Layer::Marks, rings);

    let faint_discs = panel.marks.iter().filter_map(|&(cell, mark)| {
        let is_number =
            |&(other, mark): &(_, Mark)| other == cell && matches!(mark, Mark::Number(..));
        let player = match mark {
            _ if panel.marks.iter().any(is_number) => return None,
            Mark::Target | Mark::Chosen => board.shown().mover(),
            Mark::Better(player) | Mark::Coming(player) => player,
            _ => return None,
        };
        Some(
            style
                .at(layout.cell_rect(cell))
                .paint(Paint::disc(player, &theme).opacity(0.25)),
        )
    });
    ui.show(Layer::InHand, faint_discs);
}
