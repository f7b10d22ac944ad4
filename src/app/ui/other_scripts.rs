//! Fetches the fonts that were not at hand at the start: for names and comments in any script, and
//! in a browser for Amharic.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::FontData;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};

use super::widgets::Canvas;
use crate::app::events::Phase;
use crate::app::modes::event::Attendance;
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::modes::live::{HeldSeats, Live};
use crate::app::modes::saving::SavedGames;
use crate::app::platform::worker::Worker;
use crate::app::rules::CurrentGame;
use crate::files::language::{Font, Words, add_fonts_for};

pub(super) fn plugin(app: &mut App) {
    let is_ready = super::widgets::is_ready;
    app.init_resource::<FontFinder>().add_systems(
        Update,
        fetch_fonts.run_if(is_ready).in_set(Phase::Interface),
    );
}

/// Keeps the fonts that have been found so far.
#[derive(Resource)]
struct FontFinder(Worker<Vec<Font>>);

impl FromWorld for FontFinder {
    fn from_world(world: &mut World) -> Self {
        let at_hand = world.resource::<Words>().extra_fonts().to_vec();
        Self(Worker::start(at_hand, world.resource()))
    }
}

#[derive(SystemParam)]
struct ShownNames<'w> {
    current: Res<'w, CurrentGame>,
    saved: Res<'w, SavedGames>,
    live: Res<'w, Live>,
    held: Res<'w, HeldSeats>,
    attendance: Res<'w, Attendance>,
}

impl ShownNames<'_> {
    fn of_live_players(&self) -> String {
        let listed = self.held.games().filter_map(|(_, state)| state);
        let names = listed
            .chain(self.live.state())
            .flat_map(|it| [&it.names.south, &it.names.north]);
        let in_the_event = self.attendance.state().into_iter().flat_map(|event| {
            let names = event.standings.iter().map(|it| &it.name);
            names.chain([&event.terms.title])
        });
        names
            .flatten()
            .chain(in_the_event)
            .filter(|name| !name.is_ascii())
            .map(String::as_str)
            .collect()
    }
}

fn fetch_fonts(
    names: ShownNames,
    exhibit: Option<Res<RunningExhibit>>,
    words: Res<Words>,
    canvas: Res<Canvas>,
    finder: Res<FontFinder>,
    mut seen: Local<Option<(u64, usize, String)>>,
) {
    let ShownNames { current, saved, .. } = &names;
    let now = (
        current.serial(),
        saved.games().len(),
        names.of_live_players(),
    );
    if seen.replace(now.clone()).as_ref() == Some(&now) && !words.is_changed() {
        return;
    }
    let listed = saved
        .games()
        .iter()
        .flat_map(|game| ["South", "North"].map(|side| game.record.tag(side)));
    let venue = exhibit
        .as_ref()
        .and_then(|exhibit| exhibit.setup().venue.as_deref());
    let mut text = current.record().to_string() + &now.2;
    text.extend(listed.chain([venue]).flatten());
    text.push_str(&words.get("language-name"));
    if text.is_ascii() {
        return;
    }
    let ctx = canvas.ctx.clone();
    finder.0.tell(move |fonts| {
        for Font { name, bytes, index } in add_fonts_for(&text, fonts) {
            let families = ctx.fonts(|fonts| fonts.families());
            let last_in = |family| InsertFontFamily {
                family,
                priority: FontPriority::Lowest,
            };
            let data = FontData {
                index,
                ..FontData::from_owned(bytes)
            };
            ctx.add_font(FontInsert::new(
                &name,
                data,
                families.into_iter().map(last_in).collect(),
            ));
        }
    });
}
