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
    let (xml, mut counter) = (text.trim_start(), LineCounter::new(text));
    table.names = Some(["word", "clue"].map(str::to_owned).into());
    for node in parse(xml)?.descendants() {
        if let Some(cells) = entry(node) {
            let line = counter.line_of(&xml[node.range().start..]);
            table.push(line, cells.map(text_of))?;
        }
    }
    Ok(())
}

fn parse(xml: &str) -> Result<Document<'_>> {
    refuse_costly(xml)?;
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_PARTS
            .saturating_sub(xml.matches('=').count())
            .try_into()?,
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

fn depth(xml: &str) -> usize {
    let tags = xml
        .split('<')
        .skip(1)
        .filter_map(|rest| rest.split('>').next());
    let depths = tags.scan(0_usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.ends_with('/') {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// The elements that hold the word and the clue, if `node` is an entry.
fn entry<'a>(node: Node<'a, 'a>) -> Option<[Option<Node<'a, 'a>>; 2]> {
    match node.tag_name().name() {
        "e" => Some(["o", "t"].map(|name| child(node, name))),
        // Lessons have <entry> elements too, which only point to these.
        "entry" if node.parent()?.has_tag_name("entries") => {
            let languages = node.children().filter(|it| it.has_tag_name("translation"));
            let mut languages: Vec<Node<'a, 'a>> = languages.collect();
            languages.sort_by_key(|language| language.attribute("id"));
            let part = |at: usize, name: &str| child(*languages.get(at)?, name);
            let comment = part(0, "comment").filter(|&it| !text_of(Some(it)).trim().is_empty());
            Some([part(0, "text"), comment.or(part(1, "text"))])
        }
        _ => None,
    }
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.has_tag_name(name))
}

fn text_of(element: Option<Node<'_, '_>>) -> String {
    let children = element.iter().flat_map(Node::children);
    children
        .filter(Node::is_text)
        .filter_map(|child| child.text())
        .collect()
}
