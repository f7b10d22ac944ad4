//! Messages about files, which stay until they have been read.

use std::path::Path;

use bevy::prelude::*;

use super::{add_page, dialog};
use crate::app::common::page::Page;
use crate::app::events::{Notice, PageRequested, Phase};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::ui::captions;
use crate::app::ui::open_pages::Pages;
use crate::app::ui::widgets::Gui;
use crate::files::disk::{DOWNLOADS, IN_BROWSER};
use crate::files::language::Words;
use crate::files::{Cause, Problem};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unread>()
        .add_systems(Update, collect_notices.in_set(Phase::Presentation));
    add_page(app, Page::Notice, show_notices);
}

#[derive(Resource, Default)]
struct Unread(Vec<String>);

fn collect_notices(
    mut notices: MessageReader<Notice>,
    words: Res<Words>,
    exhibit: Option<Res<RunningExhibit>>,
    mut unread: ResMut<Unread>,
    pages: Res<Pages>,
    mut requests: MessageWriter<PageRequested>,
) {
    if !pages.is_open(Page::Notice) {
        unread.0.clear();
    }
    for notice in notices.read() {
        let text = in_words(&words, notice);
        if exhibit.is_some() {
            // A visitor can do nothing about it; the staff have the log.
            warn!("{text}");
        } else if !unread.0.contains(&text) {
            unread.0.push(text);
            requests.write(PageRequested::Open(Page::Notice));
        }
    }
}

fn in_words(words: &Words, notice: &Notice) -> String {
    let name = |file: &Path| {
        file.strip_prefix(DOWNLOADS)
            .unwrap_or(file)
            .display()
            .to_string()
    };
    match notice {
        Notice::Storage(Problem::CannotWrite { cause, .. }) if IN_BROWSER => {
            words.get(match cause {
                Cause::DiskFull => "notice-storage-full",
                _ => "notice-storage-forbidden",
            })
        }
        Notice::Saved(file) => say!(words, "notice-saved", file = name(file)),
        Notice::Storage(Problem::CannotWrite { file, cause }) => {
            in_words(words, &Notice::NotSaved(file.clone(), cause.clone()))
        }
        Notice::NotSaved(file, cause) => {
            say!(
                words,
                "notice-cannot-write",
                file = name(file),
                cause = cause_in_words(words, cause)
            )
        }
        Notice::Storage(Problem::CannotRead { file, cause }) => {
            say!(
                words,
                "notice-cannot-read",
                file = name(file),
                cause = cause.as_str()
            )
        }
        Notice::Storage(Problem::SetAside {
            file,
            kept_as,
            cause,
        }) => {
            say!(
                words,
                "notice-set-aside",
                file = name(file),
                kept = name(kept_as),
                cause = cause.as_str()
            )
        }
        Notice::Storage(Problem::SecondCopy) => words.get("notice-second-copy"),
        Notice::Storage(Problem::NoFolder) => words.get("notice-no-folder"),
        Notice::NotOpened(cause) => say!(words, "notice-not-opened", cause = cause.as_str()),
        Notice::NothingPasted => words.get("notice-nothing-pasted"),
        Notice::NotPasted(cause) => say!(words, "notice-not-pasted", cause = cause.as_str()),
        Notice::Address(cause) => say!(words, "notice-address", cause = cause.as_str()),
        Notice::NoLink(cause) => say!(words, "notice-no-link", cause = cause.as_str()),
        Notice::NoSheet(cause) => say!(words, "notice-no-sheet", cause = cause.as_str()),
        Notice::QualityLowered => words.get("notice-quality-lowered"),
        Notice::NoFont => words.get("notice-no-font"),
        Notice::PictureSaved(file) => say!(words, "notice-picture-saved", file = name(file)),
        Notice::PictureNotSaved(file, cause) => {
            let cause = cause_in_words(words, cause);
            say!(
                words,
                "notice-picture-not-saved",
                file = name(file),
                cause = cause
            )
        }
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

fn show_notices(mut gui: Gui, unread: Res<Unread>) {
    dialog(&mut gui, "notice", 560.0, |gui, ui| {
        for text in &unread.0 {
            ui.label(text);
        }
        if gui.button("ok").primary(true).show(ui) {
            gui.close();
        }
    });
}
