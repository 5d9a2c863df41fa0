use super::*;
use crate::app::scenes::{self, Scene};
use crate::app::screens::cards::TeamCardsScreen;
use crate::app::screens::rebind::RebindScreen;
use crate::app::screens::title;
use crate::app::ui::{DrawList, Item, Shape};
use crate::controls::{PadButton, PadDriver, PadReport, PadState, PadWatcher};
use crate::math::Rect;

pub const WINDOWS: [Vec2; 5] = [
    vec2(800.0, 600.0),
    vec2(1280.0, 720.0),
    vec2(2560.0, 1080.0),
    vec2(3840.0, 2160.0),
    vec2(900.0, 1400.0),
];

pub const TEXT_SIZES: [u8; 4] = [100, 110, 120, 130];

/// What an item really covers, if it is something to be read.
pub fn ink(item: &Item, assets: &Assets) -> Vec<(Rect, String)> {
    match &item.shape {
        Shape::Text(text) => {
            let font = text.font;
            let cap = text.font.cap_height();
            let line = |(line, pen): &(String, Vec2)| {
                let width = assets.typefaces().width(font, line);
                (Rect::new(pen.x, pen.y - cap, width, cap), line.clone())
            };
            text.lines.iter().map(line).collect()
        }
        Shape::Icon { sprite, .. } => vec![(item.rect, format!("{sprite:?}"))],
        Shape::Bar { .. } => vec![(item.rect, "a bar".into())],
        _ => Vec::new(),
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.5);
    outer.contains(inner.corner()) && outer.contains(inner.corner() + inner.size())
}

pub fn faults_of(page: &DrawList, assets: &Assets) -> Vec<String> {
    faults_allowing(1.0, page, assets)
}

/// Text may shrink to this share of its size.
pub fn faults_allowing(share: f32, page: &DrawList, assets: &Assets) -> Vec<String> {
    let mut faults = Vec::new();
    for layer in page.items.split(|item| matches!(item.shape, Shape::Layer)) {
        let mut placed: Vec<(Rect, String)> = Vec::new();
        let frames = || {
            layer.iter().filter(|it| matches!(it.shape, Shape::Panel { .. } | Shape::Plate { .. }))
        };
        for item in layer {
            if let Shape::Text(text) = &item.shape
                && text.font.size < (share * text.nominal_size).floor()
            {
                faults.push(format!("{:?} had to shrink", text.lines[0].0));
            }
            for (rect, name) in ink(item, assets) {
                if !holds(item.rect, rect) || !holds(page.canvas, rect) {
                    faults.push(format!("{name:?} is clipped"));
                }
                if frames().any(|frame| frame.rect.overlaps(rect) && !holds(frame.rect, rect)) {
                    faults.push(format!("{name:?} crosses the edge of a panel"));
                }
                let covered = placed.iter().filter(|(other, _)| other.overlaps(rect.inset(0.1)));
                faults.extend(covered.map(|(_, other)| format!("{name:?} overlaps {other:?}")));
                placed.push((rect, name));
            }
        }
    }
    faults
}

pub fn faults(app: &App) -> Vec<String> {
    let page = app.draw_list();
    let mut faults = faults_of(page, app.assets());
    let hotspots = app.hotspots();
    for (index, spot) in hotspots.iter().enumerate() {
        if !holds(page.canvas, spot.rect)
            || hotspots[..index].iter().any(|it| it.rect.overlaps(spot.rect))
        {
            faults.push(format!("{:?} is cut off or covered", spot.intent));
        }
    }
    faults
}

fn screens_and_boards() -> Vec<Scene> {
    let assets = Assets::shipped();
    scenes::all(&assets).into_iter().chain(scenes::boards(&assets)).collect()
}

#[test]
#[ignore = "slow"]
fn nothing_is_clipped_or_overlaps_on_any_screen_at_any_size() {
    let mut found = std::collections::BTreeSet::new();
    for scene in screens_and_boards() {
        let mut rig = Rig::around(scene.app);
        rig.wait(scene.frames as f32 * TICK_SECONDS);
        for (window, text_size) in
            WINDOWS.into_iter().flat_map(|window| TEXT_SIZES.map(|size| (window, size)))
        {
            rig.window = window;
            rig.app.cx.settings.value.text_size = text_size;
            // Each focus in turn, because help text follows it.
            let spots = rig.app.hotspots();
            for focus in spots.iter().map(|spot| Some(spot.intent.as_str())).chain([None]) {
                rig.app.focus_by_name(focus);
                rig.frame(0.0, &[]);
                found.extend(
                    faults(&rig.app)
                        .iter()
                        .map(|fault| format!("{} at {text_size}%: {fault}", scene.name)),
                );
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_gallery_shows_every_screen() {
    let mut scenes = scenes::all(&Assets::shipped());
    crawl::assert_every_screen_is_among(scenes.iter().map(|scene| scene.app.screen()));
    let settings = scenes
        .iter_mut()
        .filter_map(|scene| Some(scene.app.stack.top_as::<SettingsScreen>()?.screen.tab));
    let tabs: Vec<SettingsTab> = settings.collect();
    assert_eq!(
        tabs,
        [SettingsTab::General, SettingsTab::Play, SettingsTab::Controls, SettingsTab::More]
    );
}

/// A pad that goes through the given states, all between two polls.
pub struct ScriptedPad(pub Vec<Option<Vec<PadState>>>);

impl PadDriver for ScriptedPad {
    fn poll(&mut self) -> Vec<PadReport> {
        let Some(states) = self.0.remove(0) else { return vec![PadReport::Lost(0)] };
        states.into_iter().map(|state| PadReport::State(0, state)).collect()
    }
}

fn pad_flick(state: PadState) -> Vec<DeviceEvent> {
    PadWatcher::new(ScriptedPad(vec![Some(vec![state, PadState::default()])])).poll()
}

#[test]
#[ignore = "slow"]
fn every_menu_item_is_reached_by_keys_alone_and_by_a_pad_alone() {
    let tap = |button| vec![DeviceEvent::Pressed(button), DeviceEvent::Released(button)];
    let sticks = [vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)];
    let idle = PadState::default();
    let devices = [
        [Key::Up, Key::Down, Key::Left, Key::Right].map(|key| tap(Button::Key(key))),
        ['W', 'S', 'A', 'D'].map(|sign| tap(letter(sign))),
        [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right]
            .map(|way| pad_flick(PadState { held: vec![way], ..idle.clone() })),
        sticks.map(|left| pad_flick(PadState { left, ..idle.clone() })),
    ];
    // A replay's buttons each have a key instead, every key answers a binding that waits, and a
    // team's cards each answer to one player alone.
    let has_a_menu = |app: &App| {
        !app.shows_fight()
            && !app.session().is_some_and(|it| it.is_a_recording())
            && app.screen() != screen::<RebindScreen>()
            && app.screen() != screen::<TeamCardsScreen>()
    };
    for scene in screens_and_boards().into_iter().filter(|scene| has_a_menu(&scene.app)) {
        let mut rig = Rig::around(scene.app);
        let first = rig.app.focused().unwrap();
        // Where a seed is typed, letters are letters.
        let is_typing = rig.app.screen() == screen::<SeedScreen>();
        for ways in devices
            .iter()
            .filter(|ways| !is_typing || ways[0][0] != DeviceEvent::Pressed(letter('W')))
        {
            let mut reached = vec![first.clone()];
            let mut tried = 0;
            while let Some(from) = reached.get(tried).cloned() {
                tried += 1;
                for way in ways {
                    rig.app.focus_by_name(Some(&from));
                    rig.send(way);
                    reached.extend(rig.app.focused().filter(|focus| !reached.contains(focus)));
                }
            }
            let missed: Vec<_> =
                rig.app.hotspots().into_iter().filter(|it| !reached.contains(&it.intent)).collect();
            assert!(missed.is_empty(), "{}: {:?} cannot reach {missed:?}", scene.name, ways[0]);
        }
    }
}

#[test]
fn a_pad_opens_the_shop_buys_and_goes_back() {
    let mut rig = Rig::around(scenes::new_profile(&Assets::shipped()));
    rig.app.cx.saves.change_profile(|profile| profile.coins = 100_000);
    for button in [PadButton::Down, PadButton::A, PadButton::A, PadButton::B] {
        rig.wait(reading::A_MOMENT);
        rig.send(&pad_flick(PadState { held: vec![button], ..PadState::default() }));
    }
    assert!(rig.app.cx.saves.profile().spent() > 0);
    assert_eq!(
        (rig.app.screen(), rig.app.focused()),
        (screen::<TitleScreen>(), Some(intent_name(title::Intent::Shop)))
    );
}
