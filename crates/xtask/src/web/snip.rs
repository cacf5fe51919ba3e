//! Empties the functions that Bevy links in and the game never calls, as `wasm-snip` does.
//!
//! A call to one would trap. Quick builds are snipped too, so the browser tests would show it.

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Output;

/// Each pattern is part of the path of such functions. Each saves at least 10 kB of the download,
/// alone or with the others of its kind, as the scripts' shapers do.
/// None may match a function that reports an error, since that runs only when something is wrong.
const NEVER_CALLED: &[&str] = &[
    // Every shader is WGSL.
    "naga::front::glsl::",
    // No asset has a `.meta` file.
    "ron::",
    // Nothing is stored, copied or changed by reflection.
    "erased_serde::",
    "bevy_reflect::reflect::PartialReflect",
    // No asset is processed.
    "bevy_asset::processor::AssetProcessor",
    // The fonts have TrueType outlines with no bytecode, and letters are only filled.
    "read_fonts::ps::",
    "skrifa::outline::cff::",
    "skrifa::outline::glyf::hint::",
    "zeno::stroke::",
    // Letters of these scripts are replaced before they are shaped, since no font has them.
    "harfrust::hb::ot_shaper_arabic",
    "harfrust::hb::ot_shaper_indic",
    "harfrust::hb::ot_shaper_khmer",
    "harfrust::hb::ot_shaper_myanmar",
    "harfrust::hb::ot_shaper_use",
    "harfrust::hb::ot_shaper_vowel_constraints",
];
/// Functions with fewer instructions are left alone, because the compiler merges small functions
/// that are alike, and keeps the name of any one of them.
const SMALLEST: u64 = 40;

/// Fails if a pattern matches nothing, which means that a dependency has renamed the code.
pub fn unused_functions(output: &mut Output) -> Result<()> {
    let functions = &mut output.wasm_mut().funcs;
    let large: Vec<_> = functions
        .iter_local()
        .filter(|(_, function)| function.size() >= SMALLEST)
        .filter_map(|(id, _)| Some((id, plain_path(functions.get(id).name.as_ref()?))))
        .collect();
    let is_stale = |pattern: &&&str| !large.iter().any(|(_, path)| path.contains(**pattern));
    let stale: Vec<_> = NEVER_CALLED.iter().filter(is_stale).collect();
    ensure!(
        stale.is_empty(),
        "no function matches {stale:?}; update {}",
        file!()
    );
    for (id, path) in large {
        if NEVER_CALLED.iter().any(|pattern| path.contains(pattern)) {
            let function = functions.get_mut(id).kind.unwrap_local_mut();
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(())
}

/// Takes crates' hashes and generic arguments out of a demangled name. Rust's v0 symbols have both
/// and its legacy symbols have neither, and `Vec<ron::Value>::push` is no function of `ron`.
fn plain_path(name: &str) -> String {
    let (mut path, mut depth) = (String::new(), 0);
    let name = name.replace("->", "");
    for (at, sign) in name.char_indices() {
        let follows_path = path.ends_with(|last: char| last.is_alphanumeric() || last == ':');
        match sign {
            '<' | '[' if depth > 0 || (follows_path && !name[at..].starts_with("<impl ")) => {
                depth += 1
            }
            '>' | ']' if depth > 0 => depth -= 1,
            _ if depth == 0 => path.push(sign),
            _ => {}
        }
    }
    path
}

#[test]
fn both_kinds_of_symbol_give_the_path_of_the_function_alone() {
    for (name, path) in [
        ("ron::de::from_str::h0123", "ron::de::from_str::h0123"),
        ("ron[1f]::de::from_str::<c[2e]::T>", "ron::de::from_str::"),
        ("<ron[1f]::De<u8>>::end", "<ron::De>::end"),
        ("<a[1]::Vec<fn() -> ron[1f]::V>>::push", "<a::Vec>::push"),
        (
            "a::<impl b::Reflect for T>::get",
            "a::<impl b::Reflect for T>::get",
        ),
        (
            "<[u8; 2] as b[3]::Reflect>::get",
            "<[u8; 2] as b::Reflect>::get",
        ),
    ] {
        assert_eq!(plain_path(name), path);
    }
}
