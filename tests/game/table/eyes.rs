//! What a player sees, and what a screen reader is given.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};
use connect_four::{
    Board, Look, Piece,
    engine::{Player, Rules},
};

use super::Table;

#[derive(Debug, Deref)]
pub struct Seen {
    pub entity: Entity,
    /// In logical pixels, as Bevy laid it out.
    pub rect: Rect,
    #[deref]
    pub node: accesskit::Node,
}

impl Seen {
    pub fn name(&self) -> &str {
        self.label().unwrap_or_default()
    }

    pub fn is_enabled(&self) -> bool {
        !self.is_disabled()
    }
}

/// A Japanese heading has invisible word joiners, which keep its words whole.
fn visible(text: &Text) -> String {
    text.replace('\u{2060}', "")
}

impl Table {
    pub fn moves(&self) -> String {
        self.app.world().resource::<Board>().game().to_string()
    }

    /// The rules of the game that is being played.
    pub fn rules(&self) -> Rules {
        self.app.world().resource::<Board>().game().rules()
    }

    /// The board as a screen reader is given it, with `/` between its rows.
    pub fn rows(&self) -> String {
        let row = |row: &Seen| {
            let cells = self.subtree(row.entity).into_iter().skip(1);
            let signs =
                cells.map(|cell| cell.name().rsplit(' ').next().unwrap()[..1].replace('e', "."));
            String::from_iter(signs)
        };
        Vec::from_iter(self.all(Role::Row).iter().map(row)).join("/")
    }

    pub fn rect(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let transform = world.get::<UiGlobalTransform>(entity).unwrap();
        let size = transform.matrix2.abs() * world.get::<ComputedNode>(entity).unwrap().size();
        Rect::from_center_size(transform.translation / self.ratio(), size / self.ratio())
    }

    /// The direction on the screen from the top of a node to its bottom.
    pub fn down(&self, entity: Entity) -> Vec2 {
        let transform = self.app.world().get::<UiGlobalTransform>(entity);
        transform.unwrap().matrix2.y_axis
    }

    pub fn having<C: Component>(&self) -> Vec<(Entity, &C)> {
        let world = self.app.world();
        let query = world.try_query::<(Entity, &C)>();
        query.map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    /// The accessibility tree in reading order, but for what a dialog hides.
    pub fn tree(&self) -> Vec<Seen> {
        let nodes = self.having::<AccessibilityNode>();
        let (root, _) = nodes
            .iter()
            .find(|(_, node)| node.role() == Role::Main)
            .unwrap();
        self.subtree(*root)
    }

    pub fn subtree(&self, entity: Entity) -> Vec<Seen> {
        let world = self.app.world();
        let Some(node) = world
            .get::<AccessibilityNode>(entity)
            .filter(|n| !n.is_hidden())
        else {
            return Vec::new();
        };
        let (rect, node) = (self.rect(entity), node.0.clone());
        let children = world.get::<Children>(entity).into_iter().flatten();
        let mut seen = vec![Seen { entity, rect, node }];
        seen.extend(children.flat_map(|&child| self.subtree(child)));
        seen
    }

    pub fn all(&self, role: Role) -> Vec<Seen> {
        self.tree()
            .into_iter()
            .filter(|seen| seen.role() == role)
            .collect()
    }

    pub fn names(&self, role: Role) -> Vec<String> {
        self.all(role)
            .iter()
            .map(|seen| seen.name().into())
            .collect()
    }

    pub fn controls(&self) -> Vec<Seen> {
        let is_control =
            |seen: &Seen| seen.is_disabled() || seen.supports_action(accesskit::Action::Click);
        self.tree().into_iter().filter(is_control).collect()
    }

    /// Those of just that name, or else those on the near side that add details to it.
    fn controls_named(&self, name: &str) -> Vec<Seen> {
        let (named, mut others): (Vec<_>, Vec<_>) =
            (self.controls().into_iter()).partition(|seen| seen.name() == name);
        let start = format!("{name}, ");
        others.retain(|seen| seen.name().starts_with(&start));
        // In any language, a twin's name is the near one's and more.
        if let [near, far] = &others[..]
            && far.name().contains(near.name())
        {
            others.pop();
        }
        if named.is_empty() { others } else { named }
    }

    pub fn has_button(&self, name: &str) -> bool {
        !self.controls_named(name).is_empty()
    }

    /// The one control of that name.
    pub fn button(&self, name: &str) -> Seen {
        let mut named = self.controls_named(name);
        assert_eq!(
            named.len(),
            1,
            "{name:?} among {:?}",
            self.controls().iter().map(Seen::name).collect::<Vec<_>>()
        );
        named.remove(0)
    }

    pub fn drop_button(&self, column: impl std::fmt::Display) -> Seen {
        self.button(&format!("Drop in column {column}"))
    }

    pub fn open_columns(&self) -> String {
        ('1'..='7')
            .filter(|column| self.drop_button(column).is_enabled())
            .collect()
    }

    pub fn cell(&self, row: u8, column: u8) -> Seen {
        self.all(Role::GridCell)
            .remove(usize::from((row - 1) * 7 + column - 1))
    }

    pub fn has_cell(&self, name: &str) -> bool {
        self.names(Role::GridCell).iter().any(|cell| cell == name)
    }

    pub fn is_empty(&self) -> bool {
        let cells = self.names(Role::GridCell);
        cells.len() == 42 && cells.iter().all(|cell| cell.ends_with(": empty"))
    }

    /// Checks that there is one status, and that it is drawn as it is spoken.
    pub fn status(&self) -> String {
        let [status] = &self.names(Role::Status)[..] else {
            panic!("there must be exactly one status");
        };
        assert!(self.shows_text(status), "{status:?} is not drawn");
        status.clone()
    }

    pub fn score(&self) -> String {
        let labels = self.names(Role::Label);
        labels
            .iter()
            .find_map(|label| label.strip_prefix("Score: "))
            .expect("a score is shown")
            .into()
    }

    /// The name of the dialog in view, or nothing.
    pub fn dialog(&self) -> String {
        self.names(Role::Dialog).concat()
    }

    pub fn alert(&self) -> String {
        self.names(Role::Alert).concat()
    }

    /// Whether any text that is drawn has these words in it.
    pub fn mentions(&self, words: &str) -> bool {
        self.having::<Text>()
            .iter()
            .any(|(_, text)| visible(text).contains(words))
    }

    pub fn shows_text(&self, words: &str) -> bool {
        self.having::<Text>()
            .iter()
            .any(|(_, text)| visible(text) == words)
    }

    /// The live region's node, if it has one; a new node is spoken.
    pub fn announcement(&self) -> Option<Seen> {
        self.subtree(self.all(Role::Log).last()?.entity)
            .into_iter()
            .nth(1)
    }

    pub fn announced(&self) -> String {
        self.announcement()
            .map_or(String::new(), |seen| seen.name().into())
    }

    pub fn focused(&self) -> String {
        let focus = self.app.world().resource::<InputFocus>().get();
        let seen = self
            .tree()
            .into_iter()
            .find(|seen| Some(seen.entity) == focus);
        seen.expect("focus is outside the tree").name().into()
    }

    /// Whether an outline is drawn closely around the named control.
    pub fn has_focus_ring(&self, name: &str) -> bool {
        let middle = self.button(name).rect.center();
        let is_ring = |&(entity, ring): &(Entity, &Outline)| {
            ring.color.is_fully_opaque() && self.rect(entity).center().distance(middle) < 2.0
        };
        self.having().iter().any(is_ring)
    }

    /// The window, or the part of it that the list around `entity` shows.
    pub fn visible_area(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let window =
            Rect::from_corners(Vec2::ZERO, world.get::<Window>(self.window).unwrap().size());
        world.get::<CalculatedClip>(entity).map_or(window, |clip| {
            let [min, max] = [clip.clip.min, clip.clip.max].map(|corner| corner / self.ratio());
            window.intersect(Rect { min, max })
        })
    }

    pub fn is_in_sight(&self, seen: &Seen) -> bool {
        let area = self.visible_area(seen.entity).inflate(1.0);
        area.contains(seen.rect.min) && area.contains(seen.rect.max)
    }

    pub fn pieces(&self) -> Vec<(Piece, Rect)> {
        let pieces = self.having::<Piece>().into_iter();
        pieces
            .map(|(entity, piece)| (*piece, self.rect(entity)))
            .collect()
    }

    /// The cells whose discs look so, as `r6c1 r6c2`.
    pub fn cells_that_look(&self, look: Look) -> String {
        let pieces = self
            .pieces()
            .into_iter()
            .filter(|(piece, _)| piece.look == look);
        let mut cells: Vec<_> = pieces.map(|(piece, _)| piece.disc.cell).collect();
        cells.sort();
        let names = cells
            .iter()
            .map(|cell| format!("r{}c{}", self.rules().row_number(cell.row), cell.column));
        names.collect::<Vec<_>>().join(" ")
    }

    /// The cells that have a ring around them, as `r6c1 r6c2`. The last move's is among them.
    pub fn ringed_cells(&self) -> String {
        let nodes = self.having::<ComputedNode>().into_iter();
        let rects: Vec<_> = nodes.map(|(entity, _)| self.rect(entity)).collect();
        let (cells, width) = (
            self.all(Role::GridCell).into_iter().enumerate(),
            self.rules().width(),
        );
        let ringed = cells.filter(|(_, cell)| {
            rects.iter().any(|ring| {
                ring.center().distance(cell.rect.center()) < 1.0
                    && ring.size().abs_diff_eq(cell.rect.size() * 2.0, 2.0)
            })
        });
        let names =
            ringed.map(|(index, _)| format!("r{}c{}", index / width + 1, index % width + 1));
        names.collect::<Vec<_>>().join(" ")
    }

    /// The columns whose drop buttons are bright, in the dark theme.
    pub fn lit_columns(&self) -> String {
        let world = self.app.world();
        let is_lit = |column: &char| {
            let face = world
                .get::<Children>(self.drop_button(column).entity)
                .unwrap()[0];
            world.get::<BackgroundColor>(face).unwrap().0.luminance() > 0.3
        };
        ('1'..='7').filter(is_lit).collect()
    }

    /// Its colour and column.
    pub fn ghost(&self) -> Option<(Player, u8)> {
        let mut pieces = self.pieces().into_iter();
        let (ghost, _) = pieces.find(|(piece, _)| piece.look == Look::Ghost)?;
        Some((ghost.disc.player, ghost.disc.cell.column.number()))
    }

    /// Each disc of the game is drawn once, exactly in its cell, and nothing else is.
    pub fn assert_discs_at_rest(&self) {
        let cells = self.all(Role::GridCell);
        let mut pieces = self.pieces();
        pieces.retain(|(piece, _)| piece.look != Look::Ghost);
        let discs = self.app.world().resource::<Board>().game().discs();
        assert_eq!(pieces.len(), discs.len());
        for disc in discs {
            let (_, rect) = pieces
                .iter()
                .find(|(piece, _)| piece.disc == *disc)
                .unwrap();
            let cell = cells[self
                .rules()
                .cells()
                .position(|cell| cell == disc.cell)
                .unwrap()]
            .rect;
            let error = rect.min.distance(cell.min) + rect.max.distance(cell.max);
            assert!(error < 0.01, "{disc:?} is at {rect:?}, not {cell:?}");
        }
    }
}
