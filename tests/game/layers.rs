//! Each folder of `src` imports only the layers that it stands on.

use std::{fs, path::Path};

/// From the ground up.
const LAYERS: [&str; 10] = [
    "game", "host", "storage", "settings", "ui", "table", "shared", "features", "kiosk", "platform",
];

/// Each Rust file under `folder`, as its module's path and its text.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let read = |entry: fs::DirEntry| {
        let (file, mut path) = (entry.path(), path.to_vec());
        path.push(file.file_stem().unwrap().to_string_lossy().into());
        path.pop_if(|name| name == "mod");
        match fs::read_to_string(&file) {
            Ok(text) => vec![(path, text)],
            Err(_) => modules(&file, &path),
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .flatten()
        .flat_map(read)
        .collect()
}

/// The first name of each path that goes on from `text`, which may be a `{…}` list.
fn first_names(text: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        let mut words = text
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap()
    }

    let (mut names, mut depth) = (vec![name(text)], 0);
    for (index, letter) in text.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (0, _) => break,
            (1, '{' | ',') => names.push(name(&text[index + 1..])),
            _ => {}
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// What a module imports that it should not.
fn forbidden(path: &[String], text: &str) -> Vec<String> {
    let level = LAYERS.iter().position(|layer| *layer == path[0]).unwrap();
    let is_allowed = |name: &str| match name {
        // A feature can be deleted only if nothing names it.
        "features" => false,
        "ConnectFourPlugin" | "OtherGamesPlugin" => path[0] == "platform",
        _ => LAYERS[..=level].contains(&name),
    };
    let names = text.split("crate::").skip(1).flat_map(first_names);
    let mut found: Vec<String> = names
        .filter(|name| !is_allowed(name))
        .map(Into::into)
        .collect();
    // Nor may `super` climb out of the layer, or out of a feature.
    let depth = path.len() - usize::from(path[0] == "features" && path.len() > 1);
    let climb = "super::".repeat(depth);
    found.extend(text.contains(&climb).then_some(climb));
    found
}

#[test]
fn every_layer_stands_only_on_those_below_it() {
    let mut modules = modules(Path::new("src"), &[]);
    modules.retain(|(path, _)| !["lib", "main"].contains(&&*path[0]));
    assert!(modules.len() > LAYERS.len());
    for (path, text) in modules {
        assert_eq!(forbidden(&path, &text), [""; 0], "in {}", path.join("::"));
    }
}

#[test]
fn an_import_from_above_or_from_another_feature_is_found() {
    for (path, text, found) in [
        ("ui/button", "use crate::{game::{A, B}, table::C};", "table"),
        ("host", "let _ = crate::kiosk::open();", "kiosk"),
        ("kiosk/pin", "use crate::features::rooms;", "features"),
        ("features/hints", "use super::puzzles;", "super::"),
        ("game/board", "use super::super::ui;", "super::super::"),
    ] {
        let path: Vec<_> = path.split('/').map(String::from).collect();
        assert_eq!(forbidden(&path, text), [found]);
    }
}
