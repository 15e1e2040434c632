//! KVTML 1 and 2, the lists of KHangMan and Kanagram.

use anyhow::{Context, Result, bail, ensure};
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::text::LineCounter;
use crate::extras::wordlist::table::WordTable;

/// The parser holds every element, text and attribute, at about 80 bytes each.
const MOST_PARTS: usize = 7_000_000;

pub fn is_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<kvtml")
}

pub fn read(text: &str, table: &mut WordTable) -> Result<()> {
    let xml = text.trim_start();
    let mut counter = LineCounter::new(text);
    table.names = Some(vec!["word".to_owned(), "clue".to_owned()]);
    for node in parse(xml)?.descendants() {
        if let Some(cells) = entry(node) {
            let line = counter.line_of(&xml[node.range().start..]);
            table.push(line, cells)?;
        }
    }
    Ok(())
}

fn parse(xml: &str) -> Result<Document<'_>> {
    refuse_costly(xml)?;
    // The parser counts only elements and texts, so each attribute comes off its limit.
    let most_nodes = MOST_PARTS.saturating_sub(xml.matches('=').count());
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: most_nodes.try_into()?,
        ..ParsingOptions::default()
    };
    match Document::parse_with_options(xml, options) {
        Err(Error::NodesLimitReached) => {
            bail!("the KVTML is over the limit of 7,000,000 elements, texts and attributes")
        }
        parsed => parsed.context("the KVTML is damaged"),
    }
}

/// A small file can cost the parser its stack, hours or gigabytes. Real lists are far within these limits.
fn refuse_costly(xml: &str) -> Result<()> {
    ensure!(
        !xml.contains("<!ENTITY"),
        "the KVTML defines entities of its own; write out their text"
    );
    let attributes = xml.split('<').map(|tag| tag.matches('=').count()).max();
    for (count, limit, what) in [
        (depth(xml), 100, "levels of nested elements"),
        (attributes.unwrap_or(0), 1_000, "attributes in a tag"),
        (xml.matches("xmlns").count(), 20, "namespaces"),
    ] {
        ensure!(
            count <= limit,
            "the KVTML is over the limit of {limit} {what}"
        );
    }
    Ok(())
}

/// How deep the elements nest, without parsing them.
fn depth(xml: &str) -> usize {
    let mut depth: usize = 0;
    let mut deepest = 0;
    for rest in xml.split('<').skip(1) {
        let tag = rest.split('>').next().unwrap_or(rest);
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.ends_with('/') {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// The word and the clue, if `node` is an entry.
fn entry(node: Node<'_, '_>) -> Option<[String; 2]> {
    match node.tag_name().name() {
        // Version 1 has an "original" and its "translation".
        "e" => Some([text_of_child(node, "o"), text_of_child(node, "t")]),
        // Lessons have <entry> elements too, which only point to these.
        "entry" if node.parent()?.has_tag_name("entries") => Some(entry_of_version_2(node)),
        _ => None,
    }
}

/// The clue is the first language's comment, or else the word in the second language.
fn entry_of_version_2(entry: Node<'_, '_>) -> [String; 2] {
    let mut languages: Vec<Node<'_, '_>> = entry
        .children()
        .filter(|child| child.has_tag_name("translation"))
        .collect();
    languages.sort_by_key(|language| language.attribute("id"));
    let text_in = |place: usize, name: &str| match languages.get(place) {
        Some(&language) => text_of_child(language, name),
        None => String::new(),
    };
    let mut clue = text_in(0, "comment");
    if clue.trim().is_empty() {
        clue = text_in(1, "text");
    }
    [text_in(0, "text"), clue]
}

/// Empty if `node` has no child of that `name`.
fn text_of_child(node: Node<'_, '_>, name: &str) -> String {
    let Some(element) = node.children().find(|child| child.has_tag_name(name)) else {
        return String::new();
    };
    element
        .children()
        .filter(Node::is_text)
        .filter_map(|child| child.text())
        .collect()
}
