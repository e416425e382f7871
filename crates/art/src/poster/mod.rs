//! A poster: the garden under its name, with a key to its illusions and a pin on one example of each.
//!
//! It is laid out in the millimetres of A3, and then set round the garden, whose targets keep their coordinates.

mod examples;
mod key;
mod layout;
mod sheet;

use crate::garden::{ViewOptions, bounds, export};
use crate::motif::Motif;
use crate::palette::Palette;
use crate::shapes::{leaf, noise, star};
use document::words::capitalised;
use garden::{Look, Plan, Preset};
use illusions::Illusion;
use kurbo::{Affine, Point, Size, Vec2};
use layout::Layout;
use scene::{Align, Face, Page, Scene, Stroke};
use serde::{Deserialize, Serialize};
use sheet::Sheet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    #[default]
    A3,
    A4,
}

impl Paper {
    /// Upright, in millimetres.
    const fn size(self) -> Size {
        match self {
            Self::A3 => Size::new(297.0, 420.0),
            Self::A4 => Size::new(210.0, 297.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poster {
    /// Whether the key tells and shows each truth. Without, it asks a question, and nothing gives the answer away.
    pub answers: bool,
    pub paper: Paper,
}

impl Poster {
    pub fn of(self, plan: &Plan) -> Page {
        let options = match self.answers {
            true => ViewOptions::of(plan),
            false => ViewOptions { look: plan.look, ..ViewOptions::default() },
        };
        self.round(export(plan, options), plan)
    }

    /// Only its words, to lie over a picture of the rest. This is quick for any garden.
    pub fn words(self, plan: &Plan) -> Page {
        let page = self.round(Scene::new(bounds(plan.garden.size)), plan);
        Page { scene: Scene::new(page.scene.bounds), ..page }
    }

    fn round(self, drawn: Scene, plan: &Plan) -> Page {
        // Nobody can write an answer on a night sky.
        let is_too_dark = plan.look == Look::Lanterns && !self.answers;
        let (garden, palette) = (&plan.garden, Palette::of(if is_too_dark { Look::Summer } else { plan.look }));
        let figures = examples::by_illusion(garden);
        let is_wide = garden.size.width() > garden.size.height();
        let layout = Layout::best(bounds(garden.size).size(), is_wide, figures.len());
        let mut sheet = Sheet::round(drawn, &layout, palette);
        let examples = examples::choose(garden, figures, sheet.millimetre());

        frame(&mut sheet, &layout);
        heading(&mut sheet, &layout, &name(plan), examples.len(), self.answers);
        for (index, example) in examples.iter().enumerate() {
            example.pin(&mut sheet, index + 1);
        }
        key::write(&mut sheet, &layout, plan, &examples, self.answers);
        let foot = Point::new(layout.page.width / 2.0, layout.page.height - 13.6);
        sheet.write(&origin(plan), foot, Align::Middle, Face::Sans, 3.0, sheet.muted());

        let Size { width, height } = self.paper.size();
        let millimetres = if layout.is_upright() { Size::new(width, height) } else { Size::new(height, width) };
        sheet.finish(name(plan), millimetres)
    }
}

/// Whether its vectors would hold up a browser. Its cells are then small enough to print well as pixels.
pub fn is_large(plan: &Plan) -> bool {
    plan.garden.size.area() > 32 * 24
}

/// The plan's own name, or else one after an illusion in it, which the seed chooses.
pub fn name(plan: &Plan) -> String {
    plan.name.clone().unwrap_or_else(|| {
        let present = Vec::from_iter(examples::by_illusion(&plan.garden).iter().map(|figures| figures[0].illusion));
        let rare = Vec::from_iter(present.iter().copied().filter(|illusion| !Illusion::CLASSIC.contains(illusion)));
        let choices = if rare.is_empty() { present } else { rare };
        let chosen = choices.get((noise(plan.garden.seed as i32, 0, 180) * choices.len() as f64) as usize);
        let Some(title) = chosen.map(|illusion| illusion.wording().title) else { return plan.title() };
        let words = Vec::from_iter(title.trim_start_matches("The ").split(' ').map(capitalised));
        format!("The Garden of the {}", words.join(" "))
    })
}

/// What grew the garden.
fn origin(Plan { garden, sample, turns, .. }: &Plan) -> String {
    let preset = Preset::of(sample).map(|preset| format!("{}, ", preset.name)).unwrap_or_default();
    let (size, turns) = (garden.size, if *turns { ", turned and mirrored" } else { "" });
    let grid = format!("Seed {} · {size}", garden.seed);
    format!("{grid} · {preset}sample {sample}{turns} · grown by Wave Function Collapse")
}

/// A double rule, with a sprig in each corner.
fn frame(sheet: &mut Sheet, layout: &Layout) {
    let (page, palette) = (layout.page.to_rect(), sheet.palette);
    let mut frame = Motif::default();
    frame.stroke(Stroke::butt(palette.ink, 0.55), page.inset(-8.0));
    frame.stroke(Stroke::butt(palette.ink, 0.18), page.inset(-9.4));
    let inner = page.inset(-9.4);
    for (x, y) in [(inner.x0, inner.y0), (inner.x1, inner.y0), (inner.x0, inner.y1), (inner.x1, inner.y1)] {
        let inward = page.center() - Point::new(x, y);
        let place = Affine::scale_non_uniform(inward.x.signum(), inward.y.signum()).then_translate(Vec2::new(x, y));
        let leaves =
            [(7.6, 2.0), (6.0, 6.0), (2.0, 7.6)].map(|tip| place * leaf(Point::new(1.6, 1.6), tip.into(), 1.3));
        frame
            .fill_all(sheet.muted(), leaves)
            .fill(palette.accent, place * star(Point::new(1.7, 1.7), 6, 0.8, 0.8, 0.0));
    }
    sheet.draw(frame);
}

fn heading(sheet: &mut Sheet, layout: &Layout, name: &str, illusions: usize, answers: bool) {
    const NUMBERS: [&str; 11] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let (area, palette) = (layout.heading, sheet.palette);
    let at = |down: f64| Point::new(area.center().x, area.y0 + down);
    sheet.write("ILLUSION GARDEN", at(3.0), Align::Middle, Face::Label, 3.1, palette.accent);

    let fitting = |line: &str, most: f64| (area.width() / Face::Serif.width(line)).min(most);
    let break_at = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
    match break_at.filter(|_| fitting(name, 15.0) < 7.5).map(|at| [&name[..at], &name[at + 1..]]) {
        Some(lines) => {
            let size = fitting(lines[0], 7.5).min(fitting(lines[1], 7.5));
            for (line, down) in lines.into_iter().zip([12.4, 20.8]) {
                sheet.write(line, at(down), Align::Middle, Face::Serif, size, palette.ink);
            }
        }
        None => sheet.write(name, at(19.0), Align::Middle, Face::Serif, fitting(name, 15.0), palette.ink),
    }

    let number = |count: usize| NUMBERS.get(count - 2).map_or_else(|| count.to_string(), |&word| word.into());
    let subtitle = match (illusions, answers) {
        (0, _) => "A plan in which all is as it seems".into(),
        (1, true) => "A plan in which one thing is not as it seems".into(),
        (1, false) => "One question for your eyes. Look first, then check.".into(),
        (count, true) => format!("A plan in which {} things are not as they seem", number(count)),
        (count, false) => format!("A plan with {} questions for your eyes. Look first, then check.", number(count)),
    };
    sheet.write(&subtitle, at(29.4), Align::Middle, Face::Italic, 5.0, sheet.muted());
}
