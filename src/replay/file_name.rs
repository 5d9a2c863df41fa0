//! What to call the replay of a seed.

use xxhash_rust::xxh3::xxh3_64;

/// File systems allow 255 bytes, and a character takes up to four.
const MOST_SHOWN_CHARACTERS: usize = 50;

/// A seed can be any text, but it must not choose the folder, and no two may share a file.
///
/// A plain seed names its file, and its mission `SEED/2/1` is `SEED_2_1`. Any other name would be
/// shared by several seeds, and so gets a hash of its own.
pub fn file_name(seed: &str) -> String {
    let is_unmistakable = match campaign_of(seed, '/') {
        Some(campaign) => is_plain(campaign),
        None => is_plain(seed) && campaign_of(seed, '_').is_none(),
    };
    if is_unmistakable {
        return format!("{}.replay", seed.replace('/', "_"));
    }
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let shown: String = seed.chars().take(MOST_SHOWN_CHARACTERS).map(safe).collect();
    format!("{shown}~{:016x}.replay", xxh3_64(seed.as_bytes()))
}

fn is_plain(text: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    !text.is_empty() && text.bytes().all(is_safe)
}

/// What comes before the sector and the attempt, if the seed ends in two such numbers.
fn campaign_of(seed: &str, separator: char) -> Option<&str> {
    let mut parts = seed.rsplitn(3, separator);
    let are_numbers = parts.by_ref().take(2).all(|part| part.bytes().all(|it| it.is_ascii_digit()));
    parts.next().filter(|_| are_numbers)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_short_seeds_share_a_name_and_none_leaves_the_folder() {
        let mut seeds = vec![String::new()];
        for _ in 0..6 {
            let longer = seeds
                .iter()
                .flat_map(|seed| "a1_/.日".chars().map(move |it| format!("{seed}{it}")));
            seeds = longer.chain([String::new()]).collect();
        }
        let names = BTreeSet::from_iter(seeds.iter().map(|seed| file_name(seed)));
        assert_eq!(names.len(), seeds.len());
        assert!(names.iter().all(|name| !name.contains('/') && !name.starts_with('.')));
    }
}
