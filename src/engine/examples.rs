//! Example games, found by `lamlameta make examples`.

/// Three short computer games: a key for each, and the text of its record.
pub fn examples() -> Vec<(&'static str, &'static str)> {
    vec![
        (
            "comeback",
            include_str!("../../assets/examples/comeback.lam"),
        ),
        (
            "long-relay",
            include_str!("../../assets/examples/long-relay.lam"),
        ),
        (
            "last-move",
            include_str!("../../assets/examples/last-move.lam"),
        ),
    ]
}
