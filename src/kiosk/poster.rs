//! The poster of attract mode, in the panel's space. The shop's name, a cup and the prize are large
//! enough to read from the pavement. Where space is short, the house board is left out first, and
//! then the question. All lengths here are in layout units.

use std::sync::Mutex;

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::{Level, Puzzle};

use super::{
    fitting::fit,
    house,
    invitation::puzzle_on_show,
    phones::Phones,
    shop::{self, Shop},
    sign::Logo,
};
use crate::{
    game::Strength,
    host::links::Destination,
    shared::{Registry, registry::Computer},
    table::{Layout, Panel},
    ui::{
        Control, Meaning, Mood, Style, Widget, Words, icons,
        sheets::{self, Row, qr},
    },
};

const GAP: f32 = 0.2;
/// The share of the height that the parts may fill. The rest spaces them out.
const FILLED: f32 = 0.94;
/// The prize goes beside the cup, not under it, where its space is lower than this.
const TALL: f32 = 7.0;
/// A low space that is at least `WIDE` has a second column, which is `SECOND_COLUMN` wide.
const WIDE: f32 = 10.8;
const SECOND_COLUMN: f32 = 4.6;
/// A QR code with a shorter side than this is left out, because a phone could not read it.
const SMALLEST_CODE: f32 = 1.7;

/// The last QR code's link, side and builder, which are kept so that no frame encodes it again.
#[derive(Resource, Default)]
pub struct LastCode(Mutex<Option<(String, f32, Box<dyn Fn(&World) -> Option<Row> + Send>)>>);

/// A part of the poster, and its estimated height.
type Part = (Widget, f32);

struct Poster<'a> {
    world: &'a World,
    shop: &'a Shop,
    words: &'a Words,
    style: Style,
}

pub fn curtain(world: &World) -> Vec<Widget> {
    let (layout, words) = (world.resource::<Layout>(), world.resource::<Words>());
    let style = Style::of(world);
    let poster = Poster {
        world,
        shop: world.resource(),
        words,
        style,
    };
    let inside = |area: Rect| area.size() / style.unit * Vec2::new(1.0, FILLED) - Vec2::X * GAP;
    let place = |area, content: Widget| {
        let padding = style.padding(GAP / 2.0, 0.0);
        let content = content.with(|node| (node.flex_grow, node.padding) = (1.0, padding));
        style.at(area).child(Widget::scrolling(content).grown())
    };
    let parts = if layout.is_aside {
        let area = layout.header.union(layout.footer);
        vec![place(area, poster.columns(inside(area), true))]
    } else {
        let (sign, _) = poster.sign(inside(layout.header));
        let rest = poster.columns(inside(layout.footer), false);
        vec![
            place(layout.header, spread([sign])),
            place(layout.footer, rest),
        ]
    };
    sheets::curtain("title", Color::NONE, parts, world)
}

/// Builds a column that shares its spare height evenly between its parts.
fn spread(parts: impl IntoIterator<Item = Widget>) -> Widget {
    let parts = parts.into_iter();
    Widget::column()
        .with(|node| node.justify_content = JustifyContent::SpaceAround)
        .children(parts.map(|part| part.with(|node| node.flex_shrink = 0.0)))
}

fn height(part: &Option<Part>) -> f32 {
    part.as_ref().map_or(0.0, |(_, height)| *height)
}

impl Poster<'_> {
    /// Builds the poster in one column or, if the space is wide, with the QR code and the house
    /// board in a second column.
    fn columns(&self, space: Vec2, has_sign: bool) -> Widget {
        let mut second = Vec::new();
        if space.x >= WIDE.max(space.y) {
            let code = self.code((space.y * 0.64).min(SECOND_COLUMN));
            let left = Vec2::new(SECOND_COLUMN, space.y - height(&code));
            second.extend(code.map(|(code, _)| Widget::row().child(code)));
            second.extend(house::board(left, self.world, &self.style));
        }
        if second.is_empty() {
            return self.first_column(space, has_sign, true);
        }
        let first = self.first_column(space - Vec2::X * (SECOND_COLUMN + GAP), has_sign, false);
        let width = self.style.units(SECOND_COLUMN);
        let second = spread(second).with(|node| (node.width, node.flex_shrink) = (width, 0.0));
        Widget::default()
            .with(|node| node.column_gap = self.style.units(GAP))
            .children([first.grown(), second])
    }

    /// Shares out the height, to the most important parts first. A column that `is_alone` holds the
    /// QR code and the house board too.
    fn first_column(&self, space: Vec2, has_sign: bool, is_alone: bool) -> Widget {
        let sign = has_sign.then(|| self.sign(space.with_y(space.y * 0.2)));
        let code_side = (space.y * 0.45).min(space.x * 0.42);
        let code = is_alone.then(|| self.code(code_side)).flatten();
        let (call, call_height) = self.call(space.x, code);
        let mut left = space.y - height(&sign) - call_height;

        let has_teas = self.world.resource::<Registry>().offers::<Computer>();
        let question_height = match has_teas {
            true if left < 2.2 => 0.0,
            true => (left * 0.15).clamp(0.5, 1.3),
            false => left * 0.45,
        };
        let is_prize_beside = has_teas && space.y < TALL;
        let prize_space = space.with_y(left * if has_teas { 0.24 } else { 0.4 });
        let prize = self.prize(prize_space).filter(|_| !is_prize_beside);
        left -= question_height + height(&prize);
        let cup = has_teas.then(|| self.cup(space.with_y(left), is_prize_beside));
        left -= height(&cup);

        let has_question = question_height > 0.0 && left > -0.1;
        let question = has_question.then(|| self.question(space.with_y(question_height)));
        let board = is_alone.then(|| house::board(space.with_y(left), self.world, &self.style));
        let sale = [sign, cup, prize].map(|part| Some(part?.0));
        let rest = [question, Some(call), board.flatten()];
        spread(sale.into_iter().chain(rest).flatten())
    }

    fn row(&self) -> Widget {
        Widget::row().with(|node| node.column_gap = self.style.units(GAP))
    }

    /// Shows the shop's name and logo, or else the game's title.
    fn sign(&self, space: Vec2) -> Part {
        let (style, name) = (&self.style, self.shop.get(shop::NAME));
        let name = name.trim();
        let logo_space = space.with_x(space.x * if name.is_empty() { 1.0 } else { 0.28 });
        let logo = self.world.resource::<Logo>().widget(logo_space, style);
        let (logo, logo_size) = logo.unzip();
        let logo_size = logo_size.unwrap_or_default();
        if name.is_empty() && logo.is_none() {
            let title = self.world.resource::<Panel>().title.clone();
            let title = title.unwrap_or_else(|| self.words.get("title"));
            let (label, height) = fit(&title, space, 0.7, style);
            let label = label.bold().color(style.theme.soft_ink);
            return (Widget::text(label), height);
        }
        let (label, height) = fit(name, space - Vec2::X * (logo_size.x + GAP), 1.2, style);
        let name = (!name.is_empty()).then(|| Widget::spoken(Role::Label, label.bold()).grown());
        let row = self.row().children(logo).children(name);
        (row, height.max(logo_size.y))
    }

    fn prize(&self, space: Vec2) -> Option<Part> {
        let line = self.shop.get(shop::HOUSE_LINE);
        if line.trim().is_empty() || !self.shop.get(shop::HOUSE_BOARD) {
            return None;
        }
        let (label, height) = fit(line.trim(), space, 0.75, &self.style);
        let label = label.bold().color(self.style.theme.accent);
        Some((Widget::spoken(Role::Label, label), height))
    }

    /// Builds the cup with its challenge, which a touch accepts. The tea is the one that the prize
    /// names, if it names one.
    fn cup(&self, space: Vec2, has_prize: bool) -> Part {
        let (style, line) = (&self.style, self.shop.get(shop::HOUSE_LINE));
        let mut teas = Level::ALL.into_iter().map(Strength::Fixed);
        let named = teas.rfind(|tea| line.contains(&tea.name(self.words)));
        let tea = named.unwrap_or(Strength::Adaptive);
        let challenge = Destination::Tea(u8::from(tea).to_string());
        let side = space.y.min(space.x * 0.44).max(0.8);
        let cup = tea.cup(Mood::Pleased);

        let beside = Vec2::new(space.x - side - GAP, side);
        let prize = self.prize(beside.with_y(side * 0.55));
        let prize = prize.filter(|_| has_prize);
        let prize_height = height(&prize);
        let (bubble, bubble_height) = self.bubble(beside.with_y(side - prize_height));
        let text = spread([bubble].into_iter().chain(prize.map(|(prize, _)| prize)));
        let row = self
            .row()
            .control(Control::new(move |world| world.trigger(challenge.clone())))
            .children([cup.widget(side, style.theme.ink, style), text.grown()]);
        (row, side.max(bubble_height + prize_height))
    }

    /// Builds the speech bubble, whose round tail is on the side of the cup.
    fn bubble(&self, space: Vec2) -> Part {
        let (style, theme) = (&self.style, &self.style.theme);
        let padding = Vec2::new(0.2, 0.1);
        let text = self.words.get("beat-me");
        let (label, height) = fit(&text, space - 2.0 * padding, 1.1, style);
        let tail = Widget::new(style.square(0.26))
            .with(|node| {
                node.position_type = PositionType::Absolute;
                (node.left, node.top) = (style.units(-0.1), style.units(height / 2.0 - 0.03));
            })
            .surface(style.filled(theme.ink, 0.13));
        let label = label.bold().centered().color(theme.panel);
        let bubble = Widget::column()
            .with(|node| node.padding = style.padding(padding.x, padding.y))
            .surface(style.filled(theme.ink, 0.3))
            .children([tail, Widget::spoken(Role::Label, label)]);
        (bubble, height + 2.0 * padding.y)
    }

    /// Builds the question about the board. It always takes its whole height, so that nothing moves
    /// when a puzzle comes.
    fn question(&self, space: Vec2) -> Widget {
        let text = match puzzle_on_show(self.world).and_then(Puzzle::get) {
            Some(puzzle) => self.words.get(&format!("ask-win-in-{}", puzzle.win_in())),
            None => self.words.get("ask-game"),
        };
        let (label, _) = fit(&text, space, space.y * 0.5 + 0.15, &self.style);
        spread([Widget::spoken(Role::Heading, label.bold())])
            .with(|node| node.min_height = self.style.units(space.y))
    }

    /// Builds the line that says to touch the screen or, behind glass, to come in.
    fn call(&self, width: f32, code: Option<Part>) -> Part {
        let (style, words, accent) = (&self.style, self.words, self.style.theme.accent);
        let (icon, text) = match puzzle_on_show(self.world).and_then(Puzzle::get) {
            _ if code.is_some() => (None, words.get("come-in-or-scan")),
            _ if self.shop.get(shop::BEHIND_GLASS) => (Some(icons::STORE), words.get("come-in")),
            Some(puzzle) => {
                let player = puzzle.start.position().to_move();
                let text = words.about_player("touch-to-try", player);
                (Some(icons::POINTER), text)
            }
            None => (Some(icons::POINTER), words.get("touch-to-play")),
        };
        let side = height(&code).max(1.0);
        let (label, _) = fit(&text, Vec2::new(width - side - GAP, side), 0.6, style);
        let line = self
            .row()
            .with(|node| node.min_height = style.units(1.0))
            .children(icon.map(|icon| style.icon(icon, 0.62, accent)))
            .child(Widget::text(label.bold().color(accent)).grown());
        let row = self
            .row()
            .children(code.map(|(code, _)| code))
            .child(sheets::way_in(line, text).grown());
        (row, side)
    }

    /// Builds the QR code of a screen behind glass, if a phone can reach the game.
    fn code(&self, side: f32) -> Option<Part> {
        if !self.shop.get(shop::BEHIND_GLASS) || side < SMALLEST_CODE {
            return None;
        }
        let phones = self.world.resource::<Phones>();
        let link = phones.reachable_site(self.shop, self.world.resource())?;
        let mut last = self.world.resource::<LastCode>().0.lock().ok()?;
        last.take_if(|last| last.0 != link || last.1 != side);
        if last.is_none() {
            let draw = qr::picture(&link, side);
            *last = Some((link, side, Box::new(draw)));
        }
        let (_, _, draw) = last.as_ref()?;
        let Row::Picture(link, code) = draw(self.world)? else {
            return None;
        };
        Some((code.meaning(Meaning::new(Role::Image, link)), side))
    }
}
