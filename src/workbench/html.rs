//! The frame of a self-contained page.

pub fn escape(text: &str) -> String {
    let replaced = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];
    replaced
        .iter()
        .fold(crate::text::printable(text), |text, (sign, entity)| text.replace(sign, entity))
}

/// `body` is HTML; the rest is text.
pub fn page(title: &str, lead: &str, body: &str) -> Vec<u8> {
    let title = escape(title);
    let lead = escape(lead);
    let style = include_str!("page.css");
    let head = "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">";
    format!(
        "<!doctype html>\n<html lang=\"en\">\n{head}\n<title>Ten Rounds: {title}</title>\n<style>\n{style}</style>\n\
         <main>\n<h1><span>Ten Rounds</span> {title}</h1>\n<p class=\"lead\">{lead}</p>\n{body}</main>\n</html>\n"
    )
    .into_bytes()
}

pub fn section(heading: &str, note: &str, body: &str) -> String {
    format!(
        "<section>\n<h2>{}</h2>\n<p>{}</p>\n{body}</section>\n",
        escape(heading),
        with_code(note)
    )
}

/// Text in which backticks mark code.
fn with_code(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    text.split('`').enumerate().map(part).collect()
}
