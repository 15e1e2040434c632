//! What may happen in a week.

use proptest::prelude::*;
use proptest::sample::select;

use super::story::{CORRECTIONS, WORKS};

/// Names that a code page confuses, namesakes, and one that a spreadsheet would run.
pub const NAMES: [&str; 5] = ["Li 芳", "Li 伟", "Zoé Roe", "Zoé Roe", "=Sam"];

/// A `usize` is a student's place in `NAMES`.
#[derive(Clone, Debug)]
pub enum Happening {
    HandIn(usize, &'static str),
    GradeOnSite(usize, &'static str),
    ChangeTranscript(&'static str),
    LoseRecord,
    EditRow(usize, RowEdit),
    EditSheet(SheetEdit),
    EditReport(usize),
    Run(RunKind),
}

#[derive(Clone, Copy, Debug)]
pub enum RowEdit {
    Score,
    Note,
    Cell(&'static str, &'static str),
    Regrade,
    Seen,
    Delete,
}

#[derive(Clone, Copy, Debug)]
pub enum SheetEdit {
    AddHerColumns,
    Weigh(u8),
    DeleteColumn(&'static str),
    SortBy(usize),
    SaveAs {
        separator: u8,
        in_code_page: bool,
    },
    /// She opens the sheet in a window, and leaves it open.
    Open,
    /// She saves what is in that window, over whatever has been written since.
    SaveStale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunKind {
    Stopped,
    WithoutPython,
    /// A run with an export, which is killed once it has written this many files.
    Killed(usize),
    Whole,
    Posting {
        is_uploaded: bool,
    },
}

pub fn happening() -> impl Strategy<Value = Happening> {
    let who = || 0..NAMES.len();
    let grades = select(vec!["", "", "EX", "55.00", "100.00"]);
    prop_oneof![
        10 => (who(), select(&WORKS[..])).prop_map(|(who, work)| Happening::HandIn(who, work)),
        2 => (who(), grades).prop_map(|(who, grade)| Happening::GradeOnSite(who, grade)),
        2 => select(vec!["right", "wrong"]).prop_map(Happening::ChangeTranscript),
        1 => Just(Happening::LoseRecord),
        20 => (who(), row_edit()).prop_map(|(who, edit)| Happening::EditRow(who, edit)),
        12 => sheet_edit().prop_map(Happening::EditSheet),
        3 => who().prop_map(Happening::EditReport),
        14 => run_kind().prop_map(Happening::Run),
    ]
}

fn row_edit() -> impl Strategy<Value = RowEdit> {
    prop_oneof![
        3 => Just(RowEdit::Score),
        1 => Just(RowEdit::Note),
        3 => select(&CORRECTIONS[..]).prop_map(|(rule, cell)| RowEdit::Cell(rule, cell)),
        3 => select(vec!["5", "2,5", "-1", "7", ""]).prop_map(|cell| RowEdit::Cell("Style", cell)),
        1 => select(vec!["-2", "-30"]).prop_map(|cell| RowEdit::Cell("Late", cell)),
        2 => Just(RowEdit::Regrade),
        2 => Just(RowEdit::Seen),
        1 => Just(RowEdit::Delete),
    ]
}

fn sheet_edit() -> impl Strategy<Value = SheetEdit> {
    let save_as = |(separator, in_code_page): (u8, bool)| SheetEdit::SaveAs {
        separator,
        in_code_page,
    };
    prop_oneof![
        1 => Just(SheetEdit::AddHerColumns),
        1 => (0..3_u8).prop_map(SheetEdit::Weigh),
        1 => select(vec!["file", "status", "said-on-loss"]).prop_map(SheetEdit::DeleteColumn),
        1 => (0..5_usize).prop_map(SheetEdit::SortBy),
        2 => (select(&b",;\t"[..]), any::<bool>()).prop_map(save_as),
        3 => Just(SheetEdit::Open),
        3 => Just(SheetEdit::SaveStale),
    ]
}

fn run_kind() -> impl Strategy<Value = RunKind> {
    prop_oneof![
        3 => select(vec![RunKind::Stopped, RunKind::WithoutPython, RunKind::Whole]),
        3 => (0..12_usize).prop_map(RunKind::Killed),
        1 => Just(RunKind::Posting { is_uploaded: false }),
        3 => Just(RunKind::Posting { is_uploaded: true }),
    ]
}
