//! The rules that a book needs, each set once, with its example solved.

use std::collections::HashSet;
use std::sync::Arc;

use super::numbered::{Chapter, Numbered};
use super::solve::Solve;
use crate::base::parallel;
use crate::genres::{self, Clues, Rule, Rules, Topic, View};
use crate::layout::figure::{Figure, NO_THEME};
use crate::layout::tile::Tile;
use crate::puzzle::Puzzle;
use crate::solve::{Budget, Proof, Solution};
use crate::spec::design::Look;
use crate::text::Strings;

/// An example is solved in the first number of figures if its page has room, else in the next.
const FIGURES: [usize; 3] = [6, 4, 3];

/// The rules of one genre or variant, for all of its puzzles in the book.
pub(crate) struct RuleSet {
    pub rules: Rules,
    pub puzzles: usize,
    /// The example's solution.
    pub solution: Option<Solution>,
    /// The example, and then its solution.
    pub grids: Vec<Arc<Figure>>,
    /// Ways to show its solve, the longest first.
    pub solves: [Vec<Arc<Figure>>; 3],
}

/// What one chapter needs of a set of rules.
pub(crate) struct Need {
    pub set: usize,
    /// What sets this chapter's rules apart from those of the set's other chapters.
    pub own_rules: Vec<Rule>,
}

pub(crate) struct Rulebook {
    pub sets: Vec<RuleSet>,
    /// For each chapter.
    pub needs: Vec<Vec<Need>>,
}

/// The rules that `entries` need, genre by genre, each with its puzzles.
pub(crate) fn by_genre<'a>(
    entries: &'a [Numbered],
    strings: &Strings,
) -> Vec<(Rules, Vec<&'a Puzzle>)> {
    let mut groups: Vec<Vec<&Puzzle>> = Vec::new();
    for puzzle in entries.iter().map(|entry| &entry.puzzle) {
        match groups.iter_mut().find(|group| group[0].genre() == puzzle.genre()) {
            Some(group) => group.push(puzzle),
            None => groups.push(vec![puzzle]),
        }
    }
    groups.into_iter().map(|group| (rules_of(&group, strings), group)).collect()
}

/// For puzzles of one genre.
fn rules_of(puzzles: &[&Puzzle], strings: &Strings) -> Rules {
    let (clues, themes): (Vec<&dyn Clues>, Vec<_>) =
        puzzles.iter().map(|puzzle| (&*puzzle.clues, &puzzle.labels.theme)).unzip();
    genres::of(clues[0].genre()).rules(&clues, strings).with_words(&themes, strings)
}

impl Rulebook {
    /// Chapters of one variant share a set, so that no rules are printed twice.
    pub fn new(chapters: &[Chapter], entries: &[Numbered], look: &Look) -> Self {
        let strings = &look.strings;
        let mut groups: Vec<(&str, Vec<&Puzzle>)> = Vec::new();
        let mut needs = Vec::new();
        for chapter in
            parallel::map(chapters, |chapter| by_genre(&entries[chapter.span.clone()], strings))
        {
            let mut need = |(rules, puzzles): (Rules, Vec<_>)| {
                let set = groups
                    .iter()
                    .position(|group| group.0 == rules.variant)
                    .unwrap_or(groups.len());
                match groups.get_mut(set) {
                    Some(group) => group.1.extend(puzzles),
                    None => groups.push((rules.variant, puzzles)),
                }
                Need { set, own_rules: rules.brief }
            };
            needs.push(chapter.into_iter().map(&mut need).collect::<Vec<_>>());
        }
        let sets = parallel::map(&groups, |group| RuleSet::new(&group.1, look));
        keep_what_differs(&mut needs, groups.len());
        Self { sets, needs }
    }

    /// The first set of each genre.
    pub fn one_for_each_genre(&self) -> Vec<&RuleSet> {
        let mut seen = HashSet::new();
        self.sets.iter().filter(|set| seen.insert(set.rules.example.genre().name)).collect()
    }
}

/// Leaves each chapter only the rules that some other chapter of its set lacks. A set's own page
/// covers all of its sizes, so those make no difference here.
fn keep_what_differs(needs: &mut [Vec<Need>], sets: usize) {
    let mut shared: Vec<Option<Vec<Topic>>> = vec![None; sets];
    for need in needs.iter().flatten() {
        let own: Vec<Topic> = need.own_rules.iter().map(|rule| rule.topic).collect();
        shared[need.set].get_or_insert_with(|| own.clone()).retain(|topic| own.contains(topic));
    }
    for Need { set, own_rules } in needs.iter_mut().flatten() {
        own_rules.retain(|rule| !shared[*set].iter().flatten().any(|&topic| topic == rule.topic));
    }
}

impl RuleSet {
    fn new(puzzles: &[&Puzzle], look: &Look) -> Self {
        let rules = rules_of(puzzles, &look.strings);
        let solution = match rules.example.prove(&mut Budget::BRIEF.clone()) {
            Proof::Unique(solution) => Some(solution),
            _ => None,
        };
        let grid = |solution| Figure::of_clues(look, &rules.example, solution, &NO_THEME);
        let grids =
            [grid(None)].into_iter().chain(solution.as_ref().map(|it| grid(Some(it)))).collect();
        let solve = Solve::new(look, &rules.example);
        let solves = FIGURES.map(|count| solve.in_brief(count));
        Self { rules, puzzles: puzzles.len(), solution, grids, solves }
    }

    pub fn tile<'a>(&'a self, look: &'a Look, is_solved: bool) -> Tile<'a> {
        let solution = self.solution.as_ref().filter(|_| is_solved);
        Tile::new(look, &*self.rules.example, View { solution, theme: &NO_THEME })
    }
}
