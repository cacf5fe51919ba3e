//! Each column's exact outcome, in the hole where its disc would land.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::{Answer, Question, moves_to_end};
use c4_engine::{Cell, Column, Outcome};

use super::is_helping;
use crate::{
    Board,
    screen::{Describe, Label, Layer, Meaning, Paint, Pen, Shape, Step, Widget, icons},
    settings::Settings,
    thinking::Thinking,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_outcomes.in_set(Step::Widgets));
}

fn describe_outcomes(
    board: Res<Board>,
    settings: Res<Settings>,
    thinking: Res<Thinking>,
    mut pen: Pen,
) {
    if !(settings.show_outcomes && is_helping(&board)) {
        return pen.show(Layer::Outcomes, Vec::new());
    }
    let game = board.game();
    // The outcome comes first, and the distance when it is known.
    let mut known = [None; Column::COUNT];
    for answer in thinking.known(&Question::Columns(game.clone())) {
        match answer {
            Answer::Outcomes(outcomes) => known = outcomes.map(|outcome| Some((outcome?, 0))),
            Answer::Scores(scores) => {
                known = scores.map(|score| Some((score?.outcome(), moves_to_end(game, score?))))
            }
            _ => {}
        }
    }
    let badges = Column::ALL
        .into_iter()
        .zip(known)
        .filter_map(|(column, known)| {
            let (outcome, moves) = known?;
            Some(badge(board.landing(column)?, outcome, moves, &pen))
        });
    let badges = badges.collect();
    pen.show(Layer::Outcomes, badges);
}

/// `moves` is 0 where there is no distance to give.
fn badge(cell: Cell, outcome: Outcome, moves: u8, pen: &Pen) -> Widget {
    let (id, icon, color) = match outcome {
        Outcome::Win => ("outcome-win", icons::TICK, pen.theme.win),
        Outcome::Draw => ("outcome-draw", icons::EQUALS, pen.theme.halo),
        Outcome::Loss => ("outcome-loss", icons::CLOSE, pen.theme.loss),
    };
    let (hole, side) = (pen.layout.cell_rect(cell), pen.layout.cell);
    let line = |down: f32| {
        Rect::from_center_size(
            hole.center() + Vec2::Y * side * down,
            side * Vec2::new(0.74, 0.34),
        )
    };
    let (word, in_full) = (pen.words.get(id), pen.words.get(&format!("{id}-spoken")));
    let (count, spoken) = match moves {
        0 => (String::new(), in_full),
        _ => (
            moves.to_string(),
            pen.words.with(
                "outcome-in",
                [("outcome", in_full.into()), ("moves", moves.into())],
            ),
        ),
    };
    let spoken = [
        ("column", cell.column.number().into()),
        ("outcome", spoken.into()),
    ];
    let shape = [Paint::new(Shape::Icon(icon), color)];
    Widget::new(hole)
        .meaning(Meaning::new(
            Role::Label,
            pen.words.with("column-outcome", spoken),
        ))
        .children([
            Widget::text(line(-0.13), Label::new(word, side * 0.22, color).bold()),
            Widget::text_after(
                line(0.15),
                &shape,
                side * 0.25,
                Label::new(count, side * 0.22, color).bold(),
            ),
        ])
}
