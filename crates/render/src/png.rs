//! Turns SVG into PNG.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, FontdbResolver, Tree, fontdb};

/// The usual scale of a PNG.
const PIXELS_PER_UNIT: f32 = 2.0;
/// A drawing that would have more pixels than this is scaled down to fit.
const MOST_PIXELS: f32 = 40e6;

/// A PNG file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Png {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// Whether some letter is in no font on this machine, and so is drawn as a box.
    pub lacks_letters: bool,
}

impl Png {
    /// The system's fonts are used only for what the embedded one lacks, such as Japanese.
    pub(crate) fn new(svg: &str) -> Self {
        let (tree, lacks_letters) = match lay_out(svg, false) {
            (_, true) => lay_out(svg, true),
            whole => whole,
        };
        let width = tree.size().width();
        let height = tree.size().height();
        let scale = (MOST_PIXELS / (width * height)).sqrt().min(PIXELS_PER_UNIT);
        let mut pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32)
            .expect("the size is bounded");
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Self {
            bytes: pixels.encode_png().expect("encoding into memory cannot fail"),
            lacks_letters,
        }
    }
}

/// Parses the SVG and lays out its text. Also returns whether some letter was in no font.
fn lay_out(svg: &str, with_system_fonts: bool) -> (Tree, bool) {
    let resolver = FontdbResolver::new(move || {
        let mut fonts = fontdb::Database::new();
        for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        if with_system_fonts {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            // The first font that has a letter is taken, so those like the embedded one go first.
            let mut faces: Vec<_> = system.faces().cloned().collect();
            faces.sort_by_key(|face| {
                let is_sans =
                    ["Sans", "Gothic"].iter().any(|kind| face.post_script_name.contains(kind));
                (!is_sans, face.weight != fontdb::Weight::NORMAL, face.index)
            });
            for face in faces {
                fonts.push_face_info(face);
            }
        }
        fonts
    });
    let font = CheckingResolver { resolver, lacks_letters: AtomicBool::new(false) };
    let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    let tree = Tree::from_data(svg.as_bytes(), &Default::default(), &resolvers);
    (tree.expect("the SVG was written here"), font.lacks_letters.load(Ordering::Relaxed))
}

/// A font resolver that records whether it was asked for a letter that no font has.
struct CheckingResolver {
    resolver: FontdbResolver,
    lacks_letters: AtomicBool,
}

impl FontResolver for CheckingResolver {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.resolver.select_font(font)
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let found = self.resolver.select_fallback(letter, font, used);
        self.lacks_letters.fetch_or(found.is_none(), Ordering::Relaxed);
        found
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.resolver.load(key)
    }
}
