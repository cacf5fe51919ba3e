//! Empties the functions that Bevy links in and the game never calls, as `wasm-snip` does.
//!
//! A call to one would trap. Quick builds are snipped too, so the browser tests would show it.

use wasm_bindgen_cli_support::Output;

/// Parts of their names.
const NEVER_CALLED: [&str; 5] = [
    // Every shader is WGSL.
    "naga::front::glsl::",
    // No asset has a `.meta` file.
    "ron::",
    // Nothing is stored, copied or changed by reflection.
    "erased_serde::",
    "bevy_reflect::reflect::PartialReflect",
    "bevy_reflect::from_reflect::FromReflect",
];
/// In instructions. The compiler merges small functions that are alike, under any one's name.
const SMALLEST: u64 = 40;

pub fn unused_functions(output: &mut Output) {
    let functions = &mut output.wasm_mut().funcs;
    let is_unused = |name: &str| NEVER_CALLED.iter().any(|part| name.contains(part));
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
