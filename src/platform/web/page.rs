//! What the game asks of its page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginTree)]
    pub fn begin_tree();

    #[wasm_bindgen(js_name = showNode)]
    #[allow(
        clippy::too_many_arguments,
        reason = "plain values cross to the page fastest"
    )]
    pub fn show_node(
        id: &str,
        parent_id: &str,
        role: &str,
        name: &str,
        value: &str,
        language: &str,
        flags: u32,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    );

    #[wasm_bindgen(js_name = endTree)]
    pub fn end_tree(focus_id: &str, move_focus: bool);

    #[wasm_bindgen(js_name = describePage)]
    pub fn describe_page(title: &str, language: &str, background: &str, ink: &str);

    #[wasm_bindgen(js_name = pageWidth)]
    pub fn page_width() -> f32;

    #[wasm_bindgen(js_name = startingMoves)]
    pub fn starting_moves() -> Option<String>;

    pub fn ready();

    pub fn fail(message: &str);
}
