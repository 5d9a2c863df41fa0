//! The main figures against the value of one key.

use super::OutputFile;
use super::charts::band;
use super::html::{page, section};
use super::study::FIGURES;
use super::table::{Table, interval, number};
use crate::replay::Summary;
use crate::statistics::Estimate;

pub struct Sweep {
    key: String,
    /// Each value, with each of the figures at it.
    points: Vec<(f64, [Estimate; FIGURES.len()])>,
}

impl Sweep {
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), points: Vec::new() }
    }

    pub fn add(&mut self, value: f64, runs: &[Summary]) {
        self.points.push((value, FIGURES.map(|figure| figure.estimate(runs))));
    }

    /// For a terminal, which has room for the first few figures.
    pub fn table(&self) -> Table {
        const SHOWN: usize = 4;
        let row = |(value, estimates): &(f64, [Estimate; FIGURES.len()])| {
            let cell = |it: &Estimate| format!("{} ({})", number(it.value), interval(it));
            [value.to_string()].into_iter().chain(estimates[..SHOWN].iter().map(cell)).collect()
        };
        let names = FIGURES.map(|figure| figure.name);
        Table::new(&[&[self.key.as_str()], &names[..SHOWN]].concat(), self.points.iter().map(row))
    }

    fn sheet(&self) -> Table {
        let headings = FIGURES
            .iter()
            .flat_map(|it| ["", " low", " high"].map(|end| format!("{}{end}", it.name)));
        let headings = Vec::from_iter([self.key.clone()].into_iter().chain(headings));
        let row = |(value, estimates): &(f64, [Estimate; FIGURES.len()])| {
            let cells = estimates.iter().flat_map(|it| [it.value, it.interval.0, it.interval.1]);
            [value.to_string()].into_iter().chain(cells.map(number)).collect()
        };
        Table::new(
            &Vec::from_iter(headings.iter().map(String::as_str)),
            self.points.iter().map(row),
        )
    }

    pub fn files(&self, lead: &str) -> Vec<OutputFile> {
        let chart = |(index, name): (usize, &str)| {
            let points = self.points.iter().map(|(value, estimates)| (*value, &estimates[index]));
            section(
                name,
                "The band is the 95% interval.",
                &band(&self.key, name, &Vec::from_iter(points)),
            )
        };
        let charts: String = FIGURES.iter().map(|it| it.name).enumerate().map(chart).collect();
        let body = format!("<div class=\"charts\">\n{charts}</div>\n");
        vec![
            ("index.html".into(), page("sweep", lead, &body)),
            ("sweep.csv".into(), self.sheet().to_csv()),
        ]
    }
}
