//! The keypad on which the owner gives, chooses and changes the PIN.

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{lock::Lock, owner, record::Record, refresh_record, set_up};
use crate::{
    game::Frame,
    host::{Platform, alarm::Alarm},
    ui::{
        Button, Words, icons,
        input::Typed,
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

pub const PAGE: &str = "pin";
const DIGITS: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keypad>()
        .add_observer(take_typed_digit.run_if(sheet_is_open(PAGE)))
        .add_systems(
            Update,
            wake_after_wait
                .run_if(sheet_is_open(PAGE))
                .in_set(Frame::Play),
        );
}

#[derive(Resource, Default)]
struct Keypad {
    task: Task,
    typed: String,
    /// The id of the message that says what went wrong, until the next digit.
    complaint: Option<&'static str>,
    /// When the last wrong PIN was given. The real clock starts with the program, so neither a
    /// restart nor a new date shortens the wait.
    last_guess: Duration,
    /// Whether the PIN is being chosen as a step of the set-up.
    is_in_set_up: bool,
}

#[derive(Clone, Default, PartialEq)]
enum Task {
    #[default]
    Enter,
    EnterOld,
    Choose,
    Repeat(String),
}

pub fn enter(world: &mut World) {
    show_keypad(world, Task::Enter, None);
}

pub fn choose(world: &mut World) {
    show_keypad(world, Task::Choose, None);
    world.resource_mut::<Keypad>().is_in_set_up = false;
}

pub fn choose_in_set_up(world: &mut World) {
    choose(world);
    world.resource_mut::<Keypad>().is_in_set_up = true;
}

pub fn change_button(words: &Words) -> Button {
    let change = |world: &mut World| show_keypad(world, Task::EnterOld, None);
    Button::new("change-pin", words, change).picture(icons::KEY_ROUND)
}

fn show_keypad(world: &mut World, task: Task, complaint: Option<&'static str>) {
    let keypad = world.resource_mut::<Keypad>().into_inner();
    (keypad.task, keypad.complaint) = (task, complaint);
    keypad.typed.clear();
    world.resource_mut::<Sheets>().replace(PAGE, page);
}

impl Keypad {
    /// Returns the `Time<Real>` from which the next guess is accepted.
    fn next_guess_at(&self, record: &Record) -> Duration {
        self.last_guess + record.lock.wait()
    }
}

fn wait_left(world: &World) -> Duration {
    let until = world.resource::<Keypad>().next_guess_at(world.resource());
    until.saturating_sub(world.resource::<Time<Real>>().elapsed())
}

fn wake_after_wait(
    keypad: Res<Keypad>,
    record: If<Res<Record>>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<Alarm>,
) {
    let until = keypad.next_guess_at(&record);
    if time.elapsed() < until {
        alarm.ring_at(until);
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
        let (pin, task) = (mem::take(&mut keypad.typed), keypad.task.clone());
        submit(world, task, pin);
    }
}

fn submit(world: &mut World, task: Task, pin: String) {
    // Another window may have changed the PIN since the keypad was opened, and that change wins.
    let known = world.resource::<Record>().lock.clone();
    if refresh_record(world).is_err() {
        return world.resource_mut::<Sheets>().close();
    }
    let is_stale = known != world.resource::<Record>().lock;
    match task {
        Task::Enter | Task::EnterOld if !world.resource_mut::<Record>().lock.try_pin(&pin) => {
            world.resource_mut::<Keypad>().last_guess = world.resource::<Time<Real>>().elapsed();
            show_keypad(world, task, Some("wrong-pin"));
        }
        Task::Enter => owner::open(world),
        Task::EnterOld => choose(world),
        _ if is_stale => enter(world),
        Task::Choose => show_keypad(world, Task::Repeat(pin), None),
        Task::Repeat(first) if first != pin => {
            show_keypad(world, Task::Choose, Some("pins-differ"))
        }
        Task::Repeat(_) => {
            let salt = format!("{:x}", world.resource::<Platform>().local_time());
            world.resource_mut::<Record>().lock = Lock::new(&pin, salt);
            match world.resource::<Keypad>().is_in_set_up {
                true => set_up::finish(world),
                false => owner::open(world),
            }
        }
    }
}

fn page(world: &World) -> Page {
    let (words, keypad) = (world.resource::<Words>(), world.resource::<Keypad>());
    let is_ready = wait_left(world).is_zero();
    let key = |digit: char| {
        let mut key = Button::named(digit, digit.into(), move |world| add_digit(world, digit));
        key.meaning.is_secret = true;
        key.enabled(is_ready)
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
        Task::EnterOld => "old-pin",
        Task::Choose => "choose-pin",
        Task::Repeat(_) => "repeat-pin",
    };
    Page::new(words.get(title), rows)
}
