//! The link that a win against a tea shares, and that sits its reader down with that tea.

use bevy::prelude::*;

use super::choosing::seats_for;
use crate::{
    game::{Activity, Match, MatchRequest, Strength, at_own_table},
    host::links::Destination,
    settings::Policy,
    shared::{
        Post, offers,
        registry::{Computer, Share},
    },
    table::{NEVER_PRIMARY, Panel},
    ui::{Button, Describe, Step, Words, icons, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    let offer = offer_share
        .run_if(in_state(Activity::MATCH))
        .run_if(offers::<Share>);
    app.add_observer(follow_link.run_if(at_own_table).run_if(offers::<Computer>))
        .add_systems(Describe, offer.in_set(Step::Panel));
}

fn offer_share(
    (own, policy): (Res<Match>, Res<Policy>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let (round, person) = (own.round(), own.seats().challenger());
    if person.is_none() || person != round.winning_seat() || policy.is_public || !round.is_classic()
    {
        return;
    }
    let tea = round.seats.strength;
    let post = Post {
        text: words.with("tea-post", [("tea", tea.name(&words).into())]),
        destination: Destination::Tea(u8::from(tea).to_string()),
    };
    let share = Button::new("share", &words, move |world| world.trigger(post.clone()));
    panel
        .next
        .push((NEVER_PRIMARY + 2, share.picture(icons::SHARE_2)));
}

fn follow_link(
    link: On<Destination>,
    own: Res<Match>,
    mut sheets: ResMut<Sheets>,
    mut commands: Commands,
) {
    let Destination::Tea(level) = &*link else {
        return;
    };
    match level.parse::<u8>().map(Strength::try_from) {
        Ok(Ok(tea)) => {
            let first = own.staying_seat();
            let seats = seats_for(&own, Some(tea), first);
            sheets.close();
            commands.queue(Activity::go_home);
            commands.trigger(MatchRequest::StartBeside { seats, first });
        }
        _ => sheets.tell("bad-game", |words| words.get("no-such-tea")),
    }
}
