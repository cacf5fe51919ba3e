//! Reads, lists, copies and removes the site's files.

use std::path::Path;

use anyhow::Result;
use fs_err as fs;

use crate::project;

pub fn read_web(name: &str) -> Result<String> {
    Ok(fs::read_to_string(
        project::root().join("web/page").join(name),
    )?)
}

/// Returns every file under `folder`, sorted, as a relative path with `/` between its parts.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if entry.path().is_dir() {
            let inside = names_in(&entry.path())?;
            names.extend(inside.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

pub fn copy(from: &Path, to: &Path, wanted: fn(&str) -> bool) -> Result<()> {
    for name in names_in(from)?.iter().filter(|name| wanted(name)) {
        let copy = to.join(name);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(from.join(name), copy)?;
    }
    Ok(())
}

/// Removes a folder and all that it holds, if it exists.
pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
