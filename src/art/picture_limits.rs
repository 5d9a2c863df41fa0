//! What a mod's SVG may hold. A small file can otherwise name other files, or take gigabytes to draw.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Error, Node, ParsingOptions};

use crate::text::printable;

const MOST_BYTES: usize = 256 << 10;
/// The parser recurses, so this bounds its stack as well.
const MOST_NODES: u32 = 2000;
const MOST_DEPTH: usize = 24;
/// With every reference written out, an element counting as this many bytes more.
const MOST_EXPANDED_BYTES: usize = 1 << 20;
const ELEMENT_BYTES: usize = 200;
const MOST_FILTER_USES: usize = 32;

const FILTERS: [&str; 9] = [
    "feBlend",
    "feColorMatrix",
    "feComposite",
    "feDropShadow",
    "feFlood",
    "feGaussianBlur",
    "feMerge",
    "feMergeNode",
    "feOffset",
];

pub fn check(svg: &[u8]) -> Result<(), String> {
    if svg.len() > MOST_BYTES {
        return Err("it is over the limit of 256 KiB for a picture".into());
    }
    let text = str::from_utf8(svg).map_err(|_| "it is not an SVG picture in UTF-8")?;
    if text.contains("<!ENTITY") {
        return Err("it declares XML entities; save it as plain SVG".into());
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => "it is over the limit of about 1,000 elements".into(),
        _ => format!("it is not an SVG picture: {}", printable(&error.to_string())),
    })?;
    let mut tally = Tally::default();
    for node in document.descendants() {
        check_element(node)?;
        if let Some(id) = node.attribute("id") {
            tally.by_id.entry(id).or_default().push(node);
        }
    }
    tally.add(document.root_element(), 0)
}

fn check_element(node: Node<'_, '_>) -> Result<(), String> {
    let name = node.tag_name().name();
    let styles_with_references = || {
        let mut sheets = node.descendants().filter_map(|it| it.text());
        sheets.any(|css| ["mask", "clip-path", "filter"].iter().any(|it| css.contains(it)))
    };
    let advice = match name {
        "image" => "a sprite is made of shapes, and holds no other picture",
        "text" => "turn its letters into paths",
        "pattern" | "marker" => "draw its shapes out",
        "style" if styles_with_references() => "write masks, clips and filters as attributes",
        _ if name.starts_with("fe") && !FILTERS.contains(&name) => "use a blur, shadow or blend",
        _ => return Ok(()),
    };
    Err(format!("it has a `<{}>`, which cannot be drawn: {advice}", printable(name)))
}

#[derive(Default)]
struct Tally<'a> {
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    bytes: usize,
    filter_uses: usize,
}

impl<'a> Tally<'a> {
    fn add(&mut self, node: Node<'a, 'a>, depth: usize) -> Result<(), String> {
        self.bytes += ELEMENT_BYTES + node.attributes().map(|it| it.value().len()).sum::<usize>();
        self.filter_uses += usize::from(FILTERS.contains(&node.tag_name().name()));
        if depth > MOST_DEPTH {
            return Err(format!("its groups and references lie more than {MOST_DEPTH} deep"));
        } else if self.bytes > MOST_EXPANDED_BYTES {
            return Err("with its references written out, it is over the limit of 1 MiB".into());
        } else if self.filter_uses > MOST_FILTER_USES {
            return Err(format!("it uses filters more than {MOST_FILTER_USES} times"));
        }
        let mut inner: Vec<_> = node.children().filter(Node::is_element).collect();
        for id in node.attributes().flat_map(|it| references(it.name(), it.value())) {
            inner.extend(self.by_id.get(id).into_iter().flatten());
        }
        inner.into_iter().try_for_each(|it| self.add(it, depth + 1))
    }
}

/// The ids that an attribute names.
fn references<'a>(name: &str, value: &'a str) -> Vec<&'a str> {
    let id = |rest: &'a str| {
        let rest = rest.trim_start_matches(|it: char| it.is_whitespace() || "'\"".contains(it));
        rest.strip_prefix('#')?.split([')', '\'', '"', ' ']).next()
    };
    if name == "href" {
        value.trim().strip_prefix('#').and_then(|it| it.split(' ').next()).into_iter().collect()
    } else {
        value.split("url(").skip(1).filter_map(id).collect()
    }
}
