//! The ways through the screens that many tests take.

use bevy::prelude::KeyCode;
use c4_coach::{Answer, Level, Mind, Question};
use connect_four::engine::Book;

use super::Table;

const WORDS: [&str; 9] = [
    include_str!("../../../assets/words/en.ftl"),
    include_str!("../../../assets/words/es.ftl"),
    include_str!("../../../assets/words/fr.ftl"),
    include_str!("../../../assets/words/de.ftl"),
    include_str!("../../../assets/words/pt.ftl"),
    include_str!("../../../assets/words/pl.ftl"),
    include_str!("../../../assets/words/uk.ftl"),
    include_str!("../../../assets/words/ja.ftl"),
    include_str!("../../../assets/words/zh.ftl"),
];

impl Table {
    /// Clicks the controls that these messages name, in whichever language the table speaks.
    pub fn follow(&mut self, ids: &[&str]) {
        for id in ids {
            let start = format!("{id} = ");
            let lines = WORDS.iter().flat_map(|words| words.lines());
            let mut names = lines.filter_map(|line| line.strip_prefix(&start));
            let name = names.find(|name| self.has_button(name));
            self.click(name.unwrap_or(id));
        }
    }

    pub fn choose_language(&mut self, language: &str) {
        self.press(&[KeyCode::KeyM]);
        self.follow(&["language"]);
        self.click(language);
        self.press(&[KeyCode::KeyM]);
    }

    pub fn switch_on(&mut self, page: &str, switch: &str) {
        self.choose(&["Menu", page, switch, "Close"]);
    }

    pub fn give_help(&mut self, seat: &str) {
        self.choose(&[seat, "Help", "Close"]);
    }

    pub fn name_seat(&mut self, seat: &str, name: &str) {
        self.choose(&[seat, "Name"]);
        self.type_text(name);
        self.click("Close");
    }

    pub fn choose_tea(&mut self, tea: &str) {
        self.choose(&["Menu", "Computer", tea]);
    }

    /// The tea that was last chosen takes over this colour in the game as it stands.
    pub fn hand_over(&mut self, colour: &str) {
        let switch = format!("The computer plays {colour}");
        self.choose(&["Menu", "Computer", "More", &switch, "Close"]);
    }

    /// Plays Red as a strong level would, and asks the table for nothing.
    pub fn play_out(&mut self) {
        let mut mind = Mind::new(1 << 20, Book::default()).unwrap();
        while !self.has_button("Rematch") {
            let (game, level) = (self.moves().parse().unwrap(), Level::ALL[4]);
            let question = Question::Move {
                game,
                level,
                seed: 1,
            };
            mind.answer(&question, &false.into(), &mut |answer| {
                if let Answer::Move(column) = answer {
                    self.type_text(&column.to_string());
                }
            });
            self.wait_until(|table| table.has_button("Rematch") || table.status() == "Red's turn");
        }
    }

    pub fn start_queue(&mut self, names: &[&str]) {
        self.choose(&["Menu", "Winner stays on", "Winner stays on", "Add a name"]);
        for name in names {
            self.type_text(name);
            self.press(&[KeyCode::Enter]);
        }
        self.click("Close");
    }

    pub fn set_timer(&mut self, limit: &str) {
        self.switch_on("Tea timer", limit);
    }

    /// Two people play `moves`, and then the tea takes over.
    pub fn set_up_against(&mut self, tea: &str, colour: &str, moves: &str) {
        self.choose_tea(tea);
        self.click("Two people");
        self.type_text(moves);
        self.hand_over(colour);
    }
}
