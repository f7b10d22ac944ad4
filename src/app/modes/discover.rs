//! The cards about the game and its place: the built-in ones, and the curator's own.

use bevy::prelude::*;
use serde::Deserialize;

use crate::app::common::screen::Screen;
use crate::app::common::viewpoint::{Landmark, Viewpoint};
use crate::app::events::{CardRequested, Phase};
use crate::files::exhibit::{Exhibit, OwnCard};
use crate::files::language::Words;
use crate::files::settings::Place;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, turn_cards.in_set(Phase::Modes))
        .add_systems(OnExit(Screen::Discover), |mut cards: ResMut<Cards>| {
            cards.open = 0
        });
}

#[derive(Debug, Deserialize)]
pub struct SceneCard {
    id: String,
    #[serde(default, rename = "setting")]
    place: Place,
    pub view: Landmark,
    #[serde(default)]
    pub labels: Vec<Landmark>,
    pub figure: Option<Figure>,
}

/// A drawing that hangs beside a card.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Map,
    Boards,
}

#[derive(Debug)]
pub enum Card {
    Scene(SceneCard),
    Own(OwnCard),
}

impl Card {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Scene(card) => Some(&card.id),
            Self::Own(card) => card.id.as_deref(),
        }
    }

    pub fn title(&self, words: &Words) -> String {
        match self {
            Self::Scene(card) => words.get(&format!("card-{}", card.id)),
            Self::Own(card) => card.title.get(words.language()).to_owned(),
        }
    }

    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Scene(card) => words.get(&format!("card-{}-text", card.id)),
            Self::Own(card) => card.text.get(words.language()).to_owned(),
        }
    }
}

/// The cards, and the one that lies open.
#[derive(Resource, Debug)]
pub struct Cards {
    cards: Vec<Card>,
    open: usize,
}

impl Cards {
    pub fn new(setup: &Exhibit) -> Self {
        #[derive(Deserialize)]
        struct File {
            card: Vec<SceneCard>,
        }
        let file: File = toml::from_str(include_str!("../../../assets/cards.toml"))
            .expect("the tests read the built-in cards");
        let mut cards: Vec<_> = file.card.into_iter().map(Card::Scene).collect();
        for own in setup.cards.iter().cloned().map(Card::Own) {
            let is_same = |card: &&mut Card| own.id().is_some() && card.id() == own.id();
            match cards.iter_mut().find(is_same) {
                Some(replaced) => *replaced = own,
                None => cards.push(own),
            }
        }
        let order = &setup.card_order;
        let place = |card: &Card| match card.id() {
            Some(id) => order.iter().position(|wanted| wanted == id),
            None => Some(order.len()),
        };
        // With no order, or one whose only cards had mistakes, all are shown.
        if cards
            .iter()
            .any(|card| card.id().and(place(card)).is_some())
        {
            cards.retain(|card| place(card).is_some());
            cards.sort_by_key(place);
        }
        Self { cards, open: 0 }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn open(&self) -> usize {
        self.open
    }

    pub fn viewpoint(&self) -> Viewpoint {
        match &self.cards[self.open] {
            Card::Scene(card) => Viewpoint::Landmark(card.view),
            Card::Own(_) => Viewpoint::Wide,
        }
    }

    /// The setting that the open card is about.
    pub fn place(&self) -> Option<Place> {
        match &self.cards[self.open] {
            Card::Scene(card) => Some(card.place),
            Card::Own(_) => None,
        }
    }
}

fn turn_cards(mut requests: MessageReader<CardRequested>, mut cards: ResMut<Cards>) {
    for &request in requests.read() {
        let place = match request {
            CardRequested::Previous => cards.open.saturating_sub(1),
            CardRequested::Next => cards.open + 1,
            CardRequested::At(place) => place,
        };
        cards.open = place.min(cards.cards.len() - 1);
    }
}
