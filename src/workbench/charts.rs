//! Charts as inline SVG.

use plotters::chart::MeshStyle;
use plotters::coord::ranged1d::ValueFormatter;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use super::html::escape;
use super::table::number;
use crate::statistics::Estimate;

const COLOURS: [RGBColor; 4] = [
    RGBColor(255, 138, 61),
    RGBColor(92, 242, 160),
    RGBColor(79, 227, 255),
    RGBColor(166, 107, 255),
];
const SIZE: (u32, u32) = (540, 280);
const GRID: RGBColor = RGBColor(42, 53, 82);
const LABELS: RGBColor = RGBColor(147, 163, 199);

/// A line with no name is drawn faintly, behind the others. Points that are no number are left out.
pub struct Series {
    pub name: Option<String>,
    pub points: Vec<(u32, f64)>,
}

impl Series {
    pub fn named(
        name: impl Into<String>,
        xs: impl IntoIterator<Item = u32>,
        y: impl Fn(u32) -> f64,
    ) -> Self {
        Self { name: Some(name.into()), points: xs.into_iter().map(|x| (x, y(x))).collect() }
    }

    fn drawn(&self) -> impl Iterator<Item = (u32, f64)> {
        self.points.iter().copied().filter(|(_, y)| y.is_finite())
    }
}

pub fn lines(x_label: &str, y_label: &str, series: &[Series]) -> String {
    let mut svg = String::new();
    if let Err(error) = draw(&mut svg, x_label, y_label, series) {
        return format!("<p>No chart: {}</p>", escape(&error.to_string()));
    }
    let key = |(name, RGBColor(r, g, b)): (&String, &RGBColor)| {
        format!("<span><i style=\"background:rgb({r},{g},{b})\"></i>{}</span> ", escape(name))
    };
    let legend: String = series
        .iter()
        .filter_map(|line| line.name.as_ref())
        .zip(COLOURS.iter().cycle())
        .map(key)
        .collect();
    format!("{svg}<div class=\"legend\">{legend}</div>\n")
}

/// One line through these points, in a band of their intervals.
pub fn band(x_label: &str, y_label: &str, points: &[(f64, &Estimate)]) -> String {
    let mut svg = String::new();
    match draw_band(&mut svg, x_label, y_label, points) {
        Ok(()) => svg,
        Err(error) => format!("<p>No chart: {}</p>", escape(&error.to_string())),
    }
}

fn draw_band(
    svg: &mut String,
    x_label: &str,
    y_label: &str,
    points: &[(f64, &Estimate)],
) -> Result<(), Box<dyn std::error::Error>> {
    let (Some((first, _)), Some((last, _))) = (points.first(), points.last()) else {
        return Ok(());
    };
    let along = |of: fn(&Estimate) -> f64| {
        points.iter().map(move |(x, it)| (*x, of(it))).filter(|(_, y)| y.is_finite())
    };
    let top = along(|it| it.interval.1).map(|(_, y)| y).fold(1.0, f64::max);
    let area = SVGBackend::with_string(svg, SIZE).into_drawing_area();
    let mut builder = ChartBuilder::on(&area);
    builder.margin(10).margin_right(24).x_label_area_size(38).y_label_area_size(56);
    let mut chart = builder.build_cartesian_2d(*first..last.max(first + 1e-6), 0.0..top * 1.05)?;
    let mut mesh = chart.configure_mesh();
    styled(&mut mesh, x_label, y_label).x_labels(8).x_label_formatter(&|it| number(*it)).draw()?;
    let outline = along(|it| it.interval.0).chain(along(|it| it.interval.1).rev());
    chart.draw_series([Polygon::new(Vec::from_iter(outline), COLOURS[2].mix(0.16))])?;
    let style = COLOURS[2].filled().stroke_width(2);
    chart.draw_series(LineSeries::new(along(|it| it.value), style).point_size(3))?;
    Ok(area.present()?)
}

fn styled<'m, 'a, 'b, 'svg, X>(
    mesh: &'m mut MeshStyle<'a, 'b, X, RangedCoordf64, SVGBackend<'svg>>,
    x_label: &str,
    y_label: &str,
) -> &'m mut MeshStyle<'a, 'b, X, RangedCoordf64, SVGBackend<'svg>>
where
    X: Ranged + ValueFormatter<X::ValueType>,
{
    mesh.max_light_lines(1)
        .light_line_style(TRANSPARENT)
        .bold_line_style(GRID)
        .axis_style(GRID)
        .label_style(("sans-serif", 15).into_font().color(&LABELS))
        .y_labels(7)
        .y_label_formatter(&|value| number(*value))
        .x_desc(x_label)
        .y_desc(y_label)
}

fn draw(
    svg: &mut String,
    x_label: &str,
    y_label: &str,
    series: &[Series],
) -> Result<(), Box<dyn std::error::Error>> {
    let xs = || series.iter().flat_map(|line| &line.points).map(|(x, _)| *x);
    let first = xs().min().unwrap_or(0);
    let last = xs().max().unwrap_or(0);
    let top = series.iter().flat_map(Series::drawn).map(|(_, y)| y).fold(1.0, f64::max);
    let area = SVGBackend::with_string(svg, SIZE).into_drawing_area();
    let mut builder = ChartBuilder::on(&area);
    builder.margin(10).x_label_area_size(38).y_label_area_size(56);
    let mut chart = builder.build_cartesian_2d(first..last.max(first + 1), 0.0..top * 1.05)?;
    styled(&mut chart.configure_mesh(), x_label, y_label).x_labels(12).draw()?;
    for line in series.iter().filter(|line| line.name.is_none()) {
        chart.draw_series(LineSeries::new(line.drawn(), LABELS.mix(0.22)))?;
    }
    for (line, colour) in
        series.iter().filter(|line| line.name.is_some()).zip(COLOURS.iter().cycle())
    {
        chart.draw_series(
            LineSeries::new(line.drawn(), colour.filled().stroke_width(2)).point_size(3),
        )?;
    }
    Ok(area.present()?)
}
