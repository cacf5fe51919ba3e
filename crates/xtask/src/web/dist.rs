//! Copies a finished build into `dist/`, where an owner may also keep `table.toml` and a logo.

use std::path::Path;

use anyhow::Result;
use fs_err as fs;

use super::{compress, files, offline};

/// Replaces the previous build in `dist` with the one in `site`, and leaves every other file.
pub fn update(dist: &Path, site: &Path) -> Result<()> {
    fs::create_dir_all(dist)?;
    let built = [offline::listed_files(dist), offline::listed_files(site)].concat();
    for name in files::names_in(dist)? {
        if built
            .iter()
            .any(|file| file == compress::original_of(&name))
        {
            fs::remove_file(dist.join(name))?;
        }
    }
    files::copy(site, dist, |_| true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{Build, assemble};

    const OWNERS_FILES: [&str; 4] = ["icon/shop.png", "logo.png", "menu.gz", "table.toml"];

    fn write_each(folder: &Path, names: &[&str], contents: &str) -> Result<()> {
        fs::create_dir_all(folder.join("icon"))?;
        for name in names {
            fs::write(folder.join(name), contents)?;
        }
        Ok(())
    }

    #[test]
    fn a_build_replaces_the_last_one_and_neither_deletes_nor_adopts_the_owners_files() -> Result<()>
    {
        let folder = tempfile::tempdir()?;
        let [site, dist] = ["site", "dist"].map(|name| folder.path().join(name));
        let build = |names: &[&str], contents: &str| {
            assemble(&site, &dist, Build::Quick, || {
                write_each(&site, names, contents)
            })
        };
        build(&["index.html", "icon/old.svg"], &"compressible ".repeat(99))?;
        assert!(dist.join("index.html.br").exists());
        write_each(&dist, &OWNERS_FILES, "the owner's")?;
        build(&["index.html"], "new")?;

        // `cargo xtask package` packs `site`.
        let built = ["index.html", "sw.js", "sw.js.br", "sw.js.gz"];
        assert_eq!(files::names_in(&site)?, built);
        let mut expected = [built, OWNERS_FILES].concat();
        expected.sort();
        assert_eq!(files::names_in(&dist)?, expected);
        assert_eq!(fs::read_to_string(dist.join("index.html"))?, "new");
        let service_worker = fs::read_to_string(dist.join("sw.js"))?;
        for name in OWNERS_FILES {
            assert_eq!(fs::read_to_string(dist.join(name))?, "the owner's");
            assert!(!service_worker.contains(&format!("\"{name}\":")), "{name}");
        }
        Ok(())
    }

    #[test]
    fn a_build_that_fails_leaves_the_last_one() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [site, dist] = ["site", "dist"].map(|name| folder.path().join(name));
        write_each(&dist, &["index.html"], "old")?;
        assert!(assemble(&site, &dist, Build::Quick, || anyhow::bail!("no game")).is_err());
        assert_eq!(fs::read_to_string(dist.join("index.html"))?, "old");
        Ok(())
    }
}
