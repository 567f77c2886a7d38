//! Paints a frame into an image, with no display and no GPU.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use egui::{ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureId, TexturesDelta, pos2};
use egui_kittest::TestRenderer;
use image::{Rgba, RgbaImage};

#[derive(Default)]
pub struct Painter {
    textures: HashMap<TextureId, ColorImage>,
}

impl TestRenderer for Painter {
    fn handle_delta(&mut self, changes: &mut TexturesDelta) {
        for (id, patches) in changes.set.drain() {
            for patch in patches {
                let ImageData::Color(image) = patch.image;
                let Some([left, top]) = patch.pos else {
                    self.textures.insert(id, (*image).clone());
                    continue;
                };
                let texture = self.textures.get_mut(&id).unwrap();
                for (place, colour) in image.pixels().iter().enumerate() {
                    texture[(left + place % image.width(), top + place / image.width())] = *colour;
                }
            }
        }
        changes.clear();
    }

    /// One pixel is one point.
    fn render(&mut self, context: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let screen = context.content_rect();
        let mut image = RgbaImage::from_pixel(screen.width() as u32, screen.height() as u32, Rgba([0, 0, 0, 255]));
        for ClippedPrimitive { clip_rect, primitive } in context.tessellate(output.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = primitive else { return Err("only a GPU can run a paint callback".into()) };
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                paint_triangle(&mut image, clip_rect.intersect(screen), corners, &self.textures[&mesh.texture_id]);
            }
        }
        Ok(image)
    }
}

/// Twice the area of the triangle, with the sign of the way that it turns. It is exact, on a grid of 1/256 pixel.
fn turn(corners: [Pos2; 3]) -> i64 {
    let [a, b, c] = corners.map(|corner| [corner.x, corner.y].map(|part| (part * 256.0).round() as i64));
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn paint_triangle(image: &mut RgbaImage, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    if turn(corners.map(|corner| corner.pos)) < 0 {
        corners.swap(1, 2);
    }
    let [a, b, c] = corners.map(|corner| corner.pos);
    let bounds = Rect::from_points(&[a, b, c]).expand(0.01).intersect(clip);
    let area = turn([a, b, c]);
    let edges = [[b, c], [c, a], [a, b]];
    // A pixel on an edge belongs to only one of the two triangles that share it.
    let least = edges.map(|[from, to]| i64::from((from.y, from.x) < (to.y, to.x)));
    let is_flat = corners.iter().all(|corner| (corner.color, corner.uv) == (corners[0].color, corners[0].uv));
    for y in (bounds.top() - 0.5).ceil() as u32..(bounds.bottom() - 0.5).ceil() as u32 {
        // Along a row each turn changes evenly, so each edge cuts the row off at one end.
        let turns_at = |x: f32| edges.map(|[from, to]| turn([from, to, pos2(x + 0.5, y as f32 + 0.5)]));
        let starts = turns_at(0.0);
        let nexts = turns_at(1.0);
        let steps = [0, 1, 2].map(|edge| nexts[edge] - starts[edge]);
        let mut left = (bounds.left() - 0.5).ceil() as i64;
        let mut right = (bounds.right() - 0.5).ceil() as i64;
        for edge in 0..3 {
            let spare = starts[edge] - least[edge];
            match steps[edge] {
                step @ 1.. => left = left.max(-spare.div_euclid(step)),
                step @ ..0 => right = right.min(spare.div_euclid(-step) + 1),
                0 if spare < 0 => right = left,
                0 => {}
            }
        }
        let mut paint = [0.0; 4];
        if area == 0 {
            continue;
        }
        for x in left..right {
            if x == left || !is_flat {
                paint = colour_at(
                    &corners,
                    [0, 1, 2].map(|edge| (starts[edge] + x * steps[edge]) as f32 / area as f32),
                    texture,
                );
            }
            let pixel = &mut image[(x as u32, y)].0;
            for channel in 0..3 {
                pixel[channel] = (paint[channel] + f32::from(pixel[channel]) * (1.0 - paint[3] / 255.0) + 0.5) as u8;
            }
        }
    }
}

fn colour_at(corners: &[Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> [f32; 4] {
    let mix =
        |part: &dyn Fn(&Vertex) -> f32| (0..3).map(|corner| part(&corners[corner]) * weights[corner]).sum::<f32>();
    let nearest = |share: f32, length: usize| ((share * length as f32) as usize).min(length - 1);
    let u = mix(&|corner| corner.uv.x);
    let v = mix(&|corner| corner.uv.y);
    let texel = texture[(nearest(u, texture.width()), nearest(v, texture.height()))];
    [0, 1, 2, 3].map(|i| mix(&|corner| corner.color[i].into()) * f32::from(texel[i]) / 255.0)
}
