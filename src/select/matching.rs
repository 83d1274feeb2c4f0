//! Finds which section of a record each section of an edited spec used to be.
//!
//! Sections have no names of their own, so they are known by their titles, then by what they ask
//! for, then by their positions.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

/// Bounds the work in a book of thousands of sections, by comparing only near ones.
const MOST_COMPARISONS: usize = 1_000_000;
const FEWEST_NEIGHBOURS: usize = 50;

/// What is compared of a section.
#[derive(Default)]
pub(super) struct Outline {
    pub title: Option<String>,
    /// Empty for a setter's puzzles.
    pub genre: String,
    pub count: usize,
    /// Its requests, without their words and pictures.
    pub kinds: BTreeSet<String>,
    /// How many puzzles it can take of each theme, or else of each request or id.
    pub contents: HashMap<String, usize>,
}

/// Of two likenesses, the greater is the better match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_unchanged: bool,
    shares_title: bool,
    asks_the_same: bool,
    shared_percent: usize,
    has_same_kinds: bool,
}

impl Outline {
    /// `None` if this cannot be what became of `old`.
    fn likeness(&self, old: &Self) -> Option<Likeness> {
        if self.genre != old.genre {
            return None;
        }
        let shared =
            |(what, &count): (&String, &usize)| count.min(*self.contents.get(what).unwrap_or(&0));
        let shared = old.contents.iter().map(shared).sum::<usize>().min(self.count);
        let (larger, has_same_kinds) = (self.count.max(old.count), self.kinds == old.kinds);
        let asks_the_same = has_same_kinds && shared == larger;
        Some(Likeness {
            is_unchanged: asks_the_same && self.title == old.title,
            shares_title: self.title.is_some() && self.title == old.title,
            asks_the_same,
            shared_percent: 100 * shared / larger.max(1),
            has_same_kinds,
        })
    }
}

/// For each of the `new` sections, its position among the `old`, if it was there.
pub(super) fn pair(new: &[Outline], old: &[Outline]) -> Vec<Option<usize>> {
    let is_unchanged =
        |(new, old): &(&Outline, &Outline)| new.likeness(old).is_some_and(|it| it.is_unchanged);
    let start = new.iter().zip(old).take_while(is_unchanged).count();
    let end =
        new[start..].iter().rev().zip(old[start..].iter().rev()).take_while(is_unchanged).count();
    let edited = pair_by_likeness(&new[start..new.len() - end], &old[start..old.len() - end]);
    let edited = edited.into_iter().map(|index| Some(start + index?));
    (0..start).map(Some).chain(edited).chain((old.len() - end..old.len()).map(Some)).collect()
}

fn pair_by_likeness(new: &[Outline], old: &[Outline]) -> Vec<Option<usize>> {
    let reach = (MOST_COMPARISONS / new.len().max(1)).max(FEWEST_NEIGHBOURS);
    let likeness = |n: usize, o: usize| new[n].likeness(&old[o]);
    let mut candidates = Vec::new();
    for n in 0..new.len() {
        for o in n.saturating_sub(reach)..old.len().min(n + reach) {
            candidates
                .extend(likeness(n, o).map(|likeness| (Reverse(likeness), n.abs_diff(o), n, o)));
        }
    }
    candidates.sort_unstable();
    let (mut pairs, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for (_, _, n, o) in candidates {
        if pairs[n].is_none() && !is_taken[o] {
            (pairs[n], is_taken[o]) = (Some(o), true);
        }
    }
    // Sections that cannot be told apart keep their order, however far they have moved together.
    for first in 0..new.len() {
        for second in first + 1..new.len().min(first + reach) {
            if let (Some(a), Some(b)) = (pairs[first], pairs[second])
                && a > b
                && likeness(first, a) == likeness(first, b)
                && likeness(second, a) == likeness(second, b)
            {
                pairs.swap(first, second);
            }
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a section: a title or `-`, a genre, and a count.
    fn paired(new: &str, old: &str) -> String {
        let outline = |word: &str| {
            let (title, genre, count) =
                (&word[..1], word[1..2].to_owned(), word[2..].parse().unwrap());
            let (kinds, contents) = ([genre.clone()].into(), [(genre.clone(), count)].into());
            Outline {
                title: (title != "-").then(|| title.to_owned()),
                genre,
                count,
                kinds,
                contents,
            }
        };
        let [new, old] = [new, old].map(|book| book.split(' ').map(outline).collect::<Vec<_>>());
        pair(&new, &old).iter().map(|at| at.map_or("+".to_owned(), |at| at.to_string())).collect()
    }

    #[test]
    fn titles_come_first() {
        assert_eq!(paired("Ts2", "Ms2 Ts2"), "1");
        assert_eq!(paired("Ts3 Ms2", "Ms3 Ts2"), "10");
        assert_eq!(paired("Ss2 Ms2 Ts2", "Ms2 Ts2"), "+01");
        assert_eq!(paired("Ts2 Ts2", "Ms2 Ts2"), "01");
    }

    #[test]
    fn like_sections_without_titles_go_by_their_positions() {
        assert_eq!(paired("-s3 -s2", "-s2 -s2"), "01");
        assert_eq!(paired("-k1 -s2", "-s2 -k1 -s2"), "12");
        assert_eq!(paired("-k1 -s2 -s2", "-s2 -s2 -k1"), "201");
        assert_eq!(paired("-s3 -s2 -s2 -s4", "-s2 -s2 -s2 -s2"), "0123");
    }
}
