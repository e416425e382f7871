//! A poster's key: for each illusion a cutting from the garden, its names, and its truth or its question.

use super::examples::{Example, badge};
use super::layout::Layout;
use super::sheet::Sheet;
use crate::garden::{CELL, View, ViewOptions, draw};
use crate::motif::{Motif, at};
use crate::palette::Palette;
use crate::shapes::segment;
use garden::Plan;
use illusions::Illusion;
use kurbo::{Point, Rect, Vec2};
use scene::{Align, Face, Scene, Stroke};

/// The least width of an entry's words, if its sentence has room for two lines, and for three.
const WORDS: [f64; 2] = [62.0, 52.0];

pub fn write(sheet: &mut Sheet, layout: &Layout, plan: &Plan, examples: &[Example], answers: bool) {
    if examples.is_empty() {
        return;
    }
    let (key, title) = (layout.key, if answers { "KEY, WITH THE PROOFS" } else { "KEY" });
    let (middle, gap) = (Point::new(key.center().x, key.y0 + 3.6), 1.55 * Face::Label.width(title) + 4.0);
    let rules =
        [(key.x0, middle.x - gap), (middle.x + gap, key.x1)].map(|(x0, x1)| segment(x0, middle.y, x1, middle.y));
    sheet.draw(Motif::default().line_all(sheet.palette.ink, 0.2, rules).clone());
    sheet.write(title, middle + Vec2::new(0.0, 1.1), Align::Middle, Face::Label, 3.1, sheet.palette.ink);

    for (index, (example, &area)) in examples.iter().zip(&layout.entries).enumerate() {
        let truths: &[f64] = if answers { &[0.0, 1.0] } else { &[0.0] };
        let least_words = WORDS[usize::from(area.height() > 27.5)];
        let side = (area.height() - 2.0).min((area.width() - least_words - 2.0) / truths.len() as f64 - 1.2);
        let mut frame = Rect::from_origin_size(area.origin(), (side, side));
        for &truth in truths {
            sheet.paste(&cutting(plan, example, truth), frame, 2.0);
            frame = frame + Vec2::new(side + 1.2, 0.0);
        }
        let words = Rect { x0: frame.x0 + 2.0, x1: area.x1, ..frame };
        let scale = (area.height() / 21.5).min(words.width() / WORDS[1]).clamp(1.0, 1.16);
        describe(sheet, words, scale, index + 1, example.illusion, answers);
    }
}

fn cutting(plan: &Plan, example: &Example, truth: f64) -> Scene {
    let cells = example.area.size().max_side() / CELL;
    let side = match example.illusion {
        Illusion::Zollner | Illusion::CafeWall | Illusion::Poggendorff => 1.25 * CELL,
        Illusion::Delboeuf if cells > 1.0 => 1.36 * CELL,
        _ if cells > 1.0 => 1.84 * CELL,
        _ => CELL,
    };
    let view = View { visible: Rect::from_center_size(example.area.center(), (side, side)), scale: 1.0 };
    let scene = draw(&plan.garden, ViewOptions { truth, route: false, look: plan.look }, view);
    Scene { background: Some(Palette::of(plan.look).lawn), ..scene }
}

/// The catalogue's truth or question, unless that speaks of something which only the Lab's figure has.
fn sentence(illusion: Illusion, answers: bool) -> &'static str {
    match (illusion, answers) {
        (Illusion::Ebbinghaus, true) => "Every red medallion is exactly the same size.",
        (Illusion::Ebbinghaus, false) => "Which of the red medallions are the largest?",
        (Illusion::MullerLyer, true) => "Every brass threshold is exactly the same length.",
        (Illusion::MullerLyer, false) => "Which of the brass thresholds are the longest?",
        (Illusion::Drift, false) => "Look beside a dahlia, and blink. Does it turn?",
        (Illusion::Poggendorff, true) => "The lone rope runs straight on into the farther rope of the pair.",
        (Illusion::Poggendorff, false) => "Into which rope of the pair does the lone rope run?",
        (_, true) => illusion.wording().truth,
        (_, false) => illusion.wording().question,
    }
}

/// `scale` enlarges the words where there is room.
fn describe(sheet: &mut Sheet, area: Rect, scale: f64, number: usize, illusion: Illusion, answers: bool) {
    let (wording, palette) = (illusion.wording(), sheet.palette);
    let sentence = sentence(illusion, answers);
    let (size, leading) = (3.3 * scale, 3.8);
    let lines = Face::Italic.wrap(sentence, area.width() / size);
    let spot = |across: f64, down: f64| area.origin() + Vec2::new(across, down) * scale;

    let mut marks = Motif::default();
    marks.add(&badge(number, None).scaled(2.3 * scale), at(spot(2.4, 2.7)));
    sheet.write(wording.title, spot(6.6, 4.3), Align::Start, Face::Serif, 4.8 * scale, palette.ink);
    let name = illusion.name().to_uppercase();
    sheet.write(&name, spot(0.0, 8.8), Align::Start, Face::Label, 2.6 * scale, palette.accent);
    let baseline = |row: usize| spot(0.0, 13.0 + leading * row as f64);
    for (row, words) in lines.iter().enumerate() {
        sheet.write(words, baseline(row), Align::Start, Face::Italic, size, sheet.muted());
    }
    if !answers {
        // To write on: below the question, or after it where the rows are close.
        let is_close = area.y1 - baseline(lines.len() - 1).y < 4.5;
        let taken = lines.last().filter(|_| is_close).map_or(0.0, |words| size * Face::Italic.width(words));
        let blank = segment(area.x0 + taken, area.y1, area.x1, area.y1);
        marks.stroke(Stroke::round(sheet.muted(), 0.25).dashed(0.01, 1.0), blank);
    }
    sheet.draw(marks);
}
