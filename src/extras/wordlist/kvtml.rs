//! KVTML 1 and 2, the lists of KHangMan and Kanagram.

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node, ParsingOptions};

use super::list::List;

/// The parser recurses for each level, and real lists have about six.
const DEEPEST: usize = 100;

pub fn is_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<kvtml")
}

pub fn read(text: &str, list: &mut List) -> Result<String> {
    ensure!(
        depth(text) <= DEEPEST,
        "the KVTML is nested more than {DEEPEST} deep"
    );
    let xml = text.trim_start();
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(xml, options).context("the KVTML is damaged")?;
    let (mut line, mut counted) = (1 + line_ends(&text[..text.len() - xml.len()]), 0);
    for node in document.descendants() {
        if let Some((word, clue)) = entry(node) {
            // Counted as we go: the parser would start from the top for every entry.
            let at = node.range().start.max(counted);
            line += line_ends(&xml[counted..at]);
            counted = at;
            list.add(line, &text_of(word), &text_of(clue));
        }
    }
    Ok("KVTML".to_owned())
}

/// The elements that hold the word and the clue, if `node` is an entry.
fn entry<'a>(node: Node<'a, 'a>) -> Option<(Option<Node<'a, 'a>>, Option<Node<'a, 'a>>)> {
    match node.tag_name().name() {
        "e" => Some((child(node, "o"), child(node, "t"))),
        // Lessons have <entry> elements too, which only point to these.
        "entry" if node.parent()?.has_tag_name("entries") => {
            let translations = node
                .children()
                .filter(|child| child.has_tag_name("translation"));
            let first = translations.min_by_key(|translation| translation.attribute("id"));
            Some((
                first.and_then(|first| child(first, "text")),
                first.and_then(|first| child(first, "comment")),
            ))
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

fn line_ends(text: &str) -> usize {
    text.matches('\n').count()
}

fn depth(text: &str) -> usize {
    let tags = text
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
