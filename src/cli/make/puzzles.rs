//! Finds puzzles in the games of weak players. Those that there are stay, so that no player's
//! record of them goes stale.

use std::collections::{HashMap, HashSet};

use super::themes::candidate;
use crate::cli::bench::matches::{play_until, random_openings};
use crate::cli::bench::players::Player;
use crate::cli::console;
use crate::engine::{self, Engine, Level, Puzzle, PuzzleFile, Strength, Theme};
use crate::game::{Board, Position, Rules, Score, Side};

const HEADING: &str = "\
# Puzzles, easiest first, found by the engine with `lamlameta make puzzles`.
# Each of South's moves beats every other in a search. `continuation` has both sides' further moves.

";
const PER_THEME_AND_GRADE: usize = 20;

/// The text of `puzzles.toml`.
pub fn find() -> anyhow::Result<String> {
    let (mut engine, mut all) = (Engine::new(), engine::puzzles().to_vec());
    let mut seen: HashSet<_> = all.iter().map(|it| *it.position.board()).collect();
    let mut counts: HashMap<(Theme, u8), usize> = HashMap::new();
    for puzzle in &all {
        *counts.entry((puzzle.theme, puzzle.grade)).or_default() += 1;
    }
    let wanted = PER_THEME_AND_GRADE * Theme::ALL.len() * usize::from(Puzzle::TOP_GRADE);
    let bar = console::progress_bar("Puzzles", wanted as u64);
    // Careless play leaves small races, and careful play quiet positions.
    let players = [
        Player::OneMoveAhead,
        Player::Opponent(Strength::Level(Level::ALL[2])),
    ];
    for ((mut game, mut rng), player) in
        random_openings(2, Rules::Standard).zip(players.into_iter().cycle())
    {
        if all.len() >= wanted {
            break;
        }
        play_until(
            &mut game,
            Side::South,
            [player; 2],
            &mut engine,
            &mut rng,
            |_| false,
        );
        // Positions of one game are too much alike.
        let mut themes = Theme::ALL.to_vec();
        for position in game.positions().iter().skip(3).map(from_south) {
            let is_wanted = |theme, grade| {
                themes.contains(&theme)
                    && counts
                        .get(&(theme, grade))
                        .is_none_or(|&count| count < PER_THEME_AND_GRADE)
            };
            let found = seen
                .insert(*position.board())
                .then(|| candidate(&mut engine, position, is_wanted));
            if let Some(puzzle) = found.flatten() {
                themes.retain(|&theme| theme != puzzle.theme);
                *counts.entry((puzzle.theme, puzzle.grade)).or_default() += 1;
                all.push(puzzle);
                bar.set_position(all.len() as u64);
            }
        }
    }
    all.sort_by_key(|puzzle| (puzzle.grade, puzzle.theme as u8));
    Ok(HEADING.to_owned() + &toml::to_string(&PuzzleFile { puzzle: all })?)
}

/// The same position, as the player to move sees it.
fn from_south(position: &Position) -> Position {
    let (board, mover, captured) = (position.board(), position.mover(), position.captured());
    let board = Board::from_rows(board.row(mover), board.row(mover.opponent()));
    let captured = Score::new(captured[mover], captured[mover.opponent()]);
    Position::new(board, Side::South, captured, position.move_number() | 1)
        .expect("no seed has gone")
}
