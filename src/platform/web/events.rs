//! The functions that the web page calls to send input to the game. DOM elements receive all input,
//! and the canvas receives none.

use std::{
    cell::{Cell, OnceCell, RefCell},
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use leafwing_input_manager::prelude::InputMap;
use wasm_bindgen::prelude::*;

use super::page;
use crate::ui::{
    Controls, Viewport, Words,
    input::{Action, Input, Inputs, Keystroke, Phase, PointerEvent, Request, bindings},
    scrolling::Scroller,
    sheets::Sheets,
};

thread_local! {
    /// Each input has its time on the web page's clock.
    static QUEUE: RefCell<Vec<(Input, Duration)>> = const { RefCell::new(Vec::new()) };
    static TASKS: RefCell<Vec<Box<dyn FnOnce(&mut World)>>> = const { RefCell::new(Vec::new()) };
    static FRAMES_RUN: Cell<u32> = const { Cell::new(0) };
    static PROXY: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
    /// A copy of the input map, because [`on_key`] must tell the web page at once whether the game
    /// uses a key.
    static BINDINGS: RefCell<InputMap<Action>> = RefCell::default();
    /// A copy of the window's size and its lists, because the web page must also know at once
    /// whether a list takes a swipe or the wheel.
    static LISTS: RefCell<(Vec2, Vec<Scroller>)> = RefCell::default();
    /// The entity whose DOM element has the browser's focus.
    pub static PAGE_FOCUS: Cell<Option<Entity>> = const { Cell::new(None) };
}

pub fn plugin(app: &mut App) {
    let proxy = app.world().resource::<EventLoopProxyWrapper>();
    PROXY.with(|cell| _ = cell.set((**proxy).clone()));
    app.add_systems(PreUpdate, (deliver_events, run_tasks, copy_bindings))
        .add_systems(Last, end_frame);
}

fn end_frame(viewport: Res<Viewport>, controls: Res<Controls>) {
    FRAMES_RUN.set(FRAMES_RUN.get().wrapping_add(1));
    LISTS.set((viewport.size, controls.scrollers.clone()));
}

fn deliver_events(viewport: Res<Viewport>, time: Res<Time<Real>>, mut inputs: ResMut<Inputs>) {
    let now = milliseconds(page::page_time());
    for (mut input, time_stamp) in QUEUE.take() {
        // Backdate the input to when it happened. Otherwise a slow frame could make a tap look like
        // a resting object, or a double press like two deliberate ones.
        let time = time
            .elapsed()
            .saturating_sub(now.saturating_sub(time_stamp));
        if let Input::Pointer(event) = &mut input {
            (event.at, event.time) = (event.at * viewport.size, time);
        } else if let Input::Wheel(at, distance) = &mut input {
            (*at, *distance) = (*at * viewport.size, *distance * viewport.size.y);
        }
        inputs.dated.push((input, time));
    }
}

fn copy_bindings(map: Single<&InputMap<Action>, Changed<InputMap<Action>>>) {
    BINDINGS.set(map.clone());
}

fn milliseconds(count: f64) -> Duration {
    Duration::try_from_secs_f64(count / 1000.0).unwrap_or_default()
}

fn run_tasks(world: &mut World) {
    TASKS.take().into_iter().for_each(|task| task(world));
}

/// Queues `task` to run at the start of the next frame, and wakes the game.
pub fn later(task: impl FnOnce(&mut World) + 'static) {
    TASKS.with_borrow_mut(|tasks| tasks.push(Box::new(task)));
    wake();
}

#[wasm_bindgen(js_name = framesRun)]
pub fn frames_run() -> u32 {
    FRAMES_RUN.get()
}

/// Queues an input that happened at `time_stamp` on the web page's clock, or else just now.
fn send(input: Input, time_stamp: Option<f64>) {
    let time = milliseconds(time_stamp.unwrap_or_else(page::page_time));
    QUEUE.with_borrow_mut(|queue| queue.push((input, time)));
    wake();
}

#[wasm_bindgen]
pub fn wake() {
    PROXY.with(|proxy| {
        _ = proxy
            .get()
            .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    });
}

/// Queues a pointer event. `x` and `y` are fractions of the viewport.
#[wasm_bindgen(js_name = onPointer)]
pub fn on_pointer(phase: &str, touch_id: Option<u32>, x: f32, y: f32, size: f32, time_stamp: f64) {
    let event = PointerEvent {
        finger: touch_id.map(u64::from),
        phase: match phase {
            "down" => Phase::Down,
            "move" => Phase::Move,
            "up" => Phase::Up,
            _ => Phase::Cancel,
        },
        at: Vec2::new(x, y),
        size,
        time: Duration::ZERO,
    };
    send(Input::Pointer(event), Some(time_stamp));
}

/// Queues a wheel event, and returns whether it is over a list. `x`, `y` and `down` are fractions
/// of the viewport.
#[wasm_bindgen(js_name = onWheel)]
pub fn on_wheel(x: f32, y: f32, down: f32) -> bool {
    send(Input::Wheel(Vec2::new(x, y), down), None);
    list_at(x, y).is_some()
}

fn list_at(x: f32, y: f32) -> Option<Scroller> {
    LISTS.with_borrow(|(size, lists)| {
        let is_there = |list: &&Scroller| list.rect.contains(Vec2::new(x, y) * *size);
        lists.iter().rfind(is_there).copied()
    })
}

/// Returns whether a swipe that began at `x` and `y`, in fractions of the viewport, scrolls a list.
/// The finger has moved `left` and `up`, in any unit.
#[wasm_bindgen(js_name = swipesList)]
pub fn swipes_list(x: f32, y: f32, left: f32, up: f32) -> bool {
    list_at(x, y).is_some_and(|list| {
        let way = Vec2::new(left, up);
        let along = way.dot(list.down);
        along.abs() > way.perp_dot(list.down).abs() && list.has_more(along)
    })
}

#[wasm_bindgen(js_name = onZoom)]
pub fn on_zoom(zoom: f32) {
    later(move |world| world.resource_mut::<Viewport>().page_zoom = zoom);
}

#[wasm_bindgen(js_name = onAction)]
pub fn on_action(id: &str, action: &str, value: &str) {
    let entity = id.parse().ok().and_then(Entity::try_from_bits);
    let (entity, request) = match action {
        "click" => (entity, Request::Click),
        "value" => (entity, Request::SetText(value.into())),
        "focus" | "blur" => {
            let (entity, is_visible) = (entity.filter(|_| action == "focus"), value == "visible");
            PAGE_FOCUS.set(entity);
            (entity, Request::Focus { is_visible })
        }
        _ => return,
    };
    let entity = entity.unwrap_or(Entity::PLACEHOLDER);
    send(Input::Assistive(entity, request), None);
}

/// Queues a key press. Returns whether the game uses the key, in which case the web page prevents
/// the browser's default action.
#[wasm_bindgen(js_name = onKey)]
pub fn on_key(
    code: &str,
    key: &str,
    shift: bool,
    command: bool,
    alt: bool,
    repeat: bool,
    time_stamp: Option<f64>,
) -> bool {
    let stroke = Keystroke {
        key: Keystroke::key_named(code, key),
        text: (key.chars().count() == 1).then(|| key.into()),
        shift,
        command,
        alt,
        is_repeat: repeat,
    };
    let action = BINDINGS.with_borrow(|map| bindings::for_key(map, &stroke));
    // Leave the paste shortcut to the browser, whose `paste` event needs no permission prompt.
    if action == Some(Action::Paste) {
        return false;
    }
    // Unbound keys are sent too, because any key shows that someone is at the table.
    send(Input::Key(stroke), time_stamp);
    action.is_some()
}

#[wasm_bindgen(js_name = onBack)]
pub fn on_back() {
    send(Input::Action(Action::Back), None);
}

#[wasm_bindgen(js_name = onPaste)]
pub fn on_paste(text: String) {
    send(Input::Text(text), None);
}

#[wasm_bindgen(js_name = onPasteRefused)]
pub fn on_paste_refused() {
    let explain = |words: &Words| words.get("not-pasted");
    later(move |world| world.resource_mut::<Sheets>().tell("paste", explain));
}

#[wasm_bindgen(js_name = onCopyFailed)]
pub fn on_copy_failed(text: String) {
    let explain = move |words: &Words| words.with("not-copied", [("link", (&text).into())]);
    later(|world| world.resource_mut::<Sheets>().tell("copy-link", explain));
}
