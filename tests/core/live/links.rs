//! A live game's link, and the seats that a device keeps.

use lamlameta::internals::cli::read_address;
use lamlameta::internals::files::{DataFolder, Storage};
use lamlameta::internals::launch::Mode;
use lamlameta::internals::live::Token;

use crate::cli::fails;
use crate::support::{assert_says, fixture, scratch};

const ID: &str = "0123456789abcdef01234567";

#[test]
fn a_link_is_found_in_a_message_with_its_options() {
    let link = format!("https://example.org/game/#live={ID}");
    for (text, watches, name) in [
        (format!("Shall we? {link}."), false, None),
        (
            format!(
                "<https://example.org/game/index.html?watch#live={}>",
                ID.to_uppercase()
            ),
            true,
            None,
        ),
        (
            format!("https://example.org/game/?name=Zo%C3%AB#live={ID}"),
            false,
            Some("Zoë"),
        ),
    ] {
        let Mode::Live(it) = read_address(&text, None).mode else {
            panic!("{text}");
        };
        assert_eq!(
            (it.link.to_string(), it.only_to_watch, it.name.as_deref()),
            (link.clone(), watches, name)
        );
    }
    assert_says(
        fails(1, &["join", &link[..link.len() - 1]], ""),
        &["cut short"],
    );
    assert_says(fails(1, &["join", "example.org"], ""), &["#live="]);
}

#[test]
fn stored_seats_open_and_two_windows_lose_none_of_each_others() {
    let mut sample = Storage::new(DataFolder::locate(Some(fixture("samples/v1-live"))));
    let seats = sample.update_live_seats(Vec::new()).unwrap();
    assert_eq!(
        Vec::from_iter(seats.all.iter().map(|it| it.is_over)),
        [true, false]
    );
    let folder = scratch();
    let mut windows =
        [(); 2].map(|()| Storage::new(DataFolder::open(Some(folder.path().to_owned()))));
    for (window, seat) in windows.iter_mut().zip(&seats.all) {
        window.update_live_seats(vec![seat.clone().into()]);
    }
    assert_eq!(
        windows[0].update_live_seats(Vec::new()).as_ref(),
        Some(&seats)
    );
    let mut refused = seats.all[1].clone();
    (refused.token, refused.is_over) = (Token::new([0; 16]), true);
    let kept = windows[0].update_live_seats(vec![refused.into()]).unwrap();
    assert_eq!(kept.in_game(&seats.all[1].game), Some(&seats.all[1]));
}
