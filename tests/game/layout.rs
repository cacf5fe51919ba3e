//! Every size of screen.

use accesskit::Role;
use bevy::{prelude::*, text::TextLayoutInfo};

use crate::table::{Seen, Table};

/// Width and height in logical pixels, and the pixel ratio.
pub const SCREENS: [(f32, f32, f32); 10] = [
    (320.0, 568.0, 1.0),
    (320.0, 480.0, 2.0),
    (568.0, 320.0, 2.0),
    (412.0, 912.0, 2.75),
    (844.0, 390.0, 3.0),
    (768.0, 1024.0, 1.5),
    (800.0, 800.0, 1.25),
    (1280.0, 720.0, 1.0),
    (3840.0, 2160.0, 1.0),
    (1080.0, 1920.0, 2.0),
];

pub fn assert_nothing_is_clipped(table: &Table, screen: (f32, f32, f32)) {
    assert_eq!(clipped(table, screen), [""; 0], "at {screen:?}");
}

/// Every control and text must lie in the window or be scrolled to, text must lie in its box, and
/// no controls may overlap. Returns what does otherwise.
pub fn clipped(table: &Table, (width, height, ratio): (f32, f32, f32)) -> Vec<String> {
    let mut faults = Vec::new();
    let world = table.app.world();
    let holds = |outer: Rect, inner: Rect| outer.inflate(1.5).union(inner) == outer.inflate(1.5);
    let parent = |entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
    let overflow = |entity| world.get::<Node>(entity).unwrap().overflow;
    let window = Rect::new(0.0, 0.0, width, height);
    let reachable = |entity| {
        let mut outer = std::iter::successors(parent(entity), |&inner| parent(inner));
        outer
            .find(|&outer| overflow(outer).y == OverflowAxis::Scroll)
            .map_or(window, |list| {
                let content = table.rect(world.get::<Children>(list).unwrap()[0]);
                let sides = table.rect(list);
                if !holds(window, sides) {
                    return Rect::EMPTY;
                }
                match table.down(list).x == 0.0 {
                    true => Rect::new(sides.min.x, content.min.y, sides.max.x, content.max.y),
                    false => Rect::new(content.min.x, sides.min.y, content.max.x, sides.max.y),
                }
            })
    };
    for (entity, text) in table.having::<Text>() {
        let (node, room) = (table.rect(entity), parent(entity).unwrap());
        let glyphs = world.get::<TextLayoutInfo>(entity).unwrap().size;
        // Their width counts the space at a line's end, which is not drawn.
        let turn = Mat2::from_cols(table.down(entity).yx(), table.down(entity)).abs();
        let size = turn * glyphs.with_x(glyphs.x.min((turn * node.size()).x));
        let drawn = Rect::from_center_size(node.center(), size);
        if !text.is_empty() && drawn.is_empty() {
            faults.push(format!("{text:?} is not laid out"));
        }
        // A field shows the part of its text that is around the caret.
        let is_in_field = overflow(room).x == OverflowAxis::Clip;
        let room = table.rect(room);
        if !is_in_field
            && ![node, room, reachable(entity)]
                .into_iter()
                .all(|outer| holds(outer, drawn))
        {
            faults.push(format!("{text:?} is {drawn:?} in {node:?} in {room:?}"));
        }
    }
    let mut parts = table.tree();
    parts.retain(|seen| {
        use Role::*;
        matches!(
            seen.role(),
            Button | Switch | RadioButton | TextInput | Grid | Status | Heading
        )
    });
    // A title that there is no room for is only spoken, from one pixel.
    parts.retain(|seen| seen.role() != Role::Heading || seen.rect.width() > 1.5);
    let in_sight = |seen: &Seen| seen.rect.intersect(table.visible_area(seen.entity));
    for (index, part) in parts.iter().enumerate() {
        if !holds(reachable(part.entity), part.rect) {
            faults.push(format!("{} is out of reach", part.name()));
        }
        for other in &parts[..index] {
            let shared = in_sight(part).intersect(in_sight(other)).size();
            // Bevy rounds a place and a size apart, so neighbours may share one pixel of margin.
            if shared.min_element() * ratio >= 1.01 {
                faults.push(format!("{} is on {}", part.name(), other.name()));
            }
        }
    }
    faults
}

#[test]
fn everything_fits_and_cells_are_equal_whole_pixels() {
    let mut table = Table::after("4");
    for screen @ (width, height, ratio) in SCREENS {
        table.resize(width, height, ratio);
        assert_nothing_is_clipped(&table, screen);
        let side = (table.cell(1, 1).rect.width() * ratio).round();
        for cell in table.all(Role::GridCell) {
            let corner = cell.rect.min * ratio;
            assert!(corner.abs_diff_eq(corner.round(), 0.01), "{screen:?}");
            assert!(
                (cell.rect.size() * ratio).abs_diff_eq(Vec2::splat(side), 0.01),
                "{screen:?}"
            );
        }
    }
}

#[test]
fn the_panel_keeps_new_game_in_sight_with_every_tool_out() {
    let mut table = Table::after("4");
    table.give_help("Player 1");
    table.type_text("45u");
    for (width, height, ratio) in SCREENS.into_iter().chain([(1024.0, 768.0, 1.0)]) {
        table.resize(width, height, ratio);
        let [undo, redo, new_game] = ["Undo", "Redo", "New game"].map(|name| table.button(name));
        assert!(table.is_in_sight(&new_game), "{width}x{height}");
        assert_eq!(undo.rect.min.y, redo.rect.min.y, "{width}x{height}");
    }
}

#[test]
fn the_board_never_moves_when_the_panel_changes() {
    for settings in ["", "text_size = 200"] {
        let mut table = Table::with_settings(settings);
        let boards = |table: &mut Table| {
            SCREENS.map(|(width, height, ratio)| {
                table.resize(width, height, ratio);
                table.all(Role::Grid)[0].rect
            })
        };
        let first = boards(&mut table);
        for way in [
            &["Drop in column 4"][..],
            &["Player 2", "Help", "Close", "Hint"],
            &["New game"],
            &["Today's puzzle", "Hint"],
            &["Done", "Learn"],
            &["Done", "Play the computer", "Milk"],
        ] {
            table.choose(way);
            assert_eq!(boards(&mut table), first, "{way:?}");
        }
        table.paste("1212121");
        assert_eq!(boards(&mut table), first);
    }
}

#[test]
fn touch_targets_are_44_pixels_wherever_there_is_room() {
    let mut table = Table::new();
    for (width, height, ratio) in SCREENS.into_iter().filter(|screen| screen.1 > 320.0) {
        table.resize(width, height, ratio);
        for button in table.all(Role::Button) {
            let size = button.rect.size();
            assert!(
                size.min_element() > 43.99,
                "{} is {size} at {width}x{height}",
                button.name()
            );
        }
    }
}

#[test]
fn a_tap_at_either_edge_of_a_column_drops_in_it_at_any_size() {
    let mut table = Table::new();
    for (width, height, ratio) in SCREENS {
        table.type_text("n");
        table.resize(width, height, ratio);
        for column in 1..=7 {
            let cell = table.cell(3, column).rect.inflate(-0.5 / ratio);
            table.queue_tap(1, cell.min);
            table.queue_tap(2, cell.max);
            table.update();
            assert_eq!(
                table.moves(),
                format!("{column}{column}"),
                "{width}x{height}"
            );
            table.type_text("n");
        }
    }
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut table = Table::after("4");
    for (width, height) in [
        (0.0, 0.0),
        (3.0, 3.0),
        (2000.0, 5.0),
        (5.0, 2000.0),
        (800.0, 600.0),
    ] {
        table.resize(width, height, 1.0);
    }
    table.click_columns("5");
    table.settle();
    assert_eq!(table.moves(), "45");
    table.assert_discs_at_rest();
}
