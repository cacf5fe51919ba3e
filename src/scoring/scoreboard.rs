//! The card beside the board that shows the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::Player;

use super::{
    rematch_button,
    standings::{draws, standings, summary},
};
use crate::{
    Board,
    game::Purpose,
    names::Names,
    progress::Progress,
    screen::{Describe, Extras, Label, Layer, Meaning, Paint, Pen, Step, Surface, Widget},
    settings::Settings,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        (
            ask_for_room.in_set(Step::Extras),
            describe_scoreboard.in_set(Step::Widgets),
        ),
    );
}

fn ask_for_room(
    settings: Res<Settings>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    let is_wanted = settings.show_score || settings.face_to_face || board.room().is_some();
    // A puzzle or a lesson is no part of the match.
    extras.has_score =
        is_wanted && !matches!(board.exhibit(), Some(Purpose::Puzzle | Purpose::Lesson));
    if settings.show_score && board.exhibit().is_none() && board.room().is_none() {
        extras.offer(rematch_button(&words));
    }
}

fn describe_scoreboard(
    board: Res<Board>,
    names: Res<Names>,
    progress: Res<Progress>,
    mut pen: Pen,
) {
    let Some(card) = pen.layout.score else {
        return pen.show(Layer::Score, Vec::new());
    };
    if !(board.is_changed() || names.is_changed() || progress.is_changed() || pen.is_changed()) {
        return;
    }
    let (theme, height) = (&pen.theme, card.height());
    let [red, yellow] = standings(&board, &names, &progress, &pen.words);
    let draws = (pen.words.get("draws"), draws(&board));
    // Each entry's name, tally and colour, and the share of the card's width that it spans.
    let entries = [
        (red, Some(Player::Red), [0.02, 0.38]),
        (draws, None, [0.38, 0.62]),
        (yellow, Some(Player::Yellow), [0.62, 0.98]),
    ];
    let parts = entries
        .into_iter()
        .flat_map(|((name, tally), player, span)| {
            let [left, right] = span.map(|share| card.min.x + card.width() * share);
            let [top, split, bottom] = [0.04, 0.42, 0.98].map(|share| card.min.y + height * share);
            let name = Label::new(name, height * 0.28, theme.soft_ink).shortened(right - left);
            let tally = Label::new(tally.to_string(), height * 0.42, theme.ink).bold();
            let tally_room = Rect::new(left, split, right, bottom);
            let discs = player.map(|player| Paint::disc(player, theme));
            [
                Widget::text(Rect::new(left, top, right, split), name),
                Widget::text_after(tally_room, discs.as_slice(), height * 0.4, tally),
            ]
        });
    let scoreboard = Widget::new(card)
        .surface(Surface::filled(theme.panel, height * 0.22).edged(theme.edge, height / 48.0))
        .meaning(Meaning::new(
            Role::Label,
            summary(&board, &names, &progress, &pen.words),
        ))
        .children(parts);
    pen.show_both_sides(Layer::Score, vec![scoreboard]);
}
