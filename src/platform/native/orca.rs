//! Makes the Orca screen reader speak announcements.
//!
//! Orca 43 ignores live regions, and Orca 48 drops an announcement that comes within 0.1 s of
//! another, as the status does after a move. Both versions read out the description of the focused
//! node, so announcements are put there.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::InputFocus,
    prelude::*,
};

pub fn plugin(app: &mut App) {
    let systems = (announce_through_focus, unhide_nodes).chain();
    app.add_systems(PostUpdate, systems.before(AccessibilitySystems::Update));
}

#[derive(Default)]
struct Announced {
    known: Vec<(Entity, String)>,
    /// The focused node and the announcement in its description, kept until the focus moves.
    latest: Option<(Entity, String)>,
    is_padded: bool,
}

fn announce_through_focus(
    mut nodes: Query<(Entity, &mut AccessibilityNode, Option<&ChildOf>)>,
    focus: Res<InputFocus>,
    mut announced: Local<Announced>,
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
        .filter(|phrase| !announced.known.contains(phrase))
        .map(|(_, text)| text.clone())
        .reduce(|all, next| {
            let stop = if all.ends_with(['.', '!', '?']) {
                ""
            } else {
                "."
            };
            format!("{all}{stop} {next}")
        });
    announced.known = live;

    if let Some((left, old)) = announced
        .latest
        .take_if(|(bearer, _)| Some(*bearer) != focus.get())
        && let Ok((_, mut node, _)) = nodes.get_mut(left)
        && node.description() == Some(&old)
    {
        node.clear_description();
    }
    if let (Some(news), Some(focused)) = (news, focus.get()) {
        // Every other announcement ends in a no-break space, so that repeated words still count as
        // a change.
        announced.is_padded ^= true;
        announced.latest = Some((
            focused,
            news + if announced.is_padded { "\u{a0}" } else { "" },
        ));
    }
    for (entity, mut node, _) in &mut nodes {
        // Live regions are turned off, or an Orca that supports them would say everything twice.
        if node.live().is_some_and(|live| live != Live::Off) {
            node.set_live(Live::Off);
        }
        if let Some((bearer, news)) = &announced.latest
            && *bearer == entity
            && node.description() != Some(news)
        {
            node.set_description(news.as_str());
        }
    }
}

/// Clears every node's hidden flag, because AccessKit reports a hidden node as defunct and Orca
/// ignores that node from then on.
fn unhide_nodes(mut nodes: Query<&mut AccessibilityNode>) {
    for mut node in nodes.iter_mut().filter(|node| node.is_hidden()) {
        node.clear_hidden();
    }
}
