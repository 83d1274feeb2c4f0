//! Reading a template's `fonts`.

use std::borrow::Cow;
use std::sync::Arc;

use crate::base::{Code, Diagnostic, Result, limits};
use crate::drawing::{Face, Fonts};
use crate::input::{Node, Resolver};

const KEYS: [&str; 3] = ["regular", "bold", "italic"];

/// A face that is left out comes from the file of `regular`, so that a book keeps to one family.
pub(super) fn read_fonts(node: &Node, fonts: &mut Fonts, files: &mut Resolver<'_>) -> Result<()> {
    let fields = node.is_map().then(|| node.fields()).transpose()?;
    fields.iter().try_for_each(|fields| fields.allow(&KEYS))?;
    let mut regular = None;
    for (face, key) in Face::TEXT.into_iter().zip(KEYS) {
        let named = fields.as_ref().map_or((face == Face::Regular).then_some(node), |f| f.get(key));
        let file = match named {
            Some(name) => {
                Some((name, Arc::new(Cow::from(files.bytes(name, limits::ASSET_BYTES)?))))
            }
            None => regular.clone(),
        };
        if face == Face::Regular {
            regular.clone_from(&file);
        }
        if let Some((name, bytes)) = file {
            set_face(fonts, face, name, bytes, files)?;
        }
    }
    Ok(())
}

/// Sets `face` in the file that `name` names, which has `bytes`.
pub(super) fn set_face(
    fonts: &mut Fonts,
    face: Face,
    name: &Node,
    bytes: Arc<Cow<'static, [u8]>>,
    files: &mut Resolver<'_>,
) -> Result<()> {
    let Some(font) = fonts.replace(face, bytes) else {
        let message = format!("{} is not a font that can be embedded", files.path(name)?.display());
        return Err(name
            .error(Code::BadFont, message)
            .help("use a TrueType or OpenType font (.ttf, .otf or .ttc)"));
    };
    let message =
        font.restriction().map(|restriction| format!("the font {} {restriction}", font.name()));
    if let Some(message) =
        message.filter(|new| files.warnings.iter().all(|old| old.message() != new))
    {
        files.warnings.push(Diagnostic::warning(Code::FontLicence, message).at(name.place()));
    }
    Ok(())
}
