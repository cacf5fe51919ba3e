//! Reads the tables in `data/`, whose formats `docs/plans.md` defines.

use c4_engine::{Game, Position};

use crate::Plan;

/// A row of a table is a label, the moves that lead to a position, and what to do there.
pub struct Row {
    pub label: &'static str,
    pub moves: &'static str,
    pub position: Position,
    pub advice: &'static str,
}

impl Row {
    /// Returns the row's plan, mirrored if `position` is not the row's own.
    pub fn plan_for(&self, position: Position) -> Option<Plan> {
        let plan: Plan = self.advice.parse().ok()?;
        Some(match position == self.position {
            true => plan,
            false => plan.mirrored(),
        })
    }
}

pub fn read(table: &'static str) -> Vec<Row> {
    let row = |line: &'static str| {
        let mut fields = line.split(' ');
        let (label, moves) = (fields.next()?, fields.next()?.trim_matches('-'));
        Some(Row {
            label,
            moves,
            position: moves.parse::<Game>().ok()?.position(),
            advice: fields.next().unwrap_or_default(),
        })
    };
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(row).collect()
}

/// Returns the row of a position or of its mirror image.
pub fn row_of(rows: &[Row], position: Position) -> Option<&Row> {
    let images = [position, position.mirrored()];
    rows.iter().find(|row| images.contains(&row.position))
}
