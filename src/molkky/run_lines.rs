//! Finds where a run of throws ends in a stream of lines.

use crate::text::Syntax;

static SYNTAX: Syntax = Syntax::new("", "[],").with_slash_comments();

/// Gathers a run of throws whose brackets span several lines of a stream.
///
/// A run goes on after a line that ends in `[` or `,`, or before one that starts with `]`.
/// Otherwise an unclosed bracket is that line's fault, so it cannot swallow the rest of a file.
#[derive(Clone, Debug, Default)]
pub struct RunLines {
    depth: isize,
    invites_more: bool,
}

impl RunLines {
    /// Whether the line holds nothing but white space and a `#` or `//` comment.
    #[inline]
    pub fn is_blank(line: &str) -> bool {
        !line.starts_with('[') && SYNTAX.words(line).next().is_none()
    }

    /// Notes the next line of the run.
    pub fn push(&mut self, line: &str) {
        for word in SYNTAX.words(line) {
            self.depth += isize::from(word.mark() == Some(b'['));
            self.depth -= isize::from(word.mark() == Some(b']'));
            self.invites_more = matches!(word.mark(), Some(b'[' | b','));
        }
    }

    /// Whether a bracket is still open, and not so many that no run could follow.
    pub fn is_open(&self) -> bool {
        (1..=2).contains(&self.depth)
    }

    /// Whether `line` belongs to the open run.
    pub fn goes_on_with(&self, line: &str) -> bool {
        let first = SYNTAX.words(line).next();
        self.invites_more || first.is_none_or(|word| word.mark() == Some(b']'))
    }
}
