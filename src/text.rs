//! Small helpers for text that people read.

/// `12,345`.
pub fn grouped(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The one rounding of every figure that a player reads.
pub fn whole(value: f32) -> u32 {
    (f64::from(value) + 0.5) as u32
}

/// As [`whole`], for health and damage, where a sliver must not read as nothing.
pub fn whole_or_one(value: f32) -> u32 {
    whole(value).max(u32::from(value > 0.0))
}

/// `1 shot`, `2 shots`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `shield_bearer` as `Shield bearer`.
pub fn titled(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// Spells out control characters, so that a seed or a name cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let spelled = |letter: char| {
        if letter.is_control() { letter.escape_default().to_string() } else { letter.to_string() }
    };
    text.chars().map(spelled).collect()
}

/// Escapes the control characters that JSON lets through. They can stand only inside its strings.
pub fn printable_json(json: &str) -> String {
    if json.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) {
        return json.into();
    }
    let escaped = |letter: char| {
        if letter.is_control() {
            format!("\\u{:04x}", u32::from(letter))
        } else {
            letter.to_string()
        }
    };
    json.chars().map(escaped).collect()
}

/// Serialises a variant as its name in lower case, for the enums that were released with capitals.
pub fn word<S: serde::Serializer>(
    variant: &impl std::fmt::Debug,
    sink: S,
) -> Result<S::Ok, S::Error> {
    sink.serialize_str(&variant_name(variant))
}

/// `Recovering { .. }` as `recovering`.
pub fn variant_name(variant: &impl std::fmt::Debug) -> String {
    format!("{variant:?}").split(' ').next().unwrap_or_default().to_lowercase()
}

/// The known name that `given` most likely stands for.
pub fn likeliest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = given.trim().to_lowercase().chars().take(80).collect();
    let given = given.replace(['-', ' '], "_");
    let likeness = |name: &str| {
        // A key without its unit, such as `safe` for `safe_seconds`, is a common slip.
        let lacks_unit = name.strip_prefix(&given).is_some_and(|rest| rest.starts_with('_'));
        let spelling = strsim::normalized_damerau_levenshtein(&given, name);
        if lacks_unit { spelling.max(0.8) } else { spelling }
    };
    let scored = known.into_iter().map(|name| (likeness(name), name));
    scored.filter(|(score, _)| *score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// What to tell someone who typed `given`: the likeliest name, or else the choices.
pub fn suggestion<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 24;
    let known: Vec<&str> = known.into_iter().collect();
    if let Some(name) = likeliest(given, known.iter().copied()) {
        return format!("did you mean `{name}`?");
    }
    let listed: Vec<String> = known.iter().take(MOST_LISTED).map(|n| format!("`{n}`")).collect();
    match known.len() {
        0 => "there is nothing to choose from here".into(),
        1..=MOST_LISTED => format!("choose from {}", listed.join(", ")),
        _ => format!("choose from {} and more", listed.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0u32, 999, 1000, 1234567].map(grouped), ["0", "999", "1,000", "1,234,567"]);
    }

    #[test]
    fn suggestions_forgive_case_spelling_and_a_missing_unit() {
        let known = ["health", "safe_seconds", "speed"];
        assert_eq!(likeliest("Health", known), Some("health"));
        assert_eq!(likeliest("helth", known), Some("health"));
        assert_eq!(likeliest("safe", known), Some("safe_seconds"));
        assert_eq!(likeliest("colour", known), None);
    }
}
