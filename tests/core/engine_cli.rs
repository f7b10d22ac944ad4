//! The commands `analyse`, `bench engine` and `bench levels`.

use serde_json::{Value, json};

use crate::cli::{fails, run, succeeds};
use crate::support::{assert_says, record, scratch, vectors};

fn analysis(options: &[&str], input: &str) -> Value {
    succeeds(&[&["analyse", "--json"], options].concat(), input)
        .parse()
        .unwrap()
}

#[test]
fn analyse_builds_the_tables_once_and_proves_endings() {
    let folder = scratch();
    let data = ["--data-dir", folder.path().to_str().unwrap()];
    let first = run(
        &[&["analyse", "--json", "--movetime", "10"], &data[..]].concat(),
        "",
    );
    assert_says(
        String::from_utf8_lossy(&first.stderr),
        &["building the endgame tables"],
    );
    let report: Value = serde_json::from_slice(&first.stdout).unwrap();
    let keys: Vec<_> = report.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "best", "depth", "exact", "line", "margin", "nodes", "values"
        ]
    );
    let values = report["values"].as_object().unwrap();
    assert_eq!(String::from_iter(values.keys().cloned()), "ABCDEFGHIJKL");
    assert_eq!(values[report["best"].as_str().unwrap()], report["margin"]);
    assert_eq!(
        (&report["exact"], &report["line"][0]),
        (&json!(false), &report["best"])
    );

    for line in vectors("endgames.jsonl").iter().step_by(15) {
        let options = [
            &["--position", line["position"].as_str().unwrap()],
            &data[..],
        ]
        .concat();
        let report = analysis(&options, "");
        assert_eq!(
            (&report["margin"], &report["exact"]),
            (&line["margin"], &json!(true))
        );
        let printed = succeeds(&[&["analyse"], &options[..]].concat(), "");
        assert_says(printed, &["proven", report["best"].as_str().unwrap()]);
    }
}

#[test]
fn a_level_answers_a_record_the_same_way_for_a_seed() {
    let ask = |seed: &str| analysis(&["-", "--level", "1", "--seed", seed], "K c C");
    let report = ask("5");
    assert_eq!(report, ask("5"));
    assert_eq!(
        record(&format!("K c C {}", report["best"].as_str().unwrap()))
            .game()
            .moves()
            .len(),
        4
    );
    assert!((0..20).any(|seed| ask(&seed.to_string())["best"] != report["best"]));
    let unhurried = ["-", "--level", "1", "--seed", "5", "--movetime", "60000"];
    assert_eq!(analysis(&unhurried, "K c C"), report);
}

#[test]
fn analyse_keeps_the_strict_rules_and_needs_no_tables_for_them() {
    let report = analysis(&["--rules", "strict", "--movetime", "10"], "");
    assert!(["K", "L"].contains(&report["best"].as_str().unwrap()));
}

#[test]
fn analyse_refuses_bad_input_with_one_message() {
    assert_says(
        fails(1, &["analyse", "-"], "[Format short] B k K h"),
        &["game is over"],
    );
    assert_says(
        fails(1, &["analyse", "--position", "2-2 S"], ""),
        &["--position"],
    );
    assert_says(fails(1, &["analyse", "-"], "K d"), &["move 2", "empty"]);
    assert_says(fails(2, &["analyse", "--level", "6"], ""), &["1 to 5"]);
    assert_says(
        fails(2, &["analyse", "-", "--position", "x"], ""),
        &["--position"],
    );
}

#[test]
fn the_benchmarks_report_their_matches() {
    let bench = |line: &str| {
        succeeds(&line.split(' ').collect::<Vec<_>>(), "")
            .parse::<Value>()
            .unwrap()
    };
    let games = |tally: &Value| ["wins", "draws", "losses"].map(|key| tally[key].as_u64().unwrap());

    let report = bench("bench levels --json --games 2 --top-games 0");
    let matches = report["matches"].as_array().unwrap();
    assert_eq!(matches.len(), 4);
    assert!(
        matches
            .iter()
            .all(|it| games(&it["match"]).iter().sum::<u64>() == 2)
    );

    let report = bench("bench study --json --rules strict --mistakes 1 --moves 4");
    assert_eq!(
        (&report["mistakes"], &report["timed_moves"]),
        (&json!(1), &json!(4))
    );

    let report = bench("bench engine --json --games 2 --movetime 1 --perft 5");
    assert_eq!(report["perft"]["count"], 76_445);
    assert_eq!(games(&report["baseline"]["match"]).iter().sum::<u64>(), 2);
}
