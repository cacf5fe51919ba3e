//! Reads and writes a book file.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use c4_engine::Book;

/// Reading stops at this size, so that an endless file is refused like any other bad file.
const MOST_BYTES: u64 = 1 << 28;

pub fn read(path: &Path) -> io::Result<Book> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| fault(path, error))?;
    Book::from_bytes(&bytes).map_err(|error| fault(path, error))
}

/// Replaces the file atomically, so that an interruption leaves a whole book. Then reads the file
/// back to verify it.
pub fn write(path: &Path, book: &Book) -> io::Result<()> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(&book.to_bytes())?;
        file.commit()
    });
    written.map_err(|error| fault(path, error))?;
    if read(path)? != *book {
        return Err(fault(
            path,
            "The file does not hold what was written to it.",
        ));
    }
    Ok(())
}

pub fn fault(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", path.display()))
}
