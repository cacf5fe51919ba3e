//! A [`Plan`] is a few numbers on the empty cells that win against every defence, with no looking
//! ahead. The [`opening`] leads Red to a plan, and the [`road`] has positions to practise on.
//! Everything here is for the classic rules. `docs/plans.md` explains the method.
//!
//! The idea is the "steady state" of 2swap's WeakC4, which grew from Victor Allis's following up.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use c4_engine::{Game, Player, Solver};
//! use c4_plans::Plan;
//!
//! let position = "444444355535123".parse::<Game>()?.position();
//! let plan = Plan::find(position, &mut Solver::new(1 << 20)?, &AtomicBool::new(false));
//! assert!(plan.is_some_and(|plan| plan.owner() == Player::Red && plan.holds(position)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod find;
mod gist;
mod numbers;
pub mod opening;
mod plan;
mod proof;
pub mod road;
mod stored;
mod word;

pub use find::Effort;
pub use gist::Gist;
pub use plan::{Plan, Rule};
pub use word::BadPlan;
