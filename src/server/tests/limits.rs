use super::*;

#[test]
fn a_full_server_says_so_and_its_games_go_on() {
    let mut it = Harness::new(Limits {
        sockets: 2,
        games: 1,
        ..LIMITS
    });
    let create = json!({"type": "create", "name": "Ann"});
    it.invite(create.clone());
    assert_eq!(it.ask(BO, create.clone())["code"], "full");
    it.join(BO);
    assert_eq!(it.join(CY)["code"], "full");
    assert!(it.inboxes[&CY].is_closed());
    it.resume(4, ANN);
    assert_eq!(it.play(4, 1, 'K')["moves"], "K");
    it.ask(BO, json!({"type": "concede"}));
    assert_eq!(it.ask(BO, create)["type"], "state");
}

#[test]
fn a_reader_that_falls_behind_is_dropped_and_can_resume() {
    let mut it = Harness::game(None, "K");
    for _ in 0..70 {
        let ping = it.command(ANN, json!({"type": "ping"}).to_string());
        it.run([ping]);
    }
    assert!(it.inboxes[&ANN].is_closed());
    assert_eq!(it.play(BO, 2, 'c')["present"]["south"], false);
    assert_eq!(it.resume(CY, ANN)["moves"], "Kc");
}

#[test]
fn one_seat_or_one_socket_cannot_fill_the_server() {
    let mut it = Harness::game(None, "");
    (10..18).for_each(|id| _ = it.resume(id, ANN));
    assert!(it.inboxes[&ANN].is_closed() && !it.inboxes[&10].is_closed());
    let mut create = || it.ask(CY, json!({"type": "create", "name": "Cy"}));
    assert!((0..100).all(|_| create()["type"] == "state"));
    assert_eq!(create()["code"], "full");
}
