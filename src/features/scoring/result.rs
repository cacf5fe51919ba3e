//! The card that says who has won, and offers a rematch.

use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::{Player, Rules, Status};

use super::{is_you, mood};
use crate::{
    game::{Intent, Match, Strength},
    settings::Progress,
    table::{Card, Panel, Priority},
    ui::{Button, Mood, Words, icons},
};

pub fn show(own: Res<Match>, progress: Res<Progress>, words: Res<Words>, mut panel: ResMut<Panel>) {
    if !own.status().is_over() {
        return;
    }
    let card = match own.seats().challenger() {
        Some(person) => Some(against_tea(&own, person, &progress, &words)),
        None => (panel.standings.as_ref()).and_then(|seats| Card::of_result(seats, &words)),
    };
    if let Some(card) = card {
        panel.offer(Priority::Main, card);
    }
    // From the empty 7 by 6 board, the strongest tea always wins as Red. A rematch against it
    // therefore leaves a person with Red.
    let is_solved = own.game().rules().with_pops(false) == Rules::CLASSIC && own.round().given == 0;
    let is_perfect = is_solved && progress.level_at(own.seats().strength) == Level::STRONGEST;
    let again = match is_perfect && own.seats().challenger() == Some(own.seat(Player::Red)) {
        true => Intent::NewGame,
        false => Intent::Rematch,
    };
    let rematch = Button::new("rematch", &words, move |world| world.trigger(again.clone()));
    panel.next.push((10, rematch.picture(icons::REPEAT)));
}

fn against_tea(own: &Match, person: usize, progress: &Progress, words: &Words) -> Card {
    let (status, tea, wins) = (own.status(), own.seats().strength, own.score().wins);
    let colour = if own.seat(Player::Red) == person {
        Player::Yellow
    } else {
        Player::Red
    };
    let mood = mood(status, colour);
    let id = match status {
        Status::Won(winner) if winner == colour => "tea-won",
        Status::Won(_) if is_you(own, person) => "you-beat",
        Status::Won(_) => "name-beat",
        _ => "drew-with",
    };
    let names = [
        ("tea", tea.name(words).into()),
        ("name", words.name(own.names(), person).into()),
    ];
    let score = words.with(
        "score-so-far",
        [
            ("own", wins[person].into()),
            ("other", wins[1 - person].into()),
        ],
    );
    let is_classic = own.round().is_classic();
    let detail = match tea {
        _ if !is_classic && mood == Mood::Beaten => words.get("classic-counts"),
        Strength::Fixed(level)
            if mood == Mood::Beaten
                && !progress.has_beaten(level)
                && !own.round().is_clean_win() =>
        {
            words.get("no-tick")
        }
        Strength::Fixed(_) if mood == Mood::Beaten => {
            words.with("teas-beaten", [("count", progress.beaten().count().into())])
        }
        _ => String::new(),
    };
    let is_strongest = tea == Strength::Fixed(Level::STRONGEST);
    let is_occasion = is_strongest && is_classic && mood == Mood::Beaten;
    // The strongest tea's own lines speak of perfect play, which it has only in the classic game.
    let line = tea_line(
        tea,
        if is_strongest && !is_classic {
            Mood::Calm
        } else {
            mood
        },
    );
    let mut title = words.with(id, names);
    if is_occasion {
        title = words.with("beat-perfect-play", [("headline", title.into())]);
    }
    let facts = format!("{score} · {detail}");
    let detail = format!(
        "{}\n{}",
        words.get(&line),
        facts.trim_end_matches([' ', '·'])
    );
    Card {
        is_occasion,
        ..Card::new(tea.cup(mood), title, detail)
    }
}

/// Returns the id of what the tea says about the game.
fn tea_line(tea: Strength, mood: Mood) -> String {
    match mood {
        Mood::Beaten => format!("tea-{}-lost", u8::from(tea)),
        Mood::Pleased => format!("tea-{}-won", u8::from(tea)),
        Mood::Calm | Mood::Thinking => "tea-drew".into(),
    }
}
