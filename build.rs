//! Cuts the typefaces down to the letters that the game draws, to keep the download small, and
//! gives the Windows program its icon.

use std::{collections::HashSet, env, error::Error, fs, ops::RangeInclusive, path::PathBuf};

use damascene_fonts_inter::INTER_VARIABLE;
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK};
use epaint_default_fonts::NOTO_EMOJI_REGULAR;
use lucide_icons::{Icon, LUCIDE_FONT_BYTES};
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use write_fonts::{
    read::{FontRef, collections::IntSet},
    types::{NameId, Tag},
};

type Letters = &'static [RangeInclusive<char>];

const WINDOWS_ICON: &str = "assets/packaging/connect-four.ico";

const LANGUAGE_NAMES: &str = "Українська日本語中文";
const LATIN: Letters = &[' '..='~', '\u{a0}'..='ÿ', '‐'..='…'];
const EXTENDED: Letters = &[
    // These ranges are Latin Extended-A and -B, and the letters that Azerbaijani and Hawaiian add.
    '\u{100}'..='\u{24f}',
    'ə'..='ə',
    'ʻ'..='ʼ',
    // This range is Greek and Cyrillic.
    '\u{370}'..='\u{52f}',
    // This range is Latin Extended Additional, which holds Vietnamese.
    '\u{1e00}'..='\u{1eff}',
];
/// These ranges are CJK punctuation, the dot within a foreign name, and the full-width forms.
const CJK_MARKS: Letters = &[
    '\u{3000}'..='\u{303f}',
    '・'..='・',
    '\u{ff01}'..='\u{ff60}',
    '\u{ffe0}'..='\u{ffe6}',
];
/// These ranges are hiragana, katakana and half-width katakana.
const KANA: Letters = &['\u{3041}'..='\u{30ff}', '\u{ff61}'..='\u{ff9f}'];

const IDEOGRAPHS: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';
const HANGUL: RangeInclusive<char> = '\u{ac00}'..='\u{d7a3}';
const PICTOGRAPHS: Letters = &['\u{2190}'..='\u{2bff}', '\u{1f300}'..='\u{1f6ff}'];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // The site publishes every file in this folder, so files from an earlier build must be removed.
    _ = fs::remove_dir_all(out.join("fonts"));
    fs::create_dir_all(out.join("fonts"))?;
    let droid = mupdf_fonts_droid::find_by_name("Droid Sans Fallback", false, false)
        .ok_or("mupdf-fonts-droid has no Droid Sans Fallback")?
        .data;

    // The common characters are level 1 of JIS X 0208 and of GB 2312.
    let common = rows(EUC_JP, 0xb0..=0xcf) + &rows(GBK, 0xb0..=0xd7);
    // The rare characters are level 2 of JIS X 0208 and GB 2312, which has many family and given
    // names, then level 1 of Big5, and Korean.
    let rare = rows(EUC_JP, 0xd0..=0xf4)
        + &rows(GBK, 0xd8..=0xf7)
        + &rows(BIG5, 0xa4..=0xc6)
        + &rows(EUC_KR, 0xb0..=0xc8);
    let in_common: HashSet<_> = common.chars().collect();
    let rare = rare.replace(|letter| in_common.contains(&letter), "");
    let words = all_words()? + LANGUAGE_NAMES;
    let (icons, constants) = icons()?;
    fs::write(out.join("icons.rs"), constants)?;
    let wide = |text: &str| text.replace(|letter| letter < '\u{2e80}', "");
    // The site embeds only the CJK letters of the language names. It fetches the other CJK letters
    // with the language that needs them.
    let is_site = env::var_os("CARGO_FEATURE_SITE").is_some();
    let built_in = if is_site { LANGUAGE_NAMES } else { &words };

    for (file, font, letters) in [
        ("inter.ttf", INTER_VARIABLE, spell(LATIN) + &words),
        ("wide-words.ttf", droid, wide(built_in)),
        ("icons.ttf", LUCIDE_FONT_BYTES, icons),
        ("fonts/words.ttf", droid, wide(&words)),
        // The remaining fonts are for players' names. The site fetches each when it is first
        // needed.
        ("fonts/extended.ttf", INTER_VARIABLE, spell(EXTENDED)),
        (
            "fonts/common.ttf",
            droid,
            common + &spell(KANA) + &spell(CJK_MARKS),
        ),
        ("fonts/rare.ttf", droid, rare),
        ("fonts/emoji.ttf", NOTO_EMOJI_REGULAR, spell(PICTOGRAPHS)),
    ] {
        fs::write(out.join(file), subset(font, &letters)?)?;
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        println!("cargo::rerun-if-changed={WINDOWS_ICON}");
        winresource::WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .set("FileDescription", "Connect Four")
            .set("ProductName", "Connect Four")
            .compile_for("connect-four")?;
    }
    Ok(())
}

fn spell(letters: Letters) -> String {
    letters.iter().cloned().flatten().collect()
}

fn all_words() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/words");
    let files = fs::read_dir("assets/words")?;
    files
        .map(|file| Ok(fs::read_to_string(file?.path())?))
        .collect()
}

/// Returns the icons of `assets/icons.txt` as characters of the icon font, and as Rust constants.
fn icons() -> Result<(String, String), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/icons.txt");
    let (mut letters, mut constants) = (String::new(), String::new());
    let list = fs::read_to_string("assets/icons.txt")?;
    for name in list.lines().filter(|line| !line.starts_with('#')) {
        let letter = Icon::try_from(name)?.unicode();
        let constant = name.to_uppercase().replace('-', "_");
        letters.push(letter);
        constants += &format!("pub const {constant}: Icon = Icon({letter:?});\n");
    }
    Ok((letters, constants))
}

/// Returns the characters in some rows of a two-byte encoding. A row is named by its first byte.
fn rows(encoding: &'static Encoding, rows: RangeInclusive<u8>) -> String {
    let first_cell = if encoding == BIG5 { 0x40 } else { 0xa1 };
    let codes = rows.flat_map(|row| (first_cell..=0xfe).flat_map(move |cell| [row, cell]));
    let codes: Vec<u8> = codes.collect();
    let (text, _) = encoding.decode_without_bom_handling(&codes);
    // Some codes are unassigned, so only ideographs and Hangul are kept.
    text.replace(
        |letter| !IDEOGRAPHS.contains(&letter) && !HANGUL.contains(&letter),
        "",
    )
}

fn subset(font: &[u8], letters: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    let features = [b"kern", b"ccmp", b"locl", b"mark"].map(Tag::new);
    // The vertical metrics are dropped, because no text is set vertically.
    let unused = [b"vhea", b"vmtx"].map(Tag::new);
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.chars().map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().chain(unused).collect(),
        &IntSet::all(),
        &features.into_iter().collect(),
        // These name records hold the family's names, and the copyright and licence notices that
        // must stay with the font.
        &(0..=14).map(NameId::new).collect(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
