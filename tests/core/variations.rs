//! Variations and comments, through a record's text and back.

use fastrand::Rng;
use lamlameta::game::{Awa, Format, Game, Rules, Side};
use lamlameta::internals::record::NodeId;
use lamlameta::record::Record;

use crate::support::{letters, play_at_random, record};

/// Every line with its comment, in the tree's own order, and told without the writer's help.
fn lines(tree: &Record) -> Vec<(String, String)> {
    let (mut lines, mut nodes) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(node) = nodes.pop() {
        lines.push((letters(&tree.game_at(node)), tree[node].comment.clone()));
        nodes.extend(tree[node].children.iter().rev());
    }
    lines
}

fn follow(tree: &mut Record, moves: &str) -> NodeId {
    let moves = moves.chars().filter_map(Awa::from_letter);
    moves.fold(NodeId::ROOT, |node, awa| tree.add(node, awa).unwrap())
}

fn moves_of(tree: &Record) -> String {
    let text = tree.to_string();
    text.split("]\n\n").last().unwrap().trim().to_owned()
}

fn random_tree(random: &mut Rng) -> (Game, Record) {
    const WORDS: &str =
        "good|K c|{|}|{}|(|)|\n|\n> |;|[Version \"2\"]|1-0|*|2. C|ጥንድ|é|\\|\"| |\t|\r";
    let words: Vec<_> = WORDS.split('|').collect();
    let (rules, format) = (random.choice(Rules::ALL), random.choice(Format::ALL));
    let mut game = Game::new(rules.unwrap(), format.unwrap());
    if random.bool() {
        play_at_random(&mut game, random.usize(..5), random);
        game = Game::starting_at(*game.position(), game.rules(), game.format());
    }
    play_at_random(&mut game, random.usize(..6).pow(3), random);
    if random.u8(..4) == 0 {
        _ = game.concede(Side::North);
    }
    let mut tree = Record::new(game.clone());
    let mut nodes = tree.main_line().to_vec();
    for _ in 0..random.usize(..80) {
        // Mostly near the newest move, so that variations grow long and nest.
        let among = if random.u8(..4) == 0 { nodes.len() } else { 3 };
        let node = nodes[nodes.len() - 1 - random.usize(..among.min(nodes.len()))];
        let legal: Vec<_> = tree.game_at(node).legal_moves().iter().collect();
        match (random.u8(..20), random.choice(legal)) {
            (0, _) => _ = tree.remove(node),
            (1..5, _) | (_, None) => {
                let text = String::from_iter((0..4).map(|_| words[random.usize(..words.len())]));
                tree.set_comment(node, &text);
            }
            (_, Some(awa)) => nodes.push(tree.add(node, awa).unwrap()),
        }
    }
    (game, tree)
}

#[test]
fn a_random_tree_reads_back_the_same_and_leaves_its_game_alone() {
    let mut deepest = 0;
    for seed in 0..1_000 {
        let (game, tree) = random_tree(&mut Rng::with_seed(seed));
        let text = tree.to_string();
        let read = record(&text);
        assert_eq!(read.warning(), None, "{text}");
        assert!(game.moves().is_empty() || *read.game() == game, "{text}");
        assert_eq!(lines(&read), lines(&tree), "{text}");
        assert_eq!((read.to_string(), &read), (text.clone(), &tree));
        // A title takes it through the tidying reader.
        let tidied = record(&format!("Our game\n{text}"));
        assert_eq!(lines(&tidied), lines(&tree), "{text}");
        let nestings = text.split(')').map(|part| part.matches('(').count());
        deepest = nestings.fold(deepest, usize::max);
    }
    assert!(deepest >= 4, "the variations hardly nest");
}

#[test]
fn a_variation_stands_after_the_move_that_it_replaces() {
    let mut tree = record("K c C g");
    follow(&mut tree, "K e B");
    let node = follow(&mut tree, "K e C");
    tree.set_comment(node, " sharper\n");
    follow(&mut tree, "K c C g A");
    assert_eq!(
        moves_of(&tree),
        "1. K c (1... e 2. B (2. C {sharper})) 2. C g (2... g 3. A)"
    );
    assert_eq!(tree.remove(tree.main_line()[2]), None);
}

#[test]
fn the_first_line_of_an_empty_record_becomes_its_game() {
    let mut tree = Record::default();
    follow(&mut tree, "K c");
    follow(&mut tree, "L");
    assert_eq!(moves_of(&tree), "1. K (1. L) c");
    tree.remove(tree.main_line()[1]);
    assert_eq!(moves_of(&tree), "1. L");
}

#[test]
fn brackets_that_hold_no_legal_variation_are_kept_as_they_are() {
    for (moves, variations) in [
        ("1. K! c (1... d) $2 2. C (what else?) g", 0),
        ("1. K c (2. B) 2. C g", 0),
        ("1. K c (1... e?! (so so) 2. B) 2. C g", 2),
    ] {
        let tree = record(moves);
        assert_eq!(
            (moves_of(&tree), lines(&tree).len()),
            (moves.to_owned(), 5 + variations)
        );
    }
    let nested = format!("1. K c {}{}", "(1... e ".repeat(2_000), ")".repeat(2_000));
    assert_eq!(lines(&record(&nested)).len(), 4);
}

#[test]
fn a_variation_stays_when_its_move_is_played_and_undone() {
    let mut read = record("1. K c (1... c 2. B {sharp})");
    let before = read.clone();
    for moves in ["K c C g", "K c", "K c B e", "K c"] {
        read.set_game(record(moves).game().clone());
        assert_eq!(letters(read.game()), moves);
    }
    assert_eq!(read, before);
}

#[test]
fn a_comment_is_kept_as_it_was_typed() {
    let mut tree = Record::default();
    for typed in [
        "a {b} c",
        ":} and {this}",
        "a } K c {",
        "100%7D {",
        "C:\\",
        "[%encoded] %7B",
    ] {
        tree.set_comment(NodeId::ROOT, typed);
        assert_eq!(record(&tree.to_string()).comment(0), Some(typed));
    }
    let after_a_semicolon = record(&record("K ; sad :{\nc").to_string());
    assert_eq!(after_a_semicolon.comment(1), Some("sad :{"));
}

#[test]
fn variations_read_back_however_deeply_they_nest() {
    let random = &mut Rng::with_seed(5);
    let mut tree = record("K c (not a variation)");
    let mut game = record("K").game().clone();
    while game.moves().len() < 300 {
        let is_quiet = |awa: &Awa| game.preview(*awa).unwrap().captured().is_empty();
        let quiet: Vec<Awa> = game.legal_moves().iter().filter(is_quiet).collect();
        match random.choice(quiet) {
            Some(awa) => drop(game.play(awa)),
            None => game = game.up_to(game.moves().len().saturating_sub(4).max(1)),
        }
    }
    // Each move is added after another, so that it begins a variation.
    let mut node = follow(&mut tree, "K");
    for (played, &awa) in game.moves().iter().enumerate().skip(1) {
        if let Some(other) = game
            .up_to(played)
            .legal_moves()
            .iter()
            .find(|&it| it != awa)
        {
            tree.add(node, other).unwrap();
        }
        node = tree.add(node, awa).unwrap();
    }
    let text = tree.to_string();
    assert!(text.contains(&")".repeat(250)), "{text}");
    assert!(lines(&record(&text)) == lines(&tree));
}
