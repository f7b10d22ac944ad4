use super::*;
use crate::live::sowing_time;
use crate::record::Record;

#[test]
fn the_clock_waits_for_the_sowing_and_then_ends_the_game() {
    let mut it = Harness::game(Some(10), "K");
    it.wait(20);
    let left = it.play(BO, 2, 'c')["millis_left"].as_u64().unwrap();
    let played = "K c".parse::<Record>().unwrap().game().retrace(1).unwrap();
    assert_eq!(u128::from(left), 10_000 + sowing_time(&played).as_millis());
    it.wait(left.div_ceil(1000) - 1);
    assert_eq!(it.state()["ending"], Value::Null);
    it.wait(1);
    let state = it.heard(BO).pop().unwrap();
    let end = [&state["ending"], &state["winner"], &state["termination"]];
    assert_eq!(end, ["conceded", "north", "time"]);
}

#[test]
fn an_inviter_who_is_away_loses_neither_time_nor_the_game() {
    for side in ["south", "north"] {
        let mut it = Harness::new(LIMITS);
        it.invite(json!({"type": "create", "name": "Ann", "seconds": 15, "side": side}));
        it.join(BO);
        it.play(BO, 1, 'K');
        // The longest that a sleeping phone can seem to be there.
        it.wait(60);
        it.close(ANN);
        it.wait(500);
        assert_eq!(it.ask(BO, json!({"type": "claim"}))["code"], "not-now");
        assert_eq!(it.resume(ANN, ANN)["millis_left"], 75_000, "{side}");
    }
}

#[test]
fn a_timed_game_that_is_left_before_its_second_move_can_be_claimed_in_the_end() {
    let mut it = Harness::game(Some(15), "K");
    it.close(BO);
    it.wait(3 * DAY);
    assert_eq!(it.ask(ANN, json!({"type": "claim"}))["winner"], "south");
}

#[test]
fn time_in_which_the_server_stood_still_costs_nobody() {
    let mut it = Harness::game(Some(10), "Kc");
    it.close(BO);
    it.jump(600);
    let state = it.state();
    assert_eq!(
        (&state["ending"], &state["millis_left"]),
        (&Value::Null, &json!(10_000))
    );
    assert_eq!(state["may_claim"]["south"], false);
}

#[test]
fn a_game_that_the_other_has_left_can_be_claimed_until_they_are_back() {
    let mut it = Harness::game(Some(600), "Kc");
    it.close(BO);
    assert_eq!(it.heard(ANN).pop().unwrap()["present"]["north"], false);
    it.wait(59);
    assert_eq!(it.ask(ANN, json!({"type": "claim"}))["code"], "not-now");
    it.wait(1);
    assert_eq!(it.heard(ANN)[0]["may_claim"]["south"], true);
    assert_eq!(it.resume(BO, BO)["may_claim"]["south"], false);
    it.close(BO);
    it.wait(60);
    let state = it.ask(ANN, json!({"type": "claim"}));
    assert_eq!(
        [&state["winner"], &state["termination"]],
        ["south", "abandoned"]
    );
}

#[test]
fn a_game_with_no_clock_waits_for_days_and_is_kept_for_its_time() {
    let mut it = Harness::game(None, "KcC");
    it.close(ANN);
    it.close(BO);
    it.wait(3 * DAY - 1);
    assert_eq!(
        it.state()["may_claim"],
        json!({"south": false, "north": false})
    );
    it.wait(1);
    assert_eq!(
        it.state()["may_claim"],
        json!({"south": true, "north": false})
    );
    it.jump(DAY);
    assert_eq!(it.state()["may_claim"]["south"], false, "after a stall");
    assert_eq!(it.state()["moves"], "KcC");
    it.jump(2 * DAY);
    assert_eq!(it.state()["code"], "no-game");
}
