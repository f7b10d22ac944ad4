//! Notices, which lie over everything for as long as they take to read, and stop nothing.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2};

use crate::app::events::{FrameRequested, Notice, Phase, PictureRequested, Sentence};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::platform::sleep::request_frames_while;
use crate::app::stage::scene::SceneStatus;
use crate::app::ui::widgets::{self, Gui, Icon, MARGIN, phone, theme};
use crate::app::ui::{Layer, captions, live_captions};
use crate::files::disk::{DOWNLOADS, SAVES_BY_DOWNLOAD};
use crate::files::language::Words;
use crate::files::{Cause, Problem};

pub(super) fn plugin(app: &mut App) {
    let has_notices = |shown: Res<Notices>| !shown.0.is_empty();
    app.init_resource::<Notices>()
        .add_systems(
            Update,
            (expire_notices, collect_notices)
                .chain()
                .in_set(Phase::Interface),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw_notices.run_if(has_notices).in_set(Layer::Notices),
        );
    request_frames_while(app, FrameRequested::AtLeisure, has_notices);
}

const TIME_TO_NOTICE: Duration = Duration::from_millis(2000);
/// About 130 words a minute, for slow readers.
const TIME_PER_LETTER: Duration = Duration::from_millis(80);
/// Any more wait for their turn.
const MOST_AT_ONCE: usize = 2;
const WIDEST: f32 = 560.0;

/// Each text, and how much longer it is shown.
#[derive(Resource, Default)]
struct Notices(Vec<(String, Duration)>);

fn collect_notices(
    mut notices: MessageReader<Notice>,
    words: Res<Words>,
    exhibit: Option<Res<RunningExhibit>>,
    mut shown: ResMut<Notices>,
    mut sentences: MessageWriter<Sentence>,
) {
    for notice in notices.read() {
        let text = in_words(&words, notice);
        if exhibit.is_some() {
            // A visitor can do nothing about it; the staff have the log.
            warn!("{text}");
            continue;
        }
        let time = TIME_TO_NOTICE + TIME_PER_LETTER * text.chars().count() as u32;
        // What was said about a failure no longer holds once everything is saved.
        (shown.0).retain(|(old, _)| *old != text && !matches!(notice, Notice::AllSaved));
        shown.0.push((text.clone(), time));
        sentences.write(Sentence::Told(text));
    }
}

/// Time passes only for those that can be seen, and none is in a saved picture.
fn expire_notices(
    mut pictures: MessageReader<PictureRequested>,
    time: Res<Time>,
    scene: Option<Res<SceneStatus>>,
    mut shown: ResMut<Notices>,
) {
    if pictures.read().count() > 0 {
        shown.0.clear();
    } else if scene.is_none_or(|scene| scene.visible) {
        for (_, left) in shown.0.iter_mut().rev().take(MOST_AT_ONCE) {
            *left = left.saturating_sub(time.delta());
        }
        shown.0.retain(|(_, left)| !left.is_zero());
    }
}

fn draw_notices(gui: Gui, mut shown: ResMut<Notices>) {
    let (ctx, id) = (gui.ctx(), egui::Id::new("notices"));
    // On a phone it lies over the sheet, and leaves the board free.
    let sheet = phone::sheet_place(&ctx);
    let (anchor, offset) = sheet.map_or((Align2::CENTER_TOP, egui::vec2(0.0, MARGIN)), |it| {
        (Align2::LEFT_TOP, it.min.to_vec2())
    });
    let area = egui::Area::new(id)
        .order(egui::Order::Tooltip)
        .anchor(anchor, offset)
        .fade_in(false)
        .sense(egui::Sense::hover());
    let frame = theme::frame(10)
        .fill(theme::BASALT)
        .stroke((1.5, theme::STRAW));
    // The buttons in the corners stay free.
    let button = theme::control_height(&ctx) + MARGIN;
    let room = WIDEST.min(ctx.content_rect().width() - 2.0 * (MARGIN + button));
    let room = sheet.map_or(room, |it| it.width());
    let tallest =
        sheet.unwrap_or(ctx.content_rect()).height() - frame.total_margin().sum().y - button;
    let wrap = room - frame.total_margin().sum().x - button - MARGIN;
    let newest = shown.0.len().saturating_sub(MOST_AT_ONCE);
    let text = Vec::from_iter(shown.0[newest..].iter().map(|(text, _)| text.as_str())).join("\n\n");
    let before = ctx.memory(|memory| memory.area_rect(id));
    let drawn = area.show(&ctx, |ui| {
        let contents = |ui: &mut egui::Ui| {
            // Painted and not a label, or the narration would read it a second time.
            let font = theme::font(&ctx, egui::TextStyle::Body);
            let galley = ui.painter().layout(text, font, theme::SEED, wrap);
            let height = galley.size().y.max(theme::control_height(&ctx));
            let (_, place) = ui.allocate_space(egui::vec2(galley.size().x, height));
            let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), place);
            widgets::note(&ctx, galley.text());
            ui.painter().galley(place.min, galley, theme::SEED);
            gui.button("ok").icon(Icon::Close).bare(true).show(ui)
        };
        let scroll = egui::ScrollArea::vertical()
            .max_height(tallest)
            .min_scrolled_height(tallest);
        frame
            .show(ui, |ui| {
                scroll
                    .show(ui, |ui| ui.horizontal_top(contents).inner)
                    .inner
            })
            .inner
    });
    widgets::settle(&ctx, before, drawn.response.rect);
    widgets::cover(&ctx, drawn.response.rect);
    if drawn.inner {
        shown.0.truncate(newest);
    }
}

/// As the player knows it.
pub(super) fn file_name(file: &Path) -> String {
    let download = file
        .strip_prefix(DOWNLOADS)
        .ok()
        .filter(|_| SAVES_BY_DOWNLOAD);
    download.unwrap_or(file).display().to_string()
}

pub(super) fn problem_in_words(words: &Words, problem: &Problem) -> String {
    match problem {
        // The paths in a browser's storage mean nothing to the player.
        Problem::CannotWrite { cause, .. } if SAVES_BY_DOWNLOAD => match cause {
            Cause::DiskFull => words.get("notice-storage-full"),
            Cause::NotAllowed => words.get("notice-storage-forbidden"),
            _ => say!(
                words,
                "notice-not-saved",
                cause = cause_in_words(words, cause)
            ),
        },
        Problem::CannotWrite { file, cause } => {
            let (file, cause) = (file_name(file), cause_in_words(words, cause));
            say!(words, "notice-cannot-write", file = file, cause = cause)
        }
        Problem::CannotRead { file, cause } => {
            let (file, cause) = (file_name(file), cause.as_str());
            say!(words, "notice-cannot-read", file = file, cause = cause)
        }
        Problem::SetAside {
            file,
            kept_as,
            cause,
        } => {
            let (file, kept, cause) = (file_name(file), file_name(kept_as), cause.as_str());
            say!(
                words,
                "notice-set-aside",
                file = file,
                kept = kept,
                cause = cause
            )
        }
        Problem::SecondCopy => words.get("notice-second-copy"),
        Problem::NoFolder => words.get("notice-no-folder"),
    }
}

fn in_words(words: &Words, notice: &Notice) -> String {
    match notice {
        Notice::Storage(problem) => problem_in_words(words, problem),
        Notice::Saved(file) => say!(words, "notice-saved", file = file_name(file)),
        Notice::SavedAmongGames => words.get("notice-saved-among-games"),
        Notice::DownloadOffered(file) => say!(words, "notice-download", file = file_name(file)),
        Notice::AllSaved => words.get("notice-all-saved"),
        Notice::Imported(count) => say!(words, "notice-imported", count = *count),
        Notice::NotOpened(cause) => say!(words, "notice-not-opened", cause = cause.as_str()),
        Notice::NothingPasted => words.get("notice-nothing-pasted"),
        Notice::NotPasted(cause) => say!(words, "notice-not-pasted", cause = cause.as_str()),
        Notice::Address(cause) => say!(words, "notice-address", cause = cause.as_str()),
        Notice::NoLink(cause) => say!(words, "notice-no-link", cause = cause.as_str()),
        Notice::NoSheet(cause) => say!(words, "notice-no-sheet", cause = cause.as_str()),
        Notice::QualityLowered => words.get("notice-quality-lowered"),
        Notice::NoFont => words.get("notice-no-font"),
        Notice::PictureSaved(file) => say!(words, "notice-picture-saved", file = file_name(file)),
        Notice::PictureNotSaved(file, cause) => {
            let cause = cause_in_words(words, cause);
            say!(
                words,
                "notice-picture-not-saved",
                file = file_name(file),
                cause = cause
            )
        }
        Notice::Refused(refusal) => live_captions::of_refusal(words, refusal),
        Notice::NotHosted(cause) => say!(words, "notice-not-hosted", cause = cause.as_str()),
        Notice::Exported(folder) => say!(words, "notice-exported", file = file_name(folder)),
        Notice::NoVoice(error) => captions::of_speech_error(words, error),
        Notice::Doubtful(cause) => say!(words, "notice-doubtful", cause = cause.as_str()),
        Notice::Tables(cause) => say!(words, "notice-tables", cause = cause.as_str()),
    }
}

fn cause_in_words(words: &Words, cause: &Cause) -> String {
    words.get(match cause {
        Cause::NotAllowed => "cause-not-allowed",
        Cause::DiskFull => "cause-disk-full",
        Cause::ReadOnly => "cause-read-only",
        Cause::NotFound => "cause-not-found",
        Cause::FileForFolder => "cause-file-for-folder",
        Cause::IsFolder => "cause-is-folder",
        Cause::TooLarge => "cause-too-large",
        Cause::Other(in_the_systems_words) => return in_the_systems_words.clone(),
    })
}
