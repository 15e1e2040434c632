//! The names by which a finding is charged to a rule. `rules` says what each one requires.

pub const SAMPLE_GAME: &str = "sample-game";
pub const CLEARS_SCREEN: &str = "clears-screen";
pub const LETTERS_ONLY: &str = "letters-only";
pub const CULLS_SPACES: &str = "culls-spaces";
pub const POSITIVE_GUESSES: &str = "positive-guesses";
pub const IGNORES_CASE: &str = "ignores-case";
pub const GUESS_IS_LETTER: &str = "guess-is-letter";
pub const RIGHT_GUESS_FREE: &str = "right-guess-free";
pub const REPEAT_FREE: &str = "repeat-free";
pub const ENDS_ON_WIN: &str = "ends-on-win";
pub const ENDS_ON_LOSS: &str = "ends-on-loss";
pub const PLAYS_AGAIN: &str = "plays-again";
pub const NEVER_CRASHES: &str = "never-crashes";
pub const EXACT_WORDING: &str = "exact-wording";
