//! These tests check the opening book's format.

use std::collections::HashMap;

use c4_engine::{Book, BookError, Column, Game, Limits, Position, Score, Solver};

/// This file holds [`small_book`] in format 1, which must always stay readable.
const VERSION_1: &[u8] = include_bytes!("cases/version-1.book");

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

fn book(scores: &[(&str, i8)]) -> Book {
    let mut book = Book::default();
    book.extend(
        scores
            .iter()
            .map(|&(moves, score)| (position(moves), Score::new(score).unwrap())),
    );
    book
}

fn small_book() -> Book {
    book(&[
        ("-", 1),
        ("2", 1),
        ("4", -1),
        ("4455", 18),
        ("44553", -18),
        ("15224324533562262477", -10),
    ])
}

#[test]
fn format_1_reads_and_writes_as_it_always_has() {
    assert_eq!(Book::from_bytes(VERSION_1), Ok(small_book()));
    assert_eq!(small_book().to_bytes(), VERSION_1);
    assert_eq!((small_book().len(), small_book().depth()), (6, 20));
}

#[test]
fn a_book_finds_its_positions_and_their_mirror_images_and_no_others() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (mut scores, mut absent) = (HashMap::new(), Vec::new());
    for _ in 0..3000 {
        let mut position = Position::default();
        while let Some(next) = position.after(Column::ALL[rng.usize(..7)]) {
            position = next;
            if rng.bool() && !scores.contains_key(&position.mirrored()) {
                scores.insert(position, Score::new(rng.i8(-18..=18)).unwrap());
            } else {
                absent.push(position);
            }
        }
    }
    let mut written = Book::default();
    written.extend(scores.clone());
    let book = Book::from_bytes(&written.to_bytes()).unwrap();
    scores.retain(|position, _| position.disc_count() <= Book::MAX_DISCS);
    assert_eq!(book.len(), scores.len());
    for position in absent.iter().chain(scores.keys()) {
        let score = scores
            .get(position)
            .or(scores.get(&position.mirrored()))
            .copied();
        assert_eq!(book.get(*position), score, "\n{position}");
        assert_eq!(book.get(position.mirrored()), score, "\n{position}");
    }
}

#[test]
fn a_search_stops_at_the_positions_in_its_book() {
    let mut solver = Solver::new(1 << 16).unwrap().with_book(book(&[("4", -1)]));
    assert_eq!(
        solver
            .score(position("4"), Limits::nodes(0))
            .unwrap()
            .value(),
        -1
    );
    let outcome = solver.outcome(Position::default(), Limits::nodes(1_000_000));
    assert_eq!(outcome, Ok(c4_engine::Outcome::Win));
}

#[test]
fn bytes_that_are_not_a_book_say_why() {
    assert_eq!(Book::from_bytes(b""), Err(BookError::NotABook));
    assert_eq!(
        Book::from_bytes(b"<!doctype html>"),
        Err(BookError::NotABook)
    );
    let error = Book::from_bytes(b"C4BK\x02").unwrap_err();
    assert_eq!(
        error.to_string(),
        "The opening book has format 2, and this program reads format 1."
    );
}

#[test]
fn any_cut_or_changed_bit_is_noticed() {
    for place in 5..VERSION_1.len() {
        assert_eq!(
            Book::from_bytes(&VERSION_1[..place]),
            Err(BookError::Damaged)
        );
        for bit in 0..8 {
            let mut bytes = VERSION_1.to_vec();
            bytes[place] ^= 1 << bit;
            assert_eq!(Book::from_bytes(&bytes), Err(BookError::Damaged));
        }
    }
}

#[test]
fn nonsense_under_a_right_checksum_is_read_exactly_or_refused() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut bytes = b"C4BK\x01".to_vec();
        bytes.extend((0..rng.usize(..12)).map(|_| rng.u8(..) | if rng.bool() { 0xc0 } else { 0 }));
        let mix = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        bytes.extend(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes());
        match Book::from_bytes(&bytes) {
            Ok(book) => assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book)),
            Err(_) => refused += 1,
        }
    }
    assert!((1000..19_000).contains(&refused));
}

#[test]
fn the_shipped_book_is_at_most_a_megabyte() {
    assert!(Book::shipped_bytes().len() <= 1_000_000);
}
