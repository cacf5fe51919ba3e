//! A three-way merge, which carries this window's changes into what another window has saved.

use std::collections::BTreeMap;

use super::{Fault, Format};

/// A merge in progress. Each method merges one part of `T`, and a part that is not merged stays as
/// the other window has it.
pub struct Merge<T> {
    pub ours: T,
    /// This window's value as it last loaded or saved it.
    pub before: T,
    /// The other window's value, with the changes that have been merged so far.
    pub merged: T,
}

impl<T: Format> Merge<T> {
    /// Returns the text of the file `theirs` after `merge_parts` has been applied to it.
    pub fn run(
        ours: &T,
        before: &T,
        theirs: &str,
        merge_parts: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<String, Fault> {
        let merged = T::parse(theirs)?;
        if merged.write() == before.write() {
            return Ok(ours.write());
        }
        let mut merge = Self {
            ours: ours.clone(),
            before: before.clone(),
            merged,
        };
        merge_parts(&mut merge)?;
        Ok(merge.merged.write())
    }

    /// Takes this window's value of a part if this window has changed it.
    pub fn value<P: Clone + PartialEq>(&mut self, part: impl Fn(&mut T) -> &mut P) {
        let ours = part(&mut self.ours);
        if ours != part(&mut self.before) {
            part(&mut self.merged).clone_from(ours);
        }
    }

    /// Removes from a list what this window has removed, and appends what it has added.
    pub fn list<I: Clone + PartialEq>(&mut self, part: impl Fn(&mut T) -> &mut Vec<I>) {
        let (ours, before) = (part(&mut self.ours), part(&mut self.before));
        let merged = part(&mut self.merged);
        merged.retain(|item| ours.contains(item) || !before.contains(item));
        for item in ours.iter().filter(|item| !before.contains(item)) {
            if !merged.contains(item) {
                merged.push(item.clone());
            }
        }
    }

    /// Merges a map key by key. `combine` is given this window's value, the value before and the
    /// other window's, for each key whose value this window has changed.
    pub fn map<V: PartialEq>(
        &mut self,
        part: impl Fn(&mut T) -> &mut BTreeMap<String, V>,
        combine: impl Fn(&V, Option<&V>, Option<&V>) -> V,
    ) {
        let (ours, before) = (part(&mut self.ours), part(&mut self.before));
        let merged = part(&mut self.merged);
        merged.retain(|key, theirs| ours.contains_key(key) || before.get(key) != Some(theirs));
        for (key, value) in ours.iter() {
            if before.get(key) != Some(value) {
                let combined = combine(value, before.get(key), merged.get(key));
                merged.insert(key.clone(), combined);
            }
        }
    }
}
