//! Counts the open WebSockets, in all and by address.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{Limits, hub::Id};

pub struct Census {
    limits: Limits,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    ever: Id,
    open: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// One connection's place, given back when it is dropped.
pub struct Place<'a> {
    pub id: Id,
    address: IpAddr,
    census: &'a Census,
}

impl Census {
    pub fn new(limits: Limits) -> Self {
        let counts = Mutex::default();
        Self { limits, counts }
    }

    pub fn admit(&self, address: IpAddr) -> Option<Place<'_>> {
        let mut counts = self.counts();
        let theirs = counts.by_address.get(&address).copied().unwrap_or(0);
        if counts.open >= self.limits.connections || theirs >= self.limits.connections_per_address {
            return None;
        }
        counts.by_address.insert(address, theirs + 1);
        counts.open += 1;
        counts.ever += 1;
        Some(Place {
            id: counts.ever,
            address,
            census: self,
        })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut counts = self.census.counts();
        counts.open -= 1;
        if let Some(theirs @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, theirs - 1);
        }
    }
}
