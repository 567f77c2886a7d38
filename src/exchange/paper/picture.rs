//! The school's logo and background, from PNG and JPEG files.

use std::path::Path;
use std::sync::Arc;

use krilla::image::Image;

use super::pdf::{A4, Pdf};
use crate::exchange::delimited::{FileError, read_file};

pub const MAX_PICTURE_MEGABYTES: u64 = 4;
/// A4 at 300 dots to the inch fits.
pub const MAX_PICTURE_SIDE: u32 = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    File(FileError),
    TooManyPixels,
    NotAPicture,
}

/// Only its header is read so far.
pub(super) fn decoded(bytes: &Arc<Vec<u8>>) -> Option<Image> {
    let image = Image::from_png(bytes.clone().into(), true).or_else(|_| Image::from_jpeg(bytes.clone().into(), true));
    image.ok().filter(|image| image.size().0.min(image.size().1) > 0)
}

/// The file's bytes, once they have gone into a PDF.
pub fn read_picture(path: &Path) -> Result<Arc<Vec<u8>>, PictureError> {
    let bytes = Arc::new(read_file(path, MAX_PICTURE_MEGABYTES).map_err(PictureError::File)?);
    let image = decoded(&bytes).ok_or(PictureError::NotAPicture)?;
    if image.size().0.max(image.size().1) > MAX_PICTURE_SIDE {
        return Err(PictureError::TooManyPixels);
    }
    let mut trial = Pdf::new("");
    trial.page(A4, |page| page.picture(&image, [0.0, 0.0, 1.0, 1.0]));
    trial.finish().map(|_| bytes).map_err(|_| PictureError::NotAPicture)
}
