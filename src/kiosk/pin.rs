//! The hidden way to the owner's page, and the PIN that guards it.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Kiosk, owner, record::Record};
use crate::{
    game::Frame,
    host::{Platform, alarm::Alarm},
    ui::{
        Button, Viewport, Words, icons,
        input::{Action, Bind, Presence, Shortcut, Typed},
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

const OWNER: Action = Action::Feature("owner");

const DIGITS: usize = 4;
const KNOCKS: u8 = 5;
const LONGEST_PAUSE_IN_KNOCKING: Duration = Duration::from_millis(1500);
const FREE_GUESSES: u32 = 3;
/// It doubles with each wrong guess.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Door>()
        .init_resource::<Keypad>()
        .bind(OWNER, KeyCode::F2)
        .add_observer(count_knocks)
        .add_observer(open_on_shortcut)
        .add_observer(take_typed_digit.run_if(sheet_is_open("pin")))
        .add_systems(
            Update,
            wake_after_wait
                .run_if(sheet_is_open("pin"))
                .in_set(Frame::Play),
        );
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    salt: String,
    /// Of the salt and the PIN, so that a glance at the file does not give it away. Empty until
    /// one is chosen.
    hash: String,
    wrong_guesses: u32,
}

impl Lock {
    pub fn is_set(&self) -> bool {
        !self.hash.is_empty()
    }

    fn hash_of(&self, pin: &str) -> String {
        let digest = Sha256::digest(format!("{}{pin}", self.salt));
        digest.iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn wait(&self) -> Duration {
        let doublings = self.wrong_guesses.checked_sub(FREE_GUESSES);
        doublings.map_or(Duration::ZERO, |times| {
            (FIRST_WAIT * (1 << times.min(16))).min(LONGEST_WAIT)
        })
    }
}

#[derive(Resource, Default)]
struct Door {
    knocks: u8,
    last_knock: Duration,
    /// On the real clock, which starts with the program: neither a restart nor a new date
    /// shortens a wait.
    last_guess: Duration,
}

#[derive(Resource, Default)]
struct Keypad {
    task: Task,
    typed: String,
    /// The message for what went wrong, until the next digit.
    complaint: Option<&'static str>,
}

#[derive(Clone, Default, PartialEq)]
enum Task {
    #[default]
    Enter,
    Choose,
    Repeat(String),
}

fn count_knocks(
    presence: On<Presence>,
    _: If<Res<Kiosk>>,
    viewport: Res<Viewport>,
    mut door: ResMut<Door>,
    mut commands: Commands,
) {
    let Presence::Tap(at, time) = *presence else {
        return;
    };
    let is_in_time = time.saturating_sub(door.last_knock) < LONGEST_PAUSE_IN_KNOCKING;
    // Either top corner: in full screen, an iPad puts a button of its own over the left one.
    let from_side = at.x.min(viewport.size.x - at.x);
    let is_in_corner = from_side.max(at.y) < viewport.unit() * 1.2;
    door.knocks = (door.knocks * u8::from(is_in_time) + 1) * u8::from(is_in_corner);
    door.last_knock = time;
    if door.knocks == KNOCKS {
        door.knocks = 0;
        commands.queue(ask_for_pin);
    }
}

fn open_on_shortcut(shortcut: On<Shortcut>, _: If<Res<Kiosk>>, mut commands: Commands) {
    if shortcut.0 == OWNER {
        commands.queue(ask_for_pin);
    }
}

fn ask_for_pin(world: &mut World) {
    let has_pin = world.resource::<Record>().lock.is_set();
    show_keypad(world, if has_pin { Task::Enter } else { Task::Choose });
}

pub fn change_button(words: &Words) -> Button {
    Button::new("change-pin", words, choose).picture(icons::KEY_ROUND)
}

pub fn choose(world: &mut World) {
    show_keypad(world, Task::Choose);
}

fn show_keypad(world: &mut World, task: Task) {
    world.insert_resource(Keypad {
        task,
        typed: String::new(),
        complaint: None,
    });
    world.resource_mut::<Sheets>().replace("pin", page);
}

fn wait_left(world: &World) -> Duration {
    let until = world.resource::<Door>().last_guess + world.resource::<Record>().lock.wait();
    until.saturating_sub(world.resource::<Time<Real>>().elapsed())
}

fn wake_after_wait(world: &mut World) {
    if !wait_left(world).is_zero() {
        let until = world.resource::<Time<Real>>().elapsed() + wait_left(world);
        world.resource_mut::<Alarm>().ring_at(until);
    }
}

fn take_typed_digit(typed: On<Typed>, mut commands: Commands) {
    if let Ok(digit @ '0'..='9') = typed.text.parse() {
        commands.queue(move |world: &mut World| add_digit(world, digit));
    }
}

fn add_digit(world: &mut World, digit: char) {
    if !wait_left(world).is_zero() {
        return;
    }
    let mut keypad = world.resource_mut::<Keypad>();
    keypad.complaint = None;
    keypad.typed.push(digit);
    if keypad.typed.len() == DIGITS {
        let (pin, task) = (std::mem::take(&mut keypad.typed), keypad.task.clone());
        submit(world, task, pin);
    }
}

fn submit(world: &mut World, task: Task, pin: String) {
    let mut lock = world.resource::<Record>().lock.clone();
    let retry = match task {
        Task::Enter if lock.hash_of(&pin) == lock.hash => {
            lock.wrong_guesses = 0;
            None
        }
        Task::Enter => {
            lock.wrong_guesses = lock.wrong_guesses.saturating_add(1);
            world.resource_mut::<Door>().last_guess = world.resource::<Time<Real>>().elapsed();
            Some((Task::Enter, Some("wrong-pin")))
        }
        Task::Choose => Some((Task::Repeat(pin), None)),
        Task::Repeat(first) if first != pin => Some((Task::Choose, Some("pins-differ"))),
        Task::Repeat(_) => {
            lock.salt = format!("{:x}", world.resource::<Platform>().local_time());
            lock.hash = lock.hash_of(&pin);
            None
        }
    };
    world.resource_mut::<Record>().lock = lock;
    if let Some((task, complaint)) = retry {
        return world.insert_resource(Keypad {
            task,
            typed: String::new(),
            complaint,
        });
    }
    world.resource_mut::<Sheets>().replace("owner", owner::page);
}

fn page(world: &World) -> Page {
    let (words, keypad) = (world.resource::<Words>(), world.resource::<Keypad>());
    let is_ready = wait_left(world).is_zero();
    let key = |digit: char| {
        Button::named(digit, digit.into(), move |world| add_digit(world, digit)).enabled(is_ready)
    };
    let delete = Button::new("delete", words, |world| {
        _ = world.resource_mut::<Keypad>().typed.pop()
    });
    let note = match keypad.complaint {
        _ if !is_ready => {
            let minutes = world
                .resource::<Record>()
                .lock
                .wait()
                .as_secs()
                .div_ceil(60);
            words.with("pin-wait", [("minutes", minutes.into())])
        }
        Some(id) => words.get(id),
        None => (0..DIGITS)
            .map(|place| {
                if place < keypad.typed.len() {
                    "•"
                } else {
                    "–"
                }
            })
            .collect::<Vec<_>>()
            .join("  "),
    };
    let last_line = vec![key('0'), delete.icon(icons::DELETE).enabled(is_ready)];
    let lines = ["123", "456", "789"].map(|digits| digits.chars().map(key).collect());
    let mut rows = vec![Row::Note(note)];
    rows.extend(
        lines
            .into_iter()
            .chain([last_line])
            .map(|keys| Row::Columns(keys, 1.0)),
    );
    let title = match keypad.task {
        Task::Enter => "enter-pin",
        Task::Choose => "choose-pin",
        Task::Repeat(_) => "repeat-pin",
    };
    Page::new(words.get(title), rows)
}
