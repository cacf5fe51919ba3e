//! Offers a finished game as a QR code, to open on a phone.

use bevy::prelude::*;

use super::{InKiosk, phones::Phones, shop::Shop};
use crate::{
    game::{Board, is_away},
    host::{Platform, links},
    shared::{offers, registry::Share},
    table::{Card, Panel, Priority},
    ui::{Describe, Step, Words, sheets::qr},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        offer
            .run_if(not(is_away))
            .run_if(offers::<Share>)
            .in_set(InKiosk)
            .in_set(Step::Panel),
    );
}

fn offer(
    (board, shop): (Res<Board>, Res<Shop>),
    (phones, platform, words): (Res<Phones>, Res<Platform>, Res<Words>),
    mut panel: ResMut<Panel>,
) {
    if !board.status().is_over() {
        return;
    }
    let Some(site) = phones.reachable_site(&shop, &platform) else {
        return;
    };
    let link = links::to(board.game(), Some(&site));
    let note = words.get("scan-to-study");
    let button = qr::button("take-home", link, note, &words);
    panel.offer(Priority::Aside, Card::of_buttons([button]));
}
