//! Each column's exact outcome, in the hole where its disc would land.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::{Answer, Question, moves_to_end};
use c4_engine::{Cell, Column, Outcome};

use super::is_helping;
use crate::{
    game::{Activity, Board, Match},
    host::search::Search,
    settings::Settings,
    table::Layout,
    ui::{Describe, Label, Layer, Meaning, Step, UiWriter, Widget, icons},
};

pub fn plugin(app: &mut App) {
    let system = describe_outcomes.run_if(in_state(Activity::MATCH));
    app.add_systems(Describe, system.in_set(Step::Widgets));
}

fn describe_outcomes(
    (own, board, settings): (Res<Match>, Res<Board>, Res<Settings>),
    (search, layout): (Res<Search>, Res<Layout>),
    mut ui: UiWriter,
) {
    if !(settings.show_outcomes && is_helping(&own)) {
        return;
    }
    let game = own.game();
    // The outcome comes first, and the distance when it is known.
    let mut known = [None; Column::COUNT];
    for answer in search.known(&Question::Columns(game.clone())) {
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
            Some(badge(
                board.shown().landing(column)?,
                outcome,
                moves,
                &layout,
                &ui,
            ))
        });
    let badges: Vec<_> = badges.collect();
    ui.show(Layer::Overlay, badges);
}

/// `moves` is 0 where there is no distance to give.
fn badge(cell: Cell, outcome: Outcome, moves: u8, layout: &Layout, ui: &UiWriter) -> Widget {
    let (id, icon, color) = match outcome {
        Outcome::Win => ("outcome-win", icons::CHECK, ui.theme.win),
        Outcome::Draw => ("outcome-draw", icons::EQUAL, ui.theme.halo),
        Outcome::Loss => ("outcome-loss", icons::X, ui.theme.loss),
    };
    let spoken = match moves {
        0 => ui.words.get(id),
        _ => ui.words.with(
            "outcome-in",
            [
                ("outcome", ui.words.get(id).into()),
                ("moves", moves.into()),
            ],
        ),
    };
    let spoken = [
        ("column", cell.column.number().into()),
        ("outcome", spoken.into()),
    ];
    let mut style = ui.style();
    style.unit = layout.cell;
    let icon = style.icon(icon, if moves > 0 { 0.3 } else { 0.55 }, color);
    let count = Label::new(moves.to_string(), layout.cell * 0.38, color).bold();
    let count = Widget::text(count.linebreak(LineBreak::NoWrap));
    let count = count.with(|node| node.margin.top = style.units(-0.07));
    style
        .at(layout.cell_rect(cell))
        .with(|node| {
            node.flex_direction = FlexDirection::Column;
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
        .meaning(Meaning::new(
            Role::Label,
            ui.words.with("column-outcome", spoken),
        ))
        .child(icon)
        .children((moves > 0).then_some(count))
}
