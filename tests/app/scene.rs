//! The views, the tiers, and pictures drawn offscreen by the real renderer.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use bevy::prelude::*;
use image::{Rgb, RgbImage};
use lamlameta::game::{Awa, Position, Side};
use lamlameta::internals::common::{BOARD_SIZE, Landmark, Pose, Seed, layout};
use lamlameta::internals::files::{Place, Quality};
use lamlameta::internals::modes::{Card, Cards};
use lamlameta::internals::stage::MainCamera;
use lamlameta::internals::stage::{
    OffscreenScene, SceneActivity, SceneChoice, SceneStatus, Tier, scene, shows_board, views,
};

const LANDSCAPES: [f32; 4] = [4.0 / 3.0, 1.6, 16.0 / 9.0, 21.0 / 9.0];
const PORTRAITS: [f32; 2] = [9.0 / 16.0, 0.75];
const SIZE: UVec2 = UVec2::new(640, 360);
const ASPECT: f32 = 16.0 / 9.0;
const LANDMARKS: [Landmark; 10] = {
    use Landmark::*;
    [
        Board, Awa, Seeds, Seats, Pafta, Wall, Houses, Terraces, Eave, Rain,
    ]
};

fn playing_views(aspect: f32) -> impl Iterator<Item = Pose> {
    Side::BOTH.into_iter().flat_map(move |side| {
        [views::seat, views::steep, views::overhead].map(|view| view(side, aspect))
    })
}

fn board_on_screen(pose: Pose, aspect: f32) -> Rect {
    let corners = [-0.5, 0.5].map(|x| [-0.5, 0.5].map(|z| BOARD_SIZE * Vec3::new(x, 1.0, z)));
    corners.iter().flatten().fold(Rect::EMPTY, |rect, &corner| {
        rect.union_point(pose.on_screen(corner, aspect))
    })
}

fn open(place: Place, quality: Quality) -> OffscreenScene {
    OffscreenScene::open(&Position::START, SceneChoice { place, quality }, SIZE).unwrap()
}

fn seat() -> Pose {
    views::seat(Side::South, ASPECT)
}

fn brightness_at(picture: &RgbImage, pose: Pose, point: Vec3) -> u8 {
    let pixel = (pose.on_screen(point, ASPECT) * Vec2::new(0.5, -0.5) + 0.5) * SIZE.as_vec2();
    picture.get_pixel(pixel.x as u32, pixel.y as u32)[1]
}

/// The mean difference of two pictures, in levels of 255.
fn difference(one: &RgbImage, other: &RgbImage) -> f32 {
    let sum: u32 = one
        .iter()
        .zip(other.iter())
        .map(|(a, b)| u32::from(a.abs_diff(*b)))
        .sum();
    sum as f32 / one.len() as f32
}

fn status(offscreen: &OffscreenScene) -> SceneStatus {
    *offscreen.app.world().resource::<SceneStatus>()
}

#[test]
fn the_board_fills_the_width_and_keeps_clear_of_the_interface() {
    for aspect in LANDSCAPES {
        for pose in playing_views(aspect) {
            let board = board_on_screen(pose, aspect);
            assert!((1.6..2.0).contains(&board.width()), "{board:?} at {aspect}");
            assert!(
                board.min.y > -0.7 && board.max.y < 0.66,
                "{board:?} at {aspect}"
            );
        }
    }
}

#[test]
fn a_tall_window_turns_the_board_lengthwise() {
    for aspect in PORTRAITS {
        for pose in playing_views(aspect) {
            let board = board_on_screen(pose, aspect);
            assert!(
                board.height() > 1.1 && board.height() > 2.0 * board.width() * aspect,
                "{board:?}"
            );
            assert!(
                board.min.y > -0.7 && board.max.y < 0.66,
                "{board:?} at {aspect}"
            );
        }
    }
}

#[test]
fn every_captured_seed_is_in_frame() {
    for aspect in LANDSCAPES.into_iter().chain(PORTRAITS) {
        for (pose, side) in
            playing_views(aspect).flat_map(|pose| Side::BOTH.map(|side| (pose, side)))
        {
            for seed in 0..48 {
                let at = pose.on_screen(layout::place_captured(side, seed).translation, aspect);
                assert!(at.abs().max_element() < 0.99, "{at} at {aspect}");
            }
        }
    }
}

#[test]
fn no_rim_hides_one_of_four_seeds_from_the_seat() {
    for aspect in LANDSCAPES {
        let eye = views::seat(Side::South, aspect).eye();
        for (awa, seed) in Awa::all().flat_map(|awa| [0, 1, 2, 3].map(|seed| (awa, seed))) {
            let top = layout::place_at_rest(awa, seed, 4).translation
                + Vec3::Y * 0.5 * layout::SEED_RADIUS;
            let at_rim = top.lerp(eye, (BOARD_SIZE.y - top.y) / (eye.y - top.y));
            assert_eq!(
                layout::bowl_at(at_rim),
                Some(awa),
                "seed {seed} at {aspect}"
            );
        }
    }
}

#[test]
fn every_eye_is_inside_the_clearing() {
    for aspect in LANDSCAPES
        .into_iter()
        .chain(PORTRAITS)
        .chain([0.05, 1.0, 20.0])
    {
        let posters = [
            views::close(aspect),
            views::wide(Place::Mora, aspect),
            views::wide(Place::Veranda, aspect),
        ];
        let cards = LANDMARKS.map(|landmark| views::view_of(landmark, aspect));
        for eye in playing_views(aspect)
            .chain(posters)
            .chain(cards)
            .map(|pose| pose.eye())
        {
            assert!(
                eye.xz().length() < layout::CLEARING_RADIUS,
                "{eye} at {aspect}"
            );
            assert!(
                (1.0..layout::CLEARING_HEIGHT).contains(&eye.y),
                "{eye} at {aspect}"
            );
        }
    }
}

#[test]
fn no_scenery_is_inside_the_clearing() {
    for place in [Place::Mora, Place::Veranda] {
        let built = scene::build(place, Tier::Low);
        let low_detail = built.low_detail.as_ref().unwrap();
        let chunks = [&built.near, &built.far, &built.land, &low_detail.near];
        assert!(chunks.iter().all(|chunks| chunks.len() > 4));
        let meshes = chunks.into_iter().flatten().map(|chunk| &chunk.mesh);
        for mesh in meshes.chain(&built.foliage) {
            let corners = mesh
                .attribute(Mesh::ATTRIBUTE_POSITION)
                .unwrap()
                .as_float3()
                .unwrap();
            for at in corners.iter().copied().map(Vec3::from) {
                let in_the_air = (0.1..layout::CLEARING_HEIGHT).contains(&at.y);
                assert!(at.is_finite());
                assert!(
                    !in_the_air || at.xz().length() > layout::CLEARING_RADIUS,
                    "{at} in the {place:?}"
                );
            }
        }
    }
}

#[test]
fn every_label_of_a_card_is_in_view_and_clear_of_the_card() {
    let mut labels = 0;
    for card in Cards::new(&Default::default()).cards() {
        let Card::Scene(card) = card else { continue };
        for &label in &card.labels {
            labels += 1;
            for aspect in LANDSCAPES {
                let at =
                    views::view_of(card.view, aspect).on_screen(views::landmark(label), aspect);
                assert!(
                    (-0.05..0.95).contains(&at.x) && at.y.abs() < 0.95,
                    "{label:?} is at {at} on {card:?}, at {aspect}"
                );
            }
        }
    }
    assert!(labels >= 8);
}

#[test]
fn the_mora_shows_the_board_and_its_seeds_and_then_rests() {
    let mut offscreen = open(Place::Mora, Quality::Low);
    let north = offscreen.take(views::seat(Side::North, ASPECT)).unwrap();
    let picture = offscreen.take(seat()).unwrap();
    assert!(shows_board(&north) && shows_board(&picture));
    assert_eq!(
        status(&offscreen),
        SceneStatus {
            ready: true,
            visible: true,
            moving: false,
            animated: true
        }
    );

    // Seeds move in front of the kept picture, and the wood that it shows still hides them.
    let above = views::overhead(Side::South, ASPECT);
    let with_seeds = offscreen.take(above).unwrap();
    let world = offscreen.app.world_mut();
    for mut place in world
        .query_filtered::<&mut Transform, With<Seed>>()
        .iter_mut(world)
    {
        place.translation.y = BOARD_SIZE.y - layout::BOWL_DEPTH - 0.095;
    }
    let sunk = offscreen.take(above).unwrap();
    for seed in Awa::all().map(|awa| layout::place_at_rest(awa, 0, 2).translation) {
        let [seen, hidden] =
            [&with_seeds, &sunk].map(|picture| brightness_at(picture, above, seed));
        assert!(seen > 100 && hidden < 70, "{seen} and {hidden} at {seed}");
    }

    let sky = offscreen
        .take(Pose {
            focus: Vec3::Y * 8.0,
            pitch: 0.0,
            tilt: 0.0,
            ..seat()
        })
        .unwrap();
    let paving = offscreen
        .take(Pose {
            focus: Vec3::new(0.0, 0.0, 18.0),
            ..seat()
        })
        .unwrap();
    let blank = RgbImage::from_pixel(SIZE.x, SIZE.y, Rgb([200, 140, 80]));
    assert!(
        ![sky, paving, blank, RgbImage::new(0, 0)]
            .iter()
            .any(shows_board)
    );
}

#[test]
fn changing_the_stage_leaks_nothing_and_the_rain_fades() {
    let mut offscreen = open(Place::Veranda, Quality::Low);
    let visit = |offscreen: &mut OffscreenScene, place| {
        offscreen.app.insert_resource(SceneChoice {
            place,
            quality: Quality::Low,
        });
        let picture = offscreen.take(seat()).unwrap();
        assert!(shows_board(&picture), "{place:?}");
        let world = offscreen.app.world_mut();
        let meshes = world.query::<&Mesh3d>().iter(world).count();
        (
            picture,
            [
                meshes,
                world.resource::<Assets<Mesh>>().len(),
                world.resource::<Assets<Image>>().len(),
            ],
        )
    };
    let (first, counts) = visit(&mut offscreen, Place::Veranda);
    let (mora, _) = visit(&mut offscreen, Place::Mora);
    let (again, counts_again) = visit(&mut offscreen, Place::Veranda);
    assert_eq!(counts, counts_again);
    assert!(difference(&first, &again) < 0.1 && difference(&first, &mora) > 8.0);

    assert!(status(&offscreen).animated);
    let step = bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_millis(100));
    offscreen
        .app
        .insert_resource(SceneActivity {
            animate: false,
            avoid_long_frames: false,
        })
        .insert_resource(step);
    let frames = (0..40).position(|_| {
        offscreen.app.update();
        !status(&offscreen).animated
    });
    assert!(matches!(frames, Some(10..20)), "{frames:?}");
}

#[test]
fn the_kept_picture_is_smoothed_only_when_there_is_no_hurry() {
    let mut offscreen = open(Place::Mora, Quality::Low);
    let take = |offscreen: &mut OffscreenScene, avoid_long_frames| {
        offscreen.app.insert_resource(SceneActivity {
            avoid_long_frames,
            ..default()
        });
        (offscreen.take(seat()).unwrap(), status(offscreen).moving)
    };
    let (rough, is_unfinished) = take(&mut offscreen, true);
    assert!(is_unfinished && shows_board(&rough));
    let (smooth, is_unfinished) = take(&mut offscreen, false);
    let unlike = difference(&rough, &smooth);
    assert!(!is_unfinished && (0.5..9.0).contains(&unlike), "{unlike}");
}

#[test]
fn a_camera_that_moves_sees_the_same_place_as_one_at_rest() {
    let mut offscreen = open(Place::Mora, Quality::Low);
    let views = Side::BOTH.map(|side| views::seat(side, ASPECT));
    let at_rest = views.map(|view| offscreen.take(view).unwrap());
    let drift = |mut eye: Single<&mut Transform, With<MainCamera>>| eye.translation.x += 1e-4;
    offscreen.app.add_systems(Update, drift);
    for (view, at_rest) in views.into_iter().zip(at_rest) {
        let unlike = difference(&offscreen.take(view).unwrap(), &at_rest);
        assert!((0.5..9.0).contains(&unlike), "{unlike}");
    }
}

/// A window that has just become tall sees above the panorama, until the camera rests again.
#[test]
fn a_camera_that_moves_sees_the_same_sky_in_a_tall_window() {
    let choice = SceneChoice {
        place: Place::Mora,
        quality: Quality::Low,
    };
    let size = UVec2::new(200, 600);
    let mut offscreen = OffscreenScene::open(&Position::START, choice, size).unwrap();
    let poses = [0.0, -0.9, -1.6, -2.3].map(|yaw| Pose {
        focus: Vec3::Y * 4.0,
        yaw,
        pitch: 0.0,
        fov: 2.3,
        tilt: 0.0,
        ..seat()
    });
    let sky = |offscreen: &mut OffscreenScene, pose| {
        let picture = offscreen.take(pose).unwrap();
        image::imageops::crop_imm(&picture, 0, 0, size.x, size.y / 4).to_image()
    };
    let at_rest = poses.map(|pose| sky(&mut offscreen, pose));
    let drift = |mut eye: Single<&mut Transform, With<MainCamera>>| eye.translation.x += 1e-4;
    offscreen.app.add_systems(Update, drift);
    for (pose, at_rest) in poses.into_iter().zip(at_rest) {
        let moving = sky(&mut offscreen, pose);
        // The trees overhead have coarser leaves while the camera moves. Leaves have little blue.
        let pixels = moving.pixels().zip(at_rest.pixels());
        let mut unlike: Vec<_> = (pixels.filter(|(a, b)| a[2].min(b[2]) > 110))
            .map(|(a, b)| (0..3).map(|it| a[it].abs_diff(b[it])).max().unwrap())
            .collect();
        assert!(unlike.len() > moving.pixels().len() / 4, "{pose:?}");
        unlike.sort_unstable();
        let median = unlike[unlike.len() / 2];
        assert!(median < 3, "{median} at {pose:?}");
    }
}

#[test]
fn the_medium_tier_is_the_same_place_as_the_low_and_has_its_seeds() {
    let mut offscreen = open(Place::Veranda, Quality::Low);
    let low = offscreen.take(seat()).unwrap();
    offscreen.app.insert_resource(SceneChoice {
        place: Place::Veranda,
        quality: Quality::Medium,
    });
    let medium = offscreen.take(seat()).unwrap();
    assert!(shows_board(&medium));
    let unlike = difference(&low, &medium);
    assert!((0.5..9.0).contains(&unlike), "{unlike}");

    let above = views::overhead(Side::South, ASPECT);
    let with_seeds = offscreen.take(above).unwrap();
    let world = offscreen.app.world_mut();
    let mut seeds = world.query_filtered::<&mut Visibility, With<Seed>>();
    seeds
        .iter_mut(world)
        .for_each(|mut seed| *seed = Visibility::Hidden);
    let empty = offscreen.take(above).unwrap();
    for seed in Awa::all().map(|awa| layout::place_at_rest(awa, 0, 2).translation) {
        let [seen, bare] = [&with_seeds, &empty].map(|it| brightness_at(it, above, seed));
        assert!(
            seen.saturating_sub(bare) > 25,
            "{seen} and {bare} at {seed}"
        );
    }
}

#[test]
fn a_pixel_budget_softens_the_picture_and_changes_nothing_else() {
    let mut offscreen = open(Place::Mora, Quality::Medium);
    let mut take = |pixels| {
        offscreen.app.insert_resource(scene::PixelBudget(pixels));
        let picture = offscreen.take(seat()).unwrap();
        let world = offscreen.app.world_mut();
        let mut cameras = world.query::<(&Camera, &Msaa)>();
        let multisampled = cameras.iter(world).filter(|(_, msaa)| **msaa != Msaa::Off);
        let sizes = multisampled.filter_map(|(camera, _)| camera.physical_target_size());
        (picture, sizes.collect::<Vec<_>>())
    };
    let (sharp, sizes) = take(u32::MAX);
    assert_eq!(sizes, [SIZE]);
    let (soft, sizes) = take(SIZE.element_product() / 4);
    assert_eq!(sizes, [SIZE / 2]);
    let unlike = difference(&sharp, &soft);
    assert!((0.5..7.0).contains(&unlike), "{unlike}");
    assert_eq!(difference(&sharp, &take(u32::MAX).0), 0.0);
}

#[test]
fn the_high_tier_is_the_same_place_as_the_low() {
    let mut offscreen = open(Place::Mora, Quality::Low);
    let low = offscreen.take(seat()).unwrap();
    offscreen.app.insert_resource(SceneChoice {
        place: Place::Mora,
        quality: Quality::High,
    });
    let high = offscreen.take(seat()).unwrap();
    assert!(shows_board(&high));
    assert!(
        (1.0..18.0).contains(&difference(&low, &high)),
        "{}",
        difference(&low, &high)
    );
}

#[test]
fn the_screenshot_command_needs_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let screenshot = |name: &str| {
        let mut command = cargo_bin_cmd!("lamlameta");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.arg("screenshot").arg(folder.path().join(name));
        command
            .args(["--size", "800x600", "--quality", "low", "--data-dir"])
            .arg(folder.path());
        command.assert()
    };
    screenshot("board.png").success();
    let picture = image::open(folder.path().join("board.png"))
        .unwrap()
        .into_rgb8();
    assert_eq!(picture.dimensions(), (800, 600));
    assert!(shows_board(&picture));

    for (name, complaint) in [
        ("board.txt", "must end in .png"),
        ("absent/board.png", "absent"),
    ] {
        let refused = screenshot(name).code(1);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(complaint));
    }
}
