//! What holds for every game and every text, tried on seeded random ones.

use fastrand::Rng;
use lamlameta::game::{Format, Game, Position, Rules, Side};
use lamlameta::internals::files::Settings;
use lamlameta::record::Record;

use crate::support::{fixture, play_at_random, record};

/// Several times the longest random game that has been seen.
const ENOUGH_MOVES: usize = 5_000;
const AWKWARD: &str = "KcAl 19.,;…\n\n\r\t\0[]{}\"”“'\\nr-/=éገ\u{feff}";

fn random_game(random: &mut Rng, moves: usize) -> Game {
    let rules = random.choice(Rules::ALL).unwrap();
    let mut game = Game::new(rules, random.choice(Format::ALL).unwrap());
    play_at_random(&mut game, moves, random);
    game
}

fn awkward_text(random: &mut Rng) -> String {
    let chars: Vec<char> = AWKWARD.chars().collect();
    let length = random.usize(..24);
    (0..length)
        .map(|_| chars[random.usize(..chars.len())])
        .collect()
}

/// A sample with a few bytes changed, dropped or added.
fn damaged(sample: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..6));
        let new = match random.u8(..3) {
            0 => awkward_text(random).into_bytes(),
            1 => vec![random.u8(..)],
            _ => Vec::new(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

#[test]
fn every_game_ends_and_keeps_its_48_seeds() {
    for seed in 0..1_000 {
        let game = random_game(&mut Rng::with_seed(seed), ENOUGH_MOVES);
        assert!(game.outcome().is_some(), "seed {seed}");
        for position in game.positions() {
            let held = |side| {
                position.board().seeds_in_row(side) + 2 * u32::from(position.captured()[side])
            };
            assert_eq!(held(Side::South) + held(Side::North), 48, "seed {seed}");
        }
    }
}

#[test]
fn positions_round_trip() {
    for seed in 0..50 {
        for position in random_game(&mut Rng::with_seed(seed), ENOUGH_MOVES).positions() {
            assert_eq!(position.to_string().parse::<Position>(), Ok(*position));
        }
    }
}

#[test]
fn records_round_trip_with_any_names() {
    for seed in 0..1_000 {
        let random = &mut Rng::with_seed(seed);
        let (before, after) = (random.usize(..3), random.usize(..300));
        let lead_in = random_game(random, before);
        let mut game = Game::starting_at(*lead_in.position(), lead_in.rules(), lead_in.format());
        play_at_random(&mut game, after, random);
        if random.bool() {
            game.concede(random.choice(Side::BOTH).unwrap()).ok();
        }
        let mut written = Record::new(game);
        written.set_tag("South", &awkward_text(random));
        written.set_tag(&awkward_text(random), &awkward_text(random));
        let read = Record::from_bytes(written.to_string().as_bytes());
        assert_eq!(read, Ok(written), "seed {seed}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_can_be_saved_again() {
    let sample = std::fs::read(fixture("samples/v1/game.lam")).unwrap();
    let random = &mut Rng::with_seed(1);
    let (mut accepted, mut refused) = (0, 0);
    for round in 0..40_000 {
        let bytes = match round % 2 {
            0 => damaged(&sample, random),
            _ => damaged(&[], random),
        };
        match Record::from_bytes(&bytes) {
            Ok(read) => {
                let saved = read.to_string();
                assert_eq!(record(&saved).to_string(), saved);
                accepted += 1;
            }
            Err(error) => {
                assert_eq!(error.to_string().lines().count(), 1, "{error}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 1_000 && refused > 1_000, "{accepted}, {refused}");
}

#[test]
fn damaged_positions_and_settings_are_refused_or_valid() {
    let position = Position::START.to_string();
    let settings = Settings::default().to_toml();
    let random = &mut Rng::with_seed(2);
    for _ in 0..5_000 {
        let [position, settings] = [&position, &settings]
            .map(|text| String::from_utf8_lossy(&damaged(text.as_bytes(), random)).into_owned());
        if let Ok(position) = position.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(settings) = Settings::from_toml(&settings) {
            assert_eq!(Settings::from_toml(&settings.to_toml()), Ok(settings));
        }
    }
}
