//! Text fields, and pasting. On the web the page's own fields do the typing.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    window::{Ime, PrimaryWindow},
};

use super::{Input, Inputs, Keystroke, focus::focused, settle_focus};
use crate::{
    Platform,
    screen::{Describe, Editor, Step, Widget},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Editing>()
        .add_message::<Ime>()
        .add_systems(
            Describe,
            note_focused_field
                .after(settle_focus)
                .in_set(Step::Highlights),
        );
}

#[derive(Resource, Default)]
pub struct Editing {
    /// The name of the field that has the focus.
    pub field: Option<String>,
    pub is_drawn_by_page: bool,
}

/// Text was pasted outside any field.
#[derive(Event)]
pub struct Pasted(pub String);

fn focused_editor(world: &World) -> Option<Editor> {
    focused(world)?.editor.clone()
}

/// Whether a field took the key, which then means nothing else.
pub fn takes(world: &mut World, stroke: &Keystroke) -> bool {
    let Some(editor) = focused_editor(world).filter(|_| !stroke.command) else {
        return false;
    };
    match &stroke.text {
        _ if stroke.key == Some(KeyCode::Backspace) => editor.edit(world, |text| _ = text.pop()),
        Some(typed) => editor.edit(world, |text| text.push_str(typed)),
        None => return false,
    }
    true
}

pub fn paste(world: &mut World) {
    if let Some(text) = world.resource::<Platform>().paste() {
        insert(world, text);
    }
}

/// Into the focused field, if there is one.
pub fn insert(world: &mut World, added: String) {
    match focused_editor(world) {
        Some(editor) => editor.edit(world, |text| text.push_str(added.trim())),
        None => world.trigger(Pasted(added)),
    }
}

pub fn gather(mut composed: MessageReader<Ime>, editing: Res<Editing>, mut inputs: ResMut<Inputs>) {
    for event in composed.read() {
        if let (Ime::Commit { value, .. }, Some(_)) = (event, &editing.field) {
            inputs.0.push(Input::Text(value.clone()));
        }
    }
}

fn note_focused_field(
    focus: Res<InputFocus>,
    widgets: Query<&Widget>,
    window: Option<Single<&mut Window, With<PrimaryWindow>>>,
    mut editing: ResMut<Editing>,
) {
    let widget = focus.get().and_then(|entity| widgets.get(entity).ok());
    let meaning = widget
        .and_then(|widget| widget.meaning.as_ref())
        .filter(|m| m.value.is_some());
    let field = meaning.map(|meaning| meaning.name.clone());
    if let Some(mut window) = window.filter(|_| field != editing.field && !editing.is_drawn_by_page)
    {
        window.ime_enabled = field.is_some();
    }
    editing.field = field;
}
