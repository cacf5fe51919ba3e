//! Has Orca speak the news. Its version 43 ignores announcements, and 48 drops one that comes
//! within 0.1 s of another, as the status does after a move. Both read out the description of
//! whatever has the focus, so the news goes there.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::InputFocus,
    prelude::*,
};

pub fn plugin(app: &mut App) {
    let systems = (tell_through_focus, hide_nothing).chain();
    app.add_systems(PostUpdate, systems.before(AccessibilitySystems::Update));
}

#[derive(Default)]
struct Told {
    known: Vec<(Entity, String)>,
    /// The focused node and its news, until the focus moves on.
    latest: Option<(Entity, String)>,
    is_padded: bool,
}

fn tell_through_focus(
    mut nodes: Query<(Entity, &mut AccessibilityNode, Option<&ChildOf>)>,
    focus: Res<InputFocus>,
    mut told: Local<Told>,
) {
    let is_log = |entity| {
        nodes
            .get(entity)
            .is_ok_and(|(_, node, _)| node.role() == Role::Log)
    };
    let mut live: Vec<_> = nodes
        .iter()
        .filter_map(|(entity, node, parent)| {
            let rank = match (node.role(), node.live()) {
                _ if parent.is_some_and(|parent| is_log(parent.parent())) => 0,
                (_, None) => return None,
                (Role::Status, _) => 2,
                _ => 1,
            };
            Some((rank, (entity, node.label()?.to_owned())))
        })
        .collect();
    live.sort_by_key(|&(rank, _)| rank);
    let live: Vec<_> = live.into_iter().map(|(_, phrase)| phrase).collect();
    let news = live
        .iter()
        .filter(|phrase| !told.known.contains(phrase))
        .map(|(_, text)| text.clone())
        .reduce(|all, next| {
            let stop = if all.ends_with(['.', '!', '?']) {
                ""
            } else {
                "."
            };
            format!("{all}{stop} {next}")
        });
    told.known = live;

    if let Some((left, old)) = told
        .latest
        .take_if(|(bearer, _)| Some(*bearer) != focus.get())
        && let Ok((_, mut node, _)) = nodes.get_mut(left)
        && node.description() == Some(&old)
    {
        node.clear_description();
    }
    if let (Some(news), Some(focused)) = (news, focus.get()) {
        // The same words twice would be no change.
        told.is_padded ^= true;
        told.latest = Some((focused, news + if told.is_padded { "\u{a0}" } else { "" }));
    }
    for (entity, mut node, _) in &mut nodes {
        // Or an Orca that hears announcements would say everything twice.
        if node.live().is_some_and(|live| live != Live::Off) {
            node.set_live(Live::Off);
        }
        if let Some((bearer, news)) = &told.latest
            && *bearer == entity
            && node.description() != Some(news)
        {
            node.set_description(news.as_str());
        }
    }
}

/// AccessKit reports a hidden node as defunct, and Orca ignores it from then on.
fn hide_nothing(mut nodes: Query<&mut AccessibilityNode>) {
    for mut node in nodes.iter_mut().filter(|node| node.is_hidden()) {
        node.clear_hidden();
    }
}
