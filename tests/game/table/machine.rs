//! The machine under the table: its storage, speaker and clipboard, in memory.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use connect_four::{Host, Kiosk, Preferences};

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_error: Option<ErrorKind>,
    pub write_error: Option<ErrorKind>,
    /// The game has asked that its files be kept, and the system would rather not promise it.
    pub has_asked_to_keep: bool,
    pub refuses_to_keep: bool,
    /// The saved games that no open window has.
    pub left_games: Vec<String>,
    pub preferences: Preferences,
    pub languages: Vec<String>,
    pub sounds: Vec<Vec<f32>>,
    pub speech: Vec<String>,
    pub lacks_voice: bool,
    pub clipboard: String,
    /// What the share sheet was last given, on a machine that has one.
    pub share_sheet: Option<String>,
    pub is_hidden: bool,
    pub exported: String,
    /// What the player picks when asked for a file, and whether they just have.
    pub file_to_choose: Vec<u8>,
    has_chosen: bool,
    pub site: Option<String>,
    pub local_time: i64,
    pub kiosk: Option<Kiosk>,
    /// The wait that the game last asked to be woken after.
    pub timer: Option<Duration>,
}

/// Clones share one machine, as windows do.
#[derive(Clone, Default)]
pub struct Machine {
    state: Arc<Mutex<State>>,
    game_file: Option<&'static str>,
}

impl Machine {
    pub fn with_file(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let machine = Self::default();
        machine.put_file(name, bytes);
        machine
    }

    /// A shop's table, with this `table.toml`.
    pub fn kiosk(table_file: impl Into<Vec<u8>>) -> Self {
        let (machine, mut kiosk) = (Self::default(), Kiosk::default());
        kiosk.table_file = Some(Ok(table_file.into()));
        machine.state().kiosk = Some(kiosk);
        machine
    }

    /// The same machine, as another window finds it.
    pub fn window(&self, game_file: &'static str) -> Self {
        Self {
            game_file: Some(game_file),
            ..self.clone()
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn file(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.state().files[name]).into()
    }

    pub fn put_file(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().files.insert(name.into(), bytes.into());
    }

    /// Returns each game of My games as `Red | Yellow | result | moves`.
    pub fn listed_games(&self) -> Vec<String> {
        let files = self.state().files.clone().into_iter();
        let lists = files.filter(|(name, _)| name.starts_with("games-"));
        let text = String::from_utf8(lists.flat_map(|(_, bytes)| bytes).collect()).unwrap();
        let games = text.lines().filter(|line| !line.starts_with('#'));
        games
            .map(|line| Vec::from_iter(line.split(" | "))[1..5].join(" | "))
            .collect()
    }

    pub fn fill_storage(&self) {
        self.state().write_error = Some(ErrorKind::StorageFull);
    }

    pub fn free_storage(&self) {
        self.state().write_error = None;
    }

    fn to_write(&self) -> io::Result<MutexGuard<'_, State>> {
        let state = self.state();
        state.write_error.map_or(Ok(state), |kind| Err(kind.into()))
    }
}

impl Host for Machine {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let state = self.state();
        let bytes = state
            .files
            .get(name)
            .map(|bytes| bytes[..limit.min(bytes.len())].to_vec());
        state.read_error.map_or(Ok(bytes), |kind| Err(kind.into()))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.to_write()?.files.insert(name.into(), text.into());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let files = &mut self.to_write()?.files;
        let bytes = files.remove(name).unwrap();
        assert_eq!(files.insert(new_name.into(), bytes), None);
        Ok(())
    }

    fn protect_files(&self) {
        self.state().has_asked_to_keep = true;
    }

    fn may_clear_files(&self) -> bool {
        let state = self.state();
        state.has_asked_to_keep && state.refuses_to_keep
    }

    fn game_file(&self) -> String {
        self.game_file.unwrap_or("game.toml").into()
    }

    fn left_game_files(&self) -> Vec<String> {
        self.state().left_games.clone()
    }

    fn preferences(&self) -> Preferences {
        self.state().preferences
    }

    fn languages(&self) -> Vec<String> {
        self.state().languages.clone()
    }

    fn play(&self, samples: &[f32], _: u32) {
        self.state().sounds.push(samples.into());
    }

    fn can_speak(&self) -> bool {
        !self.state().lacks_voice
    }

    fn speak(&self, text: &str, language: &str) {
        self.state().speech.push(format!("{language}: {text}"));
    }

    fn copy(&self, text: &str) -> bool {
        self.state().clipboard = text.into();
        true
    }

    fn can_share(&self) -> bool {
        self.state().share_sheet.is_some()
    }

    fn share(&self, text: &str) {
        self.state().share_sheet = Some(text.into());
    }

    fn is_hidden(&self) -> bool {
        self.state().is_hidden
    }

    fn paste(&self) -> Option<String> {
        Some(self.state().clipboard.clone())
    }

    fn export(&self, _: &str, text: &str) {
        self.state().exported = text.into();
    }

    fn choose_file(&self, limit: usize) {
        let mut state = self.state();
        state.file_to_choose.truncate(limit);
        state.has_chosen = true;
    }

    fn chosen_file(&self) -> Option<io::Result<Vec<u8>>> {
        let mut state = self.state();
        std::mem::take(&mut state.has_chosen).then(|| Ok(state.file_to_choose.clone()))
    }

    fn local_time(&self) -> i64 {
        self.state().local_time
    }

    fn wake_after(&self, wait: Duration) {
        self.state().timer = Some(wait);
    }

    fn site(&self) -> Option<String> {
        self.state().site.clone()
    }
}
