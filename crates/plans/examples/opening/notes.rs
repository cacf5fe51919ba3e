//! Keeps the answers of long searches in a file, so that a second run carries on from the first.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Write},
};

pub struct Notes {
    answers: HashMap<String, String>,
    file: File,
}

impl Notes {
    pub fn open(path: &str) -> io::Result<Self> {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let pairs = text.lines().filter_map(|line| line.split_once('\t'));
        let answers = pairs
            .map(|(asked, answer)| (asked.into(), answer.into()))
            .collect();
        Ok(Self { answers, file })
    }

    pub fn recall(&mut self, question: String, work: impl FnOnce() -> String) -> String {
        let answer = self.answers.entry(question).or_insert_with_key(|question| {
            let answer = work();
            let line = format!("{question}\t{answer}\n");
            self.file
                .write_all(line.as_bytes())
                .expect("the notes can be written");
            answer
        });
        answer.clone()
    }
}
