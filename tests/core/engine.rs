//! The opponents: legal, reproducible, varied, ranked, and quick to stop.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use lamlameta::game::{Format, Game, Rules, Side};
use lamlameta::internals::bench::{Player, Visits, play_match, play_until, random_openings};
use lamlameta::internals::engine::{Engine, Level, Limit, Stop, Strength, Theme, Time, puzzles};

use crate::engine_endings::engine_with_tables;
use crate::support::{letters, play_at_random, record};

const QUICK: [Strength; 5] = [Strength::Gentle, level(1), level(2), level(3), level(4)];

pub const fn level(number: u8) -> Strength {
    Strength::Level(Level::new(number).unwrap())
}

/// A whole game that an opponent plays against itself.
pub fn self_play(mut game: Game, strength: Strength, seed: u64) -> Game {
    let (players, mut rng) = ([Player::Opponent(strength); 2], Rng::with_seed(seed));
    play_until(
        &mut game,
        Side::South,
        players,
        &mut Engine::new(),
        &mut rng,
        |_| false,
    );
    game
}

/// By a clock that stands still.
fn within(allowed: Duration) -> Limit {
    let clock = Duration::default;
    Limit::Time(Time { allowed, clock })
}

#[test]
fn levels_are_numbered_from_one_to_five() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5]);
    assert_eq!(
        [0, 2, 5, 6].map(Level::new),
        [None, Some(Level::default()), Some(Level::TOP), None]
    );
}

#[test]
fn opponents_finish_games_under_every_option() {
    for rules in Rules::ALL {
        for format in Format::ALL {
            for strength in QUICK {
                let game = self_play(Game::new(rules, format), strength, 0);
                assert!(game.outcome().is_some());
                assert!("KL".contains(game.moves()[0].letter()));
            }
        }
    }
}

#[test]
fn games_vary_with_the_seed() {
    for strength in QUICK {
        let opening = |seed| {
            let (players, mut rng) = ([Player::Opponent(strength); 2], Rng::with_seed(seed));
            let (mut game, enough) = (Game::default(), |game: &Game| game.moves().len() == 10);
            play_until(
                &mut game,
                Side::South,
                players,
                &mut Engine::new(),
                &mut rng,
                enough,
            );
            letters(&game)
        };
        let different = (0..20).map(opening).collect::<HashSet<_>>().len();
        assert!(different >= 10, "{strength:?} has {different} openings");
    }
}

#[test]
fn a_choice_depends_only_on_the_game_and_the_seed() {
    let (mut used, mut rng, stop) = (Engine::new(), Rng::with_seed(1), Stop::default());
    for strength in QUICK.into_iter().chain([level(5)]) {
        let mut game = Game::default();
        play_at_random(&mut game, 12, &mut rng);
        used.analyse(&game, Limit::Nodes(50_000), &stop).unwrap();
        let choice = used.choose(&game, strength, 7, &stop).unwrap();
        assert_eq!(
            Engine::new().choose(&game, strength, 7, &stop),
            Some(choice)
        );
    }
}

#[test]
fn every_limit_gives_a_line_that_can_be_played() {
    let (mut engine, mut rng) = (engine_with_tables(), Rng::with_seed(2));
    let limits = [
        Limit::Nodes(0),
        within(Duration::ZERO),
        Limit::Depth(5),
        Limit::Nodes(5_000),
    ];
    for round in 0..400 {
        let mut game = Game::new(Rules::ALL[round % 2], Format::ALL[round / 2 % 2]);
        play_at_random(&mut game, rng.usize(..150), &mut rng);
        let analysis = engine.analyse(&game, limits[round / 4 % 4], &Stop::default());
        assert_eq!(analysis.is_none(), game.outcome().is_some());
        let Some(analysis) = analysis else { continue };
        assert!(
            analysis.depth >= 1 && analysis.margin.abs() <= 24.0,
            "{analysis:?}"
        );
        assert_eq!(analysis.line[0], analysis.best);
        for awa in analysis.line {
            game.play(awa).unwrap();
        }
    }
}

#[test]
fn an_endless_sowing_is_never_chosen() {
    let game = record("C a A g").game().clone();
    for seed in 0..50 {
        for strength in [Strength::Gentle, level(1), level(2)] {
            let choice = Engine::new()
                .choose(&game, strength, seed, &Stop::default())
                .unwrap();
            assert_ne!(choice.best.letter(), 'C');
        }
    }
}

#[test]
fn a_conceded_game_has_no_move() {
    let mut game = record("K c").game().clone();
    game.concede(Side::South).unwrap();
    let (mut engine, stop) = (Engine::new(), Stop::default());
    assert_eq!(engine.choose(&game, Strength::Gentle, 0, &stop), None);
    assert_eq!(engine.choose(&game, level(3), 0, &stop), None);
    assert_eq!(engine.hint(&game, &stop), None);
}

#[test]
fn a_search_without_end_stops_when_asked() {
    let (mut engine, game, stop) = (Engine::new(), Game::default(), Stop::default());
    thread::scope(|scope| {
        let search = scope.spawn(|| engine.analyse(&game, within(Duration::MAX), &stop));
        thread::sleep(Duration::from_millis(50));
        stop.clone().stop();
        assert_eq!(search.join().unwrap(), None);
    });
    assert_eq!(engine.choose(&game, Strength::Gentle, 0, &stop), None);
    assert_eq!(engine.choose(&game, level(1), 0, &stop), None);
    assert_eq!(engine.hint(&game, &stop), None);
    assert_eq!(engine.finish(&game, &stop), None);
    assert_eq!(engine.review(&game, &stop, |_| {}), None);
}

#[test]
fn the_beginner_sees_short_captures_and_misses_long_relays() {
    let found = |grade| {
        let of_grade = puzzles()
            .iter()
            .filter(|it| (it.theme, it.grade) == (Theme::Capture, grade));
        let solved = of_grade.map(|puzzle| {
            let game = Game::starting_at(puzzle.position, Rules::Standard, Format::Full);
            let choice = Engine::new().choose(&game, level(1), 0, &Stop::default());
            choice.unwrap().best == puzzle.solution
        });
        solved.collect::<Vec<_>>()
    };
    assert!(found(1).iter().all(|&solved| solved));
    assert!(7 * found(4).iter().filter(|&&solved| solved).count() <= 2 * found(4).len());
}

#[test]
fn each_of_the_quick_levels_beats_the_one_below() {
    let opponent = |number| Player::Opponent(level(number));
    for (players, games, least) in [
        ([Player::OneMoveAhead, opponent(1)], 1_000, 0.6),
        ([opponent(1), Player::Random], 1_000, 0.55),
        ([opponent(2), opponent(1)], 200, 0.7),
        ([opponent(3), opponent(2)], 100, 0.7),
        ([opponent(4), opponent(3)], 30, 0.7),
    ] {
        let tally = play_match(
            players,
            games,
            random_openings(2, Rules::Standard),
            &mut Engine::new(),
        )
        .unwrap();
        assert!(tally.points >= least, "{tally}");
    }
}

#[test]
fn a_small_search_beats_the_baseline() {
    let players = [Player::Analyst(Limit::Nodes(10_000)), Player::Baseline];
    let tally = play_match(
        players,
        20,
        random_openings(2, Rules::Standard),
        &mut engine_with_tables(),
    )
    .unwrap();
    assert!(tally.points >= 0.8, "{tally}");
}

#[test]
fn a_random_visitor_does_well_against_the_gentle_opponent() {
    for rules in Rules::ALL {
        let visits = Visits::simulate(1_000, rules);
        assert!(visits.capture_share >= 0.9, "{}", visits.capture_share);
        assert!(
            (0.4..0.9).contains(&visits.win_share),
            "{}",
            visits.win_share
        );
        assert!(visits.median_moves <= 22, "{}", visits.median_moves);
    }
}

#[test]
fn the_sparring_partner_is_stronger_at_a_higher_skill_between_two_levels() {
    let partner = |skill: &str| Player::Opponent(Strength::Sparring(skill.parse().unwrap()));
    for pair in [["1.0", "0.5"], ["2.0", "1.4"], ["2.8", "2.2"]] {
        let tally = play_match(
            pair.map(partner),
            60,
            random_openings(2, Rules::Standard),
            &mut Engine::new(),
        );
        assert!(
            tally.as_ref().unwrap().points > 0.6,
            "{pair:?}: {}",
            tally.unwrap()
        );
    }
}
