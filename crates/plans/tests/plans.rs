//! Plans, the opening and the road, judged by the solver and by a referee that shares no code.

mod referee;

use std::{collections::HashSet, sync::atomic::AtomicBool};

use c4_engine::{Book, Cell, Column, Game, Limits, Outcome, Player, Position, Solver};
use c4_plans::{
    BadPlan, Gist, Plan, Rule,
    opening::{self, Guide, Line},
    road,
};
use fastrand::Rng;
use referee::{Pupil, Table};

static NEVER: AtomicBool = AtomicBool::new(false);

fn solver() -> Solver {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    Solver::new(32 << 20).unwrap().with_book(book)
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

fn pupil_wins(plan: &Plan, position: Position, pupil: Pupil<'_>) -> bool {
    let owner = plan.owner().to_string().as_bytes()[0];
    referee::longest_win(&plan.diagram(position), owner, pupil).is_some()
}

fn is_true(plan: &Plan, position: Position) -> bool {
    pupil_wins(plan, position, &referee::by_numbers)
}

fn plan_of(owner: &str, diagram: &str) -> Plan {
    let signs = diagram.chars().filter(|&sign| sign != '/');
    let cells: Vec<_> = signs.zip(Position::default().rules().cells()).collect();
    let group = |number| -> String {
        let numbered = cells.iter().filter(|it| it.0 == number);
        numbered.map(|it| it.1.to_string()).collect()
    };
    let groups: Vec<_> = ('1'..='9').map(group).collect();
    let word = format!("{}:{}", owner.to_lowercase(), groups.join(","));
    word.parse().unwrap()
}

/// Lists each case's position, winner and diagram.
fn cases() -> impl Iterator<Item = (Position, &'static str, &'static str)> {
    include_str!("cases/plans.tsv").lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (position(fields[0]), fields[1], fields[2])
    })
}

/// Plays random moves that let nobody make four, until there are enough discs or no such move.
fn late_position(rng: &mut Rng, discs: usize) -> Position {
    let next = |position: Position| {
        Column::ALL
            .into_iter()
            .filter_map(move |it| position.after(it))
    };
    (0..discs).fold(Position::default(), |position, _| {
        let quiet = next(position).filter(|&it| next(it).all(|it| it.winner().is_none()));
        rng.choice(quiet.collect::<Vec<_>>()).unwrap_or(position)
    })
}

#[test]
fn the_cases_plans_hold_and_survive_printing() {
    for (position, owner, diagram) in cases() {
        let plan = plan_of(owner, diagram);
        assert_eq!(plan.diagram(position), diagram.replace('/', "\n"));
        assert_eq!(plan.to_string().parse().as_ref(), Ok(&plan));
        assert!(plan.holds(position) && plan.mirrored().holds(position.mirrored()));
    }
}

#[test]
fn the_proof_and_the_referee_agree_on_plans_with_one_number_changed() {
    let (mut rng, mut verdicts) = (Rng::with_seed(1), HashSet::new());
    for (position, owner, diagram) in cases() {
        for _ in 0..4 {
            let mut signs: Vec<_> = diagram.chars().collect();
            let numbered = (0..signs.len()).filter(|&it| signs[it].is_ascii_digit());
            let place = rng.choice(numbered.collect::<Vec<_>>()).unwrap();
            signs[place] = rng.char('0'..='4');
            let plan = plan_of(owner, &String::from_iter(signs));
            assert_eq!(plan.holds(position), is_true(&plan, position), "{plan}");
            verdicts.insert(plan.holds(position));
        }
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn every_case_gets_a_true_plan_from_its_moves_alone() {
    let mut solver = solver();
    for (position, owner, diagram) in cases() {
        let plan = Plan::find(position, &mut solver, &NEVER).expect(diagram);
        assert_eq!(plan.owner().to_string(), owner);
        assert!(is_true(&plan, position), "{diagram}");
    }
}

#[test]
fn earlier_questions_do_not_change_a_plan() {
    let mut used = solver();
    for (position, ..) in cases().skip(2).take(3) {
        used.column_scores(position, Limits::NONE).unwrap();
        let fresh = Plan::find(position, &mut Solver::new(1 << 16).unwrap(), &NEVER);
        assert!(fresh.is_some() && fresh == Plan::find(position, &mut used, &NEVER));
    }
}

#[test]
fn a_finished_game_other_rules_and_a_cancelled_search_have_no_plan() {
    let mut solver = solver();
    for moves in ["1122334", "popout:4455", "8x7:4455"] {
        assert_eq!(Plan::find(position(moves), &mut solver, &NEVER), None);
        assert_eq!(Plan::blank(Player::Red).choose(position(moves)), None);
        assert!(!Plan::blank(Player::Yellow).holds(position(moves)));
    }
    assert!(Plan::blank(Player::Red).holds(position("1122334")));
    let cancel = AtomicBool::new(true);
    assert_eq!(
        Plan::find(position("4444534335"), &mut solver, &cancel),
        None
    );
}

#[test]
fn a_win_comes_before_a_block_and_a_block_before_the_numbers() {
    let plan: Plan = "red:a1g1,e1,f1".parse().unwrap();
    let chosen = |moves| plan.choose(position(moves)).map(|it| (it.0.number(), it.1));
    assert_eq!(chosen("232323"), Some((2, Rule::Win)));
    assert_eq!(chosen("232343"), Some((3, Rule::Block)));
    assert_eq!(chosen("44"), Some((5, Rule::Number(2))));
    assert_eq!(chosen("41"), Some((7, Rule::Number(1))));
    assert_eq!(chosen("56"), None);
    assert_eq!(chosen("4"), None);
}

#[test]
fn a_bad_word_is_refused() {
    let words = [
        "",
        "red",
        "blue:a1",
        "red:a",
        "red:a7",
        "red:h1",
        "red:a1,a1",
        "red:é",
        "red:a1 ",
    ];
    for word in words.into_iter().chain(["red:,,,,,,,,,a1"]) {
        assert_eq!(word.parse::<Plan>(), Err(BadPlan), "{word}");
    }
}

#[test]
fn a_late_plan_is_the_winners_and_its_sentence_wins_to_the_letter() {
    let (mut solver, mut rng, mut kinds) = (solver(), Rng::with_seed(2), HashSet::new());
    for round in 0..400 {
        let position = late_position(&mut rng, 24 + round % 10);
        let outcome = solver.outcome(position, Limits::NONE).unwrap();
        let Some(plan) = Plan::find(position, &mut solver, &NEVER) else {
            continue;
        };
        assert!(
            outcome != Outcome::Draw && is_true(&plan, position),
            "{plan}"
        );
        let gist = plan.gist(position);
        let by_sentence = |table: &Table, last| match &gist {
            Gist::OnlyFours => None,
            Gist::KeepTo(column) => Some(column.index()),
            Gist::Answer { except } => {
                let is_playable = |it: &&Cell| table.heights[it.column.index()] == it.row.level();
                let taken = except.iter().find(is_playable);
                taken.map(|it| it.column.index()).or(last)
            }
            Gist::Numbers => referee::by_numbers(table, last),
        };
        assert!(pupil_wins(&plan, position, &by_sentence), "{plan}");
        kinds.insert(std::mem::discriminant(&gist));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_false_plan_has_no_sentence() {
    let plan: Plan = "red:c1".parse().unwrap();
    assert_eq!(plan.gist(position("4455")), Gist::KeepTo(Column::ALL[2]));
    assert_eq!(plan.gist(position("4456")), Gist::Numbers);
}

#[test]
fn a_pupil_who_knows_only_the_opening_beats_every_longest_defence() {
    let (mut solver, mut open) = (solver(), vec![Position::default()]);
    let (mut seen, mut remembered) = (HashSet::new(), HashSet::new());
    while let Some(position) = open.pop() {
        match opening::guide(position).unwrap_or_else(|| panic!("No guide for\n{position}")) {
            Guide::Plan(plan) => {
                assert!(plan.owner() == Player::Red && is_true(&plan, position));
                assert_eq!(Plan::find(position, &mut solver, &NEVER), Some(plan));
            }
            Guide::Move { column, .. } => {
                if !remembered.contains(&position.mirrored()) {
                    remembered.insert(position);
                }
                let after = position.after(column).unwrap();
                let scores = solver.column_scores(after, Limits::NONE).unwrap();
                let best = scores.iter().max().unwrap();
                let longest = Column::ALL
                    .into_iter()
                    .filter(|it| scores[it.index()] == *best);
                let replies = longest.map(|it| after.after(it).unwrap());
                open.extend(replies.filter(|&it| seen.insert(it)));
            }
        }
    }
    assert_eq!(remembered.len(), opening::moves_to_remember());
    assert!(remembered.len() <= 100);
}

#[test]
fn each_line_is_taught_after_its_first_moves() {
    for line in Line::ALL {
        let moves = line.first_moves();
        let position = moves.first_moves(moves.discs().len() / 2 * 2).position();
        for image in [position, position.mirrored()] {
            let guide = opening::guide(image);
            assert!(matches!(guide, Some(Guide::Move { line: it, .. }) if it == line));
        }
    }
}

#[test]
fn each_step_of_the_road_is_a_win_of_its_length_with_a_way_to_win_it() {
    let mut solver = solver();
    for step in 1..=road::STEPS {
        let pool: HashSet<_> = (0..24)
            .map(|seed| road::start(step, seed).position())
            .collect();
        assert!(step >= 18 || road::start(step, 0) != road::start(step, 1));
        for position in pool {
            let score = solver.score(position, Limits::NONE).unwrap();
            assert_eq!(
                (position.to_move(), score.outcome()),
                (Player::Red, Outcome::Win)
            );
            assert_eq!(score.discs_to_end(position), 2 * usize::from(step) + 1);
            match road::plan(position) {
                Some(plan) => assert!(plan.owner() == Player::Red && is_true(&plan, position)),
                None => assert!(opening::guide(position).is_some()),
            }
        }
    }
    assert_eq!(road::start(0, u64::MAX), road::start(1, u64::MAX));
    assert_eq!(road::start(u8::MAX, 5), Game::new());
}

#[test]
fn a_player_who_follows_a_stored_plan_is_never_left_without_one() {
    let (mut solver, start) = (solver(), position("4444422227"));
    let Some(Guide::Plan(plan)) = opening::guide(start) else {
        panic!("The test needs a position at which a plan takes over.");
    };
    let after = start.after(plan.choose(start).unwrap().0).unwrap();
    let replies = Column::ALL.into_iter().filter_map(|it| after.after(it));
    for position in replies.chain([after]) {
        let found = Plan::find(position, &mut solver, &NEVER).unwrap();
        assert!(is_true(&found, position), "{found}");
    }
}
