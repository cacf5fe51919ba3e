//! Checks that every language has every message, in letters that the game can draw.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use skrifa::{FontRef, MetadataProvider};

use super::Words;
use crate::{settings::Language, ui::typeface::BUILT_IN};

/// A message's variables, and the text of all its variants.
type Content = (BTreeSet<&'static str>, String);

fn messages(language: Language) -> BTreeMap<&'static str, Content> {
    let file = fluent_syntax::parser::parse(language.messages).expect(language.tag);
    let messages = file.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => {
            let mut content = Content::default();
            read(message.value?, &mut content);
            Some((message.id.name, content))
        }
        _ => None,
    });
    messages.collect()
}

fn read(pattern: Pattern<&'static str>, content: &mut Content) {
    for element in pattern.elements {
        let (variable, variants) = match element {
            PatternElement::TextElement { value } => {
                content.1 += value;
                continue;
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(variable) => (variable, Vec::new()),
                Expression::Select { selector, variants } => (selector, variants),
            },
        };
        let InlineExpression::VariableReference { id } = variable else {
            panic!("this test cannot see the letters of {variable:?}");
        };
        content.0.insert(id.name);
        for variant in variants {
            read(variant.value, content);
        }
    }
}

fn can_draw(fonts: &[&[u8]], letter: char) -> bool {
    fonts
        .iter()
        .any(|font| FontRef::new(font).unwrap().charmap().map(letter).is_some())
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let shape = |language| -> Vec<_> {
        messages(language)
            .into_iter()
            .map(|(id, (variables, _))| (id, variables))
            .collect()
    };
    for language in Language::ALL {
        assert_eq!(
            shape(language),
            shape(Language::ENGLISH),
            "{}",
            language.tag
        );
    }
}

#[test]
fn every_letter_has_a_glyph() {
    for language in Language::ALL {
        for (id, (_, text)) in messages(language) {
            let missing: String = text
                .chars()
                .filter(|&letter| !can_draw(&BUILT_IN, letter))
                .collect();
            assert_eq!(missing, "", "in {id} of {}", language.tag);
        }
        assert!(
            language
                .own_name
                .chars()
                .all(|letter| can_draw(&BUILT_IN, letter))
        );
    }
}

#[test]
fn every_translation_says_that_it_is_model_written() {
    for language in &Language::ALL[1..] {
        let first_line = language.messages.lines().next().unwrap().to_lowercase();
        assert!(first_line.contains("model-written"), "{}", language.tag);
    }
}

#[test]
fn a_count_chooses_its_plural() {
    let said = |tag, count: u8| {
        let words = Words::new(Language::from_tag(tag).unwrap());
        words.with("more-mistakes", [("count", count.into())])
    };
    assert_eq!(said("en", 1), "There is 1 more mistake.");
    assert_eq!(said("en", 2), "There are 2 more mistakes.");
    let polish = [1, 22, 25].map(|count| said("pl", count));
    assert_eq!(
        polish,
        [
            "Jest jeszcze 1 błąd.",
            "Są jeszcze 22 błędy.",
            "Jest jeszcze 25 błędów."
        ]
    );
}
