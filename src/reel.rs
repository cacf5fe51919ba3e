//! Games that play themselves, and the hand that is seen to play them.

use bevy::prelude::*;
use c4_engine::{Cell, Game, Row};

use crate::{
    game::first_moves,
    screen::{Layout, Paint, Shape, Widget, icons},
    settings::Motion,
};

const MOVE_SECONDS: f32 = 0.75;
/// How many moves' time a game's end stays in view.
const PAUSE_MOVES: usize = 3;

pub struct Reel {
    /// The board at each beat.
    beats: Vec<Game>,
    pub seconds: f32,
}

impl Reel {
    /// Each game, and how many of its moves are already on the board when it begins.
    pub fn new(scenes: impl IntoIterator<Item = (Game, usize)>) -> Self {
        let beats = scenes.into_iter().flat_map(|(game, given)| {
            (given..game.discs().len() + PAUSE_MOVES).map(move |count| first_moves(&game, count))
        });
        Self {
            beats: beats.collect(),
            seconds: 0.0,
        }
    }

    /// `None` once it has run out.
    pub fn board(&self) -> Option<&Game> {
        self.beats.get(self.beat())
    }

    fn beat(&self) -> usize {
        (self.seconds / MOVE_SECONDS) as usize
    }

    /// On its way to the next move, if there is one.
    pub fn hand(&self, motion: Motion, layout: &Layout) -> Option<Vec<Widget>> {
        let (now, next) = (self.board()?, self.beats.get(self.beat() + 1)?);
        let coming = next
            .discs()
            .get(now.discs().len())
            .filter(|_| !now.status().is_over())?;
        let above = |cell: Cell| {
            layout
                .cell_rect(Cell {
                    row: Row::ALL[0],
                    ..cell
                })
                .center()
        };
        let from = above(now.discs().last().unwrap_or(coming).cell);
        let beat = if motion == Motion::Full {
            (self.seconds / MOVE_SECONDS).fract()
        } else {
            0.7
        };
        let glide = EaseFunction::SmoothStep.sample_clamped((beat - 0.15) / 0.5);
        let press = EaseFunction::SmoothStep.sample_clamped((beat - 0.75) / 0.2);
        let size = layout.cell * (1.25 - 0.2 * press);
        let middle = from.lerp(above(coming.cell), glide) + size * Vec2::new(0.08, 0.3);
        let square = Rect::from_center_size(middle, Vec2::splat(size.round()));
        let shadow = Rect::from_center_size(middle + size * 0.035, square.size());
        Some(vec![
            Widget::painted(
                shadow,
                Paint::new(Shape::Icon(icons::HAND), Color::BLACK).opacity(0.7),
            ),
            Widget::painted(square, Paint::new(Shape::Icon(icons::HAND), Color::WHITE)),
        ])
    }
}
