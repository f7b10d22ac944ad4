//! Cargo's build script. It picks the headings' font out of typst-assets, which offers its fonts only
//! as one list: to search that when the game runs would put all of them in the download.

fn main() {
    println!("cargo::rerun-if-changed=scripts/build.rs");
    #[cfg(feature = "gui")]
    export_font("LibertinusSerif-Semibold");
}

/// Writes the font with this PostScript name to `OUT_DIR`.
#[cfg(feature = "gui")]
fn export_font(name: &str) {
    use ttf_parser::{Face, name_id::POST_SCRIPT_NAME};

    let has_the_name = |bytes: &&[u8]| {
        let names = Face::parse(bytes, 0).into_iter().flat_map(|it| it.names());
        let mut names = names.filter(|it| it.name_id == POST_SCRIPT_NAME);
        names.any(|it| it.to_string().as_deref() == Some(name))
    };
    let font = typst_assets::fonts().find(has_the_name);
    let font = font.unwrap_or_else(|| panic!("typst-assets has no font {name}"));
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    std::fs::write(folder.join(format!("{name}.otf")), font).expect("OUT_DIR can be written");
}
