//! Rows of text that can go to a terminal, a page or a spreadsheet, and stay text in each.

use std::fmt;

use super::html::escape;
use crate::statistics::Estimate;
use crate::text::printable;

pub struct Table {
    headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// For a page: the replay that shows each row. Empty if none has one.
    links: Vec<Option<String>>,
}

pub fn interval(estimate: &Estimate) -> String {
    format!("{} to {}", number(estimate.interval.0), number(estimate.interval.1))
}

/// Three significant digits or so, and a dash for no data.
pub fn number(value: f64) -> String {
    let decimals = match value.abs() {
        100.0.. => 0,
        10.0.. => 1,
        0.0.. => 2,
        _ => return "-".into(),
    };
    let text = format!("{value:.decimals$}");
    let text = if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.into()
}

fn is_number(cell: &str) -> bool {
    cell == "-" || cell.parse::<f64>().is_ok_and(f64::is_finite)
}

impl Table {
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows = rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect());
        let headings = headings.iter().map(|heading| printable(heading)).collect();
        Self { headings, rows: rows.collect(), links: Vec::new() }
    }

    pub fn with_links(self, links: Vec<Option<String>>) -> Self {
        Self { links, ..self }
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().all(|row| is_number(&row[column]))
    }

    /// A cell, or nothing if it is in the first column and repeats the one above.
    fn shown(&self, row: usize, column: usize) -> &str {
        let repeats = column == 0 && row > 0 && self.rows[row - 1][0] == self.rows[row][0];
        if repeats { "" } else { &self.rows[row][column] }
    }

    pub fn to_csv(&self) -> Vec<u8> {
        // A spreadsheet would run a cell that begins like a formula.
        let inert = |cell: &String| {
            if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number(cell) {
                format!("'{cell}")
            } else {
                cell.clone()
            }
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&self.headings].into_iter().chain(&self.rows) {
            writer
                .write_record(row.iter().map(inert))
                .expect("all rows are as long as the headings");
        }
        writer.into_inner().unwrap_or_default()
    }

    /// A row's class is its last cell, so that a style sheet can colour verdicts.
    pub fn to_html(&self) -> String {
        let cell = |tag: &str, column: usize, text: &str| {
            let class = if self.is_numeric(column) { " class=\"number\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(text))
        };
        let headings: String =
            self.headings.iter().enumerate().map(|(at, text)| cell("th", at, text)).collect();
        let row = |(index, row): (usize, &Vec<String>)| {
            let cells: String = (0..row.len())
                .map(|column| cell("td", column, self.shown(index, column)))
                .collect();
            let link = match self.links.get(index) {
                Some(Some(file)) => format!("<td><a href=\"{}\">replay</a></td>", escape(file)),
                Some(None) => "<td></td>".into(),
                None => String::new(),
            };
            format!(
                "<tr data-last=\"{}\">{link}{cells}</tr>\n",
                escape(row.last().map_or("", String::as_str))
            )
        };
        let rows: String = self.rows.iter().enumerate().map(row).collect();
        let corner = if self.links.is_empty() { "" } else { "<th></th>" };
        format!(
            "<div class=\"scroll\"><table>\n<tr>{corner}{headings}</tr>\n{rows}</table></div>\n"
        )
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = (0..self.headings.len()).map(|column| {
            let cells = [&self.headings]
                .into_iter()
                .chain(&self.rows)
                .map(|row| row[column].chars().count());
            (cells.max().unwrap_or(0).min(60), self.is_numeric(column))
        });
        let columns: Vec<(usize, bool)> = columns.collect();
        let line = |cells: Vec<&str>| {
            let padded = cells.iter().zip(&columns).map(|(cell, &(width, is_numeric))| {
                if is_numeric { format!("{cell:>width$}") } else { format!("{cell:<width$}") }
            });
            padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        f.write_str(&line(self.headings.iter().map(String::as_str).collect()))?;
        for row in 0..self.rows.len() {
            write!(
                f,
                "\n{}",
                line((0..columns.len()).map(|column| self.shown(row, column)).collect())
            )?;
        }
        Ok(())
    }
}
