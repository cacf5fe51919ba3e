//! Moving to another device with one file.

use accesskit::{Role, Toggled};
use bevy::prelude::KeyCode::Escape;

use crate::{
    daily::{MONDAY, on_day},
    table::{Machine, Table},
};

impl Table {
    pub fn save_everything(&mut self) -> String {
        self.choose(&[
            "Menu",
            "My games",
            "Move to another device",
            "Save the file",
            "Close",
        ]);
        self.machine.state().exported.clone()
    }

    /// Returns what the page then says.
    pub fn import_everything(&mut self, file: &str) -> String {
        self.machine.state().file_to_choose = file.into();
        self.choose(&["Menu", "My games", "Move to another device", "Import"]);
        self.update();
        let said = self.names(Role::Label).concat();
        self.click("Close");
        said
    }

    fn has_chosen(&mut self, page: &str, choice: &str) -> bool {
        self.choose(&["Menu", page]);
        let is_chosen = self.button(choice).toggled() == Some(Toggled::True);
        self.click("Close");
        is_chosen
    }
}

/// Solves the puzzle and wins a game on each of these days.
fn play(table: &mut Table, days: std::ops::Range<i64>) {
    for day in days {
        table.machine.state().local_time = day * crate::table::DAY;
        table.solve_todays();
        table.press(&[Escape]);
        table.type_text("n1212121");
    }
}

#[test]
fn a_month_of_play_moves_whole_and_a_second_import_changes_nothing() {
    let mut old = Table::seated();
    old.name_seat("Player 1", "Mei");
    old.switch_on("Look", "Light");
    old.switch_on("Easier to use", "150%");
    old.choose_tea("Milk");
    old.play_out();
    old.choose(&["Menu", "Computer", "Two people"]);
    play(&mut old, MONDAY - 30..MONDAY);
    let file = old.save_everything();

    let (fresh, mut used) = (on_day(&Machine::default(), MONDAY), Table::seated());
    used.name_seat("Player 1", "Tom");
    used.switch_on("Look", "Dark");
    play(&mut used, MONDAY..MONDAY + 2);
    for (mut new, own_days, name, theme) in [(fresh, 0, "Mei", "Light"), (used, 2, "Tom", "Dark")] {
        let own_games = new.machine.listed_games();
        assert!(new.import_everything(&file).contains("Games added: 31."));
        let files = new.machine.state().files.clone();
        assert!(new.import_everything(&file).contains("Games added: 0."));
        assert!(new.machine.state().files == files);

        let mut new = new.restart();
        assert_eq!(
            new.machine.listed_games(),
            [own_games, old.machine.listed_games()].concat()
        );
        assert!(new.score().starts_with(name) && new.ticked_teas() == ["Milk"]);
        assert!(new.has_chosen("Look", theme) && new.has_chosen("Easier to use", "150%"));
        new.choose(&["Menu", "Puzzles"]);
        assert!(new.mentions(&format!("Streak: {}", 30 + own_days)));
    }
}

#[test]
fn the_file_opens_however_it_was_saved_and_a_cut_one_changes_nothing() {
    let file = include_str!("fixtures/everything-1.toml");
    let mut table = Table::new();
    for length in (40..file.trim_end().len())
        .step_by(23)
        .filter(|&at| file.is_char_boundary(at))
    {
        assert!(
            !table
                .import_everything(&file[..length])
                .contains("Games added")
        );
    }
    let newer = table.import_everything(&file.replace("version = 1", "version = 2"));
    assert!(newer.contains("newer version") && table.machine.state().files.is_empty());
    let said = table.import_everything(&format!("\u{feff}{}", file.replace('\n', "\r\n")));
    assert!(said.contains("Games added: 1.") && table.score().starts_with("Zoë"));
    assert!(table.ticked_teas() == ["Milk", "Jasmine"] && table.has_chosen("Look", "Light"));
}

#[test]
fn a_web_page_keeps_its_own_site() {
    let file = Table::with_settings("site = 'https://old.example/'").save_everything();
    let mut page = Table::after("4");
    page.machine.state().site = Some("https://tea.example/".into());
    page.import_everything(&file);
    page.choose(&["Menu", "Share", "Copy link"]);
    assert_eq!(
        page.machine.state().clipboard,
        "https://tea.example/?moves=4"
    );
}
