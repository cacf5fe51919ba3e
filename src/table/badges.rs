//! The marks that are written on the board: outcomes, threats, and a mistake's sign.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::{Answer, Threat, moves_to_end};
use c4_engine::{Cell, Column, Game, Outcome, Player};

use super::{Layout, Mark, Panel};
use crate::{
    game::Board,
    ui::{Describe, Label, Layer, Meaning, Paint, Step, Style, UiWriter, Widget, Words, icons},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_badges.in_set(Step::Widgets));
}

/// Returns a mark with each column's outcome, on the cell where its disc would land. The search
/// sends the outcomes first, and the marks gain the number of moves once that is known.
pub fn outcome_marks(game: &Game, answers: &[Answer]) -> Vec<(Cell, Mark)> {
    let mut known = [None; Column::COUNT];
    for answer in answers {
        match answer {
            Answer::Outcomes(all) => known = all.map(|outcome| Some(Mark::Outcome(outcome?, 0))),
            Answer::Scores(all) => {
                known = all
                    .map(|score| Some(Mark::Outcome(score?.outcome(), moves_to_end(game, score?))))
            }
            _ => {}
        }
    }
    let landing = |column| game.check(game.position().to_move(), column).ok();
    let marks = Column::ALL.into_iter().zip(known);
    marks
        .filter_map(|(column, mark)| Some((landing(column)?, mark?)))
        .collect()
}

/// Builds a round sign with one character, which is `side` units wide.
fn sign(label: Label, middle: Vec2, side: f32, fill: Color, style: &Style) -> Widget {
    let place = Rect::from_center_size(middle, Vec2::splat(style.unit * side));
    style
        .at(place)
        .with(|node| node.align_items = AlignItems::Center)
        .surface(style.filled(fill, 0.3))
        .child(Widget::text(label.bold().centered()).grown())
}

fn describe_badges(board: Res<Board>, panel: Res<Panel>, layout: Res<Layout>, mut ui: UiWriter) {
    let style = Style {
        unit: layout.cell,
        ..ui.style()
    };
    let badge = |cell| {
        let marks = || {
            panel
                .marks
                .iter()
                .filter(move |&&(marked, _)| marked == cell)
                .map(|&(_, mark)| mark)
        };
        let owners: Vec<_> = Player::ALL
            .into_iter()
            .filter(|&player| marks().any(|mark| mark == Mark::Threat(player)))
            .collect();
        let (spoken, parts) = marks()
            .find_map(|mark| match mark {
                Mark::Outcome(outcome, moves) => {
                    Some(outcome_badge(cell, outcome, moves, &style, &ui.words))
                }
                _ => None,
            })
            .or_else(|| {
                let is_free = !marks().any(|mark| matches!(mark, Mark::Target | Mark::Chosen));
                (is_free && !owners.is_empty())
                    .then(|| threat_badge(cell, &owners, &style, &ui.words))
            })
            .or_else(|| {
                // A hint speaks of the ringed discs, so a screen reader is told which they are.
                marks().find(|&mark| mark == Mark::Matters)?;
                let place = ui.words.cell(cell, board.shown().disc_at(cell));
                let spoken = ui.words.with("ringed-cell", [("cell", place.into())]);
                Some((spoken, Vec::new()))
            })?;
        let hole = style.at(layout.cell_rect(cell)).with(|node| {
            node.flex_direction = FlexDirection::Column;
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        });
        Some(
            hole.meaning(Meaning::new(Role::Label, spoken))
                .children(parts),
        )
    };
    let mut cells: Vec<_> = panel.marks.iter().map(|&(cell, _)| cell).collect();
    cells.sort_by_key(|cell| (cell.column, cell.row));
    cells.dedup();
    let badges: Vec<_> = cells.into_iter().filter_map(badge).collect();
    ui.show(Layer::Overlay, badges);

    // A mistake also gets a "?" sign, because its ring differs from other rings only in colour.
    let mistakes = panel
        .marks
        .iter()
        .filter(|(_, mark)| *mark == Mark::Mistake);
    let signs = mistakes.map(|&(cell, _)| {
        let corner = layout.cell_rect(cell).center() + Vec2::new(0.3, -0.3) * layout.cell;
        let label = Label::new("?", layout.cell * 0.3, style.theme.well);
        sign(label, corner, 0.42, style.theme.loss, &style)
    });
    ui.show(Layer::Overlay, signs);
}

fn number(value: impl ToString, size: f32, color: Color, style: &Style) -> Widget {
    let label = Label::new(value.to_string(), style.unit * size, color).bold();
    Widget::text(label.linebreak(LineBreak::NoWrap))
        .with(|node| node.margin.top = style.units(-0.05))
}

/// Returns the spoken text and the widgets for a column's outcome. `moves` is the number of moves
/// to the end, or 0 to show no number.
fn outcome_badge(
    cell: Cell,
    outcome: Outcome,
    moves: u8,
    style: &Style,
    words: &Words,
) -> (String, Vec<Widget>) {
    let (id, icon, color) = match outcome {
        Outcome::Win => ("outcome-win", icons::CHECK, style.theme.win),
        Outcome::Draw => ("outcome-draw", icons::EQUAL, style.theme.halo),
        Outcome::Loss => ("outcome-loss", icons::X, style.theme.loss),
    };
    let (outcome, parts) = match moves {
        0 => (words.get(id), vec![style.icon(icon, 0.55, color)]),
        _ => (
            words.with(
                "outcome-in",
                [("outcome", words.get(id).into()), ("moves", moves.into())],
            ),
            vec![
                style.icon(icon, 0.3, color),
                number(moves, 0.38, color, style),
            ],
        ),
    };
    let spoken = [
        ("column", cell.column.number().into()),
        ("outcome", outcome.into()),
    ];
    (words.with("column-outcome", spoken), parts)
}

/// Returns the spoken text and the widgets for a threat: a small disc for each player who would win
/// in the cell.
fn threat_badge(
    cell: Cell,
    owners: &[Player],
    style: &Style,
    words: &Words,
) -> (String, Vec<Widget>) {
    let is_odd = Threat {
        player: Player::Red,
        cell,
    }
    .is_odd();
    let spoken = owners.iter().map(|&player| {
        let about = [
            ("cell", words.cell(cell, None).into()),
            ("disc", words.colour(player).into()),
        ];
        words.with(if is_odd { "odd-threat" } else { "even-threat" }, about)
    });
    let discs = owners
        .iter()
        .map(|&player| Widget::new(style.square(0.36)).paint(Paint::disc(player, &style.theme)));
    (
        spoken.collect::<Vec<_>>().join(". "),
        vec![Widget::row().children(discs)],
    )
}
