//! Cuts the typeface down to the letters that the game draws, to keep the download small.

use std::{env, error::Error, fs, ops::RangeInclusive, path::PathBuf};

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use write_fonts::{
    read::{FontRef, collections::IntSet},
    types::{NameId, Tag},
};

const LETTERS: [RangeInclusive<char>; 3] = [' '..='~', '\u{a0}'..='ÿ', '‐'..='…'];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let letters = LETTERS.into_iter().flatten();
    let inter = subset(damascene_fonts_inter::INTER_VARIABLE, letters)?;
    Ok(fs::write(out.join("inter.ttf"), inter)?)
}

fn subset(font: &[u8], letters: impl Iterator<Item = char>) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    let features = [b"kern", b"ccmp", b"locl", b"mark"].map(Tag::new);
    let plan = Plan::new(
        &IntSet::empty(),
        &letters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &features.into_iter().collect(),
        // The family's names, and the copyright and licence notices that must travel with it.
        &(0..=14).map(NameId::new).collect(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
