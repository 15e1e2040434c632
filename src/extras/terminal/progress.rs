//! A progress bar on stderr, for a person waiting on a long run.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is drawn only on a terminal, and is wiped when it is dropped.
pub fn bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:20}] {percent}%");
    ProgressBar::new(steps as u64)
        .with_style(style.expect("the template is valid").progress_chars("# "))
        .with_finish(ProgressFinish::AndClear)
}
