//! The exhibit's daily counts, and what spreadsheets do to them.

use std::fs;
use std::path::{Path, PathBuf};

use lamlameta::internals::files::{Counted, Counts, read_text};

use crate::support::{as_people_save, assert_says, put, scratch};

const HEADINGS: &str = "date,venue,visits,lessons,games";

fn counts(file: &Path, venue: &str) -> Counts {
    Counts::new(Some(file.to_owned()), Some(venue.to_owned()))
}

/// The text of a file after one more game on this day.
pub fn after_a_game(before: impl AsRef<[u8]>, venue: &str, day: &str) -> String {
    let folder = scratch();
    let file = put(folder.path(), Counts::FILE, before);
    counts(&file, venue)
        .add_on(day.parse().unwrap(), Counted::Game)
        .unwrap();
    read_text(&file).unwrap()
}

#[test]
fn there_is_one_row_a_day_across_restarts() {
    let folder = scratch();
    let file = folder.path().join(Counts::FILE);
    for (day, counted) in [
        ("2027-03-04", Counted::Visit),
        ("2027-03-04", Counted::Visit),
        ("2027-03-04", Counted::Lesson),
        ("2027-03-05", Counted::Game),
    ] {
        counts(&file, "Hall")
            .add_on(day.parse().unwrap(), counted)
            .unwrap();
    }
    let expected = format!("\u{feff}{HEADINGS}\n2027-03-04,Hall,2,1,0\n2027-03-05,Hall,0,0,1\n");
    assert_eq!(fs::read_to_string(file).unwrap(), expected);
}

#[test]
fn a_venue_stays_text() {
    for (venue, cell) in [
        (
            "The \"Old\" Mill,\n[east] {wing}",
            "The \"Old\" Mill,\n[east] {wing}",
        ),
        ("=1+1", "'=1+1"),
        ("\t@home", "'@home"),
        ("1066", "'1066"),
    ] {
        let once = after_a_game("", venue, "2027-03-04");
        let twice = after_a_game(once, venue, "2027-03-04");
        let mut reader = csv::Reader::from_reader(twice.as_bytes());
        let rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
        assert_eq!(rows, [["2027-03-04", cell, "0", "0", "2"]]);
    }
}

#[test]
fn a_file_that_a_spreadsheet_saved_is_carried_on() {
    let top =
        "Our visitors;;\nDate;Notes;Venue;Games;Lessons;Visits\n24.12.26;café shut;Musée;1;2;3\n";
    for (form, bytes) in as_people_save(&format!("{top}2026-12-25;busy;Musée;4;5;6\n")) {
        let expected = format!("{top}2026-12-25;busy;Musée;5;5;6\n");
        assert_eq!(
            after_a_game(bytes, "Musée", "2026-12-25"),
            expected,
            "{form}"
        );
    }
}

#[test]
fn a_date_that_a_spreadsheet_rewrote_is_left_alone() {
    let before = format!("{HEADINGS}\n03/04/2027,Hall,7,7,7\n");
    let expected = format!("{before}2027-03-04,Hall,0,0,1\n");
    assert_eq!(after_a_game(&before, "Hall", "2027-03-04"), expected);
}

#[test]
fn a_damaged_file_is_set_aside_and_counting_goes_on() {
    let folder = scratch();
    let file = put(folder.path(), Counts::FILE, "PK\u{3}\u{4}");
    let warning = counts(&file, "Hall").add(Counted::Visit).unwrap_err();
    assert_says(warning, &["counts-unreadable.csv"]);
    assert_eq!(
        fs::read(folder.path().join("counts-unreadable.csv")).unwrap(),
        b"PK\x03\x04"
    );
    assert!(read_text(&file).unwrap().ends_with(",Hall,1,0,0\n"));
}

#[test]
fn what_cannot_be_written_now_is_written_later() {
    let folder = scratch();
    let in_the_way = put(folder.path(), "data", "a file");
    let file = in_the_way.join(Counts::FILE);
    let (mut counts, day) = (counts(&file, "Hall"), "2027-03-04".parse().unwrap());
    assert!(counts.add_on(day, Counted::Visit).is_err());
    fs::remove_file(in_the_way).unwrap();
    counts.add_on(day, Counted::Visit).unwrap();
    assert_eq!(
        read_text(&file).unwrap(),
        format!("{HEADINGS}\n2027-03-04,Hall,2,0,0\n")
    );
}

/// Ten visits, none of which can be stored until the file that is returned has been removed.
fn ten_refused_visits(folder: &Path) -> (Counts, PathBuf) {
    let in_the_way = put(folder, "data", "a file");
    let mut counts = counts(&in_the_way.join(Counts::FILE), "Hall");
    for _ in 0..10 {
        assert!(counts.add(Counted::Visit).is_err());
    }
    (counts, in_the_way)
}

#[test]
fn ten_visits_that_cannot_be_stored_download_as_ten_however_often() {
    let folder = scratch();
    let (counts, _) = ten_refused_visits(folder.path());
    let copy = folder.path().join("copy.csv");
    for _ in 0..2 {
        _ = counts.copy_to(&copy);
        assert!(read_text(&copy).unwrap().ends_with(",Hall,10,0,0\n"));
    }
}

#[test]
fn what_could_not_be_written_is_tried_again_when_the_exhibit_quits() {
    let folder = scratch();
    let (counts, in_the_way) = ten_refused_visits(folder.path());
    fs::remove_file(&in_the_way).unwrap();
    drop(counts);
    let stored = read_text(&in_the_way.join(Counts::FILE)).unwrap();
    assert!(stored.ends_with(",Hall,10,0,0\n"), "{stored}");
}

#[test]
fn a_run_with_no_venue_leaves_the_days_venue_alone() {
    let before = format!("{HEADINGS}\n2027-03-04,Hall,7,7,7\n");
    let expected = format!("{HEADINGS}\n2027-03-04,Hall,7,7,8\n");
    assert_eq!(after_a_game(before, "", "2027-03-04"), expected);
}
