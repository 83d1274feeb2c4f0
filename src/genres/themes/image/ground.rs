//! Which pixels of an image are ink, and which are its ground: transparent, plain, or paper in
//! uneven light.

use super::Raster;
use crate::base::Cell;
use crate::drawing::lightness;
use crate::genres::themes::mask::Mask;

const WHITE: [u8; 3] = [u8::MAX; 3];
/// Colours this near each other look the same.
const ALIKE: u8 = 24;
/// The ground begins at the edge pixels this near the edge's usual colour.
const NEAR_THE_USUAL: u8 = 48;
/// From one pixel to the next, light and shade change the ground by no more than this.
const GENTLE_STEP: u8 = 8;
/// On a photo, ink differs from the paper by at least a figure in this range.
const INK_CONTRAST: (u8, u8) = (20, 64);

pub(super) struct Ink {
    pub mask: Mask,
    /// Whether the ground is uneven, so that there may be other things in view.
    pub is_photo: bool,
}

impl Ink {
    pub fn of(raster: &Raster) -> Self {
        let opaque = Mask::new(raster.size, &|pixel| raster.is_opaque(pixel));
        if opaque.count() * 100 <= raster.size.area() * 98 {
            return Self { mask: without_white_details(raster, opaque), is_photo: false };
        }
        let usual = usual_at_the_edge(raster);
        let ground = ground_colours(raster, usual);
        let is_photo =
            ground.iter().filter(|&&it| distance(it, usual) > 3).count() * 5 > ground.len();
        let contrast = |(pixel, &ground)| distance(raster.colour(pixel), ground);
        let contrasts: Vec<u8> = raster.size.cells().zip(&ground).map(contrast).collect();
        let least =
            if is_photo { divide(&contrasts).clamp(INK_CONTRAST.0, INK_CONTRAST.1) } else { ALIKE };
        let mask = Mask::new(raster.size, &|pixel| contrasts[raster.size.index(pixel)] > least);
        Self { mask, is_photo }
    }
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// White that lies within a darker figure, as eyes do, is no part of it.
fn without_white_details(raster: &Raster, opaque: Mask) -> Mask {
    let is_white = |pixel| distance(raster.colour(pixel), WHITE) <= ALIKE;
    let white = Mask::new(raster.size, &|pixel| opaque.has(pixel) && is_white(pixel));
    let (outside, mut ink) = (opaque.inverted().grown(1), opaque);
    if white.count() * 2 < ink.count() {
        let is_within = |patch: &Vec<Cell>| !patch.iter().any(|&pixel| outside.has(pixel));
        let details = white.pieces().into_iter().filter(is_within);
        details.flatten().for_each(|pixel| ink.set(pixel, false));
    }
    ink
}

fn edge(raster: &Raster) -> Vec<Cell> {
    raster.size.cells().filter(|&pixel| raster.size.neighbours(pixel).count() < 4).collect()
}

/// A figure that is cropped closely may take up most of the edge, so a little white counts for more.
fn usual_at_the_edge(raster: &Raster) -> [u8; 3] {
    let mut colours: Vec<_> = edge(raster).into_iter().map(|pixel| raster.colour(pixel)).collect();
    colours.sort_by_key(|&colour| lightness(colour));
    let (middle, light) = (colours[colours.len() / 2], colours[colours.len() * 3 / 4]);
    if distance(light, WHITE) <= GENTLE_STEP { light } else { middle }
}

/// The ground's colour at each pixel. It spreads from the edge for as far as the colour changes
/// gently, which follows light and shade; beyond that, it is taken to be as it was last seen.
fn ground_colours(raster: &Raster, usual: [u8; 3]) -> Vec<[u8; 3]> {
    let size = raster.size;
    let steepest = |pixel| {
        let step = |other| distance(raster.colour(pixel), raster.colour(other));
        size.neighbours(pixel).map(step).max().unwrap_or(0)
    };
    let steps: Vec<u8> = size.cells().map(steepest).collect();
    let grain = *steps.clone().select_nth_unstable(steps.len() / 2).1;
    let is_gentle = |pixel| steps[size.index(pixel)] <= GENTLE_STEP.max(grain.saturating_mul(2));

    let mut reached = edge(raster);
    reached.retain(|&at| is_gentle(at) && distance(raster.colour(at), usual) <= NEAR_THE_USUAL);
    let mut ground = vec![None; size.area()];
    reached.iter().for_each(|&pixel| ground[size.index(pixel)] = Some(raster.colour(pixel)));
    for is_in_sight in [true, false] {
        let mut next = 0;
        while let Some(&pixel) = reached.get(next) {
            for other in size.neighbours(pixel).filter(|&other| !is_in_sight || is_gentle(other)) {
                if ground[size.index(other)].is_none() {
                    let seen = is_in_sight.then(|| raster.colour(other));
                    ground[size.index(other)] = seen.or(ground[size.index(pixel)]);
                    reached.push(other);
                }
            }
            next += 1;
        }
    }
    ground.into_iter().map(|colour| colour.unwrap_or(usual)).collect()
}

/// The value that best parts the low ones from the high, by Otsu's measure.
fn divide(values: &[u8]) -> u8 {
    let mut counts = [0; 256];
    values.iter().for_each(|&value| counts[usize::from(value)] += 1);
    let (all, total) =
        (values.len() as u128, values.iter().map(|&it| u128::from(it)).sum::<u128>());
    let (mut low, mut low_total, mut best) = (0, 0, (0, 0));
    for (value, count) in (0..=u8::MAX).zip(counts) {
        (low, low_total) = (low + count, low_total + count * u128::from(value));
        let spread = (total * low).abs_diff(low_total * all).pow(2).checked_div(low * (all - low));
        best = best.max((spread.unwrap_or(0), value));
    }
    best.1
}
