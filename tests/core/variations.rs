//! Variations and comments, through a record's text and back.

use fastrand::Rng;
use lamlameta::game::{Awa, Format, Game, Rules, Side};
use lamlameta::internals::record::{NodeId, Tree};
use lamlameta::record::Record;

use crate::support::{letters, play_at_random, record};

/// Every line with its comment, in the tree's own order, and told without the writer's help.
fn lines(tree: &Tree) -> Vec<(String, String)> {
    let (mut lines, mut nodes) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(node) = nodes.pop() {
        lines.push((letters(&tree.game_at(node)), tree[node].comment.clone()));
        nodes.extend(tree[node].children.iter().rev());
    }
    lines
}

fn follow(tree: &mut Tree, moves: &str) -> NodeId {
    let moves = moves.chars().filter_map(Awa::from_letter);
    moves.fold(NodeId::ROOT, |node, awa| tree.add(node, awa).unwrap())
}

fn moves_of(tree: &Tree) -> String {
    let text = tree.record().to_string();
    text.split("]\n\n").last().unwrap().trim().to_owned()
}

fn random_tree(random: &mut Rng) -> (Game, Tree) {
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
    let mut tree = Tree::of(&Record::new(game.clone()));
    let mut nodes = tree.main_line();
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
        let text = tree.record().to_string();
        let read = record(&text);
        assert_eq!(read.warning(), None, "{text}");
        assert!(game.moves().is_empty() || *read.game() == game, "{text}");
        let again = Tree::of(&read);
        assert_eq!(lines(&again), lines(&tree), "{text}");
        assert_eq!(again.record().to_string(), text);
        let nestings = text.split(')').map(|part| part.matches('(').count());
        deepest = nestings.fold(deepest, usize::max);
    }
    assert!(deepest >= 4, "the variations hardly nest");
}

#[test]
fn a_variation_stands_after_the_move_that_it_replaces() {
    let mut tree = Tree::of(&record("K c C g"));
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
    let mut tree = Tree::default();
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
        let tree = Tree::of(&record(moves));
        assert_eq!(
            (moves_of(&tree), lines(&tree).len()),
            (moves.to_owned(), 5 + variations)
        );
    }
    let nested = format!("1. K c {}{}", "(1... e ".repeat(2_000), ")".repeat(2_000));
    assert_eq!(lines(&Tree::of(&record(&nested))).len(), 4);
}

#[test]
fn braces_stay_in_a_comment_while_they_match() {
    let mut tree = Tree::default();
    for (typed, kept) in [("a {b} c", "a {b} c"), ("a } K c {", "a ) K c (")] {
        tree.set_comment(NodeId::ROOT, typed);
        assert_eq!(record(&tree.record().to_string()).comment(0), Some(kept));
    }
}
