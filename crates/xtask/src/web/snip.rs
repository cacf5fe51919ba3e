//! Empties the functions that Bevy links in and the game never calls, as `wasm-snip` does.
//!
//! A call to one would trap. Quick builds are snipped too, so the browser tests would show it.

use wasm_bindgen_cli_support::Output;

/// Parts of their names, in which `*` stands for anything.
const NEVER_CALLED: &[&str] = &[
    // Every shader is WGSL.
    "naga::front::glsl::",
    // No asset has a `.meta` file.
    "ron::",
    // Nothing is stored, copied or changed by reflection.
    "erased_serde::",
    "bevy_reflect::reflect::PartialReflect",
    "bevy_reflect::from_reflect::FromReflect",
    // No asset is processed, and no shader has an error to lay out.
    "bevy_asset::processor::AssetProcessor::",
    "bevy_asset::meta::_::",
    "codespan_reporting::term::",
    "naga::front::wgsl::error::Error::as_parse_error",
    "naga_oil::compose::error::ComposerError::emit_to_string",
    "<naga::*Error as core::fmt::",
    // A graphics error is reported by its `Display`.
    "<wgpu_core::*Error as core::fmt::Debug",
    // The fonts have TrueType outlines with no bytecode and no bitmaps, and letters are only filled.
    "read_fonts::ps::",
    "skrifa::outline::cff::",
    "skrifa::outline::glyf::hint::",
    "skrifa::outline::varc::Outlines::draw_glyph",
    "read_fonts::tables::varc::",
    "swash::scale::bitmap::",
    "yazi::",
    "zeno::stroke::",
    // They have none of Apple's tables.
    "harfrust::hb::aat::layout::substitute",
    "read_fonts::tables::kerx::",
    "read_fonts::tables::morx::",
    // Letters of these scripts are replaced before they are shaped, since no font has them.
    "harfrust::hb::ot_shaper_arabic",
    "harfrust::hb::ot_shaper_indic",
    "harfrust::hb::ot_shaper_khmer",
    "harfrust::hb::ot_shaper_myanmar",
    "harfrust::hb::ot_shaper_use",
    "harfrust::hb::ot_shaper_vowel_constraints",
    // Fields do their own editing.
    "parley::editing::",
    // WebGL has no compute passes.
    "wgpu_core::command::compute::",
];
/// In instructions. The compiler merges small functions that are alike, under any one's name.
const SMALLEST: u64 = 40;

pub fn unused_functions(output: &mut Output) {
    let functions = &mut output.wasm_mut().funcs;
    let is_unused = |name: &str| {
        NEVER_CALLED
            .iter()
            .any(|parts| parts.split('*').all(|part| name.contains(part)))
    };
    let unused: Vec<_> = functions
        .iter_local()
        .filter(|(_, function)| function.size() >= SMALLEST)
        .filter(|&(id, _)| functions.get(id).name.as_deref().is_some_and(is_unused))
        .map(|(id, _)| id)
        .collect();
    for id in unused {
        let function = functions.get_mut(id).kind.unwrap_local_mut();
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}
