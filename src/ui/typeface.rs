//! Turns labels into Bevy text, and loads more fonts when a label needs letters that are missing.

use std::ops::RangeInclusive;

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    text::{FontCx, LineHeight, load_font_assets_into_font_collection},
    window::RequestRedraw,
};
use fontique::{GenericFamily, Script};
use skrifa::{FontRef, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;

use super::{Label, Viewport};
use crate::game::Frame;

/// The embedded fonts, which `build.rs` subsets. Together they have every letter of the game's own
/// messages.
pub const BUILT_IN: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/wide-words.ttf")),
];

const ICONS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));

pub const LINE_HEIGHT: f32 = 1.25;
const SCRIPTS: [&[u8; 4]; 8] = [
    b"Hang", b"Latn", b"Cyrl", b"Grek", b"Hani", b"Hira", b"Kana", b"Zyyy",
];

/// `AWAITED` replaces a character whose font is loading, and `MISSING` a character that no font
/// has.
const AWAITED: char = '·';
const MISSING: char = '?';

/// Forbids a line break. The shaper hides this character, so no font needs a glyph for it.
const WORD_JOINER: char = '\u{2060}';
const KANA: RangeInclusive<char> = '\u{3041}'..='\u{30ff}';
const HIRAGANA: RangeInclusive<char> = '\u{3041}'..='\u{309f}';
/// These are the letters of the Chinese, Japanese and Korean font, which has no bold weight.
const WITHOUT_BOLD: RangeInclusive<char> = '\u{2e80}'..='\u{d7a3}';
/// A bold label with such letters is drawn twice, this share of its font size apart.
const DOUBLE_STRIKE: f32 = 0.04;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<FontCx>() {
        return;
    }
    let link = link_fallbacks
        .after(load_font_assets_into_font_collection)
        .before(bevy::text::detect_text_needs_rerender);
    app.init_resource::<Typeface>()
        .add_observer(add_font)
        .add_systems(
            Update,
            (ask_for_fonts, set_labels).chain().in_set(Frame::Draw),
        )
        .add_systems(PostUpdate, link.run_if(resource_changed::<Typeface>));
}

/// Asks the platform for the font of this name. Each font is requested only once.
#[derive(Event)]
pub struct FontWanted(pub &'static str);

/// The platform's answer to [`FontWanted`]: the font's name and its bytes.
#[derive(Event)]
pub struct FontArrived(pub String, pub Vec<u8>);

/// A character that no font has was shown for the first time.
#[derive(Event)]
pub struct LettersMissing;

#[derive(Resource)]
struct Typeface {
    main: Handle<Font>,
    icons: Handle<Font>,
    fallbacks: Vec<(String, Handle<Font>)>,
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [main, wide] = BUILT_IN.map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        let fallbacks = vec![(String::new(), wide)];
        let icons = fonts.add(Font::from_bytes(ICONS.to_vec()));
        Self {
            main,
            icons,
            fallbacks,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lack {
    /// This font may have the letter, and has not arrived.
    Font(&'static str),
    Letter(char),
}

impl Typeface {
    fn check(&self, letter: char, fonts: &Assets<Font>) -> Result<(), Lack> {
        let has_it = |font: &Handle<Font>| {
            let font = fonts.get(font).map(|font| FontRef::new(font.data.as_ref()));
            font.is_some_and(|font| font.is_ok_and(|font| font.charmap().map(letter).is_some()))
        };
        let mut fallbacks = self.fallbacks.iter().map(|(_, font)| font);
        if letter.is_ascii() || has_it(&self.main) || fallbacks.any(has_it) {
            return Ok(());
        }
        let candidates: &[_] = match letter {
            ..'\u{2000}' => &["extended"],
            '\u{2190}'..='\u{2bff}' | '\u{1f300}'..='\u{1f6ff}' => &["emoji"],
            '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}' => &["common", "rare"],
            '\u{ac00}'..='\u{d7a3}' => &["rare"],
            _ => &[],
        };
        let is_absent = |name: &&str| self.fallbacks.iter().all(|(here, _)| here != name);
        let absent = candidates.iter().copied().find(is_absent);
        Err(absent.map_or(Lack::Letter(letter), Lack::Font))
    }

    /// Returns `text` with a placeholder for each character that no loaded font has, and without
    /// any accents that the fonts lack.
    fn drawable(&self, text: &str, fonts: &Assets<Font>) -> String {
        let mut drawn = String::new();
        for character in text.graphemes(true) {
            let has = |letter: &char| self.check(*letter, fonts).is_ok();
            match self.lack(character, fonts) {
                Some(Lack::Font(_)) => drawn.push(AWAITED),
                Some(Lack::Letter(_)) => drawn.push(MISSING),
                None => drawn.extend(character.chars().filter(has)),
            }
        }
        drawn
    }

    fn lack(&self, character: &str, fonts: &Assets<Font>) -> Option<Lack> {
        self.check(character.chars().next()?, fonts).err()
    }
}

fn ask_for_fonts(
    labels: Query<Ref<Label>>,
    (typeface, fonts): (Res<Typeface>, Res<Assets<Font>>),
    mut known: Local<HashSet<Lack>>,
    mut commands: Commands,
) {
    for label in labels
        .iter()
        .filter(|label| !label.is_icon && (label.is_changed() || typeface.is_changed()))
    {
        let lacks = label
            .text
            .graphemes(true)
            .filter_map(|one| typeface.lack(one, &fonts));
        for lack in lacks.filter(|&lack| known.insert(lack)) {
            match lack {
                Lack::Font(name) => commands.trigger(FontWanted(name)),
                Lack::Letter(_) => commands.trigger(LettersMissing),
            }
        }
    }
}

fn add_font(
    mut arrived: On<FontArrived>,
    mut fonts: ResMut<Assets<Font>>,
    mut typeface: ResMut<Typeface>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    let font = fonts.add(Font::from_bytes(std::mem::take(&mut arrived.1)));
    typeface.fallbacks.push((arrived.0.clone(), font));
}

fn link_fallbacks(
    typeface: Res<Typeface>,
    fonts: Res<Assets<Font>>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont, With<Label>>,
) {
    let aliases = typeface
        .fallbacks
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
    context
        .collection
        .set_generic_families(GenericFamily::Emoji, families.into_iter());
    texts.iter_mut().for_each(|mut text| text.set_changed());
}

/// Lets a Japanese heading wrap only between phrases, because Bevy wraps Japanese at any letter. A
/// phrase ends where hiragana gives way to another script, except after the prefix お.
fn keep_phrases_whole(text: String) -> String {
    if !text.contains(|letter| KANA.contains(&letter)) {
        return text;
    }
    let (mut joined, mut last) = (String::new(), ' ');
    for next in text.chars() {
        let pair = [last, next];
        let is_in_word = pair.iter().all(|letter| letter.is_alphanumeric());
        let is_japanese = pair.iter().any(|letter| WITHOUT_BOLD.contains(letter));
        let ends_phrase = HIRAGANA.contains(&last) && last != 'お' && !HIRAGANA.contains(&next);
        if is_in_word && is_japanese && !ends_phrase {
            joined.push(WORD_JOINER);
        }
        joined.push(next);
        last = next;
    }
    joined
}

fn set_labels(
    labels: Query<(Entity, Ref<Label>)>,
    (typeface, fonts): (Res<Typeface>, Res<Assets<Font>>),
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let is_all_stale = typeface.is_changed() || viewport.is_changed();
    let is_stale = |(_, label): &(_, Ref<Label>)| label.is_changed() || is_all_stale;
    for (entity, label) in labels.iter().filter(is_stale) {
        let (text, font, line_height) = if label.is_icon {
            (label.text.clone(), &typeface.icons, 1.0)
        } else {
            let mut text = typeface.drawable(&label.text, &fonts);
            if label.is_bold {
                text = keep_phrases_whole(text);
            }
            (text, &typeface.main, LINE_HEIGHT)
        };
        let size = viewport.unscaled(label.size);
        let is_doubled = label.is_bold && text.contains(|letter| WITHOUT_BOLD.contains(&letter));
        let mut entity = commands.entity(entity);
        if is_doubled {
            entity.insert(TextShadow {
                offset: Vec2::X * size * DOUBLE_STRIKE,
                color: label.color,
            });
        } else {
            entity.remove::<TextShadow>();
        }
        // Doubling thickens a label's Latin letters too, so they keep the usual weight.
        let is_heavy = label.is_bold && !is_doubled;
        entity.insert((
            Text(text),
            TextFont {
                font: font.clone().into(),
                font_size: FontSize::Px(size),
                weight: FontWeight(if is_heavy { 680 } else { 500 }),
                ..default()
            },
            TextColor(label.color),
            TextLayout::new(label.justify, label.linebreak),
            LineHeight::RelativeToFont(line_height),
        ));
    }
}
