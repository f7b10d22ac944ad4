//! The renderer keeps within the device's limits, and finds its own tier.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use image::RgbImage;
use lamlameta::game::Position;
use lamlameta::internals::files::{Place, Quality};
use lamlameta::internals::stage::scene::{Preset, Remembered, Tuner};
use lamlameta::internals::stage::{AdapterKind, OffscreenScene, SceneChoice, Tier, shows_board};
use wgpu::DeviceType;

/// Drawn with the least that WebGL2 promises: textures of 2048, and no storage buffers or compute.
fn screenshot_within_webgl2_limits(quality: &str, size: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.png");
    cargo_bin_cmd!("lamlameta")
        .env("WGPU_SETTINGS_PRIO", "webgl2")
        .arg("screenshot")
        .arg(&file)
        .args(["--quality", quality, "--size", size, "--data-dir"])
        .arg(folder.path())
        .assert()
        .success();
    image::open(file).unwrap().into_rgb8()
}

/// The picture is so wide that the bloom's usual texture would be over the limit too.
#[test]
fn the_high_tier_keeps_within_a_small_texture_limit() {
    let picture = screenshot_within_webgl2_limits("high", "1000x240");
    let [red, _, blue] = picture.get_pixel(500, 120).0;
    assert!(red > blue, "the middle is not wood: {red}, {blue}");
}

#[test]
fn the_low_tier_keeps_within_a_small_texture_limit() {
    assert!(shows_board(&screenshot_within_webgl2_limits(
        "low", "640x360"
    )));
}

#[test]
fn a_software_renderer_is_known_by_its_name() {
    let choice = SceneChoice {
        place: Place::Mora,
        quality: Quality::Auto,
    };
    let mut scene = OffscreenScene::open(&Position::START, choice, UVec2::splat(64)).unwrap();
    let world = scene.app.world_mut();
    let mut adapter = world.resource_mut::<RenderAdapterInfo>();
    adapter.name = "ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)".into();
    adapter.device_type = DeviceType::Other;
    world.run_schedule(PreUpdate);
    assert_eq!(*world.resource::<Tier>(), Tier::Low);
}

const FULL_HD: u32 = 1920 * 1080;
const ULTRA_HD: u32 = 3840 * 2160;

fn start(adapter: AdapterKind, quality: Quality) -> Tuner {
    Tuner::new("card", adapter, quality, Remembered::default())
}

/// Through the file's format, as a real start goes.
fn restart(last: &Tuner, adapter: AdapterKind, quality: Quality) -> Tuner {
    let text = toml::to_string(last.remembered()).unwrap();
    Tuner::new("card", adapter, quality, toml::from_str(&text).unwrap())
}

/// Draws for so long, on a display of 60 frames a second. Gives each preset that was stepped to.
fn run(
    tuner: &mut Tuner,
    seconds: u64,
    window: u32,
    millis: impl Fn(Preset) -> u64,
) -> Vec<Preset> {
    let (mut elapsed, mut steps) = (0, Vec::new());
    while elapsed < 1000 * seconds {
        let before = tuner.preset();
        let frame = millis(before).max(16);
        tuner.drawn();
        tuner.time_frame(Duration::from_millis(frame), window, true);
        steps.extend(Some(tuner.preset()).filter(|&now| now != before));
        elapsed += frame;
    }
    steps
}

#[test]
fn auto_starts_by_the_kind_of_adapter_and_a_choice_is_obeyed() {
    use AdapterKind::*;
    let tier = |adapter| start(adapter, Quality::Auto).preset().tier;
    assert_eq!(
        [Software, Other, Discrete].map(tier),
        [Tier::Low, Tier::Medium, Tier::High]
    );
    let mut chosen = start(Other, Quality::High);
    assert_eq!(run(&mut chosen, 60, ULTRA_HD, |_| 500), []);
    assert_eq!(chosen.preset(), Preset::unlimited(Tier::High));
    let mut software = start(Software, Quality::Auto);
    assert_eq!(run(&mut software, 60, FULL_HD, |_| 16), []);
}

#[test]
fn slow_frames_step_down_and_hiccups_do_not() {
    let steps_down = |millis: &[u64], has_focus| {
        let mut tuner = start(AdapterKind::Discrete, Quality::Auto);
        for &frame in millis.iter().cycle().take(600) {
            tuner.time_frame(Duration::from_millis(frame), FULL_HD, has_focus);
        }
        tuner.preset().tier < Tier::High
    };
    assert!(steps_down(&[60], true));
    assert!(steps_down(&[900], false));
    assert!(!steps_down(&[33], true));
    assert!(!steps_down(&[16, 16, 16, 16, 16, 16, 16, 3000], true));
    // A window that Wayland has hidden.
    assert!(!steps_down(&[1000], false));
}

#[test]
fn very_slow_frames_count_most() {
    let mut tuner = start(AdapterKind::Discrete, Quality::Auto);
    let steps = run(&mut tuner, 4, FULL_HD, |_| 1500);
    assert_eq!(steps, [Preset::unlimited(Tier::Low)]);
}

#[test]
fn a_large_screen_gets_the_budget_that_it_keeps_up_with_and_remembers_it() {
    let cost =
        |it: Preset| u64::from(it.pixels.min(ULTRA_HD)) * it.tier.pick(1, 12, 36) / 1_000_000;
    let mut tuner = start(AdapterKind::Discrete, Quality::Auto);
    run(&mut tuner, 60, ULTRA_HD, cost);
    let found = tuner.preset();
    assert_eq!((found.tier, found.pixels), (Tier::Medium, 2_400_000));
    let again = restart(&tuner, AdapterKind::Discrete, Quality::Auto);
    assert_eq!(again.preset(), found);

    let last = tuner.remembered().clone();
    let other = Tuner::new("new card", AdapterKind::Discrete, Quality::Auto, last);
    assert_eq!(other.preset().tier, Tier::High);
}

#[test]
fn auto_reaches_high_on_a_fast_card_of_unknown_kind() {
    let mut tuner = start(AdapterKind::Other, Quality::Auto);
    run(&mut tuner, 60, ULTRA_HD, |_| 16);
    let again = restart(&tuner, AdapterKind::Other, Quality::Auto);
    assert_eq!(again.preset(), Preset::unlimited(Tier::High));
}

#[test]
fn a_step_up_that_costs_the_full_rate_is_taken_back_and_seldom_tried_again() {
    let mut tuner = start(AdapterKind::Other, Quality::Auto);
    let mut attempts = 0;
    for _ in 0..20 {
        let steps = run(&mut tuner, 600, FULL_HD, |it| it.tier.pick(5, 12, 30));
        attempts += steps.iter().filter(|it| it.tier == Tier::High).count();
        assert_eq!(tuner.preset().tier, Tier::Medium);
        tuner = restart(&tuner, AdapterKind::Other, Quality::Auto);
    }
    assert_eq!(attempts, 3);
}

#[test]
fn a_passing_load_is_not_held_against_the_card() {
    let mut tuner = start(AdapterKind::Discrete, Quality::Auto);
    run(&mut tuner, 20, FULL_HD, |_| 80);
    assert_eq!(tuner.preset().tier, Tier::Low);
    let mut tuner = restart(&tuner, AdapterKind::Discrete, Quality::Auto);
    run(&mut tuner, 60, FULL_HD, |_| 16);
    assert_eq!(tuner.preset().tier, Tier::High);
}

#[test]
fn a_tier_that_never_starts_is_tried_ever_more_seldom_unless_it_is_chosen_anew() {
    let mut tuner = start(AdapterKind::Other, Quality::High);
    let mut failed = Vec::new();
    for number in 0..40 {
        tuner.loading();
        match tuner.preset().tier {
            Tier::High => failed.push(number),
            _ => tuner.drawn(),
        }
        tuner = restart(&tuner, AdapterKind::Other, Quality::High);
    }
    assert_eq!(failed, [0, 2, 11]);
    assert!(tuner.is_below_choice());
    tuner.choose(Quality::Medium);
    tuner.choose(Quality::High);
    tuner.loading();
    tuner.drawn();
    let again = restart(&tuner, AdapterKind::Other, Quality::High);
    assert_eq!(again.preset().tier, Tier::High);
}

#[cfg(target_os = "linux")]
#[test]
fn a_start_that_failed_is_next_tried_lower_and_the_setting_stays() {
    use std::fs;

    let mut desktop = crate::desktop::Desktop::new();
    let settings = desktop.file("data/settings.toml");
    fs::create_dir(desktop.file("data")).unwrap();
    fs::write(&settings, "quality = \"high\"").unwrap();
    let mut tier_of_a_killed_start = || {
        desktop.spawn("play --size 640x360", &[]);
        let report = desktop.until("a few frames", |it| it["frame"].as_u64() > Some(2));
        desktop.kill();
        assert_eq!(report["ready"], false);
        report["tier"].clone()
    };
    assert_eq!(tier_of_a_killed_start(), "High");
    assert_eq!(tier_of_a_killed_start(), "Medium");
    assert_eq!(tier_of_a_killed_start(), "Low");
    let saved = fs::read_to_string(settings).unwrap();
    assert!(saved.contains("quality = \"high\""), "{saved}");
}
