//! Lessons, and the solver's proof of all that they claim.

use c4_coach::{Threat, Worth};
use c4_plans::{
    opening::{self, Guide},
    road,
};
use connect_four::engine::{Book, Cell, Column, Game, Limits, Outcome, Player, Rules, Solver};

use crate::table::Table;

struct Lesson {
    key: &'static str,
    start: &'static str,
    answers: Vec<&'static str>,
}

fn lessons() -> Vec<Lesson> {
    let lines = include_str!("../../assets/lessons.txt").lines();
    let fields = lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' ').collect::<Vec<_>>());
    fields
        .map(|all| Lesson {
            key: all[0],
            start: all[1],
            answers: all[2..].to_vec(),
        })
        .collect()
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// The columns with the best score, and those that do not lose within two moves.
fn best_and_safe(solver: &mut Solver, game: &Game) -> [String; 2] {
    let scores = solver
        .column_scores(game.position(), Limits::nodes(u64::MAX))
        .unwrap();
    let best = scores.iter().flatten().copied().max();
    let columns = |is_kept: &dyn Fn(_) -> bool| -> String {
        let kept = Column::ALL
            .into_iter()
            .filter(|column| scores[column.index()].is_some_and(is_kept));
        kept.map(|column| column.to_string()).collect()
    };
    [
        columns(&|score| Some(score) == best),
        columns(&|score| {
            score.outcome() != Outcome::Loss || Worth::of(score, game.position()).moves_to_end() > 2
        }),
    ]
}

/// Checks that Red follows the opening or the plan, each of which is proved in its own crate, and
/// that Yellow defends as well as it can.
fn assert_is_taught(solver: &mut Solver, start: &str, answer: &str) {
    let mut game = game(start);
    let plan = road::plan(game.position());
    for digit in answer.chars() {
        let position = game.position();
        let right = match (position.to_move(), &plan, opening::guide(position)) {
            (Player::Yellow, ..) => best_and_safe(solver, &game)[0].clone(),
            (_, _, Some(Guide::Move { column, .. })) => column.to_string(),
            (_, Some(plan), _) => plan.choose(position).unwrap().0.to_string(),
            _ => panic!("nothing is taught after {game}"),
        };
        assert!(right.contains(digit), "{game}");
        game = format!("{game}{digit}").parse().unwrap();
    }
}

#[test]
fn the_answers_are_exactly_the_right_moves_and_the_replies_are_the_best() {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    let mut solver = Solver::new(1 << 24).unwrap().with_book(book);
    for Lesson {
        key,
        start,
        answers,
    } in lessons()
    {
        if ["first-moves", "read-plan"].contains(&key) {
            assert_is_taught(&mut solver, start, answers[0]);
            continue;
        }
        let is_defence = ["block", "stop-open-three"].contains(&key);
        let [best, safe] = best_and_safe(&mut solver, &game(start));
        let first_moves: String = answers.iter().map(|answer| &answer[..1]).collect();
        assert_eq!(first_moves, if is_defence { safe } else { best }, "{key}");
        for answer in answers.into_iter().filter(|_| !is_defence) {
            for place in 1..answer.len() {
                let [best, _] =
                    best_and_safe(&mut solver, &game(&format!("{start}{}", &answer[..place])));
                assert!(best.contains(&answer[place..=place]), "{key}, {place}");
                assert!(place % 2 == 1 || best.len() == 1, "{key}, {place}");
            }
            let winner = game(&format!("{start}{answer}")).position().winner();
            assert_eq!(winner, Some(game(start).position().to_move()), "{key}");
        }
    }
}

#[test]
fn each_position_shows_what_its_words_say() {
    for Lesson {
        key,
        start,
        answers,
    } in lessons()
    {
        let (before, end) = (game(start), game(&format!("{start}{}", answers[0])));
        let (learner, after) = (
            before.position().to_move(),
            game(&format!("{start}{}", &answers[0][..1])).position(),
        );
        let threats = |position, player| -> Vec<Cell> {
            let all = Threat::all(position).into_iter();
            all.filter(|threat| threat.player == player)
                .map(|threat| threat.cell)
                .collect()
        };
        let (old, new) = (threats(before.position(), learner), threats(after, learner));
        let four: Vec<_> = end.position().winning_cells().collect();
        let (one_row, one_column) = (
            |a: Cell, b: Cell| a.row == b.row,
            |a: Cell, b: Cell| a.column == b.column,
        );
        let are_stacked = |cells: &[Cell]| {
            cells.iter().any(|cell| {
                Rules::CLASSIC
                    .offset(*cell, 1, 0)
                    .is_some_and(|below| cells.contains(&below))
            })
        };
        let [.., forced, last] = end.discs() else {
            panic!()
        };
        let is_zugzwang = |player, is_odd| {
            let threat = Threat {
                player,
                cell: last.cell,
            };
            learner == player
                && old == [last.cell]
                && threat.is_odd() == is_odd
                && one_column(forced.cell, last.cell)
        };
        let holds = match key {
            "across" => one_row(four[0], four[3]),
            "upright" => one_column(four[0], four[3]),
            "diagonal" => !one_row(four[0], four[3]) && !one_column(four[0], four[3]),
            "block" => threats(before.position(), learner.opponent()) == [last.cell],
            "open-three" => old.is_empty() && new.len() == 2 && one_row(new[0], new[1]),
            "stop-open-three" => {
                learner == Player::Yellow
                    && threats(game(&format!("{start}43")).position(), Player::Red).len() == 2
            }
            "double-threat" => old.is_empty() && new.len() == 2,
            "stacked" => learner == Player::Yellow && are_stacked(&old),
            "seven" => {
                let corner = end.discs()[start.len()].cell;
                let mut shape = [(0, -2), (0, -1), (1, -1), (2, -2)].into_iter();
                are_stacked(&new)
                    && shape.all(|(down, right)| {
                        after.disc_at(Rules::CLASSIC.offset(corner, down, right).unwrap())
                            == Some(learner)
                    })
            }
            "odd" => is_zugzwang(Player::Red, true),
            "even" => is_zugzwang(Player::Yellow, false),
            "follow-up" => {
                let mut pairs = end.discs()[start.len() - 1..].chunks(2);
                is_zugzwang(Player::Yellow, false)
                    && pairs.all(|pair| {
                        one_column(pair[0].cell, pair[1].cell)
                            && !Threat {
                                player: learner,
                                cell: pair[1].cell,
                            }
                            .is_odd()
                    })
            }
            "owners" => is_zugzwang(learner, learner == Player::Red),
            "odd-threat" => {
                let cell = last.cell;
                let threat = Threat {
                    player: Player::Red,
                    cell,
                };
                old.is_empty() && new == [cell] && threat.is_odd() && one_column(forced.cell, cell)
            }
            "first-moves" => opening::guide(before.position()).is_some(),
            "read-plan" => end.position().winner() == Some(Player::Red),
            _ => false,
        };
        assert!(holds, "{key}");
    }
}

#[test]
fn every_lesson_is_finished_by_keys_and_by_screen_reader() {
    let ways: [fn(&mut Table, &str); 2] = [Table::tab_to, Table::reader_clicks];
    for press in ways {
        let mut table = Table::new();
        press(&mut table, "Learn");
        let all = lessons();
        for (positions, number) in all.chunk_by(|a, b| a.key == b.key).zip(1..) {
            for (lesson, done) in positions.iter().zip(1..) {
                assert!(table.shows_game(lesson.start));
                assert!(table.shows_text(&format!("Lesson {number} of 16")));
                for column in lesson.answers.last().unwrap().chars().step_by(2) {
                    table.settle();
                    press(&mut table, &format!("Drop in column {column}"));
                }
                assert!(table.announced().ends_with("Well done!"), "{}", lesson.key);
                let next = match (done < positions.len(), number) {
                    (true, _) => "Next position",
                    (_, 16) => "The road to Lapsang",
                    _ => "Next lesson",
                };
                press(&mut table, next);
            }
        }
        assert_eq!(table.dialog(), "The road to Lapsang");
    }
}

#[test]
fn the_first_lessons_need_no_reading_and_learn_goes_on_where_it_was_left() {
    let mut table = Table::new();
    table.click("Learn");
    for _ in 0..4 {
        table.click_columns(&table.lit_columns());
        table.click("Next lesson");
    }
    let mut table = table.restart();
    table.choose(&["Done", "Learn"]);
    assert!(table.shows_text("An open three") && table.lit_columns().is_empty());
    table.choose(&["Menu", "Learn"]);
    assert!(table.has_button("Block, Done") && !table.has_button("The 7, Done"));
}

#[test]
fn every_wrong_first_move_is_answered_with_the_lessons_own_idea_and_no_move_count() {
    let english = include_str!("../../assets/words/en.ftl");
    let mut table = Table::new();
    table.click("Learn");
    for lesson in lessons() {
        let start = format!("lesson-{}-again = ", lesson.key);
        let mut lines = english.lines();
        let idea = lines.find_map(|line| line.strip_prefix(&start)).unwrap();
        assert!(!idea.contains(|sign: char| sign.is_ascii_digit()));
        let is_wrong = |column: &char| !lesson.answers.iter().any(|it| it.starts_with(*column));
        for column in table.open_columns().chars().filter(is_wrong) {
            table.type_text(&column.to_string());
            assert!(table.shows_text(idea), "{}, {column}", lesson.key);
            assert!(!table.has_button("Next lesson"));
        }
        for column in lesson.answers[0].chars().step_by(2) {
            table.type_text(&column.to_string());
            table.settle();
        }
        assert!(table.shows_text("Well done!"), "{}", lesson.key);
        let ways_on = ["Next lesson", "Next position", "The road to Lapsang"];
        table.click(ways_on.iter().find(|name| table.has_button(name)).unwrap());
    }
}

#[test]
fn a_lesson_is_read_aloud_at_a_touch() {
    let mut table = Table::new();
    table.choose(&["Menu", "Learn", "Four upright", "Read aloud"]);
    let speech = table.machine.state().speech.clone();
    assert_eq!(speech, ["en: Four upright. A stack of four wins too."]);
}

#[test]
fn a_wrong_move_is_taken_back_and_then_the_right_one_is_shown() {
    let mut table = Table::after("17");
    table.choose(&["Menu", "Learn", "Stop an open three", "Drop in column 4"]);
    table.mouse_leaves();
    table.wait_until(|table| table.shows_game("445"));
    assert_eq!(table.lit_columns(), "3");
    assert!(table.shows_text("7"), "the columns are numbered");
    table.click("Done");
    table.settle();
    assert_eq!(table.moves(), "17");
    table.assert_discs_at_rest();
}
