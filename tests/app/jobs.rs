//! A Web Worker gets each job as bytes, and must give the result that a thread gives.

use std::fmt::Debug;

use lamlameta::game::Game;
use lamlameta::internals::engine::questions::*;
use lamlameta::internals::engine::{Engine, Level, Stop, Strength};
use lamlameta::internals::files::Place;
use lamlameta::internals::platform::{AnyJob, BakeScene, LongJob, decode, encode};
use lamlameta::internals::stage::Tier;
use lamlameta::record::Record;

fn run_as_bytes(job: AnyJob) -> Option<Vec<u8>> {
    let job: AnyJob = decode(&encode(job).unwrap()).unwrap();
    job.run(&mut Engine::new(), &Stop::default(), &|_| {})
}

fn assert_same_answer<Q: Question<Answer: Debug>>(game: &Game, question: impl Fn() -> Q) {
    let direct = question().answer(Context {
        engine: &mut Engine::new(),
        game,
        stop: &Stop::default(),
        progress: &|_| {},
    });
    let bytes = run_as_bytes(AnyJob::Question(game.clone(), Q::VARIANT(question())));
    let sent: Q::Answer = decode(&bytes.unwrap()).unwrap();
    assert_eq!(format!("{sent:?}"), format!("{:?}", direct.unwrap()));
}

#[test]
fn every_question_gets_the_same_answer_as_bytes() {
    let record: Record = include_str!("../../assets/examples/last-move.lam")
        .parse()
        .unwrap();
    let whole = record.game();
    let (opening, ending) = (&whole.up_to(2), &whole.up_to(whole.moves().len() - 1));
    let strength = Strength::Level(Level::new(2).unwrap());
    assert_same_answer(opening, || ChooseMove { strength, seed: 7 });
    assert_same_answer(opening, || GiveHint);
    assert_same_answer(ending, || ProveEnding);
    assert_same_answer(opening, || SouthsMargin);
    assert_same_answer(opening, || AddRemarks {
        remarks: vec![Default::default()],
        count: 1,
    });
    assert_same_answer(opening, || ValueMoves { nodes: 1000 });
    let tried = whole.moves()[2];
    assert_same_answer(opening, || JudgeMove {
        tried,
        mistake: Some(tried),
    });
    assert_same_answer(opening, || ShowMove);
    assert_same_answer(opening, || ReviewGame);
}

#[test]
fn a_baked_scene_survives_as_bytes() {
    let (place, tier) = (Place::Veranda, Tier::Low);
    let bytes = run_as_bytes(BakeScene::VARIANT(BakeScene { place, tier })).unwrap();
    let scene: <BakeScene as LongJob>::Output = decode(&bytes).unwrap();
    assert_eq!((scene.place, scene.tier), (place, tier));
    assert!(encode(scene).unwrap() == bytes);
}
