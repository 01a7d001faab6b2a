//! The board as sixteen small regions. Each way to fill a region is a feature.

use crate::words::TERNARY;
use plyward_core::Features;

/// The cells of each region, and the factor that gathers them into the top bits of a word.
const REGIONS: [(u64, u64); 16] = [
    // The triangle in each corner.
    (0x0000_0000_0001_0307, 0x0420_8000_0000_0000),
    (0x0000_0000_0080_c0e0, 0x0020_8100_0000_0000),
    (0x0703_0100_0000_0000, 0x0000_0000_0004_0820),
    (0xe0c0_8000_0000_0000, 0x0000_0000_0000_0821),
    // Each edge between its corners.
    (0x0000_0000_0000_007e, 0x0200_0000_0000_0000),
    (0x7e00_0000_0000_0000, 0x0000_0000_0000_0002),
    (0x0001_0101_0101_0100, 0x0004_0810_2040_8000),
    (0x0080_8080_8080_8000, 0x0000_0810_2040_8100),
    // The middle of each side, two cells deep.
    (0x0000_0000_0000_3c18, 0x0084_0000_0000_0000),
    (0x183c_0000_0000_0000, 0x0000_0000_0000_0108),
    (0x0000_0203_0302_0000, 0x0000_0208_2040_0000),
    (0x0000_40c0_c040_0000, 0x0000_0010_2082_0000),
    // The quarters of the centre.
    (0x0000_0000_0c0c_0000, 0x0000_0410_0000_0000),
    (0x0000_0000_3030_0000, 0x0000_0104_0000_0000),
    (0x0000_0c0c_0000_0000, 0x0000_0000_0410_0000),
    (0x0000_3030_0000_0000, 0x0000_0000_0104_0000),
];

/// How many features the regions have in all.
pub(super) const COUNT: usize = 12 * 729 + 4 * 81;

/// A number below three to the power of the region's size.
#[inline(always)]
fn filling((cells, factor): (u64, u64), mover: u64, other: u64) -> usize {
    let digits = |discs: u64| {
        TERNARY[((discs & cells).wrapping_mul(factor) >> (64 - cells.count_ones())) as usize % 64]
    };
    usize::from(digits(mover) + 2 * digits(other))
}

#[inline(always)]
pub(super) fn list(mover: u64, other: u64, features: &mut Features) {
    // Written out, every mask and shift is a constant.
    macro_rules! push {
        ($first:expr, $ways:expr, $($nth:literal)*) => {
            $(features.push($first + $ways * ($nth % 12) + filling(REGIONS[$nth], mover, other));)*
        };
    }
    push!(0, 729, 0 1 2 3 4 5 6 7 8 9 10 11);
    push!(12 * 729, 81, 12 13 14 15);
}

#[cfg(test)]
mod tests {
    use super::{REGIONS, filling};
    use plyward_core::bits::Bits;

    #[test]
    fn every_way_to_fill_a_region_has_its_own_number() {
        assert_eq!(REGIONS.iter().fold(0, |all, region| all | region.0), u64::MAX);
        for region in REGIONS {
            let ways = 3usize.pow(region.0.count_ones());
            let mut numbers = Vec::from_iter((0..ways).map(|mut way| {
                let mut discs = [0, !region.0, 0];
                for cell in Bits([region.0]).ones() {
                    discs[way % 3] |= 1 << cell;
                    way /= 3;
                }
                filling(region, discs[1], discs[2])
            }));
            numbers.sort_unstable();
            assert_eq!(numbers, Vec::from_iter(0..ways));
        }
    }
}
