//! What a message can be given, and how a language writes numbers.

use fluent_bundle::FluentValue;

use super::spoken;

/// Fluent's plural rules panic on a number that does not fit in 64 bits.
const LARGEST_COUNT: f64 = 1e15;

pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            /// By way of its digits, or an `f32` of 0.3 would gain a tail of them.
            fn value(&self) -> FluentValue<'static> {
                let digits = self.to_string();
                match digits.parse::<f64>() {
                    Ok(number) if number.abs() < LARGEST_COUNT => number.into(),
                    _ => written(&digits).into(),
                }
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, f32);

/// `12,345` in English, and `12.345` in German.
pub fn grouped(number: impl Into<u64>) -> String {
    written(&number.into().to_string())
}

/// Rust's `-1234.5`, with the marks of the spoken language.
pub(super) fn written(digits: &str) -> String {
    let phrasebook = spoken();
    let unsigned = digits.trim_start_matches('-');
    let mut parts = unsigned.split('.');
    let whole = parts.next().unwrap_or_default();
    let mut text = String::from(if unsigned.len() < digits.len() { "−" } else { "" });
    for (index, digit) in whole.char_indices() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            text += &phrasebook.thousands_mark;
        }
        text.push(digit);
    }
    text.extend(parts.flat_map(|fraction| [&phrasebook.decimal_mark, fraction]));
    text
}
