//! Cuts the typefaces down to the letters that the game draws, to keep the download small.

use std::{env, error::Error, fs, ops::RangeInclusive, path::PathBuf};

use damascene_fonts_inter::INTER_VARIABLE;
use encoding_rs::{EUC_JP, Encoding, GBK};
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use write_fonts::{
    read::{FontRef, collections::IntSet},
    types::{NameId, Tag},
};

type Letters = &'static [RangeInclusive<char>];

const LATIN: Letters = &[' '..='~', '\u{a0}'..='ÿ', '‐'..='…'];
/// What French and Polish need beyond Latin-1.
const MORE_LATIN: &str = "ŒœŸĄąĆćĘęŁłŃńŚśŹźŻż";
const EXTENDED: Letters = &[
    // Latin Extended-A and -B, and the letters that Azerbaijani and Hawaiian add.
    '\u{100}'..='\u{24f}',
    'ə'..='ə',
    'ʻ'..='ʼ',
    // Greek and Cyrillic.
    '\u{370}'..='\u{52f}',
    // Latin Extended Additional, which holds Vietnamese.
    '\u{1e00}'..='\u{1eff}',
];
/// CJK punctuation, the dot within a foreign name, and the full-width forms.
const CJK_MARKS: Letters = &[
    '\u{3000}'..='\u{303f}',
    '・'..='・',
    '\u{ff01}'..='\u{ff60}',
    '\u{ffe0}'..='\u{ffe6}',
];
/// Hiragana, katakana and half-width katakana.
const KANA: Letters = &['\u{3041}'..='\u{30ff}', '\u{ff61}'..='\u{ff9f}'];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::create_dir_all(out.join("fonts"))?;
    let droid = mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false)
        .ok_or("mupdf-fonts-droid has no Droid Sans Fallback")?
        .data;

    // JIS X 0208 level 1 and GB 2312 level 1: the common characters, for players' names.
    let japanese = words("ja")? + &spell(KANA) + &rows(EUC_JP, 0xb0..=0xcf);
    let chinese = words("zh")? + &rows(GBK, 0xb0..=0xd7);

    for (file, font, letters) in [
        // The first download can name every language in its own letters.
        (
            "inter.ttf",
            INTER_VARIABLE,
            spell(LATIN) + MORE_LATIN + "Українська",
        ),
        ("own-names.ttf", droid, "日本語中文".into()),
        // The web fetches these on demand.
        ("fonts/extended.ttf", INTER_VARIABLE, spell(EXTENDED)),
        ("fonts/ja.ttf", droid, japanese + &spell(CJK_MARKS)),
        ("fonts/zh.ttf", droid, chinese + &spell(CJK_MARKS)),
    ] {
        fs::write(out.join(file), subset(font, &letters)?)?;
    }
    Ok(())
}

fn spell(letters: Letters) -> String {
    letters.iter().cloned().flatten().collect()
}

fn words(language: &str) -> Result<String, Box<dyn Error>> {
    let path = format!("assets/words/{language}.ftl");
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(&path).map_err(|error| format!("{path}: {error}").into())
}

/// The characters in some rows of a two-byte EUC encoding, each row named by its first byte.
fn rows(encoding: &'static Encoding, rows: RangeInclusive<u8>) -> String {
    let codes = rows.flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell]));
    let codes: Vec<u8> = codes.collect();
    let (text, _) = encoding.decode_without_bom_handling(&codes);
    // The last row ends in unassigned codes.
    text.replace(|letter| !('\u{4e00}'..='\u{9fff}').contains(&letter), "")
}

fn subset(font: &[u8], letters: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    let features = [b"kern", b"ccmp", b"locl", b"mark"].map(Tag::new);
    // No text is set vertically.
    let unused = [b"vhea", b"vmtx"].map(Tag::new);
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.chars().map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().chain(unused).collect(),
        &IntSet::all(),
        &features.into_iter().collect(),
        // The family's names, and the copyright and licence notices that must travel with it.
        &(0..=14).map(NameId::new).collect(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
