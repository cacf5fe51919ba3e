//! The two ends of a screen that lies flat between two people. Each end is upright for its person,
//! and has only their seat, the tools and whatever is said to them. Lengths are in units.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{
    Layout, Panel, Priority, Standings, button_rows::ButtonRows, cards, contents,
    footer::CLEARANCE, header, languages, menu, panel::in_order,
};
use crate::{
    game::{Board, Match},
    ui::{
        Button, Describe, Form, Layer, Layers, Meaning, Notices, Side, Step, Style, Surface,
        Widget, Words, button_groups, size,
    },
};

/// An end of this width has a language button, and its words beside its buttons.
pub(super) const WIDE: f32 = 10.5;
/// The width of New game.
const MAIN_WIDTH: f32 = 2.4;
/// The tools go below a seat that they would leave narrower than this.
const LEAST_SEAT: f32 = 3.0;
/// A seat that is narrower than this leaves its picture out.
const SEAT_WITH_PICTURE: f32 = 4.8;
/// A button is no wider than this, so that one alone does not become a bar.
const WIDEST_BUTTON: f32 = 5.0;
/// The widths that a seat's picture, and its score with its margins, take.
const PICTURE: f32 = 0.95;
const SCORE: f32 = 1.35;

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

    /// Builds two lines: the seat with the tools, and then whatever is said, with New game.
    fn widget(&self) -> Widget {
        let (panel, style, words) = (self.panel, &self.style, self.words);
        let scale = style.viewport.text_scale;
        let tools = in_order(&panel.tools).into_iter();
        let tools = tools.map(|tool| tool.form(Form::Icon));
        let globe = languages::button(self.world.resource(), words).filter(|_| self.is_wide());
        let icons = Vec::from_iter(tools.chain(globe).chain([menu::button(words)]));
        let line = |first: Option<Widget>, width: f32, second: Option<Widget>| {
            let first = first.map(|first| {
                first
                    .grown()
                    .with(|node| node.flex_basis = percent(99.0 * width / self.size.x))
            });
            button_groups::wrapping(first.into_iter().chain(second)).with(|node| {
                (node.align_items, node.justify_content) =
                    (AlignItems::Center, JustifyContent::End);
                node.flex_shrink = 0.0;
            })
        };
        let beside = |taken: f32| match self.size.x - taken {
            left if left >= LEAST_SEAT * scale => left,
            _ => self.size.x,
        };

        let width = beside(icons.len() as f32);
        let seat = (panel.standings.as_ref()).map(|standings| self.seat(standings, width));
        let icons = icons.into_iter().map(|icon| icon.widget(style));
        let first = line(
            seat,
            width,
            Some(button_groups::wrapping(icons).key("icons")),
        );

        let main = panel.main.clone().map(|mut main| {
            main.control.is_default = true;
            let widget = main.in_few_words().widget(style);
            widget.with(|node| node.width = style.units(MAIN_WIDTH * scale))
        });
        let width = beside(MAIN_WIDTH * scale + CLEARANCE);
        let clearance = style.units(CLEARANCE);
        let second = line(Some(self.talk(width)), width, main).with(|node| {
            (node.margin.top, node.column_gap, node.row_gap) = (clearance, clearance, clearance);
        });
        Widget::scrolling(Widget::column().children([first, second]))
    }

    fn seat(&self, standings: &Standings, width: f32) -> Widget {
        let (style, theme, words) = (&self.style, &self.style.theme, self.words);
        let [own, other] = [self.player, self.player.opponent()];
        let [seat, other] = [own, other].map(|player| &standings.seats[player as usize]);
        let has_picture = width >= SEAT_WITH_PICTURE;
        let free = width - SCORE - PICTURE * f32::from(has_picture);
        let name = |size| seat.fitted_name(free, size, style);
        let (headline, below, is_lit) = match self.status {
            Status::Turn(mover) if mover == own => {
                (words.get("your-turn"), name(size::SMALL), true)
            }
            Status::Won(winner) if winner == own => {
                (words.get("you-won"), words.status(self.status), true)
            }
            Status::Won(_) => {
                let winner = other.fitted_name(free, size::SMALL, style);
                let news = words.with("has-won", [("name", winner.into())]);
                (name(size::BODY), news, false)
            }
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
            .children(has_picture.then(|| seat.picture.widget(0.8, theme.ink, style)))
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

    /// Returns the buttons for this end. Once the game has begun, an aside such as a tea's offer to
    /// answer is only for the person who waits.
    fn buttons(&self) -> Vec<Button> {
        let (panel, is_over) = (self.panel, self.status.is_over());
        let [mut buttons, mut others] = contents::buttons(panel);
        buttons.retain(|_| self.is_addressed());
        let has_begun = self.world.resource::<Match>().round().has_begun();
        if has_begun && !is_over && self.is_addressed() {
            others.truncate(others.len() - panel.buttons(Priority::Aside..).len());
        }
        buttons.extend(others);
        let has_space = self.is_wide() && buttons.is_empty() && panel.caption().is_none();
        buttons.extend(panel.summary.clone().filter(|_| has_space));
        buttons
    }

    /// Builds the clocks, the words and the buttons, side by side in a wide end. An end that has
    /// none of them shows the shop's name.
    fn talk(&self, width: f32) -> Widget {
        let (panel, style, words) = (self.panel, &self.style, self.words);
        let (buttons, notice) = (self.buttons(), self.world.resource::<Notices>().text(words));
        let caption = panel.caption().filter(|_| self.is_addressed());
        let has_words = notice.is_some() || caption.is_some();
        let count = [panel.figure.is_some(), has_words, !buttons.is_empty()]
            .map(u8::from)
            .iter()
            .sum::<u8>();
        let width = width / f32::from(if self.is_wide() { count.max(1) } else { 1 });

        let figure = panel
            .figure
            .map(|figure| figure(self.world, width, style).0);
        let figure = figure.map(|parts| Widget::column().key("figure").children(parts));
        let notice = notice.map(|text| cards::notice(text, width, style, words).0);
        let said = notice.or(caption.map(|(_, text)| cards::caption(text, panel, width, style).0));
        let banner = panel
            .banner
            .as_ref()
            .filter(|_| count == 0 && self.is_wide());
        let banner = banner.map(|banner| header::banner(banner, 0.85, style).unspoken());
        // A screen reader gets the words once, even when both ends show them.
        let is_far = self.side == Side::Far;
        let is_repeat = is_far && (caption.is_none() || self.status.is_over());
        let figure = figure.map(|figure| if is_far { figure.unspoken() } else { figure });
        let said = said.map(|said| if is_repeat { said.unspoken() } else { said });

        let most = WIDEST_BUTTON * style.viewport.text_scale * buttons.len() as f32;
        let rows = (!buttons.is_empty()).then(|| {
            // A line is slightly narrower than planned, and must not wrap its last button.
            let rows =
                ButtonRows::new(&buttons, width.min(most) * 0.97, 1, style, words).widget(style);
            rows.with(|node| node.max_width = style.units(most))
        });
        let parts = [banner, figure, said, rows].into_iter().flatten();
        let talk = match self.is_wide() {
            true => Widget::row()
                .with(|node| node.justify_content = JustifyContent::Start)
                .children(parts.map(Widget::grown)),
            false => Widget::column().children(parts),
        };
        talk.key("talk")
    }
}
