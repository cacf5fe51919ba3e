//! Runs one search on several threads.
//!
//! All the threads search the same tree and share the table. They try a node's first move together,
//! because it usually settles the node. Each thread then postpones the moves that another thread is
//! searching.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    limits::Limits,
    node::Node,
    order::Tracks,
    search::{Knowledge, Search},
};

/// A position, and the target that it is being searched for.
#[derive(Clone, Copy)]
pub struct Frame {
    pub key: u64,
    pub target: i32,
}

pub struct Team {
    /// These are the keys of the nodes being searched. They are hints: a wrong key only changes the
    /// order of moves.
    busy: [AtomicU64; 4096],
    done: AtomicBool,
}

impl Team {
    /// Returns the same result as [`Search::run`], and the number of nodes that all the threads
    /// searched.
    pub fn run(
        threads: usize,
        knowledge: Knowledge<'_>,
        limits: Limits<'_>,
        node: &Node,
        target: i32,
    ) -> (Option<i32>, u64) {
        let team = Self {
            busy: [const { AtomicU64::new(0) }; _],
            done: AtomicBool::new(false),
        };
        let share = limits.with_nodes(limits.nodes / threads as u64);
        let work = || {
            let mut search = Search::new(knowledge, share, Some(&team));
            let bound = search.run(node, &Tracks::of(node.position()), target);
            team.done.fetch_or(bound.is_some(), Relaxed);
            (bound, search.nodes)
        };
        thread::scope(|scope| {
            // Where no thread can be started, as on the web, the calling thread does all the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            others.into_iter().fold(work(), |(bound, nodes), other| {
                let other = other
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                (bound.or(other.0), nodes + other.1)
            })
        })
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    pub fn is_busy(&self, frame: Frame) -> bool {
        self.slot(frame).load(Relaxed) == frame.key
    }

    /// Tells the other threads that `frame`'s position is being searched, until the returned guard
    /// is dropped.
    pub fn mark_busy(&self, frame: Frame) -> Busy<'_> {
        let slot = self.slot(frame);
        slot.store(frame.key, Relaxed);
        Busy(slot)
    }

    fn slot(&self, frame: Frame) -> &AtomicU64 {
        &self.busy[(frame.key % 4093) as usize]
    }
}

pub struct Busy<'a>(&'a AtomicU64);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
