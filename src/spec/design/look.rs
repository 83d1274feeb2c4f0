//! All that decides how pages look and read.

use super::Template;
use crate::drawing::Fonts;
use crate::text::Strings;

pub(crate) struct Look {
    pub template: Template,
    pub fonts: Fonts,
    pub strings: Strings,
}
