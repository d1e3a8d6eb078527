//! The lines that stand before the play: `key: value`, each key once.

use super::cause::{EntryCause, VERSION};
use super::edit::Edited;
use super::lines::{Log, with_content};
use super::names::{in_quotes, quoted};
use crate::text::{Field, Findings};

/// Which headers have been given, and whether it is too late for more.
pub(crate) struct Headers<K> {
    /// Each with the number of its line.
    given: Vec<(K, usize)>,
    pub has_play_begun: bool,
}

impl<K> Default for Headers<K> {
    fn default() -> Self {
        Self { given: Vec::new(), has_play_begun: false }
    }
}

impl<K: PartialEq> Headers<K> {
    pub fn has(&self, key: &K) -> bool {
        self.given.iter().any(|(given, _)| given == key)
    }

    pub fn stand_on(&self, line: usize) -> bool {
        self.given.iter().any(|&(_, given)| given == line)
    }

    pub fn is_open_to(&self, key: &K) -> bool {
        !self.has_play_begun && !self.has(key)
    }

    /// Notes the header on a line, or says why it may not stand there.
    pub fn admit(&mut self, key: K, line: usize) -> Result<(), EntryCause> {
        if self.has(&key) {
            Err(EntryCause::HeaderTwice)
        } else if self.has_play_begun {
            Err(EntryCause::LateHeader)
        } else {
            self.given.push((key, line));
            Ok(())
        }
    }
}

/// Checks the value of a `version:` line. After a newer one, nothing else can be trusted.
pub(crate) fn is_known_version<C: From<EntryCause>>(value: Field, found: &mut Findings<C>) -> bool {
    let is_known = value.phrase().parse().is_ok_and(|version| (1..=VERSION).contains(&version));
    if !is_known {
        found.add(value, EntryCause::UnknownVersion);
    }
    is_known
}

/// Any text is a title. It loses its quotes if they enclose it.
pub(crate) fn read_title(value: Field) -> String {
    value.without_quotes().map_or_else(|_| value.text().to_owned(), String::from)
}

/// `is_mistakable` is for a title that the game could take for something else.
pub(crate) fn title_line(title: &str, is_mistakable: bool) -> String {
    format!("title: {}", if is_mistakable { in_quotes(title).into() } else { quoted(title) })
}

/// A header as the library writes it. One that has its default gets no line.
pub(crate) type HeaderLine<K> = (K, String);

impl Log {
    /// Makes the headers that are `given` say `new` where they said `old`. Those that are the same in
    /// both stay as they were written, and new ones follow the last.
    pub(crate) fn with_headers<K: PartialEq>(
        &self,
        given: &Headers<K>,
        old: &[HeaderLine<K>],
        new: &[HeaderLine<K>],
    ) -> Edited {
        let said = |lines: &[HeaderLine<K>], wanted: &K| {
            lines.iter().find(|(key, _)| key == wanted).map(|(_, line)| line.clone())
        };
        let last = given.given.last().map_or(0, |&(_, line)| line);
        let mut log = Self::default();
        let mut written = Vec::new();
        for (number, line) in self.numbered().take(last) {
            let key = given.given.iter().find(|(_, at)| *at == number).map(|(key, _)| key);
            let changed = key.filter(|key| said(old, key) != said(new, key));
            match changed.map(|key| said(new, key)) {
                None => log.push(line),
                Some(None) => {}
                Some(Some(content)) => {
                    log.push(&with_content(line, &content));
                    written.push(log.len());
                }
            }
        }
        for (_, line) in new.iter().filter(|(key, _)| !given.has(key)) {
            log.push(line);
            written.push(log.len());
        }
        self.lines().skip(last).for_each(|line| log.push(line));
        Edited { log, written, later: self.len() - last }
    }
}
