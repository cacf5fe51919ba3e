//! Counts the open WebSockets, in all and by IP address.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{Limits, hub::Id};

pub struct ConnectionCounter {
    limits: Limits,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    last_id: Id,
    open: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// A slot counts one connection against the limits until the slot is dropped.
pub struct Slot<'a> {
    pub id: Id,
    address: IpAddr,
    counter: &'a ConnectionCounter,
}

impl ConnectionCounter {
    pub fn new(limits: Limits) -> Self {
        let counts = Mutex::default();
        Self { limits, counts }
    }

    pub fn admit(&self, address: IpAddr) -> Option<Slot<'_>> {
        let mut counts = self.counts();
        let theirs = counts.by_address.get(&address).copied().unwrap_or(0);
        if counts.open >= self.limits.connections || theirs >= self.limits.connections_per_address {
            return None;
        }
        counts.by_address.insert(address, theirs + 1);
        counts.open += 1;
        counts.last_id += 1;
        Some(Slot {
            id: counts.last_id,
            address,
            counter: self,
        })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut counts = self.counter.counts();
        counts.open -= 1;
        if let Some(theirs @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, theirs - 1);
        }
    }
}
