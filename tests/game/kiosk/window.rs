//! What passers-by read in the window.

use accesskit::Role;
use bevy::prelude::*;

use super::{INVITATION, house::busy_shop};
use crate::{layout::assert_nothing_is_clipped, remote::site_without_rooms, table::Table};

const NAME: &str = "The Leaf and Kettle Tea Rooms";
const PRIZE: &str = "Beat Assam for a free scone";

fn scrolls(table: &Table) -> bool {
    let world = table.app.world();
    table.having::<Node>().into_iter().any(|(entity, node)| {
        let list = world.get::<ComputedNode>(entity).unwrap();
        node.overflow.y == OverflowAxis::Scroll && list.content_size.y >= list.size.y + 1.0
    })
}

#[test]
fn the_name_the_cup_and_the_prize_fit_without_scrolling() {
    for (language, is_behind_glass) in [("en", false), ("de", true), ("uk", true), ("ja", false)] {
        let mut table = busy_shop(&format!(
            "name = '{NAME}'\nlanguage = {language}\nbehind_glass = {is_behind_glass}\nsite = '{}'",
            site_without_rooms()
        ));
        table.machine.state().site = Some("https://tea.example/".into());
        table.pass(61.0);
        for (width, height) in [
            (360.0, 640.0),
            (800.0, 500.0),
            (768.0, 1024.0),
            (1280.0, 800.0),
            (1920.0, 1080.0),
        ] {
            table.resize(width, height, 1.0);
            assert_nothing_is_clipped(&table, (width, height, 1.0));
            assert!(!scrolls(&table), "{language} at {width}");
            assert!(table.shows_text(NAME) && table.shows_text(PRIZE));
            assert_eq!(table.shows_text("Beat me!"), language == "en");
            assert_eq!(table.all(Role::Image).len(), usize::from(is_behind_glass));
        }
    }
}

#[test]
fn behind_glass_it_says_to_come_in_with_a_code_only_if_a_phone_can_reach_it() {
    for (page, call, code) in [
        (
            "https://tea.example/4/?kiosk",
            "Come in, or scan to play",
            "https://tea.example/4/",
        ),
        ("http://127.0.0.1:8080/?kiosk", "Come in and play", ""),
    ] {
        // The table connects only to `site`, which is on this computer and so no use to a phone.
        let mut table = Table::kiosk(&format!("site = '{}'", site_without_rooms()));
        table.machine.state().site = Some(page.into());
        table.open_owners_page();
        table.choose(&["The window", "The screen is behind glass", "See the window"]);
        table.update();
        assert_eq!(table.dialog(), INVITATION);
        assert_eq!(table.names(Role::Button), [call]);
        assert_eq!(table.names(Role::Image).concat(), code);
    }
}

#[test]
fn a_touch_on_the_challenge_seats_the_tea_that_the_prize_names() {
    let mut table = Table::kiosk("house_line = 'Beat Mint, win a scone'");
    table.pass(201.0);
    let labels = table.all(Role::Label);
    let bubble = labels.iter().find(|seen| seen.name() == "Beat me!");
    table.tap(bubble.unwrap().rect.center());
    table.settle();
    assert!(table.is_empty() && table.score().contains("Mint (Yellow)"));
}
