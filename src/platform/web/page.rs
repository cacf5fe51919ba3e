//! The JavaScript functions that the game imports from its web page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./main.js")]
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

    /// Says whether the game is in a study, a puzzle or a lesson, which Back should leave.
    #[wasm_bindgen(js_name = describeAway)]
    pub fn describe_away(is_away: bool);

    #[wasm_bindgen(js_name = pageWidth)]
    pub fn page_width() -> f32;

    #[wasm_bindgen(js_name = startingMoves)]
    pub fn starting_moves() -> Option<String>;

    #[wasm_bindgen(js_name = isReload)]
    pub fn is_reload() -> bool;

    #[wasm_bindgen(js_name = isReturn)]
    pub fn is_return() -> bool;

    #[wasm_bindgen(js_name = leftGameFiles)]
    pub fn left_game_files() -> Vec<String>;

    #[wasm_bindgen(js_name = gameFile)]
    pub fn game_file() -> String;

    #[wasm_bindgen(js_name = readFile, catch)]
    pub fn read_file(name: &str, limit: usize) -> Result<Option<String>, js_sys::Error>;

    #[wasm_bindgen(js_name = writeFile, catch)]
    pub fn write_file(name: &str, text: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(js_name = renameFile, catch)]
    pub fn rename_file(name: &str, new_name: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(js_name = protectFiles)]
    pub fn protect_files();

    #[wasm_bindgen(js_name = mayClearFiles)]
    pub fn may_clear_files() -> bool;

    #[wasm_bindgen(js_name = installApp)]
    pub fn install_app() -> bool;

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    #[wasm_bindgen(js_name = prefersMoreContrast)]
    pub fn prefers_more_contrast() -> bool;

    pub fn languages() -> Vec<String>;

    #[wasm_bindgen(js_name = playSamples)]
    pub fn play_samples(samples: &[f32], sample_rate: u32);

    #[wasm_bindgen(js_name = canSpeak)]
    pub fn can_speak() -> bool;

    pub fn speak(text: &str, language: &str);

    /// Starts copying `text`. Even if this returns `true`, the web page may call `onCopyFailed`
    /// later.
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> bool;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str);

    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;

    /// Asks for the clipboard's text, which the web page passes to `onPaste`.
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();

    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;

    /// Fetches a font, which the web page passes to `onFont`.
    #[wasm_bindgen(js_name = requestFont)]
    pub fn request_font(name: &str);

    /// Returns a language's Fluent file, or `None` until the file has been fetched.
    pub fn translation(tag: &str) -> Option<String>;

    /// Sends a question to the search worker. The web page passes each answer to `onReply`.
    pub fn think(number: u32, line: Option<String>);

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(milliseconds: f64);

    #[wasm_bindgen(js_name = pageTime)]
    pub fn page_time() -> f64;

    #[wasm_bindgen(js_name = isKiosk)]
    pub fn is_kiosk() -> bool;

    #[wasm_bindgen(js_name = wantsPinReset)]
    pub fn wants_pin_reset() -> bool;

    #[wasm_bindgen(js_name = followsFault)]
    pub fn follows_fault() -> bool;

    #[wasm_bindgen(js_name = tableFile)]
    pub fn table_file() -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = describeKiosk)]
    pub fn describe_kiosk(state: &str);

    #[wasm_bindgen(js_name = exportFile)]
    pub fn export_file(name: &str, text: &str);

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(limit: usize);

    #[wasm_bindgen(js_name = chosenFile)]
    pub fn chosen_file() -> Option<Vec<u8>>;

    /// Loads the logo. The web page answers with `onLogo` or `onLogoFailed`.
    #[wasm_bindgen(js_name = requestLogo)]
    pub fn request_logo(name: &str);

    /// Opens a file picker. The web page answers with `onLogoChosen` or `onLogoFailed`, unless the
    /// owner cancels.
    #[wasm_bindgen(js_name = chooseLogo)]
    pub fn choose_logo();

    #[wasm_bindgen(js_name = startingRoom)]
    pub fn starting_room() -> Option<String>;

    #[wasm_bindgen(js_name = showRoomInAddress)]
    pub fn show_room_in_address(code: Option<String>);

    /// Opens a WebSocket. The web page calls `onSocket` for each message, and when the socket
    /// closes.
    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(number: u32, address: &str);

    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(number: u32, text: &str);

    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(number: u32);

    /// Returns the columns, from 1 to 7, in which the page's own board has taken discs since the
    /// last call.
    #[wasm_bindgen(js_name = takeDrops)]
    pub fn take_drops() -> Vec<u8>;

    /// Says how many discs the page's own board may take if this saved game is started again.
    #[wasm_bindgen(js_name = noteDiscs)]
    pub fn note_discs(discs: u8);

    #[wasm_bindgen(js_name = noteLook)]
    pub fn note_look(
        language: &str,
        title: Option<&str>,
        colours: &str,
        text_scale: f32,
        has_banner: bool,
        is_still: bool,
        has_digit_keys: bool,
    );

    /// Offers the frame just drawn in place of the page's own board. Returns whether the page shows
    /// it. If not, the page wakes the game when it is worth asking again.
    pub fn ready() -> bool;

    pub fn fail(message: &str);
}
