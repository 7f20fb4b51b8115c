//! Textures of the pieces. They are rendered at the size they are shown, so they stay crisp.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use eframe::egui::{
    Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2,
};

use crate::chess::Piece;
use crate::draw::pieces;
use crate::export::Artwork;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
/// In pixels. Four across fit the smallest texture that an old graphics chip allows.
const LARGEST_PIECE: f32 = 500.0;
/// How many atlases are kept besides the one in use.
const SIZES_KEPT: usize = 8;
/// While zooming, each atlas is this much larger than the one before.
const SIZE_RATIO: f32 = 1.3;

static ARTWORK: LazyLock<[Artwork; 12]> = LazyLock::new(|| pieces::PIECES.map(Artwork::new));
/// By the piece's index and its size in pixels. An atlas takes what it finds here.
static RENDERED_AHEAD: Mutex<BTreeMap<(usize, usize), ColorImage>> = Mutex::new(BTreeMap::new());

fn render(index: usize, side: usize) -> Option<ColorImage> {
    let pixels = ARTWORK[index].pixels(side as u32)?;
    Some(ColorImage::from_rgba_premultiplied(
        [side, side],
        pixels.data(),
    ))
}

/// For a thread with time to spare, before pieces are first shown `pixels` wide.
pub fn render_pieces_ahead(pixels: f32) {
    let side = atlas_side(pixels);
    for index in 0..ARTWORK.len() {
        if let Some(image) = render(index, side)
            && let Ok(mut rendered) = RENDERED_AHEAD.lock()
        {
            rendered.insert((index, side), image);
        }
    }
}

fn rendered_ahead(index: usize, side: usize) -> Option<ColorImage> {
    RENDERED_AHEAD.lock().ok()?.remove(&(index, side))
}

/// The twelve pieces at one size, in one texture. Each is rendered when it is first needed.
pub struct PieceAtlas {
    /// The size of a piece, in pixels.
    side: usize,
    texture: TextureHandle,
    rendered: [bool; 12],
}

impl PieceAtlas {
    fn new(ctx: &Context, side: usize) -> Self {
        let blank = ColorImage::filled([side * COLUMNS, side * ROWS], Color32::TRANSPARENT);
        Self {
            side,
            texture: ctx.load_texture("pieces", blank, TextureOptions::LINEAR),
            rendered: [false; 12],
        }
    }

    pub fn texture_id(&self) -> TextureId {
        self.texture.id()
    }

    /// Where a piece is in the texture.
    pub fn uv_rect(&mut self, piece: Piece) -> Rect {
        let index = pieces::index(piece);
        let column = index % COLUMNS;
        let row = index / COLUMNS;
        if !self.rendered[index] {
            self.rendered[index] = true;
            self.fill(index, column, row);
        }
        let corner = pos2(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32);
        let size = vec2(1.0 / COLUMNS as f32, 1.0 / ROWS as f32);
        Rect::from_min_size(corner, size)
    }

    fn fill(&mut self, index: usize, column: usize, row: usize) {
        let side = self.side;
        let Some(image) = rendered_ahead(index, side).or_else(|| render(index, side)) else {
            return;
        };
        let corner = [column * side, row * side];
        self.texture
            .set_partial(corner, image, TextureOptions::LINEAR);
    }
}

/// The atlases for the sizes that were shown last.
#[derive(Default)]
pub struct AtlasCache {
    /// The most recently used is last.
    atlases: Vec<PieceAtlas>,
}

impl AtlasCache {
    /// The atlas for pieces that are shown `pixels` wide.
    pub fn get(&mut self, ctx: &Context, pixels: f32) -> &mut PieceAtlas {
        let side = atlas_side(pixels);
        let atlas = match self.atlases.iter().position(|atlas| atlas.side == side) {
            Some(index) => self.atlases.remove(index),
            None => PieceAtlas::new(ctx, side),
        };
        let excess = self.atlases.len().saturating_sub(SIZES_KEPT);
        self.atlases.drain(..excess);
        self.atlases.push_mut(atlas)
    }
}

/// Sizes between whole pixels come from zooming. They share a few atlases, rather than make one
/// each frame.
fn atlas_side(pixels: f32) -> usize {
    let is_whole = (pixels - pixels.round()).abs() < 0.002;
    let side = if is_whole {
        pixels.round()
    } else {
        let exponent = pixels.max(1.0).log(SIZE_RATIO).ceil();
        SIZE_RATIO.powf(exponent)
    };
    side.clamp(4.0, LARGEST_PIECE) as usize
}
