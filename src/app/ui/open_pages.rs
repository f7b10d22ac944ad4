//! Which dialogs are open. They lie in a pile, and only the top one is drawn.

use bevy::prelude::*;

use crate::app::common::page::Page;
use crate::app::common::screen::Screen;
use crate::app::events::{BrowserRequested, FrameRequested, PageRequested, Phase, ScreenRequested};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::platform::sleep::request_frames_while;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>().add_systems(
        Update,
        (
            apply_page_requests,
            tell_the_browser.run_if(resource_changed::<Pages>),
        )
            .chain()
            .in_set(Phase::Interface),
    );
    request_frames_while(app, FrameRequested::AtOnce, resource_changed::<Pages>);
}

#[derive(Resource, Debug, Default)]
pub struct Pages {
    pile: Vec<Page>,
    lists_moves: bool,
    is_hidden: bool,
}

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.pile.last().copied()
    }

    pub fn is_open(&self, page: Page) -> bool {
        self.pile.contains(&page)
    }

    /// The move list is no dialog: it stays beside the board until it is closed.
    pub fn lists_moves(&self) -> bool {
        self.lists_moves
    }

    /// Whether the whole interface is hidden, for a clean picture.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    fn open(&mut self, page: Page) {
        self.close(page);
        self.pile.push(page);
        self.is_hidden = false;
    }

    fn close(&mut self, page: Page) {
        self.pile.retain(|open| *open != page);
    }

    /// Closes all but a question, which must be answered.
    fn close_all(&mut self) {
        self.pile.retain(|open| *open == Page::Question);
        self.is_hidden = false;
    }
}

fn apply_page_requests(
    mut screens: MessageReader<ScreenRequested>,
    mut requests: MessageReader<PageRequested>,
    screen: Res<State<Screen>>,
    exhibit: Option<Res<RunningExhibit>>,
    mut pages: ResMut<Pages>,
    mut commands: Commands,
) {
    if screens.read().count() > 0 {
        pages.close_all();
    }
    let has_a_menu =
        matches!(screen.get(), Screen::Play | Screen::Study | Screen::Watch) && exhibit.is_none();
    for &request in requests.read() {
        match request {
            PageRequested::Open(Page::Staff) if exhibit.is_none() => {}
            PageRequested::Open(page) => pages.open(page),
            PageRequested::Close(page) => pages.close(page),
            PageRequested::CloseAll => pages.close_all(),
            PageRequested::Back => match pages.top() {
                Some(page) => pages.close(page),
                None if pages.is_hidden => pages.is_hidden = false,
                None if *screen.get() == Screen::BigScreen => pages.open(Page::Organiser),
                None if has_a_menu => pages.open(Page::Menu),
                None => _ = commands.write_message(ScreenRequested(Screen::Title)),
            },
            PageRequested::ToggleMoves => pages.lists_moves ^= true,
            PageRequested::ToggleHidden if has_a_menu && pages.top().is_none() => {
                pages.is_hidden ^= true
            }
            PageRequested::ToggleHidden => {}
            PageRequested::Unhide => pages.is_hidden = false,
        }
    }
}

fn tell_the_browser(pages: Res<Pages>, mut requests: MessageWriter<BrowserRequested>) {
    requests.write(BrowserRequested::DialogIsOpen(pages.top().is_some()));
}
