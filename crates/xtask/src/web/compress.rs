//! Puts a Brotli and a gzip copy beside each file that compresses well, for a server to send.

use std::{io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use fs_err as fs;

use super::{Build, files};

/// Brotli's window is 16 MB, the most that browsers accept.
const WINDOW_BITS: u32 = 24;

pub fn beside_each_file(site: &Path, build: Build) -> Result<()> {
    // The best compression takes half a minute, so a quick build uses the fastest.
    let (brotli_quality, gzip_level) = match build {
        Build::Quick => (1, Compression::fast()),
        Build::Full => (11, Compression::best()),
    };
    for name in files::names_in(site)? {
        let bytes = fs::read(site.join(&name))?;
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 0, brotli_quality, WINDOW_BITS);
        brotli.write_all(&bytes)?;
        let mut gzip = GzEncoder::new(Vec::new(), gzip_level);
        gzip.write_all(&bytes)?;
        for (extension, packed) in [("br", brotli.into_inner()), ("gz", gzip.finish()?)] {
            if packed.len() < bytes.len() * 9 / 10 {
                fs::write(site.join(format!("{name}.{extension}")), packed)?;
            }
        }
    }
    Ok(())
}

/// Returns the name of the file that `name` is a compressed copy of, or else `name` itself.
pub fn original_of(name: &str) -> &str {
    let original = name.strip_suffix(".br").or(name.strip_suffix(".gz"));
    original.unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    #[test]
    fn a_file_gets_copies_that_unpack_to_it_unless_they_save_nothing() {
        let site = tempfile::tempdir().unwrap();
        let game = "disc ".repeat(1000);
        fs::write(site.path().join("game.wasm"), &game).unwrap();
        fs::write(site.path().join("tiny.js"), "4").unwrap();
        beside_each_file(site.path(), Build::Full).unwrap();

        let names = files::names_in(site.path()).unwrap();
        assert_eq!(
            names,
            ["game.wasm", "game.wasm.br", "game.wasm.gz", "tiny.js"]
        );
        let open = |name: &str| fs::File::open(site.path().join(name)).unwrap();
        let brotli = brotli::Decompressor::new(open("game.wasm.br"), 4096);
        assert_eq!(read_to_string(brotli).unwrap(), game);
        let gzip = flate2::read::GzDecoder::new(open("game.wasm.gz"));
        assert_eq!(read_to_string(gzip).unwrap(), game);
    }
}
