//! `lamlameta replay`: checks a record, and prints its board and result.

use std::path::PathBuf;

use super::console;
use crate::game::{Awa, Board, Ending, Format, Game, Outcome, Side};
use crate::launch::Options;
use crate::record::winner_key;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    let record = console::read_record(&args.file, (&options).into())?;
    if args.json {
        console::say(json(record.game()))
    } else {
        console::say(summary(record.game()))
    }
}

fn json(game: &Game) -> serde_json::Value {
    let outcome = game.outcome();
    serde_json::json!({
        "position": game.position().to_string(),
        "moves": game.moves().len(),
        "legal": legal_letters(game),
        "score": score(game),
        "ending": outcome.map(|outcome| outcome.ending.key()),
        "winner": outcome.map(|outcome| winner_key(outcome.winner)),
    })
}

fn summary(game: &Game) -> String {
    let position = game.position();
    let [south, north] = score(game);
    let state = match game.outcome() {
        Some(outcome) => format!("Result    {}", result(outcome, position.mover())),
        None => format!(
            "To move   {}: {}",
            position.mover(),
            legal_letters(game).join(" ")
        ),
    };
    [
        diagram(position.board()),
        format!("Position  {position}"),
        format!("Rules     {}, {}", game.rules().key(), game.format().key()),
        format!("Moves     {}", game.moves().len()),
        format!("Pairs     South {south}, North {north}"),
        state,
    ]
    .join("\n")
}

/// The board as South sees it.
fn diagram(board: &Board) -> String {
    let line = |label: &str, side, cell: &dyn Fn(Awa) -> String| {
        let left_to_right = Awa::row(Side::South).map(|awa| match side {
            Side::South => awa,
            Side::North => awa.facing(),
        });
        let cells: String = left_to_right
            .map(|awa| format!("{:>3}", cell(awa)))
            .collect();
        format!("{label:8}{cells}\n")
    };
    let letter = |awa: Awa| awa.to_string();
    let seeds = |awa: Awa| board[awa].to_string();
    [
        line("", Side::North, &letter),
        line("North", Side::North, &seeds),
        line("South", Side::South, &seeds),
        line("", Side::South, &letter),
    ]
    .concat()
}

fn result(outcome: Outcome, mover: Side) -> String {
    let why = match outcome.ending {
        Ending::NoMove => format!("{mover} has no move"),
        Ending::Repetition => "the same position stood for the third time".to_owned(),
        Ending::Target => format!("{} pairs are captured", Format::SHORT_TARGET),
        Ending::MoveLimit => format!("{} moves are played", Format::SHORT_MOVES),
        Ending::Conceded => "the other side conceded".to_owned(),
    };
    match outcome.winner {
        Some(winner) => format!("{winner} wins: {why}"),
        None => format!("a draw: {why}"),
    }
}

fn legal_letters(game: &Game) -> Vec<String> {
    let legal = game.legal_moves().iter();
    legal.map(|awa| awa.to_string()).collect()
}

/// The pairs captured so far, or the final ones.
fn score(game: &Game) -> [u8; 2] {
    let captured = game.position().captured();
    let score = game.outcome().map_or(captured, |outcome| outcome.score());
    Side::BOTH.map(|side| score[side])
}
