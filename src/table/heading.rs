//! The title, or a caption in its place, and the status.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use crate::{
    Board,
    announce::Announce,
    game::Purpose,
    screen::{Describe, Extras, Label, Layer, Meaning, Paint, Pen, Step, Surface, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_heading.in_set(Step::Widgets));
}

fn describe_heading(
    board: Res<Board>,
    mut extras: ResMut<Extras>,
    mut shown: Local<(Option<String>, String)>,
    mut pen: Pen,
    mut commands: Commands,
) {
    let caption = extras.caption.take();
    let name = extras
        .title
        .clone()
        .unwrap_or_else(|| pen.words.get("title"));
    if caption != shown.0 {
        if let Some(news) = caption
            .clone()
            .filter(|_| board.exhibit() != Some(Purpose::Invitation))
        {
            commands.trigger(Announce(news));
        }
    } else if !(name != shown.1 || board.is_changed() || pen.is_changed()) {
        return;
    }
    let (layout, theme) = (&pen.layout, &pen.theme);
    let title = match layout.title.filter(|_| caption.is_none()) {
        Some(rect) => Widget::text(
            rect,
            Label::new(&name, layout.unit * 0.72, theme.ink).bold(),
        ),
        None => Widget::unseen(),
    };
    let title = title.meaning(Meaning::new(Role::Heading, &name));
    // Face to face there may be no title, and it covers the score instead.
    let card = caption
        .as_ref()
        .zip(layout.title.or(layout.score))
        .map(|(text, rect)| {
            let label = Label::new(text, layout.unit * 0.38, theme.ink_on_accent).bold();
            let room =
                Rect::from_center_size(rect.center(), rect.size() - Vec2::X * layout.unit * 0.3);
            Widget::new(rect)
                .surface(Surface::filled(theme.accent, layout.unit * 0.26))
                .meaning(Meaning::new(Role::Label, text))
                .children([Widget::text(room, label)])
        });
    let status = status(board.status(), &pen);
    pen.show_both_sides(Layer::Heading, vec![title, status]);
    pen.show_both_sides(Layer::Caption, card.into_iter().collect());
    *shown = (caption, name);
}

/// The words, after the disc of the player whom they are about.
fn status(status: Status, pen: &Pen) -> Widget {
    let players = match status {
        Status::Turn(player) | Status::Won(player) => vec![player],
        Status::Draw => Player::ALL.into(),
    };
    let discs: Vec<_> = players
        .into_iter()
        .map(|player| Paint::disc(player, &pen.theme))
        .collect();
    let side = pen.layout.unit * 0.66;
    let text = pen.words.status(status);
    let label = if status.is_over() {
        Label::new(&text, side * 0.88, pen.theme.ink).bold()
    } else {
        Label::new(&text, side * 0.74, pen.theme.ink)
    };
    Widget::text_after(pen.layout.status, &discs, side, label)
        .meaning(Meaning::new(Role::Status, text))
}
