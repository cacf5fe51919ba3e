use crate::*;

const QUESTIONS: [&str; 10] = [
    "move 8 18446744073709551615 4453",
    "move 1 0 ",
    "columns ",
    "ponder 4",
    "review 1212121",
    "mistakes 4453",
    "hint ",
    "judge 4",
    "hint 9x9:",
    "move 8 1 popout:44p4",
];
const ANSWERS: [&str; 17] = [
    "move 7",
    "move p9",
    "move =",
    "outcomes",
    "outcomes 1:-1 2:0 p9:1",
    "scores 1:loss2 2:draw 3:-12 p4:win7 =:draw",
    "progress 3 44",
    "review win41",
    "review win41,loss38,loss37 0 1 4455667",
    "mistake 5 7 loss2 4 loss16 block red 6 d4 d3,d2,d1 4141474",
    "reason win red 0 i9 - 9x9-popout:",
    "verdict unproved",
    "reason best-play yellow 1 - - 1",
    "verdict right",
    "verdict slower 4",
    "verdict wrong double-threat red 5 b1,f1 c1,d1,e1 4455326",
    "done",
];

#[test]
fn a_line_reads_back_as_it_was_written() {
    for line in QUESTIONS {
        assert_eq!(line.parse::<Question>().unwrap().to_string(), line);
    }
    for line in ANSWERS {
        assert_eq!(line.parse::<Answer>().unwrap().to_string(), line);
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (line, cause) in [
        ("", "a question is missing."),
        ("dance 4", r#""dance" is not a question."#),
        ("move 9 1 4", r#""9" is not a level."#),
        ("move 3 -1 4", r#""-1" is not a seed."#),
        (
            "columns 1111111",
            "Move 7: Column 1 is full. Please choose another.",
        ),
        ("ponder 4 4", r#""4" is not expected."#),
    ] {
        let error = line.parse::<Question>().unwrap_err();
        assert_eq!(error.to_string(), format!("Cannot read the line: {cause}"));
    }
    for (line, cause) in [
        ("move 10", r#""10" is not a move."#),
        ("mistake 1 2", "a score is missing."),
        ("scores 1:draw 2", r#""2" is not a move's score."#),
        ("outcomes 1:2", r#""1:2" is not a move's outcome."#),
        ("reason luck red 0 - - 4", r#""luck" is not a theme."#),
        ("reason win red 1 j1 - 4", r#""j1" is not a list of cells."#),
        ("reason win red 2 a1 - 4", r#""2" is not within the line."#),
        ("review 1,won", r#""1,won" is not a list of scores."#),
        (
            "review win41,draw 1 1 44",
            r#""1" is not the index of a move."#,
        ),
        (
            "review win41,draw 0 1 ",
            r#""0" is not the index of a move."#,
        ),
        (
            "review win41,draw 0 0 44",
            r#""0" is not the outcome of a best move."#,
        ),
    ] {
        let error = line.parse::<Answer>().unwrap_err();
        assert_eq!(error.to_string(), format!("Cannot read the line: {cause}"));
    }
}

#[test]
fn a_damaged_line_is_refused_or_means_what_it_prints() {
    let mut rng = Rng::with_seed(1);
    for line in QUESTIONS.iter().chain(&ANSWERS).cycle().take(20_000) {
        let mut letters: Vec<char> = line.chars().collect();
        let at = rng.usize(..letters.len());
        let noise = rng.choice(['0', '1', '8', '-', ',', '.', ' ', '\n', 'é', '４']);
        letters.splice(at..at + rng.usize(..2), noise.filter(|_| rng.bool()));
        let line = String::from_iter(letters);
        if let Ok(question) = line.parse::<Question>() {
            assert_eq!(question.to_string().parse(), Ok(question));
        }
        if let Ok(answer) = line.parse::<Answer>() {
            assert_eq!(answer.to_string().parse(), Ok(answer));
        }
    }
}
