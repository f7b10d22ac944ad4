use super::Asker::{Computer, Person, Playback, Remote, Server};
use super::*;
use crate::game::{Awa, Format, Game, Rules, Side};
use crate::record::Record;

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn opened(opening: Opening) -> Session {
    let mut session = Session::default();
    ask(&mut session, Person, opening).unwrap();
    session
}

fn own(text: &str, seats: Seats) -> Session {
    opened(Opening::new(record(text), seats, Kind::Own))
}

fn ask(session: &mut Session, by: Asker, action: impl Into<Action>) -> Result<(), Denial> {
    session.apply(&session.request(by, action)).map(drop)
}

fn sow(letter: char) -> Action {
    Action::Move(Awa::from_letter(letter).unwrap())
}

fn letters(game: &Game) -> String {
    game.moves().iter().map(|awa| awa.letter()).collect()
}

#[test]
fn only_whoever_has_the_move_makes_it() {
    let mut session = own("", Seats::usual());
    for by in [Computer, Playback, Remote(Side::South)] {
        assert_eq!(ask(&mut session, by, sow('K')), Err(Denial::NotAllowed));
    }
    assert_eq!(ask(&mut session, Person, sow('K')), Ok(()));
    assert_eq!(ask(&mut session, Person, sow('c')), Err(Denial::NotAllowed));
    assert_eq!(ask(&mut session, Computer, sow('c')), Ok(()));
}

#[test]
fn a_live_game_changes_only_by_its_server() {
    let live = |moves: &str, other| {
        let record = record(&format!("[GameId \"1\"] {moves}"));
        Opening::new(record, Seats::against(Side::South, other), Kind::Live)
    };
    let mut session = opened(live("", Player::Absent));
    assert_eq!(ask(&mut session, Person, sow('K')), Err(Denial::NotAllowed));
    for (moves, is_sown) in [("K", true), ("K c C g", false), ("K c", false)] {
        let follow = session.request(Server, Action::Follow(live(moves, Player::Remote).into()));
        assert_eq!(session.apply(&follow).unwrap().is_some(), is_sown);
        assert_eq!(session.game(), record(moves).game());
    }
    for action in [sow('C'), Action::Undo, Action::Concede] {
        assert_eq!(ask(&mut session, Person, action), Err(Denial::ForTheServer));
    }
    assert!(!session.may_have_help() && !session.may_play_on() && !session.may_redo());
    assert_eq!(
        (letters(session.game()).as_str(), session.to_save()),
        ("Kc", None)
    );
    let (line, help) = (record("K c").into(), Help::On);
    ask(&mut session, Person, Action::Study { line, help }).unwrap();
    assert!(!session.may_have_help() && !session.may_play_on());
}

#[test]
fn a_request_from_before_a_move_is_stale() {
    for action in [Action::Undo, Action::Seek(0), Action::Concede, sow('g')] {
        let mut session = own("K c", Seats::TWO_PEOPLE);
        let late = session.request(Person, action);
        ask(&mut session, Person, sow('C')).unwrap();
        assert_eq!(session.apply(&late).err(), Some(Denial::Stale));
    }
}

#[test]
fn two_undos_from_one_look_both_count() {
    let mut session = own("K c C g", Seats::TWO_PEOPLE);
    let undo = session.request(Person, Action::Undo);
    assert!(session.apply(&undo).is_ok() && session.apply(&undo).is_ok());
    assert_eq!(letters(session.whole_game().game()), "Kc");
}

#[test]
fn a_link_seats_its_opener_at_the_side_to_move() {
    let mut session = opened(Opening::of_link(record("K c C")));
    assert_eq!(session.own_side(), Some(Side::North));
    assert!(!session.may_undo(), "the friend has answered `c`");
    ask(&mut session, Person, sow('g')).unwrap();
    assert_eq!(session.decider(), Some(Player::Remote));
    assert_eq!(ask(&mut session, Person, sow('A')), Err(Denial::NotAllowed));

    let again = opened(Opening::of_saved(session.to_save().unwrap()));
    assert_eq!(
        (again.seats(), again.kind()),
        (session.seats(), Kind::Linked)
    );
    assert_eq!(again.whole_game().tag("Seat"), None);

    ask(&mut session, Person, Action::Undo).unwrap();
    assert_eq!(letters(session.game()), "KcC");
}

#[test]
fn a_person_elsewhere_concedes_only_for_themselves_and_for_good() {
    let mut session = opened(Opening::of_link(record("K c C")));
    let for_north = ask(&mut session, Remote(Side::North), Action::Concede);
    assert_eq!(for_north, Err(Denial::NotAllowed));
    ask(&mut session, Person, sow('g')).unwrap();
    ask(&mut session, Remote(Side::South), Action::Concede).unwrap();
    assert_eq!(session.game().outcome().unwrap().winner, Some(Side::North));
    assert!(!session.may_undo());
}

#[test]
fn two_people_get_no_help_anywhere_until_the_game_ends() {
    let mut session = own("K c", Seats::TWO_PEOPLE);
    assert!(!session.may_have_help());
    let reloaded = record(&session.whole_game().to_string());
    assert_eq!(Help::in_force_for(&reloaded), Help::Off);
    let watched = opened(Opening::new(reloaded, Seats::default(), Kind::Watched));
    assert!(!watched.may_have_help());

    ask(&mut session, Person, Action::Concede).unwrap();
    assert!(session.may_have_help());
    ask(&mut session, Person, Action::Undo).unwrap();
    assert!(!session.may_have_help());
}

#[test]
fn help_is_as_it_was_chosen() {
    assert!(own("K c", Seats::usual()).may_have_help());
    assert!(!own("[Help \"off\"] K c", Seats::usual()).may_have_help());
    assert!(own("[Help \"on\"] K c", Seats::TWO_PEOPLE).may_have_help());
    let visit = Opening::new(record("K c"), Seats::TWO_PEOPLE, Kind::Visit);
    assert!(opened(visit).may_have_help());
}

fn random_opening(dice: &mut fastrand::Rng) -> Opening {
    let format = dice.choice(Format::ALL).unwrap();
    let mut game = Game::new(Rules::Standard, format);
    for _ in 0..dice.usize(..30) {
        if let Some(awa) = dice.choice(Vec::from_iter(game.legal_moves().iter())) {
            game.play(awa).unwrap();
        }
    }
    let record = Record::new(game);
    match dice.u8(..6) {
        0 => Opening::of_link(record),
        1 => Opening::new(record, Seats::TWO_PEOPLE, Kind::Own),
        2 => Opening::new(record, Seats::usual(), Kind::Visit),
        3 => Opening::new(record, Seats::default(), Kind::Watched),
        4 => Opening::new(record, Seats::usual(), Kind::Lesson),
        _ => Opening::of_saved(record),
    }
}

fn random_request(session: &Session, dice: &mut fastrand::Rng) -> Request {
    let legal = Vec::from_iter(session.game().legal_moves().iter());
    let awa = dice.choice(legal).unwrap_or(Awa::all().next().unwrap());
    let action = match dice.u8(..40) {
        0 => random_opening(dice).into(),
        1..=3 => Action::Seek(dice.usize(..40)),
        4..=7 => Action::Undo,
        8 | 9 => Action::Redo,
        10 => Action::PlayOn(Seats::usual()),
        11 => Action::Finish(vec![awa]),
        12 => Action::Concede,
        13 => Action::EndEarly,
        14 => Action::Study {
            line: Box::new(random_opening(dice).record),
            help: Help::On,
        },
        15..=17 => Action::LeaveStudy,
        18 => Action::Extend {
            after: session.length(),
            awa,
        },
        _ => Action::Move(awa),
    };
    let (south, north) = (Remote(Side::South), Remote(Side::North));
    let askers = [Person, Person, Person, Computer, Playback, south, north];
    session.request(dice.choice(askers).unwrap(), action)
}

/// Everything that a caller can see.
fn view(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let games = (session.whole_game(), session.game().clone());
    (games, session.kind(), session.seats(), session.decider())
}

#[test]
fn any_requests_keep_the_promises() {
    let (mut granted, mut studies_left) = (0, 0);
    for seed in 0..150 {
        let dice = &mut fastrand::Rng::with_seed(seed);
        let mut session = opened(random_opening(dice));
        let mut before_the_study = session.clone();
        for _ in 0..200 {
            let (before, request) = (session.clone(), random_request(&session, dice));
            if session.apply(&request).is_err() {
                assert_eq!(view(&session), view(&before), "{request:?}");
                assert_eq!(session.revision(), before.revision());
                continue;
            }
            granted += 1;
            let (was, is) = (before.whole_game(), session.whole_game());
            let (was, is) = (was.game().moves(), is.game().moves());
            assert!(is.starts_with(session.game().moves()), "{request:?}");
            assert_eq!(session.to_save().is_some(), session.kind().is_saved());
            match (&request.action, request.by) {
                (Action::Study { .. }, _) if before.kind() != Kind::Study => {
                    before_the_study = before;
                }
                (Action::LeaveStudy, _) => {
                    assert_eq!(view(&session), view(&before_the_study));
                    studies_left += 1;
                }
                _ if session.serial() != before.serial() => {}
                (Action::Undo, by) => {
                    assert_eq!(by, Person);
                    let taken_back = was.iter().skip(is.len());
                    let mut movers = taken_back.map(|awa| session.seats()[awa.owner()]);
                    assert!(movers.all(|mover| mover != Player::Remote));
                }
                (Action::Move(awa), Person) if session.kind() != Kind::Study => {
                    assert_eq!(session.seats()[awa.owner()], Player::Human);
                    assert!(is.starts_with(was) || !session.kind().is_played());
                }
                (Action::Move(awa), Remote(side)) => {
                    assert_eq!((awa.owner(), session.seats()[side]), (side, Player::Remote));
                }
                // Only Undo shortens a game that is played.
                _ => assert!(is.starts_with(was) || !session.kind().is_played()),
            }
        }
    }
    assert!(
        granted > 5000 && studies_left > 50,
        "{granted}, {studies_left}"
    );
}
