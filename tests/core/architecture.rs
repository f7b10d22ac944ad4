//! What docs/development/architecture.md promises, checked against the source. Each check is also
//! broken on purpose, to show that it can fail.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources::{Module, Sources};

/// An entry imports only those after it.
const CRATE_ORDER: &str = "main → internals → cli → app → server → launch → files → live → session → engine → record → game";
const APP_ORDER: &str = "dev → film → start → ui → stage → modes → input → animation → rules → platform → events → common";

/// Parts of paths, and the only places that may use them.
const CONFINED: [(&str, &str); 5] = [
    (
        "thread fs File Instant SystemTime chrono tempfile ThreadPoolBuilder process",
        "main cli server files app::platform",
    ),
    ("tokio axum rusqlite", "cli server app::platform"),
    ("bevy", "app"),
    ("bevy_egui egui", "app::ui app::dev"),
    ("bevy_rapier3d", "app::animation app::dev"),
];

/// The same for any word outside a comment. All other code asks `Abilities` what the platform can do.
const CONFINED_WORDS: [(&str, &str); 4] = [
    (
        "target_arch target_family target_os target_env wasm_bindgen",
        "main cli server files::disk app::platform",
    ),
    ("BROWSER DESKTOP", "app::platform app::dev"),
    ("unsafe", "main app::platform::memory"),
    ("transmute", "nowhere"),
];

fn name(module: &[String]) -> String {
    module.join("::")
}

/// For each folder, which of its entries imports which, with an example. A `mod.rs` is its folder's
/// table of contents, and no entry.
type Imports = BTreeMap<Module, BTreeMap<(String, String), String>>;

fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (from, source) in &sources.0 {
        for path in &source.paths {
            let Some(to) = sources.definer(from, path) else {
                continue;
            };
            let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if let (Some(importer), Some(imported)) = (from.get(depth), to.get(depth)) {
                let example = format!("{} imports {}", name(from), name(path));
                let folder = imports.entry(from[..depth].to_vec()).or_default();
                folder.insert((importer.clone(), imported.clone()), example);
            }
        }
    }
    imports
}

fn wrong_imports(sources: &Sources) -> Vec<String> {
    let mut wrong = Vec::new();
    for (folder, edges) in imports(sources) {
        let order = match name(&folder).as_str() {
            "" => Some(CRATE_ORDER),
            "app" => Some(APP_ORDER),
            _ => None,
        };
        let leads_to = |start: &String, goal: &String| {
            let mut reached = BTreeSet::from([start]);
            for _ in 0..edges.len() {
                let next = edges.keys().filter(|(from, _)| reached.contains(from));
                reached.extend(next.map(|(_, to)| to).collect::<Vec<_>>());
            }
            reached.contains(goal)
        };
        for ((from, to), example) in &edges {
            let is_wrong = match order {
                Some(order) => {
                    let rank = |entry| order.split(" → ").position(|known| known == entry);
                    rank(from).zip(rank(to)).is_none_or(|(from, to)| from > to)
                }
                None => leads_to(to, from),
            };
            wrong.extend(is_wrong.then(|| example.clone()));
        }
    }
    wrong
}

fn shared_writes(sources: &Sources) -> Vec<String> {
    let ours = sources.0.values().flat_map(|source| &source.resources);
    let mut shared = Vec::new();
    for resource in ours.map(String::as_str).chain(["NextState"]) {
        let writers = sources
            .0
            .iter()
            .filter(|(_, it)| it.writes.contains(resource));
        let writers: Vec<_> = writers.map(|(module, _)| name(module)).collect();
        if writers.len() > 1 {
            shared.push(format!("{resource} is written by {}", writers.join(", ")));
        }
    }
    for (module, source) in &sources.0 {
        let leaks = source.leaks.iter();
        shared.extend(leaks.map(|it| format!("{}::{it} lends a resource out", name(module))));
    }
    shared
}

fn strays(sources: &Sources) -> Vec<String> {
    let mut strays = BTreeSet::new();
    for (module, source) in &sources.0 {
        let module = name(module);
        let is_in = |homes: &str| homes.split(' ').any(|home| module.starts_with(home));
        for (words, _) in CONFINED.into_iter().filter(|(_, homes)| !is_in(homes)) {
            let used = source.paths.iter().flatten();
            let used = used.filter(|&used| words.split(' ').any(|word| word == used));
            strays.extend(used.map(|word| format!("{module} uses {word}")));
        }
        let code = source.text.lines().map(|line| line.split("//").next());
        let code = code.flatten().collect::<Vec<_>>().join(" ");
        let is_outside_a_word = |c: char| !c.is_alphanumeric() && c != '_';
        for (words, _) in CONFINED_WORDS.into_iter().filter(|(_, it)| !is_in(it)) {
            let used = code.split(is_outside_a_word);
            let used = used.filter(|&used| words.split(' ').any(|word| word == used));
            strays.extend(used.map(|word| format!("{module} uses {word}")));
        }
        let mut items = code.split([';', '{', '}']);
        if items.any(|it| it.contains("pub") && it.contains(": bool = ") && it.contains("cfg!")) {
            strays.insert(format!("{module} exports a constant for the target"));
        }
        if !is_in("app::events") {
            let messages = source.messages.iter();
            strays.extend(messages.map(|it| format!("{module} defines the message {it}")));
        }
        let tuples = source.tuples.iter();
        strays.extend(tuples.map(|it| format!("{module}::{it} takes an anonymous tuple")));
    }
    strays.into_iter().collect()
}

/// What a check finds once a line has been added to a file.
fn broken(check: fn(&Sources) -> Vec<String>, file: &str, line: &str) -> Vec<String> {
    let mut sources = Sources::read();
    sources.append(file, line);
    check(&sources)
}

#[test]
fn imports_run_one_way() {
    assert_eq!(wrong_imports(&Sources::read()), [""; 0]);
    for (file, line, found) in [
        (
            "app/rules/mod.rs",
            "use super::ui::Canvas;",
            "app::rules imports super::ui::Canvas",
        ),
        (
            "app/events/mod.rs",
            "fn f(_: crate::app::rules::CurrentGame) {}",
            "app::events imports crate::app::rules::CurrentGame",
        ),
        (
            "game/board.rs",
            "use crate::{engine::Level};",
            "game::board imports crate::engine::Level",
        ),
        (
            "app/input/picking.rs",
            "use super::mouse::*;",
            "app::input::picking imports super::mouse",
        ),
    ] {
        let wrong = broken(wrong_imports, file, line);
        assert!(wrong.iter().any(|it| it == found), "{line}: {wrong:?}");
    }
}

#[test]
fn each_resource_has_one_writer() {
    assert_eq!(shared_writes(&Sources::read()), [""; 0]);
    for (line, found) in [
        ("fn f(_: ResMut<Settings>) {}", "Settings is written by"),
        (
            "fn f(w: World) { w.resource_mut::<Shown>(); }",
            "Shown is written by",
        ),
        (
            "fn f(c: Commands) { c.set_state(Screen::Play); }",
            "NextState is written by",
        ),
        (
            "struct Loan<'w> { pub own: ResMut<'w, Own> }",
            "app::ui::Loan lends",
        ),
    ] {
        let shared = broken(shared_writes, "app/ui/mod.rs", line);
        assert!(
            shared.len() == 1 && shared[0].starts_with(found),
            "{line}: {shared:?}"
        );
    }
}

#[test]
fn messages_libraries_and_the_machine_stay_in_their_places() {
    assert_eq!(strays(&Sources::read()), [""; 0]);
    for (line, found) in [
        ("use std::time::Instant;", "app::rules uses Instant"),
        ("fn f() { std::fs::read(name); }", "app::rules uses fs"),
        (
            "use bevy_rapier3d::prelude::*;",
            "app::rules uses bevy_rapier3d",
        ),
        (
            "#[derive(Message)] struct Aside;",
            "app::rules defines the message Aside",
        ),
        (
            "fn f(_: (Res<A>, Res<B>)) {}",
            "app::rules::f takes an anonymous tuple",
        ),
    ] {
        assert_eq!(broken(strays, "app/rules/mod.rs", line), [found]);
    }
    for line in [
        "use bevy::math::Vec2;",
        "#[cfg_attr(feature = \"gui\", derive(bevy::prelude::Resource))] struct Kept;",
    ] {
        assert_eq!(broken(strays, "files/mod.rs", line), ["files uses bevy"]);
    }
}

#[test]
fn only_the_platform_knows_the_target_and_its_seam_is_safe() {
    for (file, line, found) in [
        (
            "files/mod.rs",
            "#[cfg(not(target_arch = \"wasm32\"))] mod native {}",
            "files uses target_arch",
        ),
        (
            "app/ui/mod.rs",
            "fn f(it: Abilities) -> bool { it == Abilities::BROWSER }",
            "app::ui uses BROWSER",
        ),
        (
            "files/disk/mod.rs",
            "pub const ON_THE_WEB: bool = cfg!(target_arch = \"wasm32\");",
            "files::disk exports a constant for the target",
        ),
        (
            "app/platform/browser/worker.rs",
            "fn f() { unsafe { run() } }",
            "app::platform::browser::worker uses unsafe",
        ),
        (
            "app/platform/memory.rs",
            "use std::mem::transmute;",
            "app::platform::memory uses transmute",
        ),
    ] {
        assert_eq!(broken(strays, file, line), [found]);
    }
}

#[test]
fn the_docs_show_the_order_that_is_checked() {
    let docs = include_str!("../../docs/development/architecture.md");
    assert!(docs.contains(APP_ORDER) && docs.contains(CRATE_ORDER));
}
