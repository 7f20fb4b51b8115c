//! A [`Picture`] as SVG, and from that as PNG or PDF.

mod svg;

use std::sync::{Arc, LazyLock};

use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

pub use self::svg::svg;
use crate::draw::{Picture, text};

/// Pixels to a point in a PNG: sharp on a projector and in a printed handout.
const PNG_SCALE: f32 = 2.0;
const MAX_PNG_HEIGHT: f64 = 8_000.0;

/// Only the built-in fonts, so that a file comes out the same on every machine.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for file in text::font_files() {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    Arc::new(fonts)
});

fn tree(picture: &Picture) -> Result<Tree, String> {
    Tree::from_str(
        &svg(picture),
        &usvg::Options {
            fontdb: FONTS.clone(),
            ..Default::default()
        },
    )
    .map_err(|error| error.to_string())
}

fn render(tree: &Tree, scale: f32) -> Option<Pixmap> {
    let size = tree.size();
    let mut pixels = Pixmap::new(
        (size.width() * scale).round() as u32,
        (size.height() * scale).round() as u32,
    )?;
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Some(pixels)
}

/// A square drawing with no text, such as a piece.
pub struct Artwork(Tree);

impl Artwork {
    pub fn new(svg: &str) -> Self {
        Self(Tree::from_str(svg, &usvg::Options::default()).expect("the built-in artwork is sound"))
    }

    pub fn pixels(&self, side: u32) -> Option<Pixmap> {
        render(&self.0, side as f32 / self.0.size().width())
    }
}

pub fn pixels(picture: &Picture) -> Result<Pixmap, String> {
    let too_long = || "the note is too long for one picture; print it as a worksheet".to_string();
    let tree = (picture.height <= MAX_PNG_HEIGHT)
        .then(|| tree(picture))
        .ok_or_else(too_long)??;
    render(&tree, PNG_SCALE).ok_or_else(too_long)
}

pub fn png(picture: &Picture) -> Result<Vec<u8>, String> {
    pixels(picture)?
        .encode_png()
        .map_err(|error| error.to_string())
}

pub fn pdf(title: &str, sheets: &[Picture]) -> Result<Vec<u8>, String> {
    let mut document = krilla::Document::new();
    document.set_metadata(
        krilla::metadata::Metadata::new()
            .title(title.into())
            .creator("Forkboard".into()),
    );
    // A few sheets at a time, as their trees are large.
    for batch in sheets.chunks(16) {
        for tree in batch.par_iter().map(tree).collect::<Result<Vec<_>, _>>()? {
            let size = krilla::geom::Size::from_wh(tree.size().width(), tree.size().height())
                .ok_or("the paper has no size")?;
            let mut page = document.start_page_with(krilla::page::PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default());
            surface.finish();
            page.finish();
        }
    }
    document
        .finish()
        .map_err(|error| format!("the PDF could not be made: {error:?}"))
}
