//! Sounds, checked by measurement. With `--nocapture` the figures are printed.

use std::f32::consts::TAU;
use std::time::Instant;

use bevy::prelude::*;
use lamlameta::game::{Awa, Refusal, Step};
use lamlameta::internals::common::{Lens, awa_centre};
use lamlameta::internals::events::{MoveRefused, SeedLanded, StepShown, Surface};
use lamlameta::internals::files::{Place, Settings};
use lamlameta::internals::stage::{Cue, Levels, Mixer, SAMPLE_RATE, Sound, audio};

const RATE_HZ: f32 = SAMPLE_RATE as f32;
const CAPTURE: Sound = Sound::Capture { earlier: 0 };
const KNOCKS: Levels = levels(1.0, 0.0, 0.0);

const fn levels(knocks: f32, wind: f32, rain: f32) -> Levels {
    Levels {
        knocks,
        wind,
        rain,
        muted: false,
    }
}

fn cue(sound: Sound, force: f32) -> Cue {
    Cue {
        sound,
        force,
        place: 0.4,
        pan: 0.0,
    }
}

#[derive(Default)]
struct Recording(Vec<Vec2>);

impl Recording {
    fn of(mixer: &mut Mixer, seconds: f32) -> Self {
        let mut frames = vec![Vec2::ZERO; (seconds * RATE_HZ) as usize];
        frames.chunks_mut(256).for_each(|block| mixer.render(block));
        Self(frames)
    }

    fn of_cue(cue: Cue, seed: u64) -> Self {
        let mut mixer = Mixer::new(KNOCKS, seed);
        mixer.play(cue);
        Self::of(&mut mixer, 0.6)
    }

    fn peak_db(&self) -> f32 {
        assert!(self.0.iter().all(|frame| frame.is_finite()));
        let peaks = self.0.iter().map(|frame| frame.abs().max_element());
        20.0 * peaks.fold(0.0, f32::max).log10()
    }

    fn rms_db(&self) -> f32 {
        let energy: f32 = self.0.iter().map(|it| it.length_squared() / 2.0).sum();
        10.0 * (energy / self.0.len() as f32).log10()
    }

    /// Until it stays 40 dB below its peak.
    fn length_ms(&self) -> f32 {
        let floor = 10f32.powf((self.peak_db() - 40.0) / 20.0);
        let is_heard = |frame: &Vec2| frame.abs().max_element() > floor;
        self.0.iter().rposition(is_heard).unwrap() as f32 * 1e3 / RATE_HZ
    }

    /// The centre of the left ear's power spectrum, on a scale of octaves.
    fn centre_hz(&self) -> f32 {
        let (mut total, mut weighted) = (0.0, 0.0_f32);
        for hz in (1..500).map(|bin| bin as f32 * 25.0) {
            let turn = Vec2::from_angle(TAU * hz / RATE_HZ);
            let power_of = |part: &[Vec2]| {
                let add = |sum: Vec2, frame: &Vec2| turn.rotate(sum) + Vec2::X * frame.x;
                part.iter().fold(Vec2::ZERO, add).length_squared()
            };
            let power: f32 = self.0.chunks(1_920).take(50).map(power_of).sum();
            total += power;
            weighted += power * hz.log2();
        }
        (weighted / total).exp2()
    }

    /// How far the loud moments stand above the quiet ones: a few dB for steady noise.
    fn relief_db(&self) -> f32 {
        let moments = self.0.chunks_exact(96).map(|it| Self(it.to_vec()).rms_db());
        let mut moments: Vec<_> = moments.collect();
        moments.sort_by(f32::total_cmp);
        moments[moments.len() * 9 / 10] - moments[moments.len() / 10]
    }

    /// Prints its figures. If `LAMLAMETA_SOUNDS` names a folder, it is saved there too.
    fn report(&self, name: &str) {
        let (peak, rms, length) = (self.peak_db(), self.rms_db(), self.length_ms());
        let centre = self.centre_hz();
        println!("{name}: peak {peak:.1} dB, RMS {rms:.1} dB, {length:.0} ms, {centre:.0} Hz");
        if length > 1_000.0 {
            println!("{name}: relief {:.1} dB", self.relief_db());
        }
        if let Some(folder) = std::env::var_os("LAMLAMETA_SOUNDS") {
            let samples = self.0.iter().flat_map(Vec2::to_array);
            let bytes: Vec<_> = samples.flat_map(f32::to_le_bytes).collect();
            let file = std::path::Path::new(&folder).join(format!("{name}.f32"));
            std::fs::write(file, bytes).unwrap();
        }
    }
}

#[test]
fn each_sound_has_its_level_length_and_pitch() {
    for (name, sound, peak_db, length_ms, centre_hz) in [
        (
            "wood",
            Sound::SeedOnWood,
            -13.0..-4.0,
            35.0..90.0,
            700.0..1_800.0,
        ),
        (
            "seed",
            Sound::SeedOnSeed,
            -17.0..-6.0,
            20.0..70.0,
            1_500.0..4_500.0,
        ),
        (
            "scoop",
            Sound::Scoop,
            -27.0..-12.0,
            90.0..180.0,
            800.0..3_800.0,
        ),
        ("capture", CAPTURE, -10.0..-1.5, 160.0..320.0, 350.0..750.0),
        (
            "refusal",
            Sound::Refusal,
            -24.0..-12.0,
            60.0..130.0,
            200.0..500.0,
        ),
    ] {
        Recording::of_cue(cue(sound, 1.0), 0).report(name);
        for seed in 0..8 {
            let heard = Recording::of_cue(cue(sound, 1.0), seed);
            let (peak, length, centre) = (heard.peak_db(), heard.length_ms(), heard.centre_hz());
            assert!(peak_db.contains(&peak), "{name}: {peak} dB");
            assert!(length_ms.contains(&length), "{name}: {length} ms");
            assert!(centre_hz.contains(&centre), "{name}: {centre} Hz");
            assert_eq!(heard.0.last(), Some(&Vec2::ZERO), "{name} goes on");
        }
    }
}

#[test]
fn a_harder_landing_is_louder_and_brighter() {
    for sound in [Sound::SeedOnWood, Sound::SeedOnSeed] {
        let [soft, hard] = [0.1, 1.0].map(|force| Recording::of_cue(cue(sound, force), 0));
        soft.report(&format!("soft {sound:?}"));
        assert!(hard.peak_db() > soft.peak_db() + 15.0);
        assert!(hard.centre_hz() > soft.centre_hz() * 1.1);
    }
}

#[test]
fn place_changes_the_pitch_and_the_ear() {
    let at = |place, pan| {
        let drop = cue(Sound::SeedOnWood, 1.0);
        Recording::of_cue(Cue { place, pan, ..drop }, 0)
    };
    let centres = (0..12).map(|column| at((column as f32 + 0.5) / 12.0, 0.0).centre_hz());
    let mut centres: Vec<_> = centres.collect();
    centres.sort_by(f32::total_cmp);
    assert!(centres[11] > centres[0] * 1.15, "{centres:?}");
    let ears = |pan| at(0.5, pan).0.iter().map(|it| it * it).sum::<Vec2>();
    assert!(ears(-1.0).x > 10.0 * ears(-1.0).y);
    assert!(ears(1.0).y > 10.0 * ears(1.0).x);
}

#[test]
fn a_dense_relay_neither_clips_nor_turns_into_noise() {
    for frames_per_s in [50, 10] {
        let mut mixer = Mixer::new(KNOCKS, 0);
        let mut rng = fastrand::Rng::with_seed(0);
        let mut relay = Recording::default();
        let began = Instant::now();
        for drop in 1..=500 {
            // Each of 50 drops a second bounces twice, and every third ends a lap.
            let (hard, soft) = (0.7 + 0.3 * rng.f32(), 0.1 + 0.3 * rng.f32());
            let place = (drop % 12) as f32 / 12.0;
            let mut cues = vec![
                cue(Sound::SeedOnWood, hard),
                cue(Sound::SeedOnSeed, soft),
                cue(Sound::SeedOnWood, soft / 2.0),
            ];
            cues.extend((drop % 3 == 0).then(|| cue(Sound::Scoop, 1.0)));
            for cue in cues {
                mixer.play(Cue { place, ..cue });
            }
            if drop % (50 / frames_per_s) == 0 {
                let frame = Recording::of(&mut mixer, 1.0 / frames_per_s as f32);
                relay.0.extend(frame.0);
            }
        }
        println!("10 s of relay took {:.0?}", began.elapsed());
        relay.report(&format!("relay at {frames_per_s} frames a second"));
        assert!(relay.peak_db() < -3.0);
        assert!((-37.0..-24.0).contains(&relay.rms_db()));
        assert!(relay.relief_db() > 10.0);
    }
}

#[test]
fn no_flood_of_cues_clips_or_piles_up() {
    let mut mixer = Mixer::new(levels(9.0, 9.0, 9.0), 0);
    for wild in [1.0, 1e9, -1.0, f32::NAN, f32::INFINITY].repeat(20) {
        for sound in [CAPTURE, Sound::SeedOnWood].repeat(5) {
            mixer.play(Cue {
                sound,
                force: wild,
                place: wild,
                pan: wild,
            });
        }
        assert!(mixer.voices() <= 16);
        assert!(Recording::of(&mut mixer, 0.02).peak_db() <= -1.0);
    }
    Recording::of(&mut mixer, 1.0);
    assert_eq!(mixer.voices(), 0);
}

#[test]
fn the_weather_stays_under_the_seeds_and_fades_out() {
    let settings = Settings {
        ambience: 1.0,
        ..default()
    };
    for (name, place, centre_hz) in [
        ("mora", Place::Mora, 200.0..800.0),
        ("veranda", Place::Veranda, 700.0..2_500.0),
    ] {
        let mut mixer = Mixer::new(Levels::new(&settings, place, true), 0);
        Recording::of(&mut mixer, 3.0);
        let began = Instant::now();
        let weather = Recording::of(&mut mixer, 20.0);
        println!("20 s of {name} took {:.0?}", began.elapsed());
        weather.report(name);
        assert!((-36.0..-24.0).contains(&weather.rms_db()));
        assert!(weather.peak_db() < -6.0);
        assert!(centre_hz.contains(&weather.centre_hz()));

        mixer.set_levels(Levels::new(&settings, place, false));
        assert!(Recording::of(&mut mixer, 0.2).rms_db() > weather.rms_db() - 10.0);
        Recording::of(&mut mixer, 2.5);
        assert_eq!(Recording::of(&mut mixer, 0.2).peak_db(), f32::NEG_INFINITY);
    }
}

#[test]
fn the_volume_scales_and_mute_silences_at_once() {
    let peak_at = |volume| {
        let mut mixer = Mixer::new(levels(volume, 0.0, 0.0), 0);
        mixer.play(cue(Sound::SeedOnSeed, 1.0));
        Recording::of(&mut mixer, 0.1).peak_db()
    };
    assert!((peak_at(1.0) - peak_at(0.5) - 12.0).abs() < 0.1);
    assert_eq!(peak_at(0.0), f32::NEG_INFINITY);

    let all = levels(1.0, 1.0, 1.0);
    let mut mixer = Mixer::new(all, 0);
    Recording::of(&mut mixer, 3.0);
    mixer.set_levels(Levels { muted: true, ..all });
    Recording::of(&mut mixer, 0.04);
    mixer.play(cue(CAPTURE, 1.0));
    assert_eq!(Recording::of(&mut mixer, 0.5).peak_db(), f32::NEG_INFINITY);
}

#[test]
fn what_happens_on_the_board_is_cued() {
    let mut app = App::new();
    app.add_message::<SeedLanded>()
        .add_message::<Cue>()
        .add_message::<StepShown>()
        .add_message::<MoveRefused>()
        .init_resource::<Lens>()
        .add_plugins(audio::plugin);
    let heard = |app: &mut App| {
        app.update();
        Vec::from_iter(app.world_mut().resource_mut::<Messages<Cue>>().drain())
    };
    let [left, right] = ['A', 'L'].map(|letter| Awa::from_letter(letter).unwrap());

    for (awa, speed, on) in [(right, 3.5, Surface::Seed), (left, 7.0, Surface::Wood)] {
        let at = awa_centre(awa);
        app.world_mut().write_message(SeedLanded { at, speed, on });
    }
    let cues = heard(&mut app);
    let landings = Vec::from_iter(cues.iter().map(|cue| (cue.sound, cue.force)));
    assert_eq!(
        landings,
        [(Sound::SeedOnWood, 1.0), (Sound::SeedOnSeed, 0.5)]
    );
    assert!(cues[0].pan < cues[1].pan && cues[0].place < cues[1].place);

    use Step::{Capture, Drop, Lift, Skip};
    let steps = [Lift, Skip, Drop, Capture, Capture, Lift, Capture].map(|it| StepShown(it(left)));
    app.world_mut().write_message_batch(steps);
    let second = Sound::Capture { earlier: 1 };
    let sounds = Vec::from_iter(heard(&mut app).iter().map(|cue| cue.sound));
    assert_eq!(
        sounds,
        [Sound::Scoop, CAPTURE, second, Sound::Scoop, CAPTURE]
    );

    let reason = Refusal::Empty;
    app.world_mut()
        .write_message(MoveRefused { awa: left, reason });
    assert_eq!(heard(&mut app)[0].sound, Sound::Refusal);
    assert_eq!(heard(&mut app), []);
}
