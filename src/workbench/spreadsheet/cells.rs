//! A value as a cell's text, and back.

use toml::Value;

pub fn write(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Float(number) => (*number as f32).to_string(),
        Value::Array(items) => {
            let item = |it: &Value| if it.is_float() { write(it) } else { it.to_string() };
            format!("[{}]", Vec::from_iter(items.iter().map(item)).join(", "))
        }
        other => other.to_string(),
    }
}

pub fn is_same(a: &Value, b: &Value) -> bool {
    write(a) == write(b)
}

/// `old` is what the key holds now, or for a new key what its column holds elsewhere.
pub fn read(cell: &str, old: Option<&Value>, has_decimal_commas: bool) -> Result<Value, String> {
    // An export puts this before whatever a spreadsheet would run.
    let cell = cell.strip_prefix('\'').unwrap_or(cell);
    let flag = || cell.to_lowercase().parse().map(Value::Boolean);
    let list = || cell.replace(['“', '”'], "\"").parse().ok().filter(Value::is_array);
    match old {
        Some(old) if write(old) == cell => Ok(old.clone()),
        Some(Value::String(_)) => Ok(cell.into()),
        Some(Value::Boolean(_)) => flag().or(Err("write TRUE or FALSE".into())),
        Some(Value::Array(_)) => list().ok_or("write a list as [\"a\", \"b\"]".into()),
        Some(_) => number(cell, old, has_decimal_commas),
        None if cell.starts_with(|it: char| it.is_ascii_digit() || it == '-') => {
            number(cell, None, has_decimal_commas)
        }
        None => Ok(flag().ok().or_else(list).unwrap_or(cell.into())),
    }
}

fn number(cell: &str, old: Option<&Value>, has_decimal_commas: bool) -> Result<Value, String> {
    let digits = cell.replace('−', "-");
    let parse = |text: &str| text.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Float);
    let as_decimal = parse(&digits.replace(',', "."));
    let (whole, fraction) = digits.split_once([',', '.']).unwrap_or((&digits, ""));
    let could_be_thousands = fraction.len() == 3
        && (1..=3).contains(&whole.trim_start_matches('-').len())
        && !whole.trim_start_matches('-').starts_with('0')
        && (digits.contains(',') || has_decimal_commas);
    let Some(decimal) = as_decimal else {
        return Err("write one plain number, with no unit and no thousands separator".into());
    };
    if !could_be_thousands {
        return Ok(decimal);
    }
    let grouped = parse(&format!("{whole}{fraction}"));
    let unchanged =
        grouped.into_iter().chain([decimal]).find(|it| old.is_some_and(|old| is_same(old, it)));
    unchanged.ok_or_else(|| {
        let short = fraction.trim_end_matches('0');
        let plain = if short.len() < 3 { format!("{short:0<1}") } else { format!("{fraction}0") };
        format!("that could be {whole}{fraction} or a fraction; write {whole}{fraction} or {whole}.{plain}")
    })
}
