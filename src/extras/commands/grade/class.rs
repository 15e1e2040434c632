//! `hangman grade --class`: its options, and the summary that it prints.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::extras::grade::class;
use crate::extras::grade::examine::Exam;

#[derive(Args, Debug)]
pub struct ClassOptions {
    /// Grade a whole class, from a course site's zip or a folder
    #[arg(long, value_name = "DOWNLOAD", requires = "out", conflicts_with_all = ["command", "json"])]
    class: Option<PathBuf>,
    /// Where the class's marks.csv and feedback go
    #[arg(long, value_name = "FOLDER", requires = "class")]
    out: Option<PathBuf>,
}

impl ClassOptions {
    pub fn is_asked_for(&self) -> bool {
        self.class.is_some()
    }
}

pub fn run(options: &ClassOptions, exam: &Exam, output: &mut impl Write) -> Result<()> {
    if let Some((download, out)) = options.class.as_ref().zip(options.out.as_ref()) {
        write!(output, "{}", class::grade(download, out, exam)?)?;
    }
    Ok(())
}
