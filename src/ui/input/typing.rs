//! Text fields and the clipboard. On the web, the web page's own input elements handle typing.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    window::{Ime, PrimaryWindow},
};

use unicode_segmentation::UnicodeSegmentation;

use super::{Input, Inputs, Keystroke, LastPress, focus::focused, settle_focus};
use crate::{
    host::Platform,
    ui::{Describe, Editor, Step, Widget, Words},
};

/// The longest grapheme cluster that a field accepts. Every emoji is shorter, and a letter under
/// thousands of accents would take seconds to draw.
const MOST_BYTES_IN_CHARACTER: usize = 64;

pub fn plugin(app: &mut App) {
    app.init_resource::<Editing>()
        .init_resource::<Submitted>()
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
    /// How many characters follow the caret.
    after_caret: usize,
    /// Whether the last edit was cut short to fit its field.
    pub was_cut: bool,
}

/// The text that Enter has taken out of a field in this frame. A web page's own field holds that
/// text until the frame ends, and so reports it again before whatever is typed next.
#[derive(Resource, Default)]
pub struct Submitted(pub String);

impl Editor {
    pub fn edit(&self, world: &mut World, change: impl FnOnce(&mut String)) {
        let mut text = (self.get)(world);
        change(&mut text);
        self.replace(world, &text);
    }

    /// Sets the field's text. If the text is too long, the newly typed part is cut and the old text
    /// is kept.
    pub fn replace(&self, world: &mut World, text: &str) {
        let (old, text) = ((self.get)(world), text.trim_start_matches(char::is_control));
        let [old, new] = [&*old, text].map(|text| text.graphemes(true).collect::<Vec<_>>());
        let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let ends = old[same_start..]
            .iter()
            .rev()
            .zip(new[same_start..].iter().rev());
        let same_end = ends.take_while(|(a, b)| a == b).count();
        let (start, end) = new.split_at(new.len() - same_end);
        let start = start.iter().take(self.longest.saturating_sub(same_end));
        let start = start.take_while(|character| character.len() <= MOST_BYTES_IN_CHARACTER);
        let fitting: String = start.chain(end).copied().collect();
        (self.set)(world, &fitting);
        world.resource_mut::<Editing>().was_cut = fitting.len() < text.len();
    }
}

impl Editing {
    /// Returns the caret's byte offset in the focused field's text.
    pub fn caret_in(&self, text: &str) -> usize {
        let following = text.grapheme_indices(true).rev().take(self.after_caret);
        following.last().map_or(text.len(), |(start, _)| start)
    }
}

/// Text was pasted outside any field.
#[derive(Event)]
pub struct Pasted(pub String);

fn focused_editor(world: &World) -> Option<Editor> {
    focused(world)?.editor.clone()
}

/// Applies a keystroke to the focused text field. Returns whether the field used the key, which
/// must then do nothing else.
pub fn takes(world: &mut World, stroke: &Keystroke) -> bool {
    let Some(editor) = focused_editor(world).filter(|_| !stroke.command) else {
        return false;
    };
    let text = (editor.get)(world);
    let (before, after) = text.split_at(world.resource::<Editing>().caret_in(&text));
    let previous = before.graphemes(true).next_back().unwrap_or_default();
    let next = after.graphemes(true).next().unwrap_or_default();
    let (start, end) = (
        &before[..before.len() - previous.len()],
        &after[next.len()..],
    );
    // At either end of the text, an arrow moves the focus as usual.
    let (before, after) = match (stroke.key, &stroke.text) {
        (Some(KeyCode::Backspace), _) => (start.into(), after.into()),
        (Some(KeyCode::Delete), _) => (before.into(), end.into()),
        (Some(KeyCode::ArrowLeft), _) if !before.is_empty() => {
            (start.into(), [previous, after].concat())
        }
        (Some(KeyCode::ArrowRight), _) if !after.is_empty() => {
            ([before, next].concat(), end.into())
        }
        (Some(KeyCode::Home), _) => (String::new(), text.clone()),
        (Some(KeyCode::End), _) => (text.clone(), String::new()),
        (_, Some(typed)) => ([before, typed].concat(), after.into()),
        (_, None) => return false,
    };
    world.resource_mut::<Editing>().after_caret = after.graphemes(true).count();
    let edited = before + &after;
    if edited != text {
        world.resource_mut::<LastPress>().forget_key();
        editor.replace(world, &edited);
    }
    true
}

/// Puts a link on the clipboard, and returns a message that tells the player whether that worked.
pub fn copy(world: &World, link: &str) -> String {
    let words = world.resource::<Words>();
    if world.resource::<Platform>().copy(link) {
        words.get("copied")
    } else {
        words.with("not-copied", [("link", link.into())])
    }
}

pub fn paste(world: &mut World) {
    if let Some(text) = world.resource::<Platform>().paste() {
        insert(world, text);
    }
}

/// Inserts text at the caret of the focused field, or triggers [`Pasted`] if no field has the
/// focus.
pub fn insert(world: &mut World, added: String) {
    match focused_editor(world) {
        Some(editor) => {
            let caret = world.resource::<Editing>().caret_in(&(editor.get)(world));
            editor.edit(world, |text| text.insert_str(caret, added.trim()));
        }
        None => world.trigger(Pasted(added)),
    }
}

pub fn gather(mut composed: MessageReader<Ime>, editing: Res<Editing>, mut inputs: ResMut<Inputs>) {
    for event in composed.read() {
        if let (Ime::Commit { value, .. }, Some(_)) = (event, &editing.field) {
            inputs.queue.push(Input::Text(value.clone()));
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
    if field != editing.field {
        (editing.field, editing.after_caret, editing.was_cut) = (field, 0, false);
    }
}
