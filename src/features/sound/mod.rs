//! Plays sounds in step with the board's animations, and provides the sound settings page.

mod synth;

use bevy::prelude::*;
use c4_engine::{Played, Status};

use self::synth::{SAMPLE_RATE, Sound};
use crate::{
    game::{Board, Ending, Frame, GameEvent},
    host::Platform,
    settings::{AddSetting, Setting, Settings, rows},
    table::{DiscEvent, MenuSet, Section, menu_page},
    ui::{
        Button, Describe, Words, icons,
        sheets::{Page, Row},
    },
};

const SOUND: Setting<bool> = Setting::switch("sound", true);
const VOLUME_STEP: u8 = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>()
        .setting(&SOUND)
        .add_observer(cue_event)
        .add_observer(cue_discs)
        .add_systems(
            Describe,
            menu_page(Section::Icon(20), "sound", icons::VOLUME_2, page).in_set(MenuSet),
        )
        .add_systems(Update, play_cues.in_set(Frame::Draw));
}

/// The sounds due this frame.
#[derive(Resource, Default)]
struct Cues(Vec<Sound>);

fn cue_event(event: On<GameEvent>, mut cues: ResMut<Cues>) {
    match *event {
        GameEvent::Moved(accepted) if matches!(accepted.played, Played::Draw(_)) => {
            cues.0.push(Sound::Draw)
        }
        GameEvent::Refused(_) => cues.0.push(Sound::Refusal),
        GameEvent::Ended(Ending::OutOfTime(_)) => cues.0.push(Sound::Defeat),
        _ => {}
    }
}

fn cue_discs(event: On<DiscEvent>, board: Res<Board>, mut cues: ResMut<Cues>) {
    let (scene, last) = (board.shown(), board.shown().game.history().last());
    let (sound, is_last_move) = match *event {
        _ if scene.is_silent => return,
        DiscEvent::Poured => (Sound::Pour, false),
        DiscEvent::Popped => (Sound::Pop, matches!(last, Some(Played::Pop(_)))),
        DiscEvent::Landed(disc, depth) => (Sound::Clack(depth), last == Some(&Played::Drop(disc))),
    };
    cues.0.push(sound);
    cues.0.extend(match scene.game.status() {
        _ if !is_last_move => None,
        Status::Won(_) if scene.is_defeat => Some(Sound::Defeat),
        Status::Won(_) => Some(Sound::Win),
        Status::Draw => Some(Sound::Draw),
        Status::Turn(_) => None,
    });
}

fn play_cues(
    mut cues: ResMut<Cues>,
    settings: Res<Settings>,
    platform: Res<Platform>,
    mut made: Local<Vec<(Sound, Vec<f32>)>>,
) {
    // The volume is squared, because perceived loudness is roughly the square root of amplitude.
    let gain = (f32::from(settings.get(rows::VOLUME)) / 100.0).powi(2);
    let mut due = std::mem::take(&mut cues.0);
    // Play each kind of sound once a frame, since copies would only add up to a louder sound.
    due.sort();
    due.dedup_by_key(|sound| std::mem::discriminant(sound));
    for sound in due
        .into_iter()
        .filter(|_| settings.get(SOUND) && gain > 0.0)
    {
        if !made.iter().any(|(known, _)| *known == sound) {
            made.push((sound, sound.samples()));
        }
        let samples = made
            .iter()
            .filter(|(known, _)| *known == sound)
            .flat_map(|(_, s)| s);
        platform.play(
            &samples.map(|sample| sample * gain).collect::<Vec<_>>(),
            SAMPLE_RATE,
        );
    }
}

fn page(world: &World) -> Page {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    let turn = |id, volume: u8| {
        let button = Button::new(id, words, move |world| {
            world.resource_mut::<Settings>().set(rows::VOLUME, volume);
            world.resource_mut::<Cues>().0.push(Sound::Clack(3));
        });
        button.enabled(settings.get(SOUND) && volume != settings.get(rows::VOLUME))
    };
    let sound = Button::setting(SOUND, world);
    let rows = vec![
        Row::List(vec![sound.picture(icons::VOLUME_2)]),
        Row::dial(
            words.with("volume", [("percent", settings.get(rows::VOLUME).into())]),
            [
                turn(
                    "quieter",
                    settings.get(rows::VOLUME).saturating_sub(VOLUME_STEP),
                ),
                turn(
                    "louder",
                    (settings.get(rows::VOLUME) + VOLUME_STEP).min(100),
                ),
            ],
        ),
    ];
    Page::new(words.get("sound"), rows)
}
