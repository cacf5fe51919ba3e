//! The daily puzzle: its greeting, its week, its streak, and the result that can be shared.

use bevy::prelude::*;
use c4_coach::Puzzle;

use super::{Attempt, Date, PRACTICE, Stage, start};
use crate::{
    game::{Activity, Frame, Match},
    host::{
        Platform,
        calendar::{Day, WEEKDAYS, today},
        links::Destination,
    },
    settings::{
        Progress,
        diary::{Daily, Grade, Outcome},
    },
    shared::{DailySolved, Post, offers, registry::Puzzles},
    table::{Card, Panel, Priority, WaysIn},
    ui::{Button, Describe, Step, Tail, Theme, Tone, Words, icons},
};

pub fn plugin(app: &mut App) {
    let offers_puzzle = (
        greet.run_if(in_state(Activity::MATCH)).in_set(Step::Panel),
        offer_way_in.in_set(WaysIn),
    );
    app.add_systems(Update, keep_diary.after(Frame::Play).before(Frame::Save))
        .add_systems(Describe, offers_puzzle.run_if(offers::<Puzzles>));
}

pub fn open(world: &mut World, day: i64) {
    // A friend's day may be one ahead. Any later day's puzzle is an ordinary one, and no streak's.
    let today = today(world.resource());
    let date = (day <= today + 1).then_some(Date {
        day,
        is_late: day < today,
    });
    start(
        world,
        Attempt::of_puzzle(Puzzle::daily(day)).map(|attempt| attempt.dated(date)),
    );
}

/// The day is read at the press, because it may have changed since the button was drawn.
fn open_todays(world: &mut World) {
    open(world, today(world.resource()));
}

/// Dates an attempt that happens to be at today's puzzle, such as one that was reached by its grade.
pub fn date_of(index: usize, platform: &Platform) -> Option<Date> {
    let day = today(platform);
    (index == Puzzle::daily(day)).then_some(Date {
        day,
        is_late: false,
    })
}

/// Records hints and wrong tries as they happen, so that starting again does not wash them away.
fn keep_diary(
    (attempt, activity): (If<Res<Attempt>>, Res<State<Activity>>),
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let Some(Date { day, is_late }) = attempt.date else {
        return;
    };
    let before = progress.diary.on(day);
    let (mut daily, step) = (before.clone(), attempt.moves_found() / 2);
    let grade = match attempt.stage {
        _ if before.is_solved() => return,
        Stage::Solved => Grade::Right,
        Stage::Judging => Grade::Wrong,
        _ if attempt.verdict.is_some() => Grade::Wrong,
        // A study on top of the puzzle shows the answer, as a hint does.
        _ if attempt.hints > 0 || *activity.get() != PRACTICE => Grade::Hinted,
        _ => return,
    };
    daily
        .moves
        .resize(attempt.answers[0].len().div_ceil(2), Grade::Right);
    if let Some(own) = daily.moves.get_mut(step) {
        *own = grade.max(*own);
    }
    if attempt.stage == Stage::Solved {
        daily.outcome = if is_late {
            Outcome::Late
        } else {
            Outcome::OnTime
        };
    }
    if daily.outcome == Outcome::OnTime {
        commands.trigger(DailySolved);
    }
    if daily != before {
        progress.diary.set(day, daily);
    }
}

/// Returns whether a card offers today's puzzle: the player has solved an earlier day's but not
/// today's, no game is under way, and the board has not changed today.
fn is_greeting(own: &Match, progress: &Progress, today: i64) -> bool {
    let is_at_rest = !own.round().has_begun() || own.status().is_over();
    let is_from_earlier = own.is_untouched() || Day::of(own.parts().2).0 != today;
    is_at_rest
        && is_from_earlier
        && progress.diary.has_solved_any()
        && !progress.diary.on(today).is_solved()
}

fn greet(
    (own, progress, platform): (Res<Match>, Res<Progress>, Res<Platform>),
    (words, theme): (Res<Words>, Res<Theme>),
    mut panel: ResMut<Panel>,
) {
    let today = today(&platform);
    if is_greeting(&own, &progress, today) {
        let mut detail = vec![task(today, &words)];
        detail.extend(streaks(&progress, today, &words));
        let card = Card {
            action: Some(Button::new("solve-it", &words, open_todays).primary()),
            strip: week([today; 2], &progress, &theme, &words),
            ..Card::new(
                icons::PUZZLE.into(),
                words.get("daily-puzzle"),
                detail.join(" · "),
            )
        };
        panel.offer(Priority::Greeting, card);
    }
}

fn offer_way_in(
    (own, progress, platform): (Res<Match>, Res<Progress>, Res<Platform>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if !is_greeting(&own, &progress, today(&platform)) {
        let button = button(&progress, &platform, &words);
        panel
            .ways_in
            .push((20, button.short_label(words.get("puzzle"))));
    }
}

pub fn button(progress: &Progress, platform: &Platform, words: &Words) -> Button {
    let today = today(platform);
    let is_solved = progress.diary.on(today).is_solved();
    let mut detail = vec![match is_solved {
        true => words.get("puzzle-solved"),
        false => task(today, words),
    }];
    detail.extend(streaks(progress, today, words));
    Button::new("daily-puzzle", words, open_todays)
        .detail(detail.join(" · "))
        .picture(icons::PUZZLE)
        .tail(is_solved.then_some(Tail::Tick))
}

fn task(day: i64, words: &Words) -> String {
    let moves = Puzzle::get(Puzzle::daily(day)).map_or(0, |puzzle| puzzle.win_in());
    words.with("win-in", [("moves", moves.into())])
}

/// Returns the words for the present streak, and for the best one if that was longer.
pub fn streaks(progress: &Progress, today: i64, words: &Words) -> Vec<String> {
    let (days, best) = (progress.diary.streak(today), progress.diary.best_streak());
    let shown = [
        ("streak", days, days > 0),
        ("best-streak", best, best > days),
    ]
    .into_iter();
    let shown = shown.filter(|&(.., is_shown)| is_shown);
    shown
        .map(|(id, days, _)| words.with(id, [("days", days.into())]))
        .collect()
}

pub fn name(day: i64, words: &Words) -> String {
    format!("{} {}", words.get(WEEKDAYS[Day(day).weekday()]), Day(day))
}

/// Returns a button for each day of the week that `shown` is in, from Monday.
pub fn week(
    [shown, today]: [i64; 2],
    progress: &Progress,
    theme: &Theme,
    words: &Words,
) -> Vec<Button> {
    let (monday, initials) = (
        shown - Day(shown).weekday() as i64,
        words.get("weekday-initials"),
    );
    let days = (monday..).zip(initials.split(' ').zip(WEEKDAYS));
    let buttons = days.map(|(day, (initial, weekday))| {
        let daily = progress.diary.on(day);
        let is_clean = daily.moves.iter().all(|&grade| grade == Grade::Right);
        let (state, icon) = match daily.outcome {
            Outcome::Unsolved if day < today => ("day-missed", None),
            Outcome::Unsolved => ("day-unsolved", None),
            Outcome::Late => ("day-late", Some(icons::CLOCK)),
            Outcome::OnTime if is_clean => ("day-clean", Some(icons::CHECK)),
            Outcome::OnTime => ("day-helped", Some(icons::LIGHTBULB)),
        };
        let name = words.with(state, [("day", words.get(weekday).into())]);
        let tone = match icon {
            Some(_) if state == "day-clean" => Tone::Colored(theme.accent, theme.ink_on_accent),
            Some(_) => Tone::Normal,
            None if day == today => Tone::Outlined(theme.ink),
            None => Tone::Quiet,
        };
        let button = Button::named(weekday, name, move |world| open(world, day))
            .short_label(initial.into())
            .enabled(day <= today || daily.is_solved())
            .tone(tone);
        match icon {
            Some(icon) => button.icon(icon),
            None => button,
        }
    });
    buttons.collect()
}

/// Returns the post for a solved day: its date, and a sign for each move.
pub fn post(day: i64, Daily { moves, .. }: Daily, words: &Words) -> Post {
    let signs = moves.iter().map(|grade| match grade {
        Grade::Right => '✅',
        Grade::Hinted => '💡',
        Grade::Wrong => '❌',
    });
    let text = format!(
        "{} · {}\n{}",
        words.get("title"),
        Day(day),
        String::from_iter(signs)
    );
    Post {
        text: text.trim_end().into(),
        destination: Destination::Puzzle(Day(day).to_string()),
    }
}
