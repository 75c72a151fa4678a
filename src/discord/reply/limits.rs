//! The sizes that Discord accepts.

pub const MAX_CONTENT: usize = 2000;
pub const MAX_TITLE: usize = 256;
pub const MAX_DESCRIPTION: usize = 4096;
/// The total of all the embeds of a message.
pub const MAX_IN_ALL: usize = 6000;
pub const MAX_FILES: usize = 10;
pub const MAX_FILE_BYTES: usize = 10 << 20;

pub const MAX_ROWS: usize = 5;
pub const MAX_IN_ROW: usize = 5;
pub const MAX_ID: usize = 100;
pub const MAX_BUTTON_LABEL: usize = 80;
/// A label or a value, in a menu or among suggestions.
pub const MAX_MENU_TEXT: usize = 100;

/// A form's title, or a field's label.
pub const MAX_FORM_LABEL: usize = 45;
pub const MAX_HINT: usize = 100;

/// Discord counts in UTF-16 in places, which is never less than in characters.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
