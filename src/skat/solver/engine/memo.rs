//! A table of yes-or-no answers, for the searches that count tricks.

/// Each slot holds a key of up to 62 bits, a mark that it is in use, and the answer.
pub struct Memo(Box<[u64]>);

impl Memo {
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; (bytes / 8).clamp(1, u32::MAX as usize)].into())
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<bool> {
        let slot = self.0[super::table::index(key, self.0.len())];
        (slot >> 1 == key << 1 | 1).then_some(slot & 1 == 1)
    }

    #[inline(always)]
    pub fn set(&mut self, key: u64, answer: bool) {
        self.0[super::table::index(key, self.0.len())] = key << 2 | 2 | u64::from(answer);
    }
}
