//! Every language says everything, in letters that the game can draw.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use skrifa::{FontRef, MetadataProvider};

use super::Language;
use crate::screen::typeface::BUILT_IN;

/// Each message's variables and its text.
fn messages(language: Language) -> BTreeMap<&'static str, (BTreeSet<&'static str>, String)> {
    let file = fluent_syntax::parser::parse(language.messages).expect(language.tag);
    let messages = file.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?.elements)),
        _ => None,
    });
    let read = |(id, elements): (_, Vec<_>)| {
        let (mut variables, mut text) = (BTreeSet::new(), String::new());
        for element in elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => _ = variables.insert(id.name),
                other => panic!("{id} has {other:?}, whose letters this test cannot see"),
            }
        }
        (id, (variables, text))
    };
    messages.map(read).collect()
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
fn every_letter_has_a_glyph_in_the_first_download() {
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
