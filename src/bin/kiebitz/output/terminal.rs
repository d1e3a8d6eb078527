//! Keeps text from elsewhere from steering the terminal.

use std::fmt::Write;

const STAND_IN: char = '\u{fffd}';

/// Escape sequences start with a control character, and the others turn the direction of writing.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that stays on its line.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(steers, STAND_IN.encode_utf8(&mut [0; 4]))
}

/// Whole lines of output. JSON keeps its meaning, since such characters stand only in its strings.
pub fn printable_lines(lines: &str, is_json: bool) -> String {
    let mut shown = String::with_capacity(lines.len());
    for character in lines.chars() {
        if !steers(character) || matches!(character, '\n' | '\t') {
            shown.push(character);
        } else if is_json {
            write!(shown, "\\u{:04x}", u32::from(character)).expect("memory can be written");
        } else {
            shown.push(STAND_IN);
        }
    }
    shown
}
