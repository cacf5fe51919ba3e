//! The ways through the screens that many tests take.

use bevy::prelude::KeyCode;
use c4_coach::{Answer, Level, Mind, Question};
use connect_four::{
    Board,
    engine::{Book, Move, Rules},
};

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

/// Returns a message's text in each language.
pub fn translations(id: &str) -> impl Iterator<Item = &'static str> {
    let lines = WORDS.iter().flat_map(|words| words.lines());
    lines.filter_map(move |line| line.strip_prefix(id)?.strip_prefix(" = "))
}

impl Table {
    /// Clicks the controls that these messages name, in whichever language the table speaks.
    pub fn follow(&mut self, ids: &[&str]) {
        for id in ids {
            let find = |table: &Self| translations(id).find(|name| table.has_button(name));
            // A small screen keeps its less important buttons on a page.
            if find(self).is_none()
                && translations("more-choices").any(|more| self.has_button(more))
            {
                self.follow(&["more-choices"]);
            }
            self.click(find(self).unwrap_or(id));
        }
    }

    /// Returns whether a button has the message `id` as its name, in any language.
    pub fn offers(&self, id: &str) -> bool {
        translations(id).any(|name| self.has_button(name))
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

    /// Makes a move by its keys, or by its button if it has none.
    pub fn make(&mut self, next: Move) {
        match next {
            Move::Draw => self.click("Take the draw"),
            _ => self.type_text(&next.to_string()),
        }
    }

    pub fn choose_game(&mut self, name: &str) {
        self.choose(&["Menu", "Other games", name]);
    }

    /// Starts a game by these rules from the page Any size.
    pub fn choose_rules(&mut self, rules: Rules) {
        let before = self.rules();
        self.follow(&["menu", "other-games", "any-size"]);
        let sides = [
            ("columns", before.width(), rules.width()),
            ("rows", before.height(), rules.height()),
        ];
        for (side, from, to) in sides {
            let id = format!("{}-{side}", if to > from { "more" } else { "fewer" });
            (0..from.abs_diff(to)).for_each(|_| self.follow(&[&id]));
        }
        if before.has_pops() != rules.has_pops() {
            self.follow(&["popout"]);
        }
        self.follow(&["play"]);
    }

    pub fn choose_tea(&mut self, tea: &str) {
        self.choose(&["Menu", "Computer", tea]);
    }

    /// The tea that was last chosen takes over this colour in the game as it stands.
    pub fn hand_over(&mut self, colour: &str) {
        let switch = format!("The computer plays {colour}");
        self.choose(&["Menu", "Computer", "More", &switch, "Close"]);
    }

    /// Plays the side to move as a strong level would, and asks the table for nothing.
    pub fn play_out(&mut self) {
        let mut mind = Mind::new(1 << 20, Book::default()).unwrap();
        let status = |table: &Self| table.app.world().resource::<Board>().status();
        let own = status(self);
        while !status(self).is_over() {
            let (game, level) = (self.moves().parse().unwrap(), Level::ALL[4]);
            let question = Question::Move {
                game,
                level,
                seed: 1,
            };
            mind.answer(&question, &false.into(), &mut |answer| {
                if let Answer::Move(next) = answer {
                    self.make(next);
                }
            });
            self.wait_until(|table| status(table) == own || status(table).is_over());
        }
    }

    pub fn start_queue(&mut self, names: &[&str]) {
        self.choose(&[
            "Menu",
            "More",
            "Winner stays on",
            "Winner stays on",
            "Add a name",
        ]);
        for name in names {
            self.type_text(name);
            self.press(&[KeyCode::Enter]);
        }
        self.click("Close");
    }

    pub fn set_timer(&mut self, limit: &str) {
        self.choose(&["Menu", "More", "Tea timer", limit, "Close"]);
    }

    /// Two people play `moves`, and then the tea takes over.
    pub fn set_up_against(&mut self, tea: &str, colour: &str, moves: &str) {
        self.choose_tea(tea);
        self.click("Two people");
        self.type_text(moves);
        self.hand_over(colour);
    }
}
