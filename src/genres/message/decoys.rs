//! Letters that spell nothing, and look like those that do.

use crate::base::Random;

/// The commonest letters of the languages in Latin script, the commoner ones several times.
const COMMON: &str = "EEEAATTNNIIOOSSRRLDUHMC";

/// The message's own letters, and common ones if it has their script. Figures could be taken for
/// clues, so only a `part` that has some gets them.
pub(super) fn pool(message: &[char], part: &[char]) -> Vec<char> {
    let mut pool = Vec::from_iter(message.iter().copied().filter(|it| !it.is_ascii_digit()));
    if pool.iter().any(char::is_ascii_alphabetic) {
        pool.extend(COMMON.chars());
    }
    if part.iter().any(char::is_ascii_digit) {
        pool.extend('0'..='9');
    }
    pool
}

/// `count` decoys for a key: unlike `used` and each other, as far as the pool goes.
pub(super) fn unlike(used: &[char], count: usize, pool: &[char], random: &mut Random) -> Vec<char> {
    let (mut shuffled, mut decoys) = (pool.to_vec(), Vec::new());
    random.shuffle(&mut shuffled);
    for &letter in &shuffled {
        if !used.contains(&letter) && !decoys.contains(&letter) {
            decoys.push(letter);
        }
    }
    decoys.into_iter().chain(shuffled.into_iter().cycle()).take(count).collect()
}
