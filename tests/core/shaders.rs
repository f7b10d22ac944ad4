//! What a software renderer forgives in a shader, and a graphics card may not.

use std::fs;
use std::path::{Path, PathBuf};

fn shaders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let found = entries.flat_map(|path| match path.is_dir() {
        true => shaders(&path),
        false => vec![path],
    });
    found
        .filter(|path| path.extension().is_some_and(|it| it == "wgsl"))
        .collect()
}

/// GLSL, SPIR-V and Metal leave the result undefined unless the first edge is the lower.
#[test]
fn the_edges_of_every_smoothstep_ascend() {
    let (mut calls, mut wrong) = (0, Vec::new());
    for file in shaders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for call in fs::read_to_string(&file)
            .unwrap()
            .split("smoothstep(")
            .skip(1)
        {
            let mut edges = call.split(',').map(str::trim);
            let (low, high) = (edges.next().unwrap(), edges.next().unwrap());
            let ascends = match (low.parse::<f32>(), high.parse::<f32>()) {
                (Ok(low), Ok(high)) => low < high,
                _ => low == format!("-{high}"),
            };
            calls += 1;
            wrong.extend((!ascends).then(|| format!("{}: {low}, {high}", file.display())));
        }
    }
    assert!(calls > 0);
    assert_eq!(wrong, [""; 0]);
}
