//! Puts a remark on a watched game into words.

use super::captions::side;
use super::explanation_captions::{of_better, of_both, of_worse};
use super::shown_game::ShownGame;
use crate::engine::{Difference, Explanation, Point, Remark, Verdict};
use crate::files::language::Words;

/// The marks on the board say where, so the words need letters only for a listener.
pub fn of_remark(words: &Words, remark: &Remark, game: &ShownGame, is_heard: bool) -> String {
    let mover = game.shown.mover().opponent();
    let tell =
        |key, about, pairs: usize| say!(words, key, side = side(words, about), pairs = pairs);
    let verdict = remark.verdict.map(|verdict| match verdict {
        Verdict::Decided(winner) if game.outcome().is_none() => {
            tell("remark-out-of-reach", winner, 0)
        }
        Verdict::Decided(winner) => tell("remark-decides", winner, 0),
        Verdict::Turns(winner) => tell("remark-proves", winner, 0),
        Verdict::Proves(winner) => tell("remark-winning", winner, 0),
    });
    let point = match &remark.point {
        Some(Point::Mistake(it)) if is_heard => Some(of_both(words, it)),
        Some(Point::Mistake(it)) => Some(match (it.better.moves.len(), it.worse.moves.len()) {
            _ if it.difference == Difference::Race => of_mistake(words, it),
            (1, 1) => tell("remark-missed", mover, it.better.won()),
            _ => of_mistake(words, it),
        }),
        Some(Point::LeadsTheRace(leader)) => game.race().map(|race| {
            let [own, opposing] = [*leader, leader.opponent()].map(|it| race.spare_moves(it));
            say!(
                words,
                "remark-race",
                side = side(words, *leader),
                own = own,
                opposing = opposing
            )
        }),
        Some(Point::Rescues(pairs)) => Some(tell("remark-rescues", mover, pairs.len())),
        Some(Point::Threatens(pairs)) => Some(tell("remark-threatens", mover, pairs.len())),
        None => matches!(remark.verdict, Some(Verdict::Turns(_))).then(|| words.get("no-reason")),
    };
    Vec::from_iter(verdict.into_iter().chain(point)).join(" ")
}

fn of_mistake(words: &Words, it: &Explanation) -> String {
    let worse = of_worse(words, it, &words.get("that-move"));
    format!(
        "{worse} {}",
        of_better(words, it, &words.get("arrows-move"))
    )
}
