//! The focus ring, and the tint on a button under the pointer.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use crate::{
    input::{Pointers, settle_focus},
    screen::{Controls, Describe, Layer, Pen, Step, Surface, Widget},
};

pub fn plugin(app: &mut App) {
    let system = describe_highlights.after(settle_focus);
    app.add_systems(Describe, system.in_set(Step::Highlights));
}

fn describe_highlights(
    controls: Res<Controls>,
    pointers: Res<Pointers>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut pen: Pen,
) {
    let mut widgets = Vec::new();
    if let Some(pointed) = pointers.pointed(&controls, &pen.layout)
        && let Some(button) = pointed.target.control(&controls)
        && button.takes_focus()
    {
        let tint = pen
            .theme
            .ink
            .with_alpha(if pointed.is_pressed { 0.12 } else { 0.04 });
        let face = Widget::new(button.rect.inflate(-button.inset));
        widgets.push(face.surface(Surface::filled(tint, button.radius)));
    }
    if let Some(focused) = focus.get().and_then(|entity| controls.get(entity))
        && focus_visible.0
    {
        // Two tones, so that one of them stands out on whatever lies behind.
        let width = (pen.layout.unit * 0.06).round().max(2.0);
        let ring = |reach: f32, color| {
            let surface = Surface::filled(Color::NONE, focused.radius + reach).edged(color, width);
            Widget::new(focused.rect.inflate(reach - focused.inset)).surface(surface)
        };
        widgets.push(ring(width * 0.7, pen.theme.panel));
        widgets.push(ring(width * 1.7, pen.theme.ink));
    }
    pen.show(Layer::Highlights, widgets);
}
