//! A line of text that a player can change.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::{Dialogs, on_screen_keys};
use crate::{
    input::Editing,
    screen::{Button, Control, Editor, Label, Meaning, Surface, Theme, Widget, icons},
    words::Words,
};

#[derive(Clone)]
pub struct Field {
    pub(super) name: String,
    pub(super) editor: Editor,
    control: Control,
}

impl Field {
    pub fn new(
        name: String,
        get: impl Fn(&World) -> String + Send + Sync + 'static,
        set: impl Fn(&mut World, &str) + Send + Sync + 'static,
    ) -> Self {
        let editor = Editor {
            get: Arc::new(get),
            set: Arc::new(set),
        };
        let control = Control::new(|_| {});
        Self {
            name,
            editor,
            control,
        }
    }

    pub fn on_enter(mut self, submit: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.control = Control::new(submit);
        self
    }

    /// The field, and a button for the on-screen keys that a gamepad or a bare panel needs.
    pub(super) fn widgets(self, rect: Rect, world: &World) -> Vec<Widget> {
        let (theme, side) = (world.resource::<Theme>(), rect.height());
        let keys_name = world
            .resource::<Words>()
            .with("type-on-screen", [("name", (&self.name).into())]);
        let field = self.clone();
        let keys = Button::new(keys_name, move |world| {
            let field = field.clone();
            world
                .resource_mut::<Dialogs>()
                .open(move |world| on_screen_keys::page(&field, world));
        });
        let keys = keys
            .icon(icons::KEYS)
            .at(Rect::from_corners(rect.max - side, rect.max), theme);
        vec![
            self.entry(
                Rect::from_corners(rect.min, rect.max - Vec2::X * side),
                world,
            ),
            keys,
        ]
    }

    fn entry(self, rect: Rect, world: &World) -> Widget {
        let (theme, side) = (world.resource::<Theme>(), rect.height());
        let editing = world.resource::<Editing>();
        let (inset, radius) = ((side * 0.06).round(), side * 0.14);
        let room = rect.inflate(-inset * 2.5);
        let value = (self.editor.get)(world);
        let has_caret = editing.field.as_ref() == Some(&self.name);
        let label = if value.is_empty() {
            // Also with the focus, which a page gives its first field unasked.
            let caret = if has_caret && !editing.is_drawn_by_page {
                "|"
            } else {
                ""
            };
            Label::new(format!("{caret}{}", self.name), side * 0.37, theme.soft_ink)
        } else if editing.is_drawn_by_page {
            Label::new("", side * 0.37, theme.ink)
        } else {
            let caret = if has_caret { "|" } else { "" };
            Label::new(format!("{value}{caret}"), side * 0.37, theme.ink).tail(room.width())
        };
        let surface = Surface::filled(theme.backdrop[1], radius).edged(theme.soft_ink, side / 48.0);
        let face = Widget::new(rect.inflate(-inset)).surface(surface);
        let mut meaning = Meaning::new(Role::TextInput, self.name);
        meaning.value = Some(value);
        Widget::new(rect)
            .key("field")
            .children([face.children([Widget::text(room, label)])])
            .meaning(meaning)
            .control(Control {
                editor: Some(self.editor),
                inset,
                radius,
                ..self.control
            })
    }
}
