//! The panel's buttons.

use bevy::prelude::*;

use super::{Layout, Panel, menu, panel};
use crate::{
    game::{Activity, Board, Intent, is_away},
    ui::{
        Button, Describe, Layer, Step, Style, UiWriter, Widget, Words, icons,
        input::{Action, Bind, Pad, Shortcut},
    },
};

/// Whichever activity is on answers it.
pub const HINT: Action = Action::Feature("hint");

/// The width of the buttons in units: of one line alone, and of several.
const WIDTHS: [f32; 2] = [4.4, 5.6];

pub fn plugin(app: &mut App) {
    let offer = offer_new_game.run_if(in_state(Activity::MATCH));
    app.bind(HINT, KeyCode::KeyH)
        .bind(HINT, Pad(GamepadButton::Select))
        .add_observer(go_home_on_back.run_if(is_away))
        .add_systems(
            Describe,
            (
                offer.in_set(Step::Panel),
                describe_footer.in_set(Step::Widgets),
            ),
        );
}

pub fn hint_button(words: &Words) -> Button {
    Button::new("hint", words, |world| world.trigger(Shortcut(HINT))).icon(icons::BULB)
}

/// Ends a puzzle, a lesson or a study.
pub fn done_button(words: &Words) -> Button {
    Button::new("done", words, Activity::go_home)
}

pub fn units(panel: &Panel) -> f32 {
    1.0 + f32::from(!panel.offers.is_empty()) + f32::from(!panel.tools.is_empty())
}

/// The width in units at which the tools are likely to keep to one line.
pub fn least_width(panel: &Panel) -> f32 {
    let widths = panel
        .tools
        .iter()
        .map(|(_, tool)| if tool.has_icon() { 1.0 } else { 2.2 });
    widths.sum::<f32>().clamp(4.2, 5.4)
}

fn go_home_on_back(shortcut: On<Shortcut>, mut commands: Commands) {
    if shortcut.0 == Action::Back {
        commands.queue(Activity::go_home);
    }
}

fn offer_new_game(board: Res<Board>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let button = Button::new("new-game", &words, |world| world.trigger(Intent::NewGame));
    panel.main = Some(button.prominent(board.status().is_over()));
}

fn describe_footer(panel: Res<Panel>, layout: Res<Layout>, mut ui: UiWriter) {
    let style = layout.style(&ui);
    let width = WIDTHS[usize::from(units(&panel) > 1.0)];
    let mut tools = panel.tools.clone();
    tools.sort_by_key(|&(order, _)| order);
    let toolbar = panel.main.clone().map(|mut main| {
        main.control.is_default = true;
        vec![main, menu::button(&ui.words)]
    });
    let lines = [
        line("offers", panel.offers.clone(), &style),
        line(
            "tools",
            tools.into_iter().map(|(_, tool)| tool).collect(),
            &style,
        ),
        line("toolbar", toolbar.unwrap_or_default(), &style),
    ];
    let content = Widget::column().children(lines).with(|node| {
        node.width = style.units(width.min(layout.footer.width() / style.unit));
        node.align_self = AlignSelf::Center;
    });
    let place = (Layer::Footer, &*layout);
    panel::show_in(layout.footer, content, place, &mut ui);
}

/// Buttons with words share the width that the icons leave.
fn line(key: &str, buttons: Vec<Button>, style: &Style) -> Widget {
    let has_words = !buttons.iter().all(Button::has_icon);
    let widgets = buttons.into_iter().map(|button| {
        let grows = f32::from(!(has_words && button.has_icon()));
        let widget = button.widget(style);
        widget.with(|node| (node.flex_grow, node.flex_basis) = (grows, px(0)))
    });
    Widget::default()
        .with(|node| (node.flex_wrap, node.flex_shrink) = (FlexWrap::Wrap, 0.0))
        .key(key)
        .children(widgets)
}
