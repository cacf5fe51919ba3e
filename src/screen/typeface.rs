//! Sets labels in the game's typeface.

use bevy::{prelude::*, text::LineHeight};

use super::{Label, Viewport, label::LINE_HEIGHT};
use crate::Frame;

/// Cut down by `build.rs`.
const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

pub fn plugin(app: &mut App) {
    app.init_resource::<Typeface>()
        .add_systems(Update, set_labels.in_set(Frame::Draw));
}

#[derive(Resource)]
struct Typeface(Handle<Font>);

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let fonts = world.get_resource_mut::<Assets<Font>>();
        let inter = fonts.map(|mut fonts| fonts.add(Font::from_bytes(INTER.to_vec())));
        Self(inter.unwrap_or_default())
    }
}

fn set_labels(
    labels: Query<(Entity, &Label), Changed<Label>>,
    typeface: Res<Typeface>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    for (entity, label) in &labels {
        commands.entity(entity).insert((
            Text::new(&label.text),
            TextFont {
                font: typeface.0.clone().into(),
                font_size: FontSize::Px(viewport.unscaled(label.size)),
                weight: FontWeight(if label.is_bold { 680 } else { 500 }),
                ..default()
            },
            TextColor(label.color),
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            LineHeight::RelativeToFont(LINE_HEIGHT),
        ));
    }
}
