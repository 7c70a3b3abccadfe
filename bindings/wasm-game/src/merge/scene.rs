//! A scene of 2048 as a flat array, which `web/src/elements/merge/scene.ts` reads.

use tilefall_play::merge::{Mark, Scene, Sprite};

pub fn flat_sprite(
    &Sprite { id, exponent, at, scale, angle, opacity, fill, ink, layer }: &Sprite,
) -> [f64; 11] {
    let [x, y, width, height, angle, opacity] =
        [at[0], at[1], scale[0], scale[1], angle, opacity].map(f64::from);
    [id.into(), exponent.into(), x, y, width, height, angle, opacity, fill.into(), ink.into(), layer.into()]
}

/// `[moving, sliding, offset x, offset y, choice or −1, four bars, tile count]`; then the tiles; then
/// `[x, y, x, y, width, fill or −1, strength]` for each mark.
pub fn flat(Scene { sprites, marks, offset, bars, choice, sliding, moving }: Scene) -> Vec<f64> {
    let (choice, count) = (choice.map_or(-1.0, |choice| (choice as u8).into()), sprites.len() as f32);
    let [moving, sliding] = [moving, sliding].map(|flag| u8::from(flag).into());
    let header = [moving, sliding, offset[0], offset[1], choice, bars[0], bars[1], bars[2], bars[3], count];
    let mut numbers = Vec::from(header.map(f64::from));
    numbers.extend(sprites.iter().flat_map(flat_sprite));
    for Mark { from, to, width, fill, strength } in marks {
        numbers.extend([from[0], from[1], to[0], to[1], width].map(f64::from));
        numbers.extend([fill.map_or(-1.0, f64::from), strength.into()]);
    }
    numbers
}
