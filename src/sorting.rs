//! One stable sort for the whole library.
//!
//! The standard sort is compiled anew for each call, and its copies would be a sixth of the
//! WebAssembly engine. Nothing that is sorted here is long or in a hot loop.

use std::cmp::Ordering;

pub(crate) trait Arrange<T> {
    /// As `sort_by`.
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (a, b) in swaps(self.len(), &mut |a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that put `count` items in order, found by following each cycle of the permutation.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let (mut sources, mut swaps) = (Vec::from_iter(0..count), Vec::new());
    sources.sort_by(|&a, &b| compare(a, b));
    for start in 0..count {
        let mut at = start;
        while sources[at] != start {
            swaps.push((at, sources[at]));
            at = std::mem::replace(&mut sources[at], at);
        }
        sources[at] = at;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::Arrange;

    proptest::proptest! {
        #[test]
        fn it_is_the_standard_stable_sort(mut items: Vec<(u8, u32)>) {
            let mut twin = items.clone();
            twin.sort_by_key(|item| item.0 % 8);
            items.arrange_by_key(|item| item.0 % 8);
            proptest::prop_assert_eq!(items, twin);
        }
    }
}
