//! Chooses what the panel has space for. Parts are taken from the most important down, and then grow
//! into any space that is left. Lengths are in units, and heights are estimates.

use bevy::prelude::*;

use super::{
    Figure, NEVER_PRIMARY, Panel, Priority, button_rows::ButtonRows, cards, panel::in_order,
};
use crate::ui::{Button, Style, Tone, Widget, Words, button_groups};

/// A panel of fewer units than this is too low even for one card. Leaving parts out would not make
/// it fit, so it keeps every part and scrolls.
const LOWEST_PLANNED: f32 = 2.25;
/// The panel is roomy from this height: the seats and the ways in may be lists.
const ROOMY: f32 = 6.5;
/// The height of a tile, and of a button that has two lines of words.
const TILE: f32 = 1.75;
const TWO_LINES: f32 = 1.2;

/// Lengths are rounded to whole pixels, which may add this much to a full panel.
const ROUNDING: f32 = 0.1;

struct Budget {
    left: f32,
    is_boundless: bool,
}

impl Budget {
    /// Takes this much height if it is left, and returns whether it was.
    fn affords(&mut self, height: f32) -> bool {
        let fits = height <= self.left;
        self.left -= height * f32::from(fits);
        fits
    }

    /// Works as `affords` does, for a part that a scrolling panel shows in any case.
    fn admits(&mut self, height: f32) -> bool {
        self.affords(height) || self.is_boundless
    }
}

pub struct Contents {
    /// The parts are in order from the top.
    pub parts: Vec<Widget>,
    /// Whether a question and its answers fit together only if the toolbar scrolls out of their way.
    pub needs_all_space: bool,
}

/// Chooses the panel's parts. Large text makes the panel scroll too.
pub fn choose(
    panel: &Panel,
    (notice, figure): (Option<String>, Option<Figure>),
    space: Vec2,
    style: &Style,
    words: &Words,
) -> Contents {
    let is_boundless = space.y < LOWEST_PLANNED || style.viewport.text_scale > 1.0;
    let (mut budget, width) = (
        Budget {
            left: space.y - ROUNDING,
            is_boundless,
        },
        space.x,
    );
    let notice = notice.map(|text| cards::notice(text, width, style, words));
    let [urgent, others] = buttons(panel);
    let has_buttons = !(urgent.is_empty() && others.is_empty());
    budget.left -= notice.as_ref().map_or(0.0, |notice| notice.1) + f32::from(has_buttons);

    let (mut caption, mut card) = (panel.caption(), panel.card());
    let caption_style = match caption.filter(|_| !urgent.is_empty()) {
        Some((_, question)) => fitted_to_question(question, panel, space, style),
        None => *style,
    };
    let caption_of = |text| cards::caption(text, panel, width, &caption_style);
    let head_of = |card: &cards::Card, size| card.head(size, width, style);
    let caption_height = caption.map_or(0.0, |(_, text)| caption_of(text).1);
    let card_height = card.map_or(0.0, |(_, card)| head_of(card, cards::Size::Least).1);
    if let (Some((first, _)), Some((second, _))) = (caption, card)
        && caption_height + card_height > budget.left
        && !is_boundless
    {
        caption.take_if(|_| first >= second);
        card.take_if(|_| first < second);
    }
    let card = card.map(|(_, card)| card);
    budget.left -= caption.map_or(0.0, |_| caption_height) + card.map_or(0.0, |_| card_height);

    let overflows = budget.left < 0.0;
    let figure = figure.filter(|figure| budget.admits(figure.1));
    let inner = width - card.map_or(0.0, |_| cards::FRAME);
    let rows = |buttons: &[Button], most| ButtonRows::new(buttons, inner, most, style, words);
    let spare_rows = if is_boundless {
        usize::MAX / 2
    } else {
        budget.left.max(0.0) as usize
    };
    // The fewest rows that hold every button come first, so that the seats keep their space.
    let fewest = |buttons: &[Button]| ButtonRows::fewest(buttons, inner, style);
    let urgent_rows = fewest(&urgent).min(1 + spare_rows);
    let mut other_rows = fewest(&others).min(1 + spare_rows - urgent_rows);
    budget.left -= (urgent_rows + other_rows).saturating_sub(1) as f32;

    // A card's picture and detail come before the seats and the ways in.
    let usual = card.map_or(0.0, |card| {
        head_of(card, cards::Size::Usual).1 - card_height
    });
    let reserved = usual.min(budget.left).max(0.0);
    budget.left -= reserved;

    let seats = panel.standings.as_ref();
    let seats_height = |is_list| seats.map_or(0.0, |seats| seats.height(width, is_list, style));
    let is_roomy = space.y >= ROOMY;
    let has_result = card.is_some() && seats.is_some_and(|seats| seats.status.is_over());
    // A result's card has the names and the score, so only a roomy panel has the seats beside it.
    let wants_seats = seats.is_some() && (is_roomy || is_boundless || !has_result);
    let has_seats = wants_seats && budget.admits(seats_height(false));
    let ways = in_order(&panel.ways_in);
    let way_rows = ButtonRows::fewest(&ways, width, style);
    let has_ways = !ways.is_empty() && budget.admits(way_rows as f32);
    let summary = panel.summary.clone().filter(|_| budget.admits(TWO_LINES));

    budget.left += reserved;
    let size = card.and_then(|card| {
        let mut sizes = [cards::Size::Large, cards::Size::Usual, cards::Size::Tight].into_iter();
        let mut fits = |size| budget.affords(head_of(card, size).1 - card_height);
        sizes.find(|&size| fits(size) || is_boundless && size == cards::Size::Usual && !overflows)
    });
    let extra_rows = rows(&others, usize::MAX).len() - other_rows;
    if is_roomy && budget.affords(extra_rows as f32) {
        other_rows += extra_rows;
    }
    let ways_in = has_ways.then(|| match ways.len() as f32 {
        count if is_roomy && budget.affords(count * cards::LIST_LINE - way_rows as f32) => {
            button_groups::list(ways, style)
        }
        _ if way_rows == 1 && budget.affords(TILE - 1.0) => {
            button_groups::tiles(ways, width, style)
        }
        _ => ButtonRows::new(&ways, width, way_rows, style, words).widget(style),
    });
    let is_list = is_roomy && budget.affords(seats_height(true) - seats_height(false));
    let seats = seats.map(|seats| match has_seats {
        true => seats.widget(width, is_list, !has_result, style, words),
        false => seats.spoken(words),
    });

    let buttons = rows(&urgent, urgent_rows).followed_by(rows(&others, other_rows));
    let head = card.map(|card| head_of(card, size.unwrap_or(cards::Size::Least)).0);
    let caption = caption.map(|(_, text)| caption_of(text).0);
    let mut message = cards::frame(caption, head, buttons.widget(style), card, style);
    // The status already tells a result, so the ways on come first if the two cannot both be seen.
    if overflows && has_result && urgent.is_empty() {
        message.node.flex_direction = FlexDirection::ColumnReverse;
    }
    let message = [notice.map(|notice| notice.0), Some(message)];
    let summary = summary.map(|button| button_groups::line(vec![button], style).key("summary"));
    let figure = figure.map(|figure| Widget::column().key("figure").children(figure.0));
    // The seats and the figure come first, so that a card whose height changes does not move them.
    let parts = match budget.left < 0.0 || is_boundless && !is_roomy {
        true => [message.into(), vec![figure, ways_in, seats, summary]],
        false => [
            vec![seats, figure],
            message.into_iter().chain([ways_in, summary]).collect(),
        ],
    };
    Contents {
        parts: parts.into_iter().flatten().flatten().collect(),
        needs_all_space: overflows && !urgent.is_empty(),
    }
}

/// Returns the style with the largest text, up to the player's own, in which a question fits `space`.
/// Its answers can then take the toolbar's place, and be in view with it.
fn fitted_to_question(question: &str, panel: &Panel, space: Vec2, style: &Style) -> Style {
    let mut fitted = *style;
    while fitted.viewport.text_scale > 1.0
        && cards::caption(question, panel, space.x, &fitted).1 > space.y - ROUNDING
    {
        fitted.viewport.text_scale = (fitted.viewport.text_scale - 0.25).max(1.0);
    }
    fitted
}

/// Returns the buttons that answer a question, and then all the others. Only the first that asks to
/// be primary is, and a card with an action of its own leaves no other primary.
pub fn buttons(panel: &Panel) -> [Vec<Button>; 2] {
    let mut next = in_order(&panel.next);
    if panel.next.iter().any(|&(order, _)| order < NEVER_PRIMARY) {
        next[0] = next[0].clone().primary();
    }
    let card = panel.card().map(|(_, card)| card);
    let urgent = panel.buttons(..=Priority::Question);
    let own = card.map_or(Vec::new(), |card| card.buttons.clone());
    let main = panel.buttons(Priority::Greeting..=Priority::Main);
    let mut groups = [
        urgent,
        [own, main, next, panel.buttons(Priority::Advice..)].concat(),
    ];
    let mut has_primary =
        card.is_some_and(|card| card.action.as_ref().is_some_and(Button::is_primary));
    for button in groups
        .iter_mut()
        .flatten()
        .filter(|button| button.is_primary())
    {
        if std::mem::replace(&mut has_primary, true) {
            *button = button.clone().tone(Tone::Normal);
        }
    }
    groups
}
