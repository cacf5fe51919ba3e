//! Reading, listing and copying the site's files, with errors that name them.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::project;

pub fn read_web(name: &str) -> Result<String> {
    fs::read_to_string(project::root().join("web/page").join(name))
        .with_context(|| format!("could not read web/page/{name}"))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("could not write {}", path.display()))
}

/// Every file under `folder`, in order, named as in a URL.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let listing = fs::read_dir(folder);
    for entry in listing.with_context(|| format!("could not list {}", folder.display()))? {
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
        let (source, copy) = (from.join(name), to.join(name));
        fs::create_dir_all(copy.parent().unwrap_or(to))
            .and_then(|()| fs::copy(&source, &copy))
            .with_context(|| format!("could not copy {} to {}", source.display(), to.display()))?;
    }
    Ok(())
}

/// Removes a folder and all that it holds, if it exists.
pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs_err::remove_dir_all(folder)?;
    }
    Ok(())
}
