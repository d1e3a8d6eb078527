//! Examples for a network to be fitted on.

use crate::skat::player::model::Subject;
use crate::skat::player::model::features::Features;

/// One example: what its candidates share, and for each its own features and its targets.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    /// The features that are present in all candidates.
    pub shared: Vec<u16>,
    /// Those of each candidate, numbered on from the shared ones.
    pub candidates: Vec<Vec<u16>>,
    /// Candidate by candidate, one for each output.
    pub targets: Vec<f32>,
    /// How many shared features there are, and how many in all.
    pub widths: (usize, usize),
}

/// By [`Subject`].
#[derive(Default)]
pub struct Lessons(pub [Vec<Lesson>; 6]);

impl Lessons {
    pub(super) fn add(
        &mut self,
        subject: Subject,
        shared: &Features,
        candidates: &[Features],
        targets: Vec<f32>,
    ) {
        self.0[subject as usize].push(Lesson {
            shared: shared.present().to_vec(),
            candidates: candidates.iter().map(|it| it.present().to_vec()).collect(),
            targets,
            widths: (shared.width(), candidates[0].width()),
        });
    }
}
