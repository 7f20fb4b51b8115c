//! A [`Picture`] as SVG, and from that as PNG or PDF.

mod svg;

use std::sync::{Arc, LazyLock};

use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

pub use self::svg::{piece_definition, piece_id, svg, svg_elements};
use crate::draw::{Picture, text};
use crate::words::{Message, message};

/// Pixels to a point in a PNG: sharp on a projector and in a printed handout.
const PNG_SCALE: f32 = 2.0;
const MAX_PNG_HEIGHT: f64 = 8_000.0;
/// Sheets are parsed a few at a time, as their trees are large.
const SHEETS_AT_A_TIME: usize = 16;

/// Only the built-in fonts, so that a file comes out the same on every machine.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for file in text::font_files() {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    Arc::new(fonts)
});

#[derive(Debug, PartialEq, Eq)]
pub enum ExportError {
    NoteTooLong,
    Cancelled,
    /// A library's own account of what it could not do.
    Library(String),
    Other(Message),
}

impl From<ExportError> for Message {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::NoteTooLong => message!("export-note-too-long"),
            ExportError::Cancelled => message!("export-cancelled"),
            ExportError::Library(detail) => message!("export-failed", detail = detail),
            ExportError::Other(cause) => cause,
        }
    }
}

fn library_error(error: impl ToString) -> ExportError {
    ExportError::Library(error.to_string())
}

fn parse(picture: &Picture) -> Result<Tree, ExportError> {
    let options = usvg::Options {
        fontdb: FONTS.clone(),
        ..Default::default()
    };
    Tree::from_str(&svg(picture), &options).map_err(library_error)
}

fn render(tree: &Tree, scale: f32) -> Option<Pixmap> {
    let width = (tree.size().width() * scale).round() as u32;
    let height = (tree.size().height() * scale).round() as u32;
    let mut pixels = Pixmap::new(width, height)?;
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

pub fn pixels(picture: &Picture) -> Result<Pixmap, ExportError> {
    if picture.height > MAX_PNG_HEIGHT {
        return Err(ExportError::NoteTooLong);
    }
    render(&parse(picture)?, PNG_SCALE).ok_or(ExportError::NoteTooLong)
}

pub fn png(picture: &Picture) -> Result<Vec<u8>, ExportError> {
    pixels(picture)?.encode_png().map_err(library_error)
}

/// `keep_going` hears how many sheets are done, and can stop the work.
pub fn pdf(
    title: &str,
    sheets: &[Picture],
    mut keep_going: impl FnMut(usize) -> bool,
) -> Result<Vec<u8>, ExportError> {
    let mut document = krilla::Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.into())
            .creator("Forkboard".into()),
    );
    let mut done = 0;
    for batch in sheets.chunks(SHEETS_AT_A_TIME) {
        let trees: Vec<_> = batch.par_iter().map(parse).collect();
        for tree in trees {
            if !keep_going(done) {
                return Err(ExportError::Cancelled);
            }
            add_sheet(&mut document, &tree?);
            done += 1;
        }
    }
    document
        .finish()
        .map_err(|error| library_error(format!("{error:?}")))
}

fn add_sheet(document: &mut krilla::Document, tree: &Tree) {
    let size = Size::from_wh(tree.size().width(), tree.size().height())
        .expect("usvg has checked the size");
    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    surface.draw_svg(tree, size, SvgSettings::default());
    surface.finish();
    page.finish();
}
