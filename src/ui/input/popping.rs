//! Popping by keyboard: the Pop key and then a column's number, as a pop is written.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};
use c4_engine::Move;

use super::{focus, navigation};
use crate::{game::Intent, ui::Controls};

pub fn plugin(app: &mut App) {
    app.add_observer(finish);
}

/// Exists after the Pop key, until the next action or intent. A number key then pops its column.
#[derive(Resource)]
pub struct PopIsNext;

/// Makes the next number key a pop, and shows that by moving the focus to the Pop buttons.
pub fn begin(world: &mut World) {
    world.insert_resource(PopIsNext);
    focus::step(world, navigation::pop_button);
}

/// Moves the focus up from Pop after a pop, so that Enter drops a disc again. The column's drop
/// button may be disabled until the screen is next described.
fn finish(
    intent: On<Intent>,
    controls: Res<Controls>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    commands.remove_resource::<PopIsNext>();
    let focused = focus.get().and_then(|entity| controls.get(entity)?.makes);
    if let (&Intent::Pop(column), Some(Move::Pop(_))) = (&*intent, focused) {
        let mut buttons = controls.all.iter().filter(|control| control.cell.is_none());
        if let Some(button) = buttons.rfind(|control| control.makes == Some(column.into())) {
            focus.set(button.entity, FocusCause::Navigated);
        }
    }
}
