//! The school's pictures, from their files to a certificate.

use std::io::Cursor;
use std::process::Command;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, ImageEncoder, ImageFormat, RgbImage, RgbaImage};

use super::{PictureError, read_picture};
use crate::classroom::{PictureUse, Stationery};
use crate::exchange::Export;
use crate::exchange::delimited::FileError;
use crate::i18n::{Language, Words};

const CAPPED: &str = "LEKREO_TEST_CAPPED";
/// EXIF with one entry: the picture is to be turned a quarter to the right.
const HELD_UPRIGHT: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

fn read(bytes: &[u8], picture: PictureUse) -> Result<Arc<Vec<u8>>, PictureError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read_picture(file.path(), picture)
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// Red on the left and blue on the right, with a camera's grain.
fn photo(width: u32, height: u32) -> Vec<u8> {
    let image = RgbImage::from_fn(width, height, |x, _| {
        let grain = rand::random::<u8>() / 16;
        if x < width / 2 { [200 + grain, grain, grain] } else { [grain, grain, 200 + grain] }.into()
    });
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    encoder.set_exif_metadata(HELD_UPRIGHT.to_vec()).unwrap();
    encoder.encode_image(&image).unwrap();
    file
}

/// The widths of the pictures on a certificate, and whether one was left out.
fn printed(picture: PictureUse, stored: Arc<Vec<u8>>) -> (Vec<i64>, bool) {
    let stationery = Stationery { pictures: [(picture, stored)].into(), ..Stationery::default() };
    let export = Export::SampleCertificate(None, jiff::civil::date(2026, 12, 28), stationery);
    let file = export.render(Words::plain(Language::Thai)).unwrap();
    let document = lopdf::Document::load_mem(&file.bytes).unwrap();
    let width = |object: &lopdf::Object| object.as_stream().ok()?.dict.get(b"Width").ok()?.as_i64().ok();
    let mut widths: Vec<_> = document.objects.values().filter_map(width).collect();
    // What is transparent has a mask of the same width.
    widths.dedup();
    (widths, file.lacks_picture)
}

#[test]
fn a_small_logo_is_kept_as_it_is_and_a_damaged_one_is_refused() {
    let logo = png(&RgbaImage::from_fn(300, 40, |x, y| [x as u8, y as u8, 9, 200].into()));
    assert_eq!(*read(&logo, PictureUse::Logo).unwrap(), logo);
    for bytes in [&logo[..logo.len() / 2], b"GIF89a", b""] {
        assert_eq!(read(bytes, PictureUse::Logo), Err(PictureError::NotAPicture));
    }
    assert_eq!(printed(PictureUse::Logo, logo.into()), (vec![300], false));
}

#[test]
fn a_large_logo_stays_transparent_and_a_background_lies_on_white() {
    let clear = png(&RgbaImage::new(4_800, 8));
    let stored = |picture| image::load_from_memory(&read(&clear, picture).unwrap()).unwrap();
    let logo = stored(PictureUse::Logo);
    let background = stored(PictureUse::Background);
    assert_eq!((logo.width(), logo.get_pixel(0, 0).0[3]), (600, 0));
    assert_eq!((background.width(), background.get_pixel(0, 0).0), (2_400, [255; 4]));
}

#[test]
fn a_photo_that_was_stored_on_its_side_is_printed_upright() {
    assert_eq!(printed(PictureUse::Logo, photo(64, 48).into()), (vec![48], false));
}

/// The header of a small picture, changed to say that it is 16,000 × 16,000. A decoder would make room for all of that.
fn huge_pictures() -> [Vec<u8>; 2] {
    let mut png = png(&RgbaImage::new(8, 8));
    png[16..24].copy_from_slice(&[16_000_u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    let mut jpeg = photo(8, 8);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[16_000_u16.to_be_bytes(); 2].concat());
    [png, jpeg]
}

#[test]
fn with_1_gb_of_memory_a_huge_picture_is_refused_and_a_phones_photo_is_scaled_and_turned() {
    if std::env::var_os(CAPPED).is_none() {
        let mut again = Command::new("sh");
        again.args(["-c", r#"ulimit -d 1048576 && exec "$0" with_1_gb_of_memory_a_huge_picture"#]);
        let output = again.arg(std::env::current_exe().unwrap()).env(CAPPED, "").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
    }
    for huge in huge_pictures() {
        assert_eq!(read(&huge, PictureUse::Logo), Err(PictureError::TooManyPixels { width: 16_000, height: 16_000 }));
        assert_eq!(printed(PictureUse::Background, huge.into()), (vec![], true));
    }
    let of_4_gb = tempfile::NamedTempFile::new().unwrap();
    of_4_gb.as_file().set_len(4 << 30).unwrap();
    assert_eq!(
        read_picture(of_4_gb.path(), PictureUse::Logo),
        Err(PictureError::File(FileError::TooLarge { megabytes: 32 }))
    );

    let photo = photo(4_032, 3_024);
    let stored = read(&photo, PictureUse::Background).unwrap();
    assert!(photo.len() > 4 << 20 && stored.len() < 1 << 20, "{} bytes became {}", photo.len(), stored.len());
    let image = image::load_from_memory(&stored).unwrap();
    let is_red = |y| image.get_pixel(900, y).0[0] > 128;
    assert_eq!((image.dimensions(), is_red(100), is_red(2_300)), ((1_800, 2_400), true, false));
    assert_eq!(printed(PictureUse::Background, stored), (vec![1_800], false));
}

#[cfg(feature = "gui")]
#[test]
fn the_preview_has_the_logo_in_its_place_and_the_text_over_the_background() {
    let plain = |colour: [u8; 4]| Arc::new(png(&RgbaImage::from_pixel(400, 400, colour.into())));
    let (red, yellow) = ([255, 0, 0, 255], [255, 255, 0, 255]);
    let pictures = [(PictureUse::Logo, plain(red)), (PictureUse::Background, plain(yellow))].into();
    let stationery = Stationery { pictures, ..Stationery::default() };
    let export = Export::SampleCertificate(None, jiff::civil::date(2026, 12, 28), stationery);
    let pixels = export.render(Words::plain(Language::Thai)).unwrap().pages[0].pixels([842.0, 842.0]);
    assert_eq!((pixels.width(), pixels.height()), (842, 595));
    let colour = |x, y| pixels.sample(x, y).to_u8_array();
    assert_eq!([colour(421, 88), colour(370, 88), colour(5, 590)], [red, yellow, yellow]);
    assert!((300..540).any(|x| colour(x, 258)[..3] == super::pdf::INK), "the name");
}
