//! The rules against vectors from a separate implementation.

use lamlameta::game::{Awa, Format, Game, Position, Refusal, Rules, Side};
use serde_json::{Value, from_value, json};

use crate::cli::succeeds;
use crate::support::vectors;

const DEEPEST_PERFT: u64 = 6;

fn text<'a>(line: &'a Value, key: &str) -> &'a str {
    line[key].as_str().unwrap()
}

fn awa(letter: &str) -> Awa {
    Awa::from_letter(letter.parse().unwrap()).unwrap()
}

#[test]
fn every_move_matches() {
    for line in vectors("moves.jsonl") {
        let position: Position = text(&line, "position").parse().unwrap();
        let rules = from_value(line["rules"].clone()).unwrap();
        let awa = awa(text(&line, "move"));
        let traced = position.trace(awa, rules);
        let after = traced.as_ref().map(|played| *played.after());
        assert_eq!(position.play(awa, rules), after.map_err(|refusal| *refusal));
        assert_eq!(position.legal_moves(rules).contains(awa), traced.is_ok());
        match traced {
            Ok(played) => {
                assert_eq!(line["after"], played.after().to_string(), "{line}");
                assert_eq!(line["drops"], played.drops(), "{line}");
                assert_eq!(line["laps"], played.laps(), "{line}");
                assert_eq!(line["captured"], played.captured().len(), "{line}");
            }
            Err(Refusal::Empty) => assert_eq!(line["refused"], "empty", "{line}"),
            Err(Refusal::Endless) => assert_eq!(line["refused"], "endless", "{line}"),
            Err(Refusal::StrictOpening | Refusal::StrictPair) => {
                assert_eq!(line["refused"], "strict", "{line}");
            }
            Err(other) => panic!("{other}: {line}"),
        }
    }
}

#[test]
fn every_game_matches() {
    for (file, format) in [
        ("games.jsonl", Format::Full),
        ("short-games.jsonl", Format::Short),
    ] {
        for line in vectors(file) {
            let rules: Rules = from_value(line["rules"].clone()).unwrap();
            let mut game = Game::new(rules, format);
            for letter in text(&line, "moves").split(' ') {
                game.play(awa(letter)).unwrap();
            }
            let outcome = game.outcome().unwrap();
            assert_eq!(line["position"], game.position().to_string());
            assert_eq!(line["ending"], outcome.ending.key());
            assert_eq!(
                line["score"],
                json!(Side::BOTH.map(|side| outcome.score()[side]))
            );
            assert_eq!(line["winner"], outcome.winner.map_or("draw", Side::key));
        }
    }
}

#[test]
fn replay_reports_every_game() {
    for line in [vectors("games.jsonl"), vectors("short-games.jsonl")].concat() {
        let (rules, moves) = (text(&line, "rules"), text(&line, "moves"));
        let format = line["format"].as_str().unwrap_or("full");
        let record = format!("[Rules \"{rules}\"]\n[Format \"{format}\"]\n{moves}");
        let report: Value = succeeds(&["replay", "-", "--json"], &record)
            .parse()
            .unwrap();
        for key in ["position", "ending", "score", "winner"] {
            assert_eq!(report[key], line[key], "{line}");
        }
        assert_eq!(report["moves"], moves.split(' ').count());
        assert_eq!(report["legal"], json!([]));
    }
}

#[test]
fn perft_matches() {
    let lines = vectors("perft.jsonl");
    for line in lines
        .iter()
        .filter(|line| line["depth"].as_u64() <= Some(DEEPEST_PERFT))
    {
        let depth = line["depth"].to_string();
        let (position, rules) = (text(line, "position"), text(line, "rules"));
        let printed = succeeds(
            &["perft", &depth, "--position", position, "--rules", rules],
            "",
        );
        assert_eq!(
            printed.lines().last(),
            Some(&*line["count"].to_string()),
            "{line}"
        );
    }
}
