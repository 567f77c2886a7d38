//! The school's logo and background, from PNG and JPEG files.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};
use krilla::image::Image;

use crate::classroom::PictureUse;
use crate::exchange::delimited::{FileError, read_file};

pub const MAX_PICTURE_MEGABYTES: u64 = 32;
/// A phone's largest photos fit, and no picture takes more than about half a gigabyte to read.
pub const MAX_PICTURE_MEGAPIXELS: u64 = 55;
pub const MAX_PICTURE_SIDE: u32 = 20_000;

/// A picture with no longer side can go on paper as it is.
const PRINTABLE_SIDE: u32 = 4_000;
/// A PNG as small as this is a drawing, whose edges stay sharpest if it is left alone.
const DRAWING_BYTES: usize = 1 << 20;
const JPEG_QUALITY: u8 = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    File(FileError),
    TooManyPixels { width: u32, height: u32 },
    NotAPicture,
}

impl From<ImageError> for PictureError {
    fn from(_: ImageError) -> Self {
        Self::NotAPicture
    }
}

/// What is stored of a file: a picture that is upright, and no larger than paper needs.
pub fn read_picture(path: &Path, picture: PictureUse) -> Result<Arc<Vec<u8>>, PictureError> {
    let bytes = read_file(path, MAX_PICTURE_MEGABYTES).map_err(PictureError::File)?;
    if is_png(&bytes) && bytes.len() <= DRAWING_BYTES && is_printable(&bytes)? {
        // Damage shows only when all of it is read.
        DynamicImage::from_decoder(decoder(&bytes)?)?;
        return Ok(bytes.into());
    }
    Ok(fitted(&bytes, picture)?.into())
}

/// A picture that can go on paper as it is.
#[derive(Clone)]
pub struct PagePicture {
    file: Arc<Vec<u8>>,
    pub embedded: Image,
}

impl PagePicture {
    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        self.embedded.size()
    }

    pub fn decode(&self) -> Result<DynamicImage, PictureError> {
        Ok(DynamicImage::from_decoder(decoder(&self.file)?)?)
    }
}

/// A stored picture may have come in a backup, so it is checked as a file is.
pub(super) fn for_paper(stored: &Arc<Vec<u8>>, picture: PictureUse) -> Result<PagePicture, PictureError> {
    let file = if is_printable(stored)? { stored.clone() } else { fitted(stored, picture)?.into() };
    let embed = if is_png(&file) { Image::from_png } else { Image::from_jpeg };
    let embedded = embed(file.clone().into(), true).map_err(|_| PictureError::NotAPicture)?;
    Ok(PagePicture { file, embedded })
}

fn is_png(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png))
}

/// It has read only the header, and found the size within the limits.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, PictureError> {
    let format = if is_png(bytes) { ImageFormat::Png } else { ImageFormat::Jpeg };
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PICTURE_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_PICTURE_SIDE {
        return Err(PictureError::TooManyPixels { width, height });
    }
    if pixels == 0 { Err(PictureError::NotAPicture) } else { Ok(decoder) }
}

fn is_printable(bytes: &[u8]) -> Result<bool, PictureError> {
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    Ok(width.max(height) <= PRINTABLE_SIDE && decoder.orientation()? == Orientation::NoTransforms)
}

/// Scaled down and turned upright. What a camera noted in the file, such as the place, is left behind.
fn fitted(bytes: &[u8], picture: PictureUse) -> Result<Vec<u8>, PictureError> {
    // Each has 200 dots to the inch or more on a certificate.
    let side = match picture {
        PictureUse::Logo | PictureUse::Signature => 600,
        PictureUse::Background => 2_400,
    };
    let mut decoder = decoder(bytes)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if image.width().max(image.height()) > side {
        image = image.thumbnail(side, side);
    }
    image.apply_orientation(orientation);
    let mut file = Cursor::new(Vec::new());
    if picture != PictureUse::Background && image.has_alpha() {
        // The background shows through it.
        image.into_rgba8().write_to(&mut file, ImageFormat::Png)?;
    } else {
        JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&on_white(image))?;
    }
    Ok(file.into_inner())
}

fn on_white(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0;
        let ink = |channel: u8| (u16::from(u8::MAX - channel) * u16::from(alpha) / 255) as u8;
        [red, green, blue].map(|channel| u8::MAX - ink(channel)).into()
    })
}
