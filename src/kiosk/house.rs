//! The house board: a leaderboard of the week's wins against the computer, with a count of the
//! guests who solved today's puzzle.

use std::cmp::Reverse;

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use super::{
    record::Record,
    shop::{self, Shop},
};
use crate::{
    game::Strength,
    host::{Platform, calendar},
    shared::{DailySolved, Registry, registry::Computer},
    ui::{Meaning, Mood, Style, Widget, Words, size},
};

const MOST_KEPT: usize = 50;
const MOST_SHOWN: usize = 3;
/// The height of a winner's line and, below, roughly that of the board's frame, in layout units.
const LINE_HEIGHT: f32 = 0.8;
const FRAME_HEIGHT: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_observer(count_solver);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Winner {
    pub letters: String,
    pub level: u8,
    /// The number of discs on the board when the game ended.
    pub discs: u8,
    /// The day of the win, counted from 1970.
    pub day: i64,
}

impl Winner {
    pub fn tea(&self) -> Strength {
        Level::new(self.level).map_or(Strength::Adaptive, Strength::Fixed)
    }

    /// Returns a sort key: the later week first, then the stronger tea, then the quicker win.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(week(self.day)), Reverse(self.level), self.discs)
    }
}

/// Returns the number of the week that holds `day`. Weeks begin on Monday.
fn week(day: i64) -> i64 {
    day.saturating_add(3).div_euclid(7)
}

/// Adds a win, keeping only each week's best for the same initials.
pub fn enter(winners: &mut Vec<Winner>, winner: Winner) {
    let is_same_week = |other: &Winner| week(other.day) == week(winner.day);
    let is_theirs = |other: &Winner| is_same_week(other) && other.letters == winner.letters;
    if !winners
        .iter()
        .any(|other| is_theirs(other) && other.rank() <= winner.rank())
    {
        winners.retain(|other| !is_theirs(other));
        // Evict another week's entry first, so that wins dated by a clock that was set far ahead
        // cannot keep this week off the list.
        if winners.len() >= MOST_KEPT {
            let last = winners.iter().rposition(|other| !is_same_week(other));
            winners.remove(last.unwrap_or(winners.len() - 1));
        }
        let place = winners.partition_point(|other| other.rank() <= winner.rank());
        winners.insert(place, winner.clone());
    }
}

/// Returns the place that some initials have in the week of `day`, unless they have none.
pub fn place(winners: &[Winner], letters: &str, day: i64) -> Option<usize> {
    let mut weeks = winners.iter().filter(|other| week(other.day) == week(day));
    Some(weeks.position(|other| other.letters == letters)? + 1)
}

fn count_solver(_: On<DailySolved>, mut record: If<ResMut<Record>>, platform: Res<Platform>) {
    let (today, _) = calendar::now(&platform);
    record.solvers = (today.0, record.solvers_on(today.0).saturating_add(1));
}

/// Builds the house board with as many winners as fit into the height `space`, and returns it with
/// its approximate height. Both heights are in layout units.
pub fn board(space: f32, world: &World, style: &Style) -> Option<(Widget, f32)> {
    let (shop, record, words) = (
        world.resource::<Shop>(),
        world.resource::<Record>(),
        world.resource::<Words>(),
    );
    let ((today, _), theme) = (calendar::now(world.resource()), &style.theme);
    let has_teas = world.resource::<Registry>().offers::<Computer>();
    let solved = record.solvers_on(today.0);
    let solved = (solved > 0)
        .then(|| style.paragraph(words.with("solvers-today", [("count", solved.into())])));
    let own_line = shop.get(shop::HOUSE_LINE);
    let own_line = Some(own_line.trim()).filter(|line| !line.is_empty());
    let own_line = own_line.map(|line| style.label(line, size::BODY).color(theme.accent));
    let mut notes: Vec<_> = solved.into_iter().chain(own_line).collect();
    let rest = FRAME_HEIGHT + 0.55 * notes.len() as f32;
    if !shop.get(shop::HOUSE_BOARD) || space < rest || (!has_teas && notes.is_empty()) {
        return None;
    }

    let fitting = (((space - rest) / LINE_HEIGHT) as usize).clamp(1, MOST_SHOWN);
    let winners = record
        .winners
        .iter()
        .filter(|winner| has_teas && week(winner.day) == week(today.0));
    let lines: Vec<_> = winners
        .take(fitting)
        .map(|winner| line(winner, style, words))
        .collect();
    if has_teas && lines.is_empty() {
        notes.insert(0, style.label(words.get("no-winners"), size::SMALL));
    }
    let height = rest + LINE_HEIGHT * lines.len().max(1) as f32;
    let heading =
        has_teas.then(|| Widget::spoken(Role::Label, style.paragraph(words.get("weeks-best"))));
    let board = Widget::column()
        .with(|node| (node.padding, node.row_gap) = (style.padding(0.26, 0.18), style.units(0.06)))
        .surface(style.edged(theme.panel, theme.button_edge, 0.3))
        .children(heading)
        .children(lines)
        .children(
            notes
                .into_iter()
                .map(|note| Widget::spoken(Role::Label, note)),
        );
    Some((board, height))
}

fn line(winner: &Winner, style: &Style, words: &Words) -> Widget {
    let tea = winner.tea().name(words);
    let letters = Widget::text(style.label(&winner.letters, size::LARGE).bold());
    Widget::row()
        .with(|node| (node.column_gap, node.flex_wrap) = (style.units(0.18), FlexWrap::Wrap))
        .meaning(Meaning::new(
            Role::Label,
            format!("{}: {tea}", winner.letters),
        ))
        .child(
            winner
                .tea()
                .cup(Mood::Beaten)
                .widget(LINE_HEIGHT - 0.06, style.theme.ink, style),
        )
        .child(letters.with(|node| node.flex_grow = 1.0))
        .child(Widget::text(style.paragraph(tea)))
}
