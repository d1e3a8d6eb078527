//! The nearest spelling of a word that is not known.

use super::fold;

/// The candidate that `word` most likely is a slip for. The earlier one wins a tie.
pub(crate) fn nearest<S: AsRef<str>>(
    word: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    if word.len() > 200 {
        return None;
    }
    let word = fold(word);
    let allowed = (word.chars().count() / 2).clamp(1, 3);
    let rated = candidates.into_iter().filter_map(|candidate| {
        let folded = fold(candidate.as_ref());
        // The difference in length is a lower bound, and far cheaper than the distance.
        let gap = word.chars().count().abs_diff(folded.chars().count());
        let edits = if gap > allowed { gap } else { strsim::osa_distance(&word, &folded) };
        let shared_start = word.chars().zip(folded.chars()).take_while(|(a, b)| a == b).count();
        let abbreviates = shared_start >= 3 && folded.starts_with(&*word);
        let rewrites_all = edits >= word.chars().count().max(folded.chars().count());
        drop(folded);
        ((edits <= allowed || abbreviates) && !rewrites_all)
            .then(|| ((edits.min(allowed), std::cmp::Reverse(shared_start)), candidate))
    });
    rated.min_by_key(|(rating, _)| *rating).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn slips_are_matched_and_strangers_are_not() {
        let known = ["Kath", "Ful", "Lightning"];
        assert_eq!(nearest("KAHT", known), Some("Kath"));
        assert_eq!(nearest("Fool", known), Some("Ful"));
        assert_eq!(nearest("light", known), Some("Lightning"));
        assert_eq!(nearest("banana", known), None);
    }
}
