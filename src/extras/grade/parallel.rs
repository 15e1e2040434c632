//! Doing several things at once.

pub use super::run::gate::AT_ONCE;
pub use super::verdict::side_by_side;
