//! Seeded randomness. The draws are written here, over ChaCha's raw stream, so that no
//! dependency's update can change a seed's puzzles.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use siphasher::sip128::SipHasher24;

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// Stream number `stream` of the generator that `name` seeds.
    pub fn new(name: &str, stream: u64) -> Self {
        let mut seed = [0; 32];
        seed[..16].copy_from_slice(&SipHasher24::new().hash(name.as_bytes()).as_bytes());
        let mut generator = ChaCha8Rng::from_seed(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound` − 1. The bias, under `bound` in 2⁶⁴, is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// A position in `weights`, drawn in proportion to them; `None` if all are 0.
    pub fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let mut ticket = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let is_drawn = ticket < weight;
            ticket = ticket.wrapping_sub(weight);
            is_drawn
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every seed's puzzles, and every sample of a word list, rest on these.
    #[test]
    fn the_stream_and_its_draws_never_change() {
        let mut random = Random::new("puzzlebook", 1);
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        let (bits, draw) = (random.bits(), random.below(1000));
        random.shuffle(&mut items);
        assert_eq!(
            (bits, draw, items),
            (15_752_872_331_601_399_167, 279, [0, 7, 2, 4, 5, 3, 1, 6])
        );
    }
}
