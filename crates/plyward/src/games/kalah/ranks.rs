//! Numbers every way to spread seeds over the pits, for the shortest possible key.

/// The combinatorial number system: the running totals of the pits, each raised by its place, are
/// a set of distinct numbers, and a sum of binomial coefficients gives each set its own rank.
#[derive(Clone, Debug)]
pub(super) struct Ranks {
    /// For each pit and running total, `C(total + pit, pit + 1)`.
    terms: Vec<u64>,
    totals: usize,
    bits: u32,
}

impl Ranks {
    /// `None` if the ranks do not fit in 64 bits.
    pub fn new(pits: usize, seeds: usize) -> Option<Ranks> {
        let totals = seeds + 1;
        let mut terms: Vec<u64> = (0..totals as u64).collect();
        for _ in 1..pits {
            let mut sum = 0u64;
            for index in terms.len() - totals..terms.len() {
                sum = sum.checked_add(terms[index])?;
                terms.push(sum);
            }
        }
        let highest =
            terms.chunks(totals).try_fold(0u64, |sum, row| sum.checked_add(row[seeds]))?;
        Some(Ranks { terms, totals, bits: highest.ilog2() + 1 })
    }

    pub fn bits(&self) -> u32 {
        self.bits
    }

    #[inline(always)]
    pub fn of(&self, sides: [&[u16]; 2]) -> u64 {
        let (mut rank, mut index) = (0, 0);
        for side in sides {
            for &seeds in side {
                index += usize::from(seeds);
                rank += self.terms[index];
                index += self.totals;
            }
        }
        rank
    }
}
