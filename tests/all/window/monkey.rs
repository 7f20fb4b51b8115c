//! Random gestures and commands: nothing panics, and undoing them all restores the start.

use std::collections::BTreeSet;

use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelUnit, PointerButton, RawInput, Rect, TouchPhase,
    pos2, vec2,
};
use forkboard::internals::app::App;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::coach::home;

const PASTES: [&str; 8] = [
    "r2qk2r/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2NP1N2/PPP2PPP/R2QK2R w KQkq - 2 7",
    "8/P6k/8/8/8/8/8/K7",
    "-1000000,1000000 3,4",
    "p R\n. p",
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 *",
    include_str!("../../files/version-1.ron"),
    include_str!("../../../saves/modes.ron"),
    "12 将 nonsense",
];

fn key(key: Key, modifiers: Modifiers) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        })
        .into()
}

fn gesture(rng: &mut Pcg32, ctx: &Context) -> Vec<Event> {
    let (window, widgets) = (
        ctx.content_rect().expand(20.0),
        ctx.interactive_rects_last_pass(),
    );
    let mut place = || {
        let within = *widgets
            .choose(rng)
            .filter(|_| rng.random())
            .unwrap_or(&window);
        within.lerp_inside(vec2(rng.random(), rng.random()))
    };
    let (from, to) = (place(), place());
    let modifiers = *[Modifiers::COMMAND, Modifiers::SHIFT, Modifiers::ALT]
        .get(rng.random_range(0..8))
        .unwrap_or(&Modifiers::NONE);
    let button = *[PointerButton::Secondary, PointerButton::Middle]
        .get(rng.random_range(0..10))
        .unwrap_or(&PointerButton::Primary);
    let at = |pos, pressed| {
        [
            Event::PointerMoved(pos),
            Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            },
        ]
    };
    let (unit, phase, source) = (
        MouseWheelUnit::Line,
        TouchPhase::Move,
        eframe::egui::MouseWheelSource::Wheel,
    );
    match rng.random_range(0..100) {
        0..30 => [at(from, true), at(from, false)].concat(),
        30..52 => [at(from, true), at(to, false)].concat(),
        52..55 => at(from, rng.random()).into(),
        55..56 => vec![Event::PointerGone],
        56..60 => {
            vec![Event::MouseWheel {
                unit,
                delta: vec2(0.0, rng.random_range(-12.0..12.0)),
                phase,
                source,
                modifiers,
            }]
        }
        60..62 => vec![Event::Text(
            ["2,1 ", "p", "7", "Ж"].choose(rng).unwrap().to_string(),
        )],
        62..66 => key(
            *[Key::K, Key::Q, Key::R, Key::B, Key::N, Key::P]
                .choose(rng)
                .unwrap(),
            modifiers,
        ),
        66..68 => vec![Event::Paste(PASTES.choose(rng).unwrap().to_string())],
        68..76 => {
            use Key::*;
            key(
                *[
                    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Tab, PageDown, F4,
                ]
                .choose(rng)
                .unwrap(),
                Modifiers::NONE,
            )
        }
        _ => key(*Key::ALL.choose(rng).unwrap(), modifiers),
    }
}

#[test]
fn random_use_never_panics_and_undoes_to_the_start() {
    let gestures = crate::setting("FORKBOARD_GESTURES", 3_000);
    let (mut undone, mut dialogs) = (0, BTreeSet::new());
    for seed in 0..gestures.div_ceil(1_000) as u64 {
        let (folder, ctx, mut rng) = (
            tempfile::tempdir().unwrap(),
            Context::default(),
            Pcg32::seed_from_u64(seed),
        );
        let mut app = App::new(&ctx, home(folder.path()), None);
        let size = [
            vec2(1_024.0, 640.0),
            vec2(1_536.0, 864.0),
            vec2(680.0, 425.0),
        ][seed as usize % 3];
        let frame = |app: &mut App, events| {
            let input = RawInput {
                events,
                screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), size)),
                ..RawInput::default()
            };
            ctx.run_ui(input, |ui| app.frame(ui))
                .drop_without_applying_deltas();
        };
        frame(&mut app, Vec::new());
        let mut start = app.history().lesson().clone();
        for _ in 0..1_000 {
            let events = gesture(&mut rng, &ctx);
            for events in events.chunks(rng.random_range(1..=4)) {
                frame(&mut app, events.into());
                dialogs.extend(app.dialog().map(String::from));
                // A file dialog leads out of the test's folder.
                while app.dialog().is_some_and(|title| {
                    title.starts_with("Open a")
                        || title.starts_with("Save the")
                        || title == "Save a file"
                }) {
                    frame(&mut app, key(Key::Escape, Modifiers::NONE));
                }
                if !app.history().can_undo() && !app.history().can_redo() {
                    start = app.history().lesson().clone();
                }
            }
        }
        (0..12).for_each(|_| frame(&mut app, key(Key::Escape, Modifiers::NONE)));
        frame(&mut app, key(Key::F4, Modifiers::NONE));
        for _ in 0..5_000 {
            undone += usize::from(app.history().can_undo());
            if app.history().can_undo() {
                frame(&mut app, key(Key::Z, Modifiers::COMMAND));
            }
        }
        assert_eq!(
            (app.history().lesson(), app.history().can_undo()),
            (&start, false),
            "seed {seed}"
        );
    }
    println!("{undone} edits undone; dialogs met: {dialogs:?}");
    assert!(undone > gestures / 100, "only {undone} edits were made");
}
