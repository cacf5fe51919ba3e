//! A message over the top of the board that does not stop play. The next move clears it.

use accesskit::Role;
use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    game::{ClearTable, GameEvent},
    screen::{
        Button, Describe, Label, Layer, Meaning, Pen, Step, Surface, Widget, icons,
        typeface::LettersMissing,
    },
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(clear_on_move)
        .add_observer(explain_missing_letters)
        .add_observer(|_: On<ClearTable>, mut notices: ResMut<Notices>| notices.shown.clear())
        .add_systems(Describe, describe_notices.in_set(Step::Widgets));
}

/// No more fit on the owner's page.
const MOST_FOR_OWNER: usize = 3;

/// Put into words when drawn: the first may come before the language is known.
type Notice = Box<dyn Fn(&Words) -> String + Send + Sync>;

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// `None` where whoever plays is also the owner.
    for_owner: Option<Vec<Notice>>,
}

impl Notices {
    pub fn show(&mut self, notice: impl Fn(&Words) -> String + Send + Sync + 'static) {
        self.shown.push(Box::new(notice));
    }

    /// A fault that names a file, and that a shop's guest could do nothing about.
    pub fn report(&mut self, fault: impl Fn(&Words) -> String + Send + Sync + 'static) {
        match &mut self.for_owner {
            Some(faults) if faults.len() < MOST_FOR_OWNER => faults.push(Box::new(fault)),
            Some(_) => {}
            None => self.show(fault),
        }
    }

    pub fn keep_faults_for_owner(&mut self) {
        self.for_owner = Some(Vec::new());
    }

    pub fn faults(&self, words: &Words) -> impl Iterator<Item = String> {
        self.for_owner
            .iter()
            .flatten()
            .map(move |fault| fault(words))
    }
}

fn clear_on_move(event: On<GameEvent>, mut notices: ResMut<Notices>) {
    if matches!(*event, GameEvent::Dropped(_)) {
        notices.shown.clear();
    }
}

fn explain_missing_letters(
    _: On<LettersMissing>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if notices.shown.is_empty() {
        notices.show(|words| words.get("letters-missing"));
    }
}

fn describe_notices(notices: Res<Notices>, mut pen: Pen) {
    if notices.shown.is_empty() {
        return pen.show(Layer::Notice, Vec::new());
    }
    let sentences: Vec<_> = notices
        .shown
        .iter()
        .map(|notice| notice(&pen.words))
        .collect();
    let text = sentences.join(" ");
    let (unit, theme) = (pen.layout.unit, &pen.theme);
    let area = pen.layout.grid.inflate(-unit * 0.1);
    let label = Label::new(&text, unit * 0.32, theme.ink);
    let width = area.width() - unit * 1.3;
    let height = (label.height(width) + unit * 0.4).clamp(unit, area.height().max(unit));
    let card = Rect::from_corners(area.min, Vec2::new(area.max.x, area.min.y + height));
    let middle = Vec2::new(card.min.x + unit * 0.25 + width / 2.0, card.center().y);
    let corner = Vec2::new(card.max.x - unit, card.min.y);
    let close = Button::new(pen.words.get("close"), |world| {
        world.resource_mut::<Notices>().shown.clear()
    });
    let widgets = vec![
        Widget::new(card)
            .surface(Surface::filled(theme.panel, unit * 0.25).edged(theme.ink, unit / 32.0)),
        Widget::text(
            Rect::from_center_size(middle, Vec2::new(width, height)),
            label,
        )
        .key(&text)
        .meaning(Meaning::new(Role::Alert, &text)),
        close
            .icon(icons::CLOSE)
            .at(Rect::from_corners(corner, corner + unit), theme),
    ];
    pen.show(Layer::Notice, widgets);
}
