//! The marks that are written on the board: outcomes, threats, a plan's numbers and a mistake's sign.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::{Answer, Threat};
use c4_engine::{Cell, Game, Move, Outcome, Player, Rules};

use super::{Layout, Mark, Panel};
use crate::{
    game::Board,
    ui::{Describe, Label, Layer, Meaning, Paint, Step, Style, UiWriter, Widget, Words, icons},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_badges.in_set(Step::Widgets));
}

/// Returns a mark with each move's proved outcome, on the cell that it fills or pops. The search
/// sends the outcomes first, and the marks gain the number of moves once that is known.
pub fn outcome_marks(game: &Game, answers: &[Answer]) -> Vec<(Cell, Mark)> {
    let mark = |next: Move, outcome: Option<Outcome>, moves| {
        let cell = game.check(game.position().to_move(), next).ok()?.cell()?;
        Some((cell, Mark::Outcome(outcome?, moves)))
    };
    let latest = answers.iter().rev().find_map(|answer| match answer {
        Answer::Outcomes(all) => Some(
            all.iter()
                .filter_map(|&(next, it)| mark(next, Some(it), 0))
                .collect(),
        ),
        Answer::Scores(all) => Some(
            all.iter()
                .filter_map(|&(next, it)| mark(next, it.outcome(), it.moves_to_end()))
                .collect(),
        ),
        _ => None,
    });
    latest.unwrap_or_default()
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
                    let next = match board.shown().disc_at(cell) {
                        Some(_) => Move::Pop(cell.column),
                        None => Move::Drop(cell.column),
                    };
                    Some(outcome_badge(next, outcome, moves, &style, &ui.words))
                }
                Mark::Number(player, value) => {
                    let place = ui.words.cell(cell, None, layout.rules);
                    let spoken = ui.words.with(
                        "numbered-cell",
                        [("cell", place.into()), ("number", value.into())],
                    );
                    // A number that cannot be played yet is smaller and fainter.
                    let below = layout.rules.offset(cell, 1, 0);
                    let is_open = below.is_none_or(|below| board.shown().disc_at(below).is_some());
                    let (size, faded) = if is_open { (0.52, 0.0) } else { (0.38, 0.22) };
                    let ink = style
                        .theme
                        .disc(player)
                        .mix(&style.theme.halo, 0.25)
                        .mix(&style.theme.well, faded);
                    Some((spoken, vec![number(value, size, ink, &style)]))
                }
                _ => None,
            })
            .or_else(|| {
                let is_free = !marks().any(|mark| matches!(mark, Mark::Target | Mark::Chosen));
                (is_free && !owners.is_empty())
                    .then(|| threat_badge(cell, &owners, layout.rules, &style, &ui.words))
            })
            .or_else(|| {
                // A hint speaks of the ringed discs, so a screen reader is told which they are.
                marks().find(|&mark| mark == Mark::Matters)?;
                let place = ui
                    .words
                    .cell(cell, board.shown().disc_at(cell), layout.rules);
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

/// Returns the spoken text and the widgets for a move's outcome. `moves` is the number of moves
/// to the end, or 0 to show no number.
fn outcome_badge(
    next: Move,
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
    let Move::Drop(column) = next else {
        // A pop's badge lies on a disc, so it needs the dark ground that a hole gives the others.
        let ground = Widget::column()
            .with(|node| {
                (node.width, node.height) = (style.units(0.68), style.units(0.68));
                (node.align_items, node.justify_content) =
                    (AlignItems::Center, JustifyContent::Center);
            })
            .surface(style.filled(style.theme.well, 0.34));
        let spoken = format!("{}: {outcome}", words.command(next));
        return (spoken, vec![ground.children(parts)]);
    };
    let spoken = [
        ("column", column.number().into()),
        ("outcome", outcome.into()),
    ];
    (words.with("column-outcome", spoken), parts)
}

/// Returns the spoken text and the widgets for a threat: a small disc for each player who would win
/// in the cell.
fn threat_badge(
    cell: Cell,
    owners: &[Player],
    rules: Rules,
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
            ("cell", words.cell(cell, None, rules).into()),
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
