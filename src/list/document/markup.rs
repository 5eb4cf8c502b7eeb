//! The texts of XML and HTML, grouped by where they stand. `html5gum` gives the tags, however badly they nest.

use std::collections::BTreeMap;

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Deeper elements are taken for text of the deepest.
const DEEPEST: usize = 64;
/// They style a text, and do not end it.
const INLINE: &str = "b i u em strong mark font";
/// In HTML, they have no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// In HTML, each of a group ends an open one of that group.
const UNCLOSED: [&str; 6] = ["li", "p", "option", "dt dd", "td th", "tr"];
/// In HTML, they are about the page.
const FURNITURE: &str = "head title script style nav header footer button th";

/// The texts at one place in the tree, in their order.
pub struct Group {
    /// That of the element or the attribute. For a table's cell it is the number of its column.
    pub name: String,
    pub texts: Vec<String>,
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

struct Element {
    name: String,
    /// Its place among the cells of its row, from 1.
    column: Option<usize>,
    cells: usize,
}

#[derive(Default)]
struct Tree {
    open: Vec<Element>,
    text: Vec<u8>,
    /// By path.
    groups: BTreeMap<String, Group>,
}

impl Tree {
    fn add(&mut self, attribute: Option<&str>, text: &[u8]) {
        let text = String::from_utf8_lossy(text);
        let Some(inner) = self.open.last().filter(|_| text.contains(char::is_alphanumeric)) else { return };
        let column =
            self.open.iter().rev().find_map(|element| element.column).map(|column| column.to_string());
        let name = attribute.or(column.as_deref()).unwrap_or(&inner.name);
        let path = self.open.iter().map(|element| &*element.name).chain([name]).collect::<Vec<_>>().join(" ");
        self.groups
            .entry(path)
            .or_insert_with(|| Group { name: name.into(), texts: Vec::new() })
            .texts
            .push(text.trim().into());
    }

    fn end_text(&mut self, is_html: bool) {
        let text = std::mem::take(&mut self.text);
        if !is_html || !self.open.iter().any(|element| is_among(FURNITURE, &element.name)) {
            text.split(|&byte| byte == b'\n').for_each(|line| self.add(None, line));
        }
    }

    fn start(&mut self, name: String, is_html: bool) {
        if let Some(group) = UNCLOSED.iter().find(|group| is_html && is_among(group, &name)) {
            let siblings = self
                .open
                .iter()
                .rposition(|element| is_among("ul ol dl table select div", &element.name))
                .map_or(0, |at| at + 1);
            let unclosed = self.open[siblings..].iter().position(|element| is_among(group, &element.name));
            self.open.truncate(unclosed.map_or(usize::MAX, |at| siblings + at));
        }
        let column = self.open.last_mut().filter(|_| is_html && is_among("td th", &name)).map(|row| {
            row.cells += 1;
            row.cells
        });
        self.open.truncate(DEEPEST);
        self.open.push(Element { name, column, cells: 0 });
    }
}

pub fn groups(markup: &str, is_html: bool) -> Vec<Group> {
    let (mut emitter, mut tree) = (DefaultEmitter::default(), Tree::default());
    emitter.naively_switch_states(is_html);
    for token in Tokenizer::new_with_emitter(markup, emitter).flatten() {
        match token {
            Token::String(text) => tree.text.extend(text.value.iter()),
            // To HTML's rules, XML's CDATA is a comment.
            Token::Comment(text) => tree.text.extend(
                text.value
                    .strip_prefix(b"[CDATA[")
                    .and_then(|text| text.strip_suffix(b"]]"))
                    .unwrap_or_default(),
            ),
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name).into_owned();
                if is_html && is_among(INLINE, &name) {
                    continue;
                }
                tree.end_text(is_html);
                let is_empty = tag.self_closing || is_html && is_among(VOID, &name);
                tree.start(name, is_html);
                for (name, value) in tag.attributes.iter().filter(|_| !is_html) {
                    tree.add(Some(&String::from_utf8_lossy(name)), &value.value);
                }
                tree.open.pop_if(|_| is_empty);
            }
            Token::EndTag(tag) => {
                if let Some(at) = tree.open.iter().rposition(|element| element.name.as_bytes() == &**tag.name)
                {
                    tree.end_text(is_html);
                    tree.open.truncate(at);
                }
            }
            Token::Doctype(_) | Token::ProcessingInstruction(_) | Token::Error(_) => {}
        }
    }
    tree.end_text(is_html);
    tree.groups.into_values().collect()
}
