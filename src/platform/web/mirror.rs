//! Sends the accessibility tree to the web page, which lays matching DOM elements over the canvas.

use std::f32::consts::FRAC_PI_2;

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};

use super::{events::PAGE_FOCUS, page};
use crate::ui::{Layers, Viewport, Widget, input::Editing, laid_out};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, mirror_tree);
}

#[derive(PartialEq)]
struct Element {
    entity: Entity,
    parent: Option<Entity>,
    role: &'static str,
    name: String,
    value: String,
    language: String,
    /// The bits mean, from the lowest: disabled, checked, and keeps the focus while disabled. The
    /// next two count the element's quarter turns clockwise.
    flags: u32,
    /// The element's bounds, in fractions of the viewport.
    rect: Rect,
}

type Nodes<'w, 's> = Query<
    'w,
    's,
    (
        &'static AccessibilityNode,
        Option<&'static Widget>,
        (&'static ComputedNode, &'static UiGlobalTransform),
        Option<&'static Children>,
    ),
>;

fn mirror_tree(
    nodes: Nodes,
    layers: Res<Layers>,
    viewport: Res<Viewport>,
    focus: Res<InputFocus>,
    editing: Res<Editing>,
    mut shown: Local<(Vec<Element>, Option<Entity>)>,
) {
    let mut elements = Vec::new();
    collect(&nodes, layers.root, None, viewport.size, &mut elements);
    let focused = focus.get().filter(|&entity| entity != layers.root);
    // If the browser's focus has left the game's elements, take it back only when the game's own
    // focus changes.
    let on_page = PAGE_FOCUS.get();
    let game_moved_focus =
        focused.is_some() && focused != on_page && (on_page.is_some() || focused != shown.1);
    if game_moved_focus {
        // The web page does not report a focus change that the game asked for, so record it here.
        PAGE_FOCUS.set(focused);
    } else if shown.0 == elements && shown.1 == focused && !editing.is_changed() {
        // Nothing has changed. `editing` is checked too, because an edit that a field refuses
        // changes no element, yet the web page must still undo that edit.
        return;
    }
    page::begin_tree();
    for element in &elements {
        let (corner, size) = (element.rect.min.as_dvec2(), element.rect.size().as_dvec2());
        page::show_node(
            &id(Some(element.entity)),
            &id(element.parent),
            element.role,
            &element.name,
            &element.value,
            &element.language,
            element.flags,
            corner.x,
            corner.y,
            size.x,
            size.y,
        );
    }
    page::end_tree(&id(focused), game_moved_focus);
    *shown = (elements, focused);
}

fn id(entity: Option<Entity>) -> String {
    entity.map_or(String::new(), |entity| entity.to_bits().to_string())
}

fn collect(
    nodes: &Nodes,
    entity: Entity,
    mut parent: Option<Entity>,
    window: Vec2,
    elements: &mut Vec<Element>,
) {
    let Ok((node, widget, (computed, transform), children)) = nodes.get(entity) else {
        return;
    };
    if let Some(role) = role_name(node.role()) {
        let quarters = (transform.matrix2.x_axis.to_angle() / FRAC_PI_2).round() as i32 & 3;
        // The page shows a field's text, so it is given a field's box upright and turns it itself.
        let rect = match node.role() {
            Role::TextInput => Rect::from_center_size(transform.translation, computed.size()),
            _ => laid_out(computed, transform),
        };
        let control = widget.and_then(|widget| widget.control.as_ref());
        let is_checked = node.toggled() == Some(Toggled::True);
        elements.push(Element {
            entity,
            parent: parent.replace(entity),
            role,
            name: node.label().unwrap_or_default().into(),
            value: node.value().unwrap_or_default().into(),
            language: node.language().unwrap_or_default().into(),
            flags: u32::from(node.is_disabled())
                | u32::from(is_checked) << 1
                | u32::from(control.is_some_and(|control| control.makes.is_none())) << 2
                | (quarters as u32) << 3,
            rect: Rect::from_corners(rect.min / window, rect.max / window),
        });
    }
    for &child in children.into_iter().flatten() {
        collect(nodes, child, parent, window, elements);
    }
}

/// Returns the web page's name for a role, or `None` if the role gets no element. Layers get no
/// element, because each fills the window and would cover the elements behind it.
fn role_name(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Main => "main",
        Role::Heading => "heading",
        Role::Status => "status",
        Role::Label => "text",
        Role::Alert => "alert",
        Role::Log => "live",
        Role::Button => "button",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "gridcell",
        Role::Dialog => "dialog",
        Role::Switch => "switch",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::Image => "image",
        Role::TextInput => "textbox",
        _ => return None,
    })
}
