//! What makes a position a puzzle of each theme, and of which grade.

use crate::engine::{
    Difference, Engine, Limit, Puzzle, Race, Stop, Theme, Value, is_a_trap, largest_capture,
    moves_in, threats,
};
use crate::game::{Awa, Format, Game, Move, Position, Rules, Score, Side};

/// Fuller awa are hard to count at a glance.
const MOST_SEEDS_IN_AN_AWA: u8 = 6;
const FEWEST_CHOICES: usize = 4;
const FEWEST_PAIRS: usize = 2;
/// By so much must each of the player's moves beat every other, at a glance and in a search.
const CLEAR_MARGIN_PAIRS: f32 = 2.0;
const GLANCE_NODES: u64 = 10_000;
const MOST_RACE_PAIRS: u8 = 4;
const MOST_RACE_TURNS: usize = 3;

/// A puzzle of a theme and a grade that are wanted, if the position makes one.
pub fn candidate(
    engine: &mut Engine,
    position: Position,
    is_wanted: impl Fn(Theme, u8) -> bool,
) -> Option<Puzzle> {
    if Awa::all().any(|awa| position.board()[awa] > MOST_SEEDS_IN_AN_AWA) {
        return None;
    }
    if let Some(race) = Race::counted(&position, Format::Full) {
        let wants_one = (1..=Puzzle::TOP_GRADE).any(|grade| is_wanted(Theme::Race, grade));
        let is_small = race.pairs_at_stake() <= MOST_RACE_PAIRS;
        return (wants_one && is_small).then(|| race_puzzle(engine, position, is_wanted))?;
    }
    let is_open = Side::BOTH
        .iter()
        .all(|&side| position.captured()[side] < Score::DECISIVE);
    let moves = moves_in(&position, Rules::Standard);
    if !is_open || moves.len() < FEWEST_CHOICES {
        return None;
    }
    let found = [
        capture(&moves),
        defence(&position, &moves),
        trap(engine, &moves),
    ];
    let wanted = found
        .into_iter()
        .flatten()
        .filter(|it| is_wanted(it.theme, it.grade));
    wanted.into_iter().find(|it| is_confirmed(engine, it))
}

/// `limits` has the most effort that each grade may take.
fn puzzle(
    theme: Theme,
    first: &Move,
    pairs: usize,
    effort: usize,
    limits: [usize; 4],
) -> Option<Puzzle> {
    Some(Puzzle {
        position: *first.before(),
        solution: first.awa(),
        continuation: Vec::new(),
        theme,
        pairs: pairs as u8,
        grade: 1 + limits.iter().position(|&most| effort <= most)? as u8,
    })
}

fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

fn largest_of(moves: &[Move]) -> Option<&Move> {
    let most = moves.iter().map(|it| it.captured().len()).max()?;
    only(moves.iter().filter(|it| it.captured().len() == most)).filter(|_| most >= FEWEST_PAIRS)
}

fn capture(moves: &[Move]) -> Option<Puzzle> {
    let best = largest_of(moves).filter(|it| it.laps() <= 3 || !it.skipped().is_empty())?;
    puzzle(
        Theme::Capture,
        best,
        best.captured().len(),
        best.laps(),
        [1, 3, 6, 14],
    )
}

fn defence(position: &Position, moves: &[Move]) -> Option<Puzzle> {
    let threat = threats(position, Rules::Standard).into_iter().next()?;
    let safe = only(
        moves
            .iter()
            .filter(|it| largest_capture(it.after(), Rules::Standard) == 0),
    )?;
    let is_fit = threat.captured().len() >= FEWEST_PAIRS && safe.captured().is_empty();
    let laps = threat.laps() + safe.laps();
    is_fit.then(|| {
        puzzle(
            Theme::Defend,
            safe,
            threat.captured().len(),
            laps,
            [2, 4, 7, 14],
        )
    })?
}

fn trap(engine: &mut Engine, moves: &[Move]) -> Option<Puzzle> {
    let cannot_be_met = |quiet: &&Move| is_a_trap(quiet, FEWEST_PAIRS as u8, Rules::Standard);
    moves
        .iter()
        .all(|it| it.captured().is_empty())
        .then_some(())?;
    let quiet = only(moves.iter().filter(cannot_be_met))?;
    let after = Game::starting_at(*quiet.after(), Rules::Standard, Format::Full);
    let reply = engine
        .analyse(&after, Limit::Nodes(Puzzle::NODES), &Stop::default())?
        .best;
    let reply = after
        .preview(reply)
        .ok()
        .filter(|it| it.captured().is_empty())?;
    let next = moves_in(reply.after(), Rules::Standard);
    let last = largest_of(&next)?;
    Some(Puzzle {
        continuation: vec![reply.awa(), last.awa()],
        ..puzzle(
            Theme::Trap,
            quiet,
            last.captured().len(),
            quiet.laps() + last.laps(),
            [3, 5, 8, 14],
        )?
    })
}

fn is_confirmed(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    let mut game = puzzle.game();
    puzzle.line().into_iter().all(|awa| {
        let leads =
            |nodes| engine.lead_of(&game, awa, nodes, &Stop::default()) >= Some(CLEAR_MARGIN_PAIRS);
        let is_sound =
            awa.owner() == Side::North || [GLANCE_NODES, Puzzle::NODES].into_iter().all(leads);
        is_sound && game.play(awa).is_ok()
    })
}

/// The captured pairs are shared out evenly, so that the race decides the game.
fn race_puzzle(
    engine: &mut Engine,
    position: Position,
    is_wanted: impl Fn(Theme, u8) -> bool,
) -> Option<Puzzle> {
    let off = position.captured()[Side::South] + position.captured()[Side::North];
    let even = Score::new(off / 2, off - off / 2);
    let position =
        Position::new(*position.board(), Side::South, even, position.move_number()).ok()?;
    let (mut game, stop) = (
        Game::starting_at(position, Rules::Standard, Format::Full),
        Stop::default(),
    );
    let first = only_win(engine, &game).filter(|_| game.legal_moves().len() >= 3)?;
    let length = engine
        .analyse(&game, Limit::Nodes(Puzzle::NODES), &stop)?
        .depth as usize;
    let pairs = Race::counted(&position, Format::Full)?
        .pairs_at_stake()
        .into();
    let mut found = puzzle(
        Theme::Race,
        &game.play(first).ok()?,
        pairs,
        length,
        [8, 13, 18, 30],
    )?;
    let start = found.game();
    let rival = start.legal_moves().without(first).iter().next();
    let rival = rival.filter(|_| is_wanted(Theme::Race, found.grade))?;
    let explanation = engine.judge(&start, rival, None, &stop)?.explanation?;
    if explanation.difference != Difference::Race {
        return None;
    }
    while found.turns() < MOST_RACE_TURNS
        && let Some(reply) = engine.analyse(&game, Limit::Nodes(Puzzle::NODES), &stop)
        && game.play(reply.best).is_ok()
        && let Some(next) = only_win(engine, &game)
    {
        game.play(next).ok()?;
        found.continuation.extend([reply.best, next]);
    }
    Some(found)
}

/// The one move of several that is proven to win, if it captures nothing.
fn only_win(engine: &mut Engine, game: &Game) -> Option<Awa> {
    let mut values = |nodes| engine.values(game, Limit::Nodes(nodes), &Stop::default());
    let is_fit = |moves: &[Value]| matches!(moves, [best, next, ..] if best.margin > 0.0 && next.margin <= 0.0 && best.margin - next.margin >= CLEAR_MARGIN_PAIRS);
    is_fit(&values(GLANCE_NODES)?.moves).then_some(())?;
    let values = values(Puzzle::NODES).filter(|it| it.are_all_proven() && is_fit(&it.moves))?;
    Some(values.moves[0].awa)
        .filter(|&awa| game.preview(awa).is_ok_and(|it| it.captured().is_empty()))
}
