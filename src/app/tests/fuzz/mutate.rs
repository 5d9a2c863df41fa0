//! Random damage to bytes and to trees of values.

use serde_json::{Value, json};

use crate::rng::Stream;

const SNIPPETS: [&str; 16] = [
    "[", "]", "{", "}", "\"", "=", ".", ",", "\n", "-", "nan", "1e999", "\u{feff}", "\0", "é", "[[",
];
const WORDS: [&str; 7] = ["", "<script>", "=1+1", "../..", "\u{1b}[2J\n", "ß💥", "1"];
/// The ends of the tables' ranges and of the integer types, and some past them.
const NUMBERS: [f64; 18] = [
    0.0,
    0.01,
    0.5,
    1.0,
    2.0,
    100.0,
    256.0,
    500.0,
    999.0,
    3600.0,
    1e4,
    2e4,
    1e6,
    -1.0,
    -1e5,
    4_294_967_295.0,
    1.8e19,
    1e39,
];

pub fn bytes(rng: &mut Stream, bytes: &mut Vec<u8>) {
    let start = rng.below(bytes.len());
    let span = start..bytes.len().min(start + 1 + rng.below(40));
    match rng.below(9) {
        0 => bytes.truncate(start),
        1 | 2 => drop(bytes.drain(span)),
        3 => drop(bytes.splice(start..start, bytes[span].repeat(1 + rng.below(300)))),
        4..=6 => drop(bytes.splice(start..start, rng.pick(&SNIPPETS).unwrap().bytes())),
        _ => bytes[span].iter_mut().take(2).for_each(|byte| *byte = rng.below(256) as u8),
    }
}

/// For text that has no tree here. Half of the time it changes a whole word, to get past the syntax.
pub fn text(rng: &mut Stream, text: &mut Vec<u8>) {
    let is_in_a_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-.".contains(byte);
    let mut words = Vec::new();
    let mut start = 0;
    for run in text.chunk_by(|a, b| is_in_a_word(a) == is_in_a_word(b)) {
        words.extend(is_in_a_word(&run[0]).then_some(start..start + run.len()));
        start += run.len();
    }
    let Some(word) = rng.pick(&words).cloned().filter(|_| rng.chance(0.5)) else {
        return bytes(rng, text);
    };
    let is_a_number = str::from_utf8(&text[word.clone()]).is_ok_and(|it| it.parse::<f64>().is_ok());
    let new = match rng.below(4) {
        0 => rng.pick(&WORDS).unwrap().as_bytes().into(),
        _ if is_a_number => rng.pick(&NUMBERS).unwrap().to_string().into_bytes(),
        _ => text[rng.pick(&words).unwrap().clone()].to_vec(),
    };
    text.splice(word, new);
}

/// For binary data, where most damage must keep the length to get far.
pub fn packed(rng: &mut Stream, data: &mut Vec<u8>) {
    let start = rng.below(data.len());
    let floats = [f32::NAN, f32::INFINITY, -1e14, 1e14, 9e4, -1.0, 0.0, 1e-30, 1.0];
    let (new, replaced) = match rng.below(10) {
        0 => return bytes(rng, data),
        1..=4 => (rng.pick(&floats).unwrap().to_le_bytes().into(), 4),
        // The greatest `u32`, in place of a small one.
        5 => (vec![0xff, 0xff, 0xff, 0xff, 0x0f], 1),
        6 | 7 => (vec![rng.below(4) as u8], 1),
        _ => (vec![rng.below(256) as u8], 1),
    };
    data.splice(start..data.len().min(start + replaced), new);
}

/// Changes one value, mostly into one that could stand there.
pub fn tree(rng: &mut Stream, root: &mut Value) {
    let mut places = Vec::new();
    list(root, "", &mut places);
    let Some(place) = rng.pick(&places) else { return };
    let (parent, key) = place.rsplit_once('/').unwrap();
    let namesakes: Vec<&String> =
        places.iter().filter(|it| it.rsplit_once('/').unwrap().1 == key).collect();
    let copy = |place: &String| root.pointer(place).unwrap().clone();
    let old = copy(place);
    let namesake = copy(rng.pick(&namesakes).unwrap());
    let new = match (rng.below(12), old) {
        (0, _) => {
            match root.pointer_mut(parent).unwrap() {
                Value::Array(items) => drop(items.remove(key.parse().unwrap())),
                fields => drop(fields.as_object_mut().unwrap().shift_remove(key)),
            }
            return;
        }
        (1, _) => copy(rng.pick(&places).unwrap()),
        (2..=4, _) => namesake,
        (_, Value::Number(_)) => match *rng.pick(&NUMBERS).unwrap() {
            whole if whole.fract() == 0.0 && (0.0..2e19).contains(&whole) => json!(whole as u64),
            number => json!(number),
        },
        (_, Value::Bool(flag)) => json!(!flag),
        (5, Value::String(text)) => json!(text.repeat(60)),
        (6, Value::String(_)) => json!(rng.pick(&WORDS)),
        (_, Value::Array(items)) => {
            let more = namesake.as_array().into_iter().flatten();
            items.iter().chain(more).cloned().collect()
        }
        (_, Value::Object(mut fields)) => {
            fields.extend(namesake.as_object().cloned().unwrap_or_default());
            fields.into()
        }
        _ => namesake,
    };
    *root.pointer_mut(place).unwrap() = new;
}

/// The JSON pointer of everything inside `value`.
fn list(value: &Value, place: &str, places: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().zip(0..);
    let fields = value.as_object().into_iter().flatten();
    let children = items.map(|(item, index): (_, u32)| (index.to_string(), item));
    // Earlier damage can leave a key that a pointer would have to escape.
    let fields = fields.filter(|(key, _)| !key.contains(['/', '~']));
    for (key, child) in children.chain(fields.map(|(key, field)| (key.clone(), field))) {
        let place = format!("{place}/{key}");
        list(child, &place, places);
        places.push(place);
    }
}
