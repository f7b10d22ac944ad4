//! The sheet for a class, read back by Poppler.

use std::path::Path;
use std::process::Command;

use assert_cmd::cargo::cargo_bin_cmd;
use lamlameta::internals::engine::puzzles;

fn read_back(arguments: &[&str], folder: &Path) -> String {
    let output = Command::new("pdftotext")
        .args(arguments)
        .current_dir(folder)
        .output();
    let output = output.expect("this test needs poppler-utils, which scripts/test installs");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_sheet_is_real_text_and_fits_its_paper_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    let answer = format!("1: {}", puzzles()[0].solution);
    for (paper, height) in [("a4", 595.0), ("letter", 612.0)] {
        for (language, words) in [("en", "48 beans"), ("de", "Längsseiten"), ("am", "ባቄላ")] {
            cargo_bin_cmd!("lamlameta")
                .args([
                    "print",
                    "sheet.pdf",
                    "--data-dir",
                    "data",
                    "--paper",
                    paper,
                    "--lang",
                    language,
                ])
                .current_dir(&folder)
                .assert()
                .success();
            let text = read_back(&["sheet.pdf", "-"], folder.path());
            assert!(text.contains(words), "{text}");
            let pages = text.split_terminator('\u{c}');
            let has_answers = Vec::from_iter(pages.map(|page| page.contains(&answer)));
            assert_eq!(has_answers, [false, false, true], "{text}");

            let boxes = read_back(&["-bbox", "sheet.pdf", "-"], folder.path());
            let bottoms = boxes
                .split("yMax=\"")
                .skip(1)
                .map(|rest| rest.split('"').next().unwrap());
            let lowest = bottoms.map(|it| it.parse().unwrap()).fold(0.0, f32::max);
            assert!(
                (height - 150.0..height - 18.0).contains(&lowest),
                "{language} on {paper}: {lowest}"
            );
        }
    }
}

#[test]
fn a_wrong_ending_or_language_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("game.lam", "end in .pdf"),
        ("a.pdf --lang xx", "\"xx\" is not available"),
    ] {
        let mut command = cargo_bin_cmd!("lamlameta");
        let run = command
            .arg("print")
            .args(arguments.split(' '))
            .current_dir(&folder)
            .assert()
            .code(1);
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(cause));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
