//! A number with its noun.

use std::fmt::Display;

/// "1 game", "5 games".
pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    let noun = if count == "1" { one } else { many };
    format!("{count} {noun}")
}
