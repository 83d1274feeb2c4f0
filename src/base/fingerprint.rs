//! Puzzle ids. Specs store them, so this algorithm and each genre's encoding are frozen.

use siphasher::sip::SipHasher24;

use super::Transform;

/// The id of a puzzle: the SipHash-2-4, with a zero key, of the genre's name, a zero byte and the
/// least of the puzzle's encodings under the transforms that keep the genre's rules.
pub(crate) fn of(
    genre: &str,
    transforms: impl Iterator<Item = Transform>,
    mut encode: impl FnMut(Transform, &mut Vec<u8>),
) -> u64 {
    let (mut least, mut bytes) = (Vec::new(), Vec::with_capacity(256));
    for transform in transforms {
        bytes.clear();
        bytes.extend_from_slice(genre.as_bytes());
        bytes.push(0);
        encode(transform, &mut bytes);
        if least.is_empty() || bytes < least {
            least.clone_from(&bytes);
        }
    }
    SipHasher24::new().hash(&least)
}
