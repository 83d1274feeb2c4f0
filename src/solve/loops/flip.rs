//! Moving a short stretch of a loop, by taking one face in or leaving it out.

/// Whether a single loop is left when the middle of a 3×3 block of faces changes sides. `rows` are
/// three rows of faces, a bit for each that is inside, and the block starts at bit `column`.
pub(crate) fn can_flip(rows: &[u32], column: usize) -> bool {
    CAN_FLIP[rows.iter().fold(0, |block, row| block << 3 | (row >> column & 7)) as usize]
}

/// For each 3×3 block of faces, whether its middle can flip: the eight around it must be one
/// stretch inside and one outside, neither of them a lone corner.
const CAN_FLIP: [bool; 512] = {
    const RING: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
    const SIDES: usize = 0b010_101_010;
    let mut table = [false; 512];
    let mut block = 0;
    while block < table.len() {
        let (mut changes, mut step) = (0, 0);
        while step < RING.len() {
            changes += (block >> RING[step] ^ block >> RING[(step + 1) % RING.len()]) & 1;
            step += 1;
        }
        table[block] = changes == 2 && block & SIDES != 0 && block & SIDES != SIDES;
        block += 1;
    }
    table
};
