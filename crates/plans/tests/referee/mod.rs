//! Checks a plan from its printed diagram alone. It shares no code with the crate or the engine, so
//! that one mistake cannot both make a false plan and pass it.

use std::collections::HashMap;

/// The signs are `R`, `Y`, `.` and digits, by column and then from the bottom.
#[derive(Clone, Copy)]
pub struct Table {
    pub signs: [[u8; 6]; 7],
    pub heights: [usize; 7],
}

/// A pupil gets the table and the defender's last column, and names a column if it can.
pub type Pupil<'a> = &'a dyn Fn(&Table, Option<usize>) -> Option<usize>;

impl Table {
    fn read(diagram: &str) -> Self {
        let rows: Vec<_> = diagram.lines().rev().map(str::as_bytes).collect();
        let signs: [[u8; 6]; 7] = std::array::from_fn(|x| std::array::from_fn(|y| rows[y][x]));
        let heights = signs.map(|column| column.iter().filter(|it| b"RY".contains(it)).count());
        Self { signs, heights }
    }

    fn open(&self) -> impl Iterator<Item = usize> {
        (0..7).filter(|&x| self.heights[x] < 6)
    }

    fn with(mut self, x: usize, disc: u8) -> Self {
        self.signs[x][self.heights[x]] = disc;
        self.heights[x] += 1;
        self
    }

    fn makes_four(&self, x: usize, disc: u8) -> bool {
        let run = |dx: isize, dy: isize| {
            let sign = |n: isize| {
                let column = self.signs.get(x.wrapping_add_signed(n * dx))?;
                column.get(self.heights[x].wrapping_add_signed(n * dy))
            };
            (1..4).take_while(|&n| sign(n) == Some(&disc)).count()
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        directions
            .iter()
            .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }
}

/// This pupil takes the lowest number that is on exactly one playable cell.
pub fn by_numbers(table: &Table, _: Option<usize>) -> Option<usize> {
    (b'1'..=b'9').find_map(|number| {
        let mut columns = table
            .open()
            .filter(|&x| table.signs[x][table.heights[x]] == number);
        columns.next().filter(|_| columns.next().is_none())
    })
}

/// Returns the most moves that a pupil needs to win as `R` or `Y`, or `None` if some defence
/// escapes. The pupil is asked only when it can neither win nor block.
pub fn longest_win(diagram: &str, owner: u8, pupil: Pupil<'_>) -> Option<u32> {
    let table = Table::read(diagram);
    let mut referee = Referee {
        owner,
        defender: if owner == b'R' { b'Y' } else { b'R' },
        pupil,
        known: HashMap::new(),
    };
    let is_reds_turn = table.heights.iter().sum::<usize>().is_multiple_of(2);
    match is_reds_turn == (owner == b'R') {
        true => referee.owner_moves(table, None),
        false => referee.defender_moves(table),
    }
}

struct Referee<'a> {
    owner: u8,
    defender: u8,
    pupil: Pupil<'a>,
    known: HashMap<[[u8; 6]; 7], u32>,
}

impl Referee<'_> {
    fn owner_moves(&mut self, table: Table, last: Option<usize>) -> Option<u32> {
        if table.open().any(|x| table.makes_four(x, self.owner)) {
            return Some(1);
        }
        let block = table.open().find(|&x| table.makes_four(x, self.defender));
        let x = block.or_else(|| (self.pupil)(&table, last));
        let x = x.filter(|&x| table.heights[x] < 6)?;
        Some(1 + self.defender_moves(table.with(x, self.owner))?)
    }

    fn defender_moves(&mut self, table: Table) -> Option<u32> {
        if let Some(&moves) = self.known.get(&table.signs) {
            return Some(moves);
        }
        let mut most = None;
        for x in table.open() {
            if table.makes_four(x, self.defender) {
                return None;
            }
            most = most.max(Some(
                self.owner_moves(table.with(x, self.defender), Some(x))?,
            ));
        }
        self.known.insert(table.signs, most?);
        most
    }
}
