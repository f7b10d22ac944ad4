use super::*;

#[test]
fn only_the_next_move_by_its_player_changes_the_game() {
    let mut it = Harness::game(None, "Kc");
    it.join(CY);
    for (id, number, awa, code) in [
        (BO, 3, 'g', "not-your-turn"),
        (ANN, 4, 'C', "wrong-number"),
        (ANN, 0, 'C', "wrong-number"),
        (ANN, 2, 'c', "wrong-number"),
        (ANN, 3, 'g', "illegal-move"),
        (ANN, 3, 'Z', "bad-message"),
        (CY, 3, 'C', "not-seated"),
    ] {
        assert_eq!(it.play(id, number, awa)["code"], code, "{number}. {awa}");
    }
    assert_eq!(it.play(ANN, 1, 'K')["moves"], "Kc");
    assert_eq!(it.heard(CY), [Value::Null; 0]);
    assert_eq!(it.play(ANN, 3, 'C')["moves"], "KcC");
    assert_eq!(it.heard(CY)[0]["moves"], "KcC");
}

#[test]
fn of_two_who_join_at_once_one_is_seated_and_the_other_watches() {
    let mut it = Harness::new(LIMITS);
    it.invite(json!({"type": "create", "name": "Ann", "side": "north"}));
    assert_eq!(it.play(ANN, 1, 'K')["code"], "no-opponent");
    assert_eq!(it.join(ANN)["code"], "already-seated");
    let join = json!({"type": "join", "game": it.game, "name": "Bo"}).to_string();
    let both = [BO, CY].map(|id| it.command(id, join.clone()));
    it.run(both);
    let kinds = |replies: Vec<Value>| Vec::from_iter(replies.iter().map(|it| it["type"].clone()));
    assert_eq!(kinds(it.heard(BO)), ["seated", "state"]);
    assert_eq!(kinds(it.heard(CY)), ["state"]);
}

#[test]
fn a_name_is_one_line_of_at_most_forty_characters() {
    let mut it = Harness::new(LIMITS);
    let mut create = |name: &str| it.ask(ANN, json!({"type": "create", "name": name}));
    for name in ["", " ", "a\nb", "a\u{2028}b", "a\0", &"x".repeat(41)] {
        assert_eq!(create(name)["code"], "bad-name", "{name:?}");
    }
    for name in ["ሰ".repeat(40), r#"<b>"]'); DROP TABLE games; {"#.to_owned()] {
        assert_eq!(create(&name)["south"], name);
    }
}

#[test]
fn a_takeback_needs_consent_and_a_late_copy_of_the_move_does_not_undo_it() {
    let mut it = Harness::game(None, "KcC");
    let offer = |moves| json!({"type": "offer", "offer": "takeback", "moves": moves});
    let answer = |moves, accept| json!({"type": "answer", "offer": "takeback", "moves": moves, "accept": accept});
    it.ask(ANN, offer(3));
    assert_eq!(it.ask(ANN, answer(3, true))["code"], "not-now");
    assert_eq!(it.ask(BO, answer(3, false))["moves"], "KcC");
    assert_eq!(it.ask(ANN, offer(3))["code"], "not-now");
    assert_eq!(it.play(BO, 4, 'g')["offer"], Value::Null);

    it.ask(ANN, offer(4));
    assert_eq!(it.ask(BO, answer(3, true))["code"], "not-now");
    assert_eq!(it.ask(BO, answer(4, true))["moves"], "Kc");
    let late = json!({"type": "move", "number": 3, "awa": "C", "takebacks": 0});
    assert_eq!(it.ask(ANN, late)["moves"], "Kc");
}

#[test]
fn two_offers_of_a_rematch_agree_and_it_swaps_the_sides() {
    let mut it = Harness::game(Some(30), "Kc");
    let offer = json!({"type": "offer", "offer": "rematch", "moves": 2});
    assert_eq!(it.ask(ANN, offer.clone())["code"], "not-now");
    it.join(CY);
    for _ in 0..2 {
        assert_eq!(it.ask(ANN, json!({"type": "concede"}))["winner"], "north");
    }
    assert_eq!(it.ask(BO, json!({"type": "concede"}))["code"], "game-over");
    it.ask(ANN, offer.clone());
    it.ask(BO, offer.clone());
    assert_eq!(it.ask(ANN, offer)["code"], "not-now");
    it.game = it.heard(CY).pop().unwrap()["next"].clone();
    let state = it.resume(BO, BO);
    assert_eq!(
        [&state["south"], &state["north"], &state["moves"]],
        ["Bo", "Ann", ""]
    );
    assert_eq!(
        (&state["seconds"], &state["next"]),
        (&json!(30), &Value::Null)
    );
    assert_eq!(it.play(BO, 1, 'K')["moves"], "K");
}

#[test]
fn only_an_invitation_can_be_withdrawn() {
    let mut it = Harness::game(None, "");
    assert_eq!(it.ask(ANN, json!({"type": "cancel"}))["code"], "not-now");
    it.invite(json!({"type": "create", "name": "Ann"}));
    assert_eq!(it.ask(ANN, json!({"type": "cancel"}))["code"], "no-game");
    assert_eq!(it.join(BO)["code"], "no-game");
}
