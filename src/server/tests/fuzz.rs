use fastrand::Rng;

use super::*;
use crate::live::Reply;

const TYPES: &str = "create join join resume resume watch look move move move move move move move \
    move move move concede offer offer answer answer claim cancel ping state";

/// Mostly what a client could mean, so that it gets past the parser and deep into games.
fn request(random: &mut Rng, state: &Value, known: &[Value]) -> String {
    let moves = state["moves"].as_str().map_or(0, str::len);
    let legal = Vec::from_iter(state["legal"].as_str().unwrap_or("K").chars());
    let seated = random.choice(known).unwrap_or(&Value::Null);
    let mut request = json!({
        "type": random.choice(Vec::from_iter(TYPES.split_whitespace())),
        "name": "Zoë",
        "side": random.choice(["south", "north"]),
        "rules": random.choice(["standard", "strict"]),
        "format": random.choice(["full", "short"]),
        "seconds": random.choice([None, Some(1), Some(600)]),
        "game": seated["game"],
        "number": moves + 1,
        "awa": random.choice(legal),
        "offer": random.choice(["takeback", "rematch"]),
        "moves": moves,
        "accept": random.bool(),
    });
    if request["type"] == "resume" {
        request["token"] = seated["token"].clone();
    }
    let odd = json!([
        null,
        0,
        -1,
        u64::MAX,
        1e300,
        "",
        "é",
        "\0",
        "x".repeat(99),
        [],
        {},
        true
    ]);
    for value in request.as_object_mut().unwrap().values_mut() {
        if random.u8(..60) == 0 {
            *value = random.choice(odd.as_array().unwrap()).unwrap().clone();
        }
    }
    let mut text = Vec::from_iter(request.to_string().chars());
    let at = random.usize(..text.len());
    match random.u8(..40) {
        0 => text.truncate(at),
        1 => text[at] = random.char(..),
        2 => text.splice(at..at, ['['; 300]).for_each(drop),
        _ => {}
    }
    text.into_iter().collect()
}

#[test]
fn no_messages_in_any_order_cause_a_panic_or_harm_another_game() {
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let (mut it, mut random) = (Harness::game(None, "KcC"), Rng::with_seed(seed));
        let (before, mut known, mut states) = (it.state(), Vec::new(), vec![Value::Null; 4]);
        for _ in 0..1500 {
            let mut batch = Vec::new();
            for _ in 0..random.usize(1..4) {
                let index = random.usize(..states.len());
                let text = request(
                    &mut random,
                    &states[index],
                    &known[known.len().saturating_sub(2)..],
                );
                batch.push(it.command(10 + index as u64, text));
            }
            batch.extend((random.u8(..10) == 0).then_some(Command::Tick));
            it.run(batch);
            match random.u8(..100) {
                0 => it.close(random.u64(10..14)),
                1 => it.wait(random.u64(..100)),
                _ => {}
            }
            for (id, last) in (10..).zip(&mut states) {
                for reply in it.heard(id) {
                    match serde_json::from_value(reply.clone()).unwrap() {
                        Reply::Seated { .. } => known.push(reply),
                        Reply::State(state) => {
                            assert!(state.record().is_some(), "seed {seed}: {reply}");
                            outcomes.extend((state.takebacks > 0).then_some("takeback"));
                            outcomes.extend(state.next.map(|_| "rematch"));
                            outcomes.extend(state.termination.map(|it| it.key()));
                            *last = reply;
                        }
                        Reply::Refused(refusal) => assert!(!refusal.cause.is_empty()),
                        other => assert_eq!(other, Reply::Pong),
                    }
                }
            }
        }
        assert_eq!(it.state(), before, "seed {seed}");
    }
    assert!(
        ["takeback", "rematch", "time"]
            .iter()
            .all(|it| outcomes.contains(it)),
        "{outcomes:?}"
    );
}
