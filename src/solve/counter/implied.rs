//! Constraints that follow from the houses and cages, but that a search would be slow to notice.
//!
//! They come from bands: full houses that were added one after another and share no cell, such as
//! some neighbouring rows. A band of `n` houses holds every digit `n` times.

use std::sync::Arc;

use super::cage::{self, Sum};
use super::constraint::{Constraint, SameDigits, Total};
use super::wiring::Wiring;
use crate::base::bits::ones;

/// A sum of more cells than this seldom rules anything out, unless they are in one house.
const LONGEST_TOTAL: usize = 5;

/// Full houses that share no cell, a bit for each.
type Band = u64;

/// The sums of the cells that a band's whole cages leave over, and of those that stick out of it.
pub(super) fn sums(wiring: &Wiring, cages: &[Sum]) -> Vec<Arc<dyn Constraint>> {
    let mut is_caged = vec![false; wiring.houses_of.len()];
    // Of cages that overlap, only the first counts.
    let is_apart = |(cells, _): &&Sum| {
        let is_apart = cells.iter().all(|&cell| !is_caged[cell]);
        cells.iter().for_each(|&cell| is_caged[cell] |= is_apart);
        is_apart
    };
    let cages: Vec<&Sum> = cages.iter().filter(is_apart).collect();
    let free: Vec<usize> = (0..is_caged.len()).filter(|&cell| !is_caged[cell]).collect();
    let house_sum: i32 = wiring.digits.iter().map(i32::from).sum();
    let (mut sums, mut inner, mut outer) = (Vec::new(), Vec::new(), Vec::new());
    let houses_of = |(cells, _): &&Sum| cells.iter().fold(0, |all, &it| all | wiring.houses_of[it]);
    let (touched, layers): (Vec<Band>, _) = (cages.iter().map(houses_of).collect(), layers(wiring));
    for band in bands(wiring) {
        // Each cage that reaches another house of the layer adds a cell to both sums.
        let beside = layers.iter().find(|&layer| layer & band != 0).map_or(0, |it| it & !band);
        let crossing =
            touched.iter().filter(|&houses| (houses & band != 0) & (houses & beside != 0));
        if !band.is_power_of_two() && crossing.count() > LONGEST_TOTAL {
            continue;
        }
        let is_in = |cell: &&usize| wiring.houses_of[**cell] & band != 0;
        let total = band.count_ones() as i32 * house_sum;
        let (mut whole, mut cut) = (0, 0);
        inner.clear();
        outer.clear();
        inner.extend(free.iter().filter(is_in));
        let is_covered = inner.is_empty();
        for ((cells, sum), _) in cages.iter().zip(&touched).filter(|it| it.1 & band != 0) {
            match cells.iter().filter(is_in).count() {
                0 => {}
                count if count == cells.len() => whole += sum,
                _ => {
                    cut += sum;
                    inner.extend(cells.iter().filter(is_in));
                    outer.extend(cells.iter().filter(|cell| !is_in(cell)));
                }
            }
        }
        let is_short = |cells: &[usize]| cells.len() <= LONGEST_TOTAL;
        if whole > 0 && (is_short(&inner) || band.is_power_of_two()) {
            sums.push((inner.clone(), total - whole));
        }
        if is_covered && is_short(&outer) {
            sums.push((outer.clone(), whole + cut - total));
        }
    }
    sums.iter_mut().for_each(|(cells, _)| cells.sort_unstable());
    sums.sort_by(|a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
    sums.dedup();
    let constraint = |(cells, sum): Sum| {
        let sees = |cell, &other: &usize| wiring.peers(cell).contains(&(other as u16));
        if (0..cells.len()).all(|at| cells[..at].iter().all(|other| sees(cells[at], other))) {
            cage::constraint((cells, sum), wiring)
        } else {
            Arc::new(Total { cells, sum })
        }
    };
    sums.into_iter().map(constraint).collect()
}

/// Where two bands of as many houses overlap, what is left of each holds the same digits.
pub(super) fn leftovers(wiring: &Wiring) -> Vec<Arc<dyn Constraint>> {
    let (houses, layers) = (&wiring.full_houses, layers(wiring));
    let mut pairs: Vec<[Band; 2]> = Vec::new();
    for band in bands(wiring) {
        let is_in = |cell: &&usize| wiring.houses_of[**cell] & band != 0;
        let shares: Vec<usize> = houses.iter().map(|it| it.iter().filter(is_in).count()).collect();
        if band.is_power_of_two() {
            let crossing = ones(band - 1).filter(|&house| shares[house] > 1);
            pairs.extend(crossing.map(|house| [band, 1 << house]));
            continue;
        }
        for &layer in layers.iter().filter(|&layer| layer & band == 0) {
            let mostly_in = ones(layer).filter(|&house| 2 * shares[house] > wiring.digits.len());
            let other: Band = mostly_in.map(|house| 1 << house).sum();
            pairs.extend((other.count_ones() == band.count_ones()).then_some([band, other]));
        }
    }
    let apart = |band: Band, other: Band| {
        let cells = ones(band).flat_map(|house| houses[house].iter().copied());
        cells.filter(move |&cell| wiring.houses_of[cell] & other == 0)
    };
    let halves = pairs.into_iter().map(|[a, b]| apart(a, b).chain(apart(b, a)).collect());
    let useful =
        halves.filter(|cells: &Vec<_>| (1..2 * wiring.digits.len()).contains(&cells.len()));
    useful.map(|cells| Arc::new(SameDigits(cells)) as _).collect()
}

/// The longest bands.
fn layers(wiring: &Wiring) -> Vec<Band> {
    let mut layers: Vec<Band> = Vec::new();
    for (at, house) in wiring.full_houses.iter().enumerate() {
        match layers.last_mut() {
            Some(layer) if house.iter().all(|&cell| wiring.houses_of[cell] & *layer == 0) => {
                *layer |= 1 << at;
            }
            _ => layers.push(1 << at),
        }
    }
    layers
}

fn bands(wiring: &Wiring) -> impl Iterator<Item = Band> {
    layers(wiring).into_iter().flat_map(|layer| {
        let tails = ones(layer).map(move |first| layer & Band::MAX << first);
        tails.flat_map(|tail| ones(tail).map(move |last| tail & Band::MAX >> (63 - last)))
    })
}
