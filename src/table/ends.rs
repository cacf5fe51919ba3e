//! The two ends of a screen that lies flat between two people. Each end is upright for its person,
//! and has only their seat, the tools and whatever is said to them. Lengths are in units.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{
    Layout, Panel, Standings, button_rows::ButtonRows, cards, contents, footer, header, menu,
    panel::in_order,
};
use crate::{
    game::{Board, Match},
    ui::{
        Button, Describe, Form, Layer, Layers, Meaning, Notices, Side, Step, Style, Surface,
        Widget, Words, size,
    },
};

/// An end of this width has the seat beside the toolbar, and its words beside its buttons.
const WIDE: f32 = 10.5;
/// The width of the toolbar's main button beside a seat.
const MAIN_WIDTH: f32 = 2.7;
/// The share of a wide end that its words take when it has buttons too.
const WORDS_SHARE: f32 = 0.45;
/// A button is no wider than this, so that one alone does not become a bar.
const WIDEST_BUTTON: f32 = 5.0;
/// The width that a seat's picture, score and margins take.
const AROUND_WORDS: f32 = 2.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_ends.in_set(Step::Widgets));
}

struct End<'a> {
    world: &'a World,
    panel: &'a Panel,
    words: &'a Words,
    style: Style,
    side: Side,
    player: Player,
    status: Status,
    size: Vec2,
}

fn describe_ends(world: &mut World) {
    let Some(areas) = world.resource::<Layout>().ends else {
        return;
    };
    let (panel, words) = (world.resource::<Panel>(), world.resource::<Words>());
    let (style, own) = (Style::of(world), world.resource::<Match>());
    let status = world.resource::<Board>().shown().status();
    let ends = Side::ALL.into_iter().zip(areas).map(|(side, area)| {
        // A person keeps their end when the colours swap.
        let is_red = own.seat(Player::Red) == side as usize;
        let upright = Rect::from_center_size(area.center(), area.size().yx());
        let end = End {
            world,
            panel,
            words,
            style,
            side,
            player: Player::ALL[usize::from(!is_red)],
            status,
            size: upright.size() / style.unit,
        };
        let mut widget = style.at(upright).child(end.widget().grown());
        widget.rotation = side.beside_board();
        widget.belong_to(side, words);
        widget
    });
    let ends = Vec::from_iter(ends);
    let title = panel.title.clone().unwrap_or_else(|| words.get("title"));
    let name = panel.banner.as_ref().map(|banner| banner.name.clone());
    let spoken = [
        name.map(|name| Meaning::new(Role::Label, name)),
        Some(Meaning::new(Role::Heading, title)),
        Some(Meaning::new(Role::Status, words.status(status))),
    ];
    // The words that are only spoken lie on the board's rim, where they cover no button.
    let rim = world.resource::<Layout>().grid.max;
    let spoken = (spoken.into_iter().flatten()).map(|meaning| Widget::unseen().meaning(meaning));
    let spoken = style
        .at(Rect::from_corners(rim, rim + 1.0))
        .children(spoken)
        .children(panel.standings.as_ref().map(|seats| seats.spoken(words)));
    let mut layers = world.resource_mut::<Layers>();
    layers.show(Layer::Header, [spoken]);
    layers.show(Layer::Footer, ends);
}

impl End<'_> {
    fn is_wide(&self) -> bool {
        self.size.x >= WIDE * self.style.viewport.text_scale
    }

    /// Returns whether hints and questions are for this end: on its turn, or after the game.
    fn is_addressed(&self) -> bool {
        self.status.is_over() || self.status == Status::Turn(self.player)
    }

    fn widget(&self) -> Widget {
        let (panel, style) = (self.panel, &self.style);
        let tools = in_order(&panel.tools).into_iter();
        let icons = tools.map(|tool| tool.form(Form::Icon));
        let icons = Vec::from_iter(icons.chain([menu::button(self.words)]));
        let toolbar_width = MAIN_WIDTH + icons.len() as f32;
        let toolbar = panel.main.clone().map(Button::in_few_words);
        let toolbar = toolbar.map(|main| footer::toolbar(main, icons.into_iter(), style));
        let seat_width = self.size.x - toolbar_width * f32::from(self.is_wide());
        let seat = (panel.standings.as_ref()).map(|standings| self.seat(standings, seat_width));
        let ([urgent, _], talk) = (contents::buttons(panel), self.talk());
        let parts = if self.is_wide() {
            let toolbar = toolbar.map(|toolbar| {
                toolbar.with(|node| {
                    (node.width, node.margin) = (style.units(toolbar_width), UiRect::ZERO);
                    node.margin.left = style.units(footer::CLEARANCE);
                })
            });
            let line = Widget::row().children(seat.map(Widget::grown));
            let talk = talk.with(|node| node.margin.top = style.units(footer::CLEARANCE / 2.0));
            [Some(line.children(toolbar)), Some(talk), None]
        } else if self.is_addressed() && !urgent.is_empty() && self.size.y < 3.0 {
            // A shallow end scrolls, so a question comes first to be seen.
            [Some(talk), seat, toolbar]
        } else {
            [seat, Some(talk.with(|node| node.flex_grow = 1.0)), toolbar]
        };
        let parts = parts.into_iter().flatten();
        let parts = parts.map(|part| part.with(|node| node.flex_shrink = 0.0));
        Widget::scrolling(
            Widget::column()
                .with(|node| node.flex_grow = 1.0)
                .children(parts),
        )
    }

    fn seat(&self, standings: &Standings, width: f32) -> Widget {
        let (style, theme, words) = (&self.style, &self.style.theme, self.words);
        let [own, other] = [self.player, self.player.opponent()];
        let [seat, other] = [own, other].map(|player| &standings.seats[player as usize]);
        let free = width - AROUND_WORDS;
        let name = |size| seat.fitted_name(free, size, style);
        let (headline, below, is_lit) = match self.status {
            Status::Turn(mover) if mover == own => {
                (words.get("your-turn"), name(size::SMALL), true)
            }
            Status::Won(winner) if winner == own => (words.get("you-won"), name(size::SMALL), true),
            status => (name(size::BODY), words.status(status), false),
        };
        let is_short = style.text_width(&headline, size::LARGE) * 1.1 <= free;
        let headline = style.label(
            headline,
            if is_lit && is_short {
                size::LARGE
            } else {
                size::BODY
            },
        );
        let lines = [headline.bold(), style.paragraph(below)].map(Widget::text);
        let has_score = standings.always_shows_score || seat.wins + other.wins > 0;
        let score = format!("{}–{}", seat.wins, other.wins);
        let score = has_score.then(|| Widget::text(style.label(score, size::LARGE).bold()));
        let edge = if is_lit {
            theme.disc(own)
        } else {
            theme.button_edge
        };
        let face = Widget::row()
            .with(|node| {
                (node.padding, node.column_gap) = (style.padding(0.14, 0.0), style.units(0.14));
                node.min_height = style.units(1.2);
            })
            .surface(Surface {
                edge_width: style.units(0.06),
                ..style.edged(if is_lit { theme.button } else { theme.panel }, edge, 0.24)
            })
            .child(seat.picture.widget(0.8, theme.ink, style))
            .child(Widget::column().children(lines).grown())
            .children(score.map(|score| score.with(|node| node.flex_shrink = 0.0)));
        let name = format!("{}, {}", seat.name, seat.detail);
        Widget {
            control: seat.control.clone(),
            ..Widget::column()
                .with(|node| node.padding = style.padding(0.06, 0.04))
                .key("seat")
                .meaning(Meaning::new(Role::Button, name))
                .child(face)
        }
    }

    /// Builds the end's words and buttons. With no words to say, it shows the clocks or the shop's
    /// name.
    fn talk(&self) -> Widget {
        let (panel, style, words) = (self.panel, &self.style, self.words);
        let [urgent, others] = contents::buttons(panel);
        let urgent = urgent.into_iter().filter(|_| self.is_addressed());
        let buttons = Vec::from_iter(urgent.chain(others).chain(panel.summary.clone()));
        let is_shared = self.is_wide() && !buttons.is_empty();
        let width = self.size.x * if is_shared { WORDS_SHARE } else { 1.0 };
        let notice = self.world.resource::<Notices>().text(words);
        let caption = panel.caption().filter(|_| self.is_addressed());
        let said = match (notice, caption, panel.figure, &panel.banner) {
            (Some(text), ..) => Some(cards::notice(text, width, style, words).0),
            (_, Some((_, text)), ..) => Some(cards::caption(text, panel, width, style).0),
            (_, _, Some(figure), _) => {
                Some(Widget::column().children(figure(self.world, width, style).0))
            }
            (.., Some(banner)) if self.is_wide() && buttons.is_empty() => {
                let banner = header::banner(banner, 0.85, style).unspoken();
                Some(banner.with(|node| node.margin.left = style.units(0.2)))
            }
            _ => None,
        };
        // A screen reader gets the words once, even when both ends show them.
        let is_repeat = self.side == Side::Far && (caption.is_none() || self.status.is_over());
        let said = said.map(|said| if is_repeat { said.unspoken() } else { said });
        let is_beside = is_shared && said.is_some();
        let width = if is_beside {
            self.size.x - width
        } else {
            self.size.x
        };
        let most = WIDEST_BUTTON * style.viewport.text_scale * buttons.len().max(1) as f32;
        let width = if self.is_wide() {
            width.min(most)
        } else {
            width
        };
        let buttons = ButtonRows::new(&buttons, width, 1, style, words).widget(style);
        let buttons = buttons.with(|node| node.width = percent(100.0 * width / self.size.x));
        let talk = match is_beside {
            true => Widget::row()
                .children(said.map(Widget::grown))
                .child(buttons),
            false => Widget::column().children(said).child(buttons),
        };
        talk.key("talk")
    }
}
