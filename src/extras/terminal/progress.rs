//! A progress bar on stderr, for a person waiting on a long run.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is drawn only on a terminal, and is wiped when it is dropped.
pub fn bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:20}] {percent}% {elapsed}");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.expect("the template is valid").progress_chars("# "))
        .with_finish(ProgressFinish::AndClear);
    // The clock shows that work goes on, however long a step takes.
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}
