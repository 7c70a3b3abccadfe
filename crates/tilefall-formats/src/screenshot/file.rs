//! Decodes PNG, JPEG and WebP files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, metadata::Orientation};

use super::{Screenshot, ScreenshotError, check_size, read};

/// Whether `bytes` begin like a PNG, JPEG or WebP file.
pub fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

/// Whether `bytes` begin like a picture of any format, readable or not. So do some texts, such as `BMX`.
pub fn may_be_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok()
}

/// Reads the board in a PNG, JPEG or WebP file. Too many pixels are refused from the header, before decoding.
pub fn read_file(bytes: &[u8]) -> Result<Screenshot, ScreenshotError> {
    let format = format_of(bytes).ok_or(ScreenshotError::UnknownFormat)?;
    let damaged = |_: ImageError| ScreenshotError::Damaged;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    if format == ImageFormat::Jpeg && !has_jpeg_end(bytes) {
        return Err(ScreenshotError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    read(&image, image.width() as usize, image.height() as usize)
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
    image::guess_format(bytes).ok().filter(|format| formats.contains(format))
}

/// The decoder fills the rest of a JPEG that is cut short with grey, which could pass for a smaller board.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Segments are skipped by their lengths, because a thumbnail in one has an end of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
