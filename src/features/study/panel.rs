//! Fills the panel beside the board during a study, and marks the board.

use bevy::prelude::*;
use c4_coach::{Mistake, Theme};
use c4_engine::{Game, Outcome};

use super::{Overlay, STUDY, Study, change, graph, more};
use crate::{
    host::search::{Health, Search},
    shared::{reason_marks, threat_marks},
    table::{Card, Mark, Panel, Priority, done_button, outcome_marks},
    ui::{
        Button, Describe, Picture, Step, Words, icons,
        input::{Action, Bind, Shortcut},
        sheets::{Sheets, no_sheet_is_open},
    },
};

const NEXT_MISTAKE: Action = Action::Feature("next-mistake");

pub fn plugin(app: &mut App) {
    app.bind(NEXT_MISTAKE, KeyCode::KeyJ)
        .add_observer(
            jump_on_shortcut
                .run_if(in_state(STUDY))
                .run_if(no_sheet_is_open),
        )
        .add_systems(
            Describe,
            describe_study.run_if(in_state(STUDY)).in_set(Step::Panel),
        );
}

fn action(id: &str, words: &Words, act: impl Fn(&mut Study) + Send + Sync + 'static) -> Button {
    Button::new(id, words, move |world| change(world, &act))
}

fn jump(study: &mut Study) {
    study.go_to(study.next_mistake().unwrap_or(study.place_in_game()));
}

fn jump_on_shortcut(shortcut: On<Shortcut>, mut commands: Commands) {
    if shortcut.0 == NEXT_MISTAKE {
        commands.queue(|world: &mut World| change(world, jump));
    }
}

fn describe_study(
    study: Res<Study>,
    search: Res<Search>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let shown = study.shown();
    let step = |id, icon, moves, is_possible| {
        action(id, &words, move |study| study.step(moves))
            .icon(icon)
            .enabled(is_possible)
    };
    let jump = action("next-mistake", &words, jump).picture(icons::SKIP_FORWARD);
    panel.tools = vec![
        (
            0,
            step("previous-move", icons::CHEVRON_LEFT, -1, study.at > 0),
        ),
        (
            1,
            step(
                "next-move",
                icons::CHEVRON_RIGHT,
                1,
                study.at < study.followed().discs().len(),
            ),
        ),
        (
            2,
            jump.short_label(words.get("mistake"))
                .enabled(study.next_mistake().is_some()),
        ),
        (
            3,
            Sheets::opener("more", &words, more::page).icon(icons::ELLIPSIS),
        ),
    ];
    panel.main = Some(done_button(&words));
    panel.waits_for_search = !study.is_reviewed && search.health() != Health::Prompt;
    panel.offer(
        Priority::Main,
        match (&study.line, study.mistake()) {
            (Some(_), _) => line_card(&shown, &words),
            (None, Some(mistake)) => mistake_card(mistake, &study.game, &words),
            (None, None) => move_card(&study, &shown, &words),
        },
    );
    if let Some(forfeit) = study.forfeit.filter(|_| shown == study.game) {
        panel.offer(Priority::Main, Card::of_text(words.forfeit(forfeit)));
    }
    if !study.game.discs().is_empty() {
        panel.figure = Some(|world, width, style| {
            let (study, words) = (world.resource(), world.resource());
            vec![
                graph::graph(study, style, words),
                graph::moves(study, width, style, words),
            ]
        });
    }
    match (study.overlay, study.mistake()) {
        (Overlay::Outcomes, _) if study.outcomes.0 == shown => {
            panel.marks.extend(outcome_marks(&shown, &study.outcomes.1))
        }
        (Overlay::Threats, _) => panel.marks.extend(threat_marks(&shown)),
        (Overlay::None, Some(mistake)) => {
            let before = shown.first_moves(mistake.index);
            let [played, better] = [mistake.played, mistake.better]
                .map(|column| before.check(before.position().to_move(), column).ok());
            let mut marks = reason_marks(&mistake.reason, &shown);
            marks.retain(|&(cell, _)| ![played, better].contains(&Some(cell)));
            panel.marks.extend(marks);
            panel.marks.extend(played.map(|cell| (cell, Mark::Mistake)));
            panel
                .marks
                .extend(better.map(|cell| (cell, Mark::Better(before.position().to_move()))));
        }
        _ => {}
    }
}

fn line_card(shown: &Game, words: &Words) -> Card {
    let back = action("back-to-game", words, |study| {
        study.go_to(study.place_in_game())
    });
    Card {
        text: words.last_move(shown),
        buttons: vec![back.picture(icons::UNDO_2).primary()],
        ..Card::new(
            icons::GIT_BRANCH.into(),
            words.get("trying-a-line"),
            words.get("not-in-game"),
        )
    }
}

fn move_card(study: &Study, shown: &Game, words: &Words) -> Card {
    let verdict = study
        .scores
        .get(study.at)
        .filter(|_| !shown.status().is_over());
    let mut card = match shown.discs().last() {
        Some(disc) => {
            let args = [
                ("place", study.at.into()),
                ("column", disc.cell.column.number().into()),
            ];
            Card::new(
                Picture::Disc(disc.player),
                words.with("move-in-column", args),
                String::new(),
            )
        }
        None => Card::new(
            icons::SEARCH.into(),
            words.get("study"),
            words.get("play-either-side"),
        ),
    };
    let is_flawless =
        study.is_reviewed && study.mistakes.is_empty() && !study.game.discs().is_empty();
    let sentences = [
        verdict.map(|&score| graph::verdict(score)),
        is_flawless.then_some("no-mistakes"),
    ];
    card.text = sentences
        .into_iter()
        .flatten()
        .map(|id| words.get(id))
        .collect::<Vec<_>>()
        .join(" ");
    card
}

fn mistake_card(mistake: &Mistake, game: &Game, words: &Words) -> Card {
    let (index, reason) = (mistake.index, mistake.reason.clone());
    let id = match (
        mistake.better_score.outcome(),
        mistake.played_score.outcome(),
    ) {
        (Outcome::Loss, _) => "move-blundered",
        (_, Outcome::Loss) => "move-lost",
        _ => "move-missed",
    };
    let better = |id| words.about_column(id, mistake.better);
    let shows_better = reason.line.discs().get(index) != game.discs().get(index);
    let text = match words.reason(&reason) {
        why if shows_better && reason.theme == Theme::Win => why,
        why if shows_better => format!("{} {why}", better("after-better")),
        why => format!("{why} {}", better("was-better")),
    };
    let again = action("try-it-again", words, move |study| {
        study.follow(study.game.first_moves(index), index)
    });
    let show = action("show-line", words, move |study| {
        study.follow(reason.line.clone(), reason.shown_at.max(index + 1))
    });
    let mover = game.first_moves(index).position().to_move();
    Card {
        text,
        buttons: vec![again.primary(), show],
        ..Card::new(
            Picture::Disc(mover),
            words.with(id, [("place", (index + 1).into())]),
            String::new(),
        )
    }
}
