//! A line of text that a player can change.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::{Row, Sheets, on_screen_keys};
use crate::{
    settings::{Policy, Settings, rows},
    ui::{Button, Control, Editor, Meaning, Style, Widget, Words, icons, input::Editing, size},
};

#[derive(Clone)]
pub struct Field {
    pub(super) name: String,
    pub(super) editor: Editor,
    control: Control,
}

impl Field {
    /// The most characters that a field for a link accepts. Pasting outside a field has no such
    /// limit.
    pub const LONGEST_LINK: usize = 2000;

    pub fn new(
        name: String,
        longest: usize,
        get: impl Fn(&World) -> String + Send + Sync + 'static,
        set: impl Fn(&mut World, &str) + Send + Sync + 'static,
    ) -> Self {
        let editor = Editor {
            get: Arc::new(get),
            set: Arc::new(set),
            longest,
        };
        let control = Control::inert();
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

    /// Builds the field, with a button that opens the on-screen keyboard for players who have only
    /// a gamepad or a touch panel.
    pub(super) fn widget(self, style: &Style, world: &World) -> Widget {
        let words = world.resource::<Words>();
        let name = words.with("type-on-screen", [("name", (&self.name).into())]);
        let field = self.clone();
        let keys = Button::named("keys", name, move |world| {
            let field = field.clone();
            let page = move |world: &World| on_screen_keys::page(&field, world);
            world.resource_mut::<Sheets>().open("keys", page);
        });
        let keys = may_lack_keyboard(world).then(|| keys.icon(icons::KEYBOARD).widget(style));
        let has_focus = world.resource::<Editing>().field.as_ref() == Some(&self.name);
        let limit = self.limit_note(world).filter(|_| has_focus);
        let line = Widget::default()
            .child(self.entry(style, world))
            .children(keys);
        let limit = limit.map(|note| Row::Note(note).widget(0.0, style, world));
        Widget::column().key("field").child(line).children(limit)
    }

    /// Returns a note that gives the field's length limit, if the last edit did not fit.
    pub(super) fn limit_note(&self, world: &World) -> Option<String> {
        let (words, limit) = (world.resource::<Words>(), self.editor.longest);
        let was_cut = world.resource::<Editing>().was_cut;
        was_cut.then(|| words.with("field-limit", [("limit", limit.into())]))
    }

    fn entry(self, style: &Style, world: &World) -> Widget {
        let (editing, theme) = (world.resource::<Editing>(), style.theme);
        let value = (self.editor.get)(world);
        let has_caret = editing.field.as_ref() == Some(&self.name) && !editing.is_drawn_by_page;
        let (before, after, color) = match &*value {
            "" => ("", &*self.name, theme.soft_ink),
            _ if editing.is_drawn_by_page => ("", "", theme.ink),
            _ if has_caret => {
                let (before, after) = value.split_at(editing.caret_in(&value));
                (before, after, theme.ink)
            }
            _ => ("", &*value, theme.ink),
        };
        // Text that is too long is clipped at its outer ends, so that the caret stays in view.
        let part = |text: &str, shrink, kept_end| {
            // Spaces become no-break spaces, because a plain space at the end of a line has no
            // width.
            let label = style
                .label(text.replace(' ', "\u{a0}"), size::BODY)
                .color(color);
            let text = Widget::text(label.linebreak(LineBreak::NoWrap));
            Widget::new(Node {
                overflow: Overflow::clip_x(),
                min_width: Val::ZERO,
                flex_shrink: shrink,
                justify_content: kept_end,
                ..default()
            })
            .child(text.with(|node| node.flex_shrink = 0.0))
        };
        let caret = Widget::new(style.square(0.5))
            .with(|node| node.width = style.units(0.04))
            .key("caret")
            .surface(style.filled(theme.ink, 0.0));
        let face = Widget::row()
            .with(|node| {
                (node.flex_grow, node.min_width) = (1.0, Val::ZERO);
                node.padding = style.padding(0.14, 0.1);
            })
            .surface(style.edged(theme.backdrop[1], theme.soft_ink, 0.14))
            .child(part(before, 1.0, JustifyContent::FlexEnd))
            .children(has_caret.then_some(caret))
            .child(part(after, 4.0, JustifyContent::FlexStart));
        let mut meaning = Meaning::new(Role::TextInput, self.name);
        meaning.value = Some(value);
        let node = Node {
            flex_grow: 1.0,
            flex_basis: Val::ZERO,
            min_width: Val::ZERO,
            // A web page sizes the typed text at 40% of this height.
            min_height: style.units(style.text_size(size::BODY) / 0.4),
            padding: style.padding(0.06, 0.06),
            ..default()
        };
        let editor = Some(self.editor);
        Widget::new(node)
            .meaning(meaning)
            .control(Control {
                editor,
                ..self.control
            })
            .child(face)
    }
}

/// Returns whether the player may have no other way to type. A browser brings its own keyboard, but
/// a shop's table may not have one, and a gamepad or one switch cannot use it.
fn may_lack_keyboard(world: &World) -> bool {
    let gamepads = world.try_query::<&Gamepad>();
    !world.resource::<Editing>().is_drawn_by_page
        || world.resource::<Policy>().is_public
        || world.resource::<Settings>().get(rows::SCANNING)
        || gamepads.is_some_and(|mut gamepads| gamepads.iter(world).next().is_some())
}
