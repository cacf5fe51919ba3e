//! Sets labels in the game's typeface, and brings in more letters when some label needs them.

use bevy::{
    prelude::*,
    text::{FontCx, LineHeight, load_font_assets_into_font_collection},
};
use fontique::Script;

use super::{Label, Viewport, label::LINE_HEIGHT};
use crate::{Frame, words::Words};

/// `build.rs` cuts every font down. These two are all that the first screen and the menu need.
pub const BUILT_IN: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/own-names.ttf")),
];

const SCRIPTS: [&[u8; 4]; 7] = [
    b"Latn", b"Cyrl", b"Grek", b"Hani", b"Hira", b"Kana", b"Zyyy",
];

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<FontCx>() {
        return;
    }
    let link = link_fallbacks
        .after(load_font_assets_into_font_collection)
        .before(bevy::text::detect_text_needs_rerender);
    app.init_resource::<Typeface>()
        .add_observer(add_font)
        .add_systems(Update, (ask_for_fonts, set_labels).in_set(Frame::Draw))
        .add_systems(
            PostUpdate,
            link.run_if(resource_changed::<Typeface>.or_eager(resource_changed::<Words>)),
        );
}

/// Asks the platform for the font of this name, once.
#[derive(Event)]
pub struct FontWanted(pub &'static str);

/// The platform's answer.
#[derive(Event)]
pub struct FontArrived(pub String, pub Vec<u8>);

#[derive(Resource)]
struct Typeface {
    main: Handle<Font>,
    fallbacks: Vec<(String, Handle<Font>)>,
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [main, own_names] = BUILT_IN.map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        let fallbacks = vec![(String::new(), own_names)];
        Self { main, fallbacks }
    }
}

fn is_built_in(letter: char) -> bool {
    let has = |bytes| {
        skrifa::FontRef::new(bytes).is_ok_and(|font| {
            skrifa::MetadataProvider::charmap(&font)
                .map(letter)
                .is_some()
        })
    };
    letter.is_ascii() || BUILT_IN.into_iter().any(has)
}

fn ask_for_fonts(
    labels: Query<&Label, Changed<Label>>,
    words: Res<Words>,
    mut asked: Local<Vec<&'static str>>,
    mut commands: Commands,
) {
    let letters = labels.iter().flat_map(|label| label.text.chars());
    for letter in letters.filter(|&letter| !is_built_in(letter)) {
        // A name typed in another language may be Japanese or Chinese.
        let names: &[&str] = match words.language.tag {
            _ if letter < '\u{2e80}' => &["extended"],
            "ja" if words.uses(letter) => &["ja"],
            "zh" if words.uses(letter) => &["zh"],
            _ => &["ja", "zh"],
        };
        for &name in names {
            if !asked.contains(&name) {
                asked.push(name);
                commands.trigger(FontWanted(name));
            }
        }
    }
}

fn add_font(
    mut arrived: On<FontArrived>,
    mut fonts: ResMut<Assets<Font>>,
    mut typeface: ResMut<Typeface>,
) {
    let font = fonts.add(Font::from_bytes(std::mem::take(&mut arrived.1)));
    typeface.fallbacks.insert(0, (arrived.0.clone(), font));
}

fn link_fallbacks(
    typeface: Res<Typeface>,
    (words, fonts): (Res<Words>, Res<Assets<Font>>),
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont, With<Label>>,
) {
    // Japanese and Chinese draw some characters differently, so the language's own comes first.
    let mut fallbacks: Vec<_> = typeface.fallbacks.iter().collect();
    fallbacks.sort_by_key(|(name, _)| name != words.language.tag);
    let aliases = fallbacks
        .iter()
        .filter_map(|(_, font)| Some(&fonts.get(font)?.alias));
    let families: Vec<_> = aliases
        .filter_map(|alias| context.collection.family_id(alias))
        .collect();
    for script in SCRIPTS.map(|tag| Script::from_bytes(*tag)) {
        context
            .collection
            .set_fallbacks(script, families.iter().copied());
    }
    texts.iter_mut().for_each(|mut text| text.set_changed());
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
                font: typeface.main.clone().into(),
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
