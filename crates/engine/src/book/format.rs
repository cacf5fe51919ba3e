//! Encodes a book as bytes: `C4BK`, the version, the entries in order of rank, and a checksum.
//!
//! An entry is a byte whose low six bits are the score plus 18, and whose high two count the ranks
//! skipped since the entry before. A count of 3 is followed by the remainder, in LEB128.

use super::{BEST, Entry, rank};

const MAGIC: &[u8; 4] = b"C4BK";
const VERSION: u8 = 1;
const LONG_GAP: u64 = 3;

/// This error says why some bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not begin with `C4BK`.
    #[error("This is not an opening book.")]
    NotABook,
    /// The bytes are in another version of the format.
    #[error("The opening book has format {0}, and this program reads format {VERSION}.")]
    Version(u8),
    /// The bytes have been cut short or changed.
    #[error("The opening book is damaged or cut short.")]
    Damaged,
}

pub fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &[VERSION]].concat();
    let mut next = 0;
    for entry in entries {
        let gap = entry.rank() - next;
        bytes.push((gap.min(LONG_GAP) as u8) << 6 | entry.code());
        if let Some(mut rest) = gap.checked_sub(LONG_GAP) {
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
        next = entry.rank() + 1;
    }
    bytes.extend(checksum(&bytes));
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Entry>, BookError> {
    match bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)? {
        [version, ..] if *version != VERSION => Err(BookError::Version(*version)),
        _ => entries(bytes).ok_or(BookError::Damaged),
    }
}

fn entries(bytes: &[u8]) -> Option<Vec<Entry>> {
    let (summed, _) = bytes
        .split_last_chunk()
        .filter(|(summed, sum)| checksum(summed) == **sum)?;
    let mut body = summed.get(MAGIC.len() + 1..)?.iter().copied();
    let end = rank::first(rank::MAX_DISCS + 1);
    let (mut entries, mut next) = (Vec::new(), 0);
    while let Some(byte) = body.next() {
        let score = (byte & 0x3f) as i8 - BEST;
        let gap = u64::from(byte >> 6);
        let rest = if gap == LONG_GAP {
            leb128(&mut body)?
        } else {
            0
        };
        let rank = Some(next + gap + rest).filter(|&rank| rank < end)?;
        entries.push(Entry::new(rank, score)?);
        next = rank + 1;
    }
    Some(entries)
}

/// Reads a LEB128 number of at most six bytes, which is enough for any gap between ranks.
fn leb128(bytes: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for (place, byte) in bytes.take(6).enumerate() {
        number |= u64::from(byte & 0x7f) << (7 * place);
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

/// Returns the 64-bit FNV-1a hash of `bytes`.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
