//! Offers a finished game as a QR code, to open on a phone.

use bevy::prelude::*;

use super::{InKiosk, phones::Phones, shop::Shop};
use crate::{
    game::{Board, is_away},
    host::{Platform, links},
    settings::Policy,
    table::Panel,
    ui::{Describe, Step, Words, sheets::qr},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        offer
            .run_if(not(is_away))
            .in_set(InKiosk)
            .in_set(Step::Panel),
    );
}

fn offer(
    (board, shop, policy): (Res<Board>, Res<Shop>, Res<Policy>),
    (phones, platform, words): (Res<Phones>, Res<Platform>, Res<Words>),
    mut panel: ResMut<Panel>,
) {
    if !board.status().is_over() || !policy.offers("share") {
        return;
    }
    // The table's own server is the last choice, since a guest cannot reach it from home.
    let sites = [
        Some(shop.site.clone()),
        platform.site(),
        phones.address().map(Into::into),
    ];
    let Some(site) = sites
        .into_iter()
        .flatten()
        .find(|site| links::is_beyond_this_device(site))
    else {
        return;
    };
    let link = links::to(board.game(), Some(links::without_query(&site)));
    let note = words.get("scan-to-study");
    panel
        .offers
        .push(qr::button("take-home", link, note, &words));
}
