//! The house board: a leaderboard of the week's wins against the computer, with a count of the
//! guests who solved today's puzzle.

use std::cmp::Reverse;

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Level;
use serde::{Deserialize, Serialize};

use super::{
    fitting::fit,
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
/// The height of a winner's line and, below, the padding of the board, in layout units.
const LINE_HEIGHT: f32 = 0.62;
const PADDING: Vec2 = Vec2::new(0.2, 0.12);
/// These letters may also be someone's true initials, so they wait for the owner and are not
/// refused.
const MAY_BE_RUDE: &str = "ASS CUL CUM DIK FAG FCK FDP FUC FUK FUQ FUX GAY HUJ HUY JAP JEW KKK KYS \
    NGR NIG NSD NTM PIS PQP PUT SEX SHT SS TIT VAG WOG WOP WTF XXX";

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
    /// Whether the owner lets passers-by see these initials, although they may be rude.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_allowed: bool,
}

impl Winner {
    pub fn may_be_rude(&self) -> bool {
        MAY_BE_RUDE.split(' ').any(|rude| rude == self.letters)
    }

    pub fn waits_for_owner(&self) -> bool {
        self.may_be_rude() && !self.is_allowed
    }

    pub fn is_of_week(&self, day: i64) -> bool {
        week(self.day) == week(day)
    }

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
pub fn enter(winners: &mut Vec<Winner>, mut winner: Winner) {
    winner.is_allowed |= winners
        .iter()
        .any(|other| other.is_allowed && other.letters == winner.letters);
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

/// Returns the winners that the window shows in the week of `day`, the best first.
fn shown(winners: &[Winner], day: i64) -> impl Iterator<Item = &Winner> {
    let winners = winners.iter();
    winners.filter(move |winner| winner.is_of_week(day) && !winner.waits_for_owner())
}

/// Returns the place that some initials have in the week of `day`, unless they have none.
pub fn place(winners: &[Winner], letters: &str, day: i64) -> Option<usize> {
    Some(shown(winners, day).position(|other| other.letters == letters)? + 1)
}

fn count_solver(_: On<DailySolved>, mut record: If<ResMut<Record>>, platform: Res<Platform>) {
    let today = calendar::today(&platform);
    record.solvers = (today, record.solvers_on(today).saturating_add(1));
}

/// Builds the house board with as many of its lines as fit into `space`, in layout units.
pub fn board(space: Vec2, world: &World, style: &Style) -> Option<Widget> {
    if !world.resource::<Shop>().get(shop::HOUSE_BOARD) {
        return None;
    }
    let (record, words) = (world.resource::<Record>(), world.resource::<Words>());
    let (today, theme) = (calendar::today(world.resource()), &style.theme);
    // The extra tenth of a unit is for the board's border.
    let inside = space - 2.0 * PADDING - 0.1;
    let note = |text: String| {
        let (label, height) = fit(&text, inside, size::SMALL, style);
        (
            Widget::spoken(Role::Label, label.color(theme.soft_ink)),
            height,
        )
    };
    let has_teas = world.resource::<Registry>().offers::<Computer>();
    let mut lines = Vec::new();
    if has_teas {
        lines.push(note(words.get("weeks-best")));
        let winners = shown(&record.winners, today).take(MOST_SHOWN);
        lines.extend(winners.map(|winner| (line(winner, style, words), LINE_HEIGHT)));
        if lines.len() == 1 {
            lines.push(note(words.get("no-winners")));
        }
    }
    let solved = record.solvers_on(today);
    if solved > 0 {
        lines.push(note(
            words.with("solvers-today", [("count", solved.into())]),
        ));
    }
    let mut left = inside.y;
    lines.retain(|&(_, height)| {
        left -= height;
        left >= 0.0
    });
    (lines.len() > usize::from(has_teas)).then(|| {
        Widget::column()
            .with(|node| node.padding = style.padding(PADDING.x, PADDING.y))
            .surface(style.edged(theme.panel, theme.button_edge, 0.3))
            .children(lines.into_iter().map(|(line, _)| line))
    })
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
                .widget(LINE_HEIGHT - 0.02, style.theme.ink, style),
        )
        .child(letters.with(|node| node.flex_grow = 1.0))
        .child(Widget::text(style.paragraph(tea)))
}
