//! Carrying the teacher's edits from one wording of a report into another.
//!
//! She edits a draft, and then corrects the sheet, so the report is worded anew. As in a merge of
//! source code, both are compared with the draft, line by line, and both sets of changes are made.
//! Nothing here knows what any line means.

use std::collections::HashSet;

/// How well a line of the draft matches a line of another text. 0 is no match.
type Likeness = fn(&str, &str) -> u32;

/// What has become of the draft's lines in another text.
struct Revision<'a> {
    /// For each line of the draft, the line that stands for it, unless it was deleted.
    kept: Vec<Option<&'a str>>,
    /// The lines that were added above each line of the draft, and then those at the end.
    added: Vec<Vec<&'a str>>,
}

/// `reworded`, with the changes by which she made `hers` of the `draft`.
pub fn merge(draft: &str, hers: &str, reworded: &str) -> String {
    let draft = lines_of(draft);
    let hers = Revision::of(&draft, &lines_of(hers), is_same_or_continued);
    let ours = Revision::of(&draft, &lines_of(reworded), is_same);
    let mut lines: Vec<&str> = Vec::new();
    for at in 0..=draft.len() {
        lines.extend(&ours.added[at]);
        lines.extend(&hers.added[at]);
        let Some(&Some(her_line)) = hers.kept.get(at) else {
            continue;
        };
        let continuation = her_line[draft[at].len()..].trim();
        if ours.kept[at].is_some() {
            lines.push(her_line);
        } else if !continuation.is_empty() {
            // She wrote on at the end of a line of ours that no longer holds.
            lines.push(continuation);
        }
    }
    lines.join("\n") + "\n"
}

pub fn lines_in_common(draft: &str, hers: &str) -> usize {
    let hers: HashSet<&str> = lines_of(hers).into_iter().collect();
    let draft = lines_of(draft);
    let is_in_both = |line: &&&str| !line.is_empty() && hers.contains(**line);
    draft.iter().filter(is_in_both).count()
}

/// Her editor may have dropped the spaces that end a line.
fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

fn is_same(ours: &str, other: &str) -> u32 {
    u32::from(ours == other)
}

/// She may have written on at the end of our line.
fn is_same_or_continued(ours: &str, hers: &str) -> u32 {
    if ours == hers {
        2
    } else {
        u32::from(!ours.is_empty() && hers.starts_with(ours))
    }
}

impl<'a> Revision<'a> {
    /// Pairs as many lines as it can without changing their order.
    fn of(draft: &[&str], other: &[&'a str], likeness: Likeness) -> Self {
        let best = best_pairings(draft, other, likeness);
        let mut revision = Self {
            kept: vec![None; draft.len()],
            added: vec![Vec::new(); draft.len() + 1],
        };
        let mut old = 0;
        let mut new = 0;
        while old < draft.len() && new < other.len() {
            let gain = likeness(draft[old], other[new]);
            if gain > 0 && best[old][new] == gain + best[old + 1][new + 1] {
                revision.kept[old] = Some(other[new]);
                old += 1;
                new += 1;
            } else if best[old][new] == best[old][new + 1] {
                revision.added[old].push(other[new]);
                new += 1;
            } else {
                old += 1;
            }
        }
        revision.added[draft.len()].extend(&other[new..]);
        revision
    }
}

/// At `[old][new]`, the most likeness that can be had by pairing `draft[old..]` with `other[new..]`.
fn best_pairings(draft: &[&str], other: &[&str], likeness: Likeness) -> Vec<Vec<u32>> {
    let mut best = vec![vec![0; other.len() + 1]; draft.len() + 1];
    for old in (0..draft.len()).rev() {
        for new in (0..other.len()).rev() {
            let paired = likeness(draft[old], other[new]) + best[old + 1][new + 1];
            best[old][new] = paired.max(best[old + 1][new]).max(best[old][new + 1]);
        }
    }
    best
}
