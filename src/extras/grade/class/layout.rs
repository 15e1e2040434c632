//! How each course site names what it hands over.

use std::fs;
use std::path::{Path, PathBuf};

use super::student::{Identity, readable};

/// Reads the name of a file or a folder, or gives `None` if the site would not write it.
pub type SiteLayout = fn(&str, &Path) -> Option<Label>;

/// Canvas comes last, as another site's names may hold numbers just as its own do.
pub const LAYOUTS: [(&str, SiteLayout); 4] = [
    ("Moodle", moodle),
    ("Blackboard", blackboard),
    ("Brightspace", brightspace),
    ("Canvas", canvas),
];

/// What a site has written into the name of a file or a folder.
#[derive(Default)]
pub struct Label {
    /// The file or the folder.
    pub path: PathBuf,
    pub who: Identity,
    pub is_late: bool,
    pub attachment: Option<String>,
    pub attempt: Attempt,
    /// The student's own name for the file, or empty.
    pub file: String,
}

/// A later attempt is greater. A site that hands over only one leaves this empty.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// The year, the month and so on, if the date could be read.
    pub time: Option<Vec<u32>>,
    pub date: String,
}

/// `{Full Name}_{id}_assignsubmission_file`, and then a `_` and a file's name, if it is no folder.
fn moodle(text: &str, _: &Path) -> Option<Label> {
    let (who, kind) = text.split_once("_assignsubmission_")?;
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (name, id) = numbered.unwrap_or((who, ""));
    Some(Label {
        who: Identity::new(name, id),
        file: kind.split_once('_').unwrap_or_default().1.to_owned(),
        ..Label::default()
    })
}

/// `{assignment}_{username}_attempt_2026-10-02-14-03-11`, and then `_{file}` or a receipt's `.txt`.
fn blackboard(text: &str, path: &Path) -> Option<Label> {
    let (who, rest) = text.split_once("_attempt_")?;
    let (date, file) = rest.split_at_checked("2026-10-02-14-03-11".len())?;
    let time = date.split('-').map(|field| field.parse().ok());
    let time: Vec<u32> = time.collect::<Option<_>>()?;
    let receipt = path.with_file_name(format!("{who}_attempt_{date}.txt"));
    // An assignment and a username may both hold a `_`, so only the receipt can part them surely.
    let username = who
        .split_once('_')
        .map(|(_, name)| Identity::new(name, name));
    let named = named_in(&receipt).filter(|named| who.ends_with(&format!("_{}", named.id)));
    Some(Label {
        who: named.or(username)?,
        attempt: Attempt {
            time: Some(time),
            date: date.to_owned(),
        },
        file: file.strip_prefix('_').unwrap_or_default().to_owned(),
        ..Label::default()
    })
}

/// The name and the username in a receipt, which opens `Name: Jane Doe (jdoe)`.
fn named_in(receipt: &Path) -> Option<Identity> {
    if receipt.is_symlink() {
        return None;
    }
    let text = fs::read_to_string(receipt).ok()?;
    let (_, who) = text.lines().next()?.split_once(':')?;
    let (name, username) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    let name = readable(name.trim());
    Some(Identity::new(&name, username))
}

/// `{user id}-{assignment id} - {Full Name} - Oct 2, 2026 203 PM`, and then ` - {file}`, if it
/// is no folder.
fn brightspace(text: &str, _: &Path) -> Option<Label> {
    let fields: Vec<&str> = text.split(" - ").collect();
    let (id, assignment) = fields[0].split_once('-')?;
    let has_year = |at: &usize| digits_in(fields[*at]).any(is_year);
    let date = (2..fields.len()).find(has_year)?;
    if !is_number(id) || !is_number(assignment) {
        return None;
    }
    Some(Label {
        who: Identity::new(&fields[1..date].join(" - "), id),
        attempt: Attempt {
            time: brightspace_time(fields[date]),
            date: fields[date].to_owned(),
        },
        file: fields[date + 1..].join(" - "),
        ..Label::default()
    })
}

/// Reads `Oct 2, 2026 203 PM` or `2 October 2026 1403`. The time has lost its colon.
fn brightspace_time(date: &str) -> Option<Vec<u32>> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let date = date.to_lowercase();
    let month = (1..).zip(MONTHS).find(|(_, name)| date.contains(name))?.0;
    let mut numbers = digits_in(&date);
    let day = numbers.next()?.parse().ok()?;
    let year = numbers
        .next()
        .filter(|digits| is_year(digits))?
        .parse()
        .ok()?;
    let clock: u32 = numbers.collect::<String>().parse().ok()?;
    let time = match date.replace('.', "") {
        date if date.ends_with("am") => clock % 1200,
        date if date.ends_with("pm") => clock % 1200 + 1200,
        _ => clock,
    };
    Some(vec![year, month, day, time])
}

/// `{name}[_LATE]_{user id}_{attachment id}_{file}`, with `anon_{id}` for the name and user id.
fn canvas(text: &str, path: &Path) -> Option<Label> {
    let fields: Vec<&str> = text.split('_').collect();
    let label = (1..fields.len() - 1).find_map(|at| canvas_with_id_at(&fields, at))?;
    // A student's own `hangman_2026_10_ann.py` has the same shape.
    let month = label
        .attachment
        .as_ref()
        .and_then(|digits| digits.parse().ok());
    let is_a_date = is_year(&label.who.id) && month.is_some_and(|month: u8| month <= 12);
    if is_a_date || path.is_dir() {
        return None;
    }
    Some(label)
}

/// Reads the name as if the field `at` this place were the user id.
fn canvas_with_id_at(fields: &[&str], at: usize) -> Option<Label> {
    let is_late = |field: &&str| field.eq_ignore_ascii_case("late");
    let is_id = |field: &str| is_number(field) && !field.starts_with('0');
    let before = &fields[..at];
    let id = fields[at];
    let after = &fields[at + 1..];
    let words: Vec<&str> = before
        .iter()
        .copied()
        .filter(|field| !is_late(field))
        .collect();
    let name = match words[..] {
        ["anon"] if !is_late(&id) => format!("anon_{id}"),
        _ if is_id(id) => words.join("_"),
        _ => return None,
    };
    let (attachment, file) = match after {
        // A typed answer or a link has no attachment.
        [page @ ("text.html" | "link.html")] => (None, (*page).to_owned()),
        [number, file @ ..] if is_id(number) && !file.is_empty() => (Some(number), file.join("_")),
        _ => return None,
    };
    Some(Label {
        who: Identity::new(&name, id),
        is_late: before.iter().any(is_late),
        attachment: attachment.map(|number| (*number).to_owned()),
        file,
        ..Label::default()
    })
}

/// Canvas calls a file that is handed in again `words-1.py`, or puts a UUID for the 1.
pub fn without_version(file: &str) -> Option<String> {
    const UUID_LENGTH: usize = 36;
    let is_uuid = |text: &str| {
        text.len() == UUID_LENGTH && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
    };
    let (stem, ending) = file.rsplit_once('.')?;
    let (at, _) = stem.match_indices('-').find(|(at, _)| {
        let version = &stem[at + 1..];
        version.parse::<u8>().is_ok() || is_uuid(version)
    })?;
    Some(format!("{}.{ending}", &stem[..at]))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_year(digits: &str) -> bool {
    digits.len() == 4 && digits.starts_with("20")
}

fn digits_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
}
