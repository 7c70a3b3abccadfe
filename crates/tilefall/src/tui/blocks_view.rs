//! Lays out a Blocks scene, as large as the window allows, with hold and figures on its left and previews on its right.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
    widgets::{Paragraph, Widget},
};
use tilefall_app::modes;
use tilefall_core::{
    blocks::{Kind, Mode, Save},
    text,
};
use tilefall_play::blocks::{HEADROOM, Moment, Scene, Style};

use super::{
    blocks_painter::{FieldLook, Painter},
    canvas::Canvas,
    merge_view,
    palette::Palette,
    panel,
};
use crate::{io::system::words, phrase};

pub const SIDE: u16 = 17;
const PREVIEWS: u16 = 10;
const GUTTER: u16 = 2;
const KEYS: u16 = 22;
/// In columns.
const LARGEST_CELL: u16 = 8;
/// Enough for a piece and the stack around it.
pub const LEAST_EXCERPT_ROWS: u16 = 15;

pub fn title(save: &Save) -> String {
    let name = modes::title(save.game.setup(), save.game.origin(), save.notes.players.is_some(), &words());
    if save.notes.daily.is_some() { phrase!("dailyOf", name = name) } else { name }
}

fn figures(moment: Moment) -> Vec<Line<'static>> {
    let (state, mode) = (moment.state, moment.save.game.setup().mode());
    // An imported game may end a moment past its limit.
    let (tally, time) =
        (state.tally(), mode.time_limit().map_or(state.time(), |limit| limit.saturating_sub(state.time())));
    let clock = text::show_time(time);
    let lines = state
        .lines_left()
        .filter(|_| mode.is_race())
        .map_or(("lines", tally.lines), |left| ("linesLeft", left));
    let mut figures = vec![
        match mode {
            Mode::Versus => panel::figure("rowsSent", &tally.sent.to_string(), SIDE),
            _ => panel::figure("score", &panel::number(tally.score), SIDE),
        },
        panel::figure(lines.0, &lines.1.to_string(), SIDE),
        panel::figure("level", &state.level().to_string(), SIDE),
        panel::figure("wastedKeys", &tally.wasted.to_string(), SIDE),
        panel::figure("time", &clock[..clock.len() - if state.ending().is_some() { 0 } else { 2 }], SIDE),
    ];
    if mode == Mode::Versus {
        figures.insert(1, panel::figure("rowsIncoming", &state.waiting_garbage().to_string(), SIDE));
    }
    figures
}

/// `left` goes under the figures, and `right` beside the previews. Gives the field's area and whether `right` had
/// room, or else the size that it needs.
pub fn draw(
    buffer: &mut Buffer,
    palette: &Palette,
    look: FieldLook,
    moment: Moment,
    scene: &Scene,
    [left, right]: [Vec<Line>; 2],
) -> Result<(Rect, bool), Size> {
    let (stage, state, rules) = (panel::stage(buffer), moment.state, moment.save.game.setup().rules());
    let (columns, rows) = (state.field().size().columns(), state.field().size().rows());
    // Pieces enter in the lower row of the headroom, so large cells can spare a little of the upper one.
    let field = |size: u16| {
        let height = ((rows + HEADROOM) as u16 * size).div_ceil(2) + 1;
        Size::new(columns as u16 * size + 2, height - u16::from(size >= 4))
    };
    let previews = |size: u16| PREVIEWS.max(4 * size.min(4) + 2);
    let rival = moment.rival_scene();
    let rival_width = |size: u16| rival.as_ref().map_or(0, |_| field(size).width);
    let needs = |[size, rival_size]: [u16; 2]| {
        Size::new(
            SIDE + field(size).width + 2 * GUTTER + previews(size) + rival_width(rival_size),
            field(size).height.max(18),
        )
    };
    let fits = |&sizes: &[u16; 2]| needs(sizes).width <= stage.width && needs(sizes).height <= stage.height;
    // Only a field too large for a usual window is drawn with the smallest cells.
    let least = if rows > 20 { 1 } else { 2 };
    // The ghost of a cell of an odd size needs a colour between the theme's own.
    let sizes =
        |most: u16| (least..=most).rev().filter(|size| size % 2 == 0 || *size == 1 || palette.blends());
    let sizes @ [size, rival_size] = sizes(LARGEST_CELL)
        .flat_map(|size| sizes(size).map(move |rival_size| [size, rival_size]))
        .find(fits)
        .ok_or(Size::new(needs([least; 2]).width, needs([least; 2]).height + 1))?;
    let rival_width = rival_width(rival_size);
    let keys =
        if needs(sizes).width + KEYS + GUTTER <= stage.width { KEYS + rival_width.min(GUTTER) } else { 0 };
    let whole = panel::centred(stage, needs(sizes).width + keys, needs(sizes).height);
    let well =
        Rect { x: whole.x + SIDE + GUTTER, width: field(size).width, height: field(size).height, ..whole };
    let below_headroom = |area: Rect| Rect { y: area.y + size, height: area.height - size, ..area };

    let mut painter = Painter { canvas: Canvas { buffer, area: well }, palette, look, size: size.into() };
    painter.well(well, scene, columns, rows);
    painter.meter(well, state.waiting_garbage());
    if let Some((scene, rival)) = rival.as_ref().zip(moment.rival) {
        let Size { width, height } = field(rival_size);
        let area = Rect::new(well.right() + GUTTER + previews(size), well.bottom() - height, width, height);
        painter.size = rival_size.into();
        painter.well(area, scene, columns, rows);
        painter.meter(area, rival.waiting_garbage());
        let name = format!(" {} ", phrase!("rival", level = moment.save.game.setup().level()));
        Line::from(name)
            .centered()
            .render(Rect { y: area.bottom() - 1, height: 1, ..area }, painter.canvas.buffer);
    }

    let shown = |kinds: &'_ [Kind]| if moment.is_hidden { Vec::new() } else { kinds.to_vec() };
    let beside = below_headroom(Rect { x: well.right() + GUTTER, width: previews(size), ..whole });
    (painter.canvas.area, painter.size) = (beside, size.clamp(2, 4).into());
    if !moment.previews.is_empty() {
        painter.tray("next", &shown(moment.previews), rules);
    }
    let column = below_headroom(Rect { width: SIDE, ..whole });
    if !rules.is_classic() {
        painter.canvas.area = column;
        painter.tray("hold", &shown(state.hold().as_slice()), rules);
    }
    let text: Vec<_> = figures(moment).into_iter().chain(left).collect();
    let taken = (2 * size.clamp(2, 4) + 1).min(column.height);
    Paragraph::new(text)
        .render(Rect { y: column.y + taken, height: column.height - taken, ..column }, buffer);
    let x = beside.right() + rival_width + keys.saturating_sub(KEYS);
    Paragraph::new(right).render(Rect { x, width: keys.min(KEYS), ..beside }, buffer);
    Ok((well, keys > 0))
}

/// For a review: as much of the field as fits in `stage`, around the pieces that `scene` marks, with `side` on its right.
pub fn draw_excerpt(
    stage: Rect,
    buffer: &mut Buffer,
    palette: &Palette,
    look: FieldLook,
    moment: Moment,
    scene: &Scene,
    side: Vec<Line>,
) -> Result<(), Size> {
    let (state, rules) = (moment.state, moment.save.game.setup().rules());
    let (columns, rows) = (state.field().size().columns(), state.field().size().rows());
    let field = Rect::new(0, 0, 2 * columns as u16 + 2, (rows + HEADROOM) as u16 + 1);
    let width = 2 * PREVIEWS + field.width + 2 * GUTTER + merge_view::SIDE;
    if stage.width < width || stage.height < LEAST_EXCERPT_ROWS {
        return Err(Size::new(width, LEAST_EXCERPT_ROWS + buffer.area.height - stage.height));
    }
    let whole = panel::centred(stage, width, field.height.max(LEAST_EXCERPT_ROWS));
    let mut sheet = Buffer::empty(field);
    Painter { canvas: Canvas { buffer: &mut sheet, area: field }, palette, look, size: 2 }
        .well(field, scene, columns, rows);
    // Its glow alone would not tell the played piece from the stack on every terminal.
    for mark in scene.marks.iter().filter(|mark| mark.style == Style::Glow) {
        let (x, y) = (1 + 2 * mark.at[0] as u16, (field.height - 2).saturating_sub(mark.at[1] as u16));
        if sheet[(x, y)].symbol() != "[" {
            sheet[(x, y)].set_char('<');
            sheet[(x + 1, y)].set_char('>');
        }
    }
    let highest = scene.marks.iter().map(|mark| mark.at[1] as u16).max().unwrap_or(0);
    let first = field.height.saturating_sub(whole.height.max(highest + 3));
    for place in Rect::new(0, 0, field.width, whole.height.min(field.height)).positions() {
        buffer[(whole.x + PREVIEWS + place.x, whole.y + place.y)] = sheet[(place.x, first + place.y)].clone();
    }

    let mut painter = Painter {
        canvas: Canvas { buffer, area: Rect { width: PREVIEWS, ..whole } },
        palette,
        look,
        size: 2,
    };
    painter.tray("pieceLabel", state.piece().map(|piece| piece.kind()).as_slice(), rules);
    if !rules.is_classic() {
        painter.canvas.area = Rect { y: whole.y + 5, height: 4, ..painter.canvas.area };
        painter.tray("hold", state.hold().as_slice(), rules);
    }
    let next = Rect { x: whole.x + PREVIEWS + field.width + GUTTER, width: PREVIEWS, ..whole };
    painter.canvas.area = next;
    if !moment.previews.is_empty() {
        painter.tray("next", moment.previews, rules);
    }
    Paragraph::new(side).render(Rect { x: next.right() + GUTTER, width: merge_view::SIDE, ..whole }, buffer);
    Ok(())
}

pub fn figure(label: &str, value: &str) -> Line<'static> {
    panel::figure(label, value, SIDE)
}
