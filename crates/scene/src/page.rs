//! A scene with words on it, for printing. The words stay text, so a page is written as SVG only.

use crate::svg::Writer;
use crate::{Colour, Node, PictureError, Scene, escape_xml};
use kurbo::{Point, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Its bounds fill the paper.
    pub scene: Scene,
    pub millimetres: Size,
    pub texts: Vec<Text>,
}

/// One line.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    /// On the baseline.
    pub at: Point,
    pub align: Align,
    pub face: Face,
    pub size: f64,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Serif,
    Italic,
    Sans,
    /// Bold and widely spaced, for a few capitals.
    Label,
}

const SERIF: &str = "'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif";
const SANS: &str = "'Helvetica Neue', Arial, 'Liberation Sans', sans-serif";
/// Between the letters of a label, as a share of its size.
const SPACING: f64 = 0.14;

impl Face {
    /// The width of `words` at size 1. The reader supplies the font, so this errs on the wide side.
    pub fn width(self, words: &str) -> f64 {
        let letter = |letter| match letter {
            ' ' | 'i' | 'j' | 'l' | '.' | ',' | '\'' | '’' => 0.3,
            'f' | 'r' | 't' | 'I' | '/' | '-' => 0.4,
            'm' | 'w' => 0.88,
            'M' | 'W' | '@' | '%' => 1.0,
            'a' | 'c' | 'e' | 's' | 'z' => 0.5,
            'a'..='z' | '0'..='9' | 'ß'..='ÿ' => 0.58,
            ..='\u{36f}' => 0.78,
            '\u{370}'..='\u{7ff}' => 0.85,
            _ => 1.3,
        };
        let (share, spacing) = match self {
            Self::Serif | Self::Sans => (1.0, 0.0),
            Self::Italic => (0.9, 0.0),
            Self::Label => (1.0, SPACING),
        };
        words.chars().map(|each| share * letter(each) + spacing).sum()
    }

    /// `words` in lines that are at most `width` long at size 1, but for a single word that is longer.
    pub fn wrap(self, words: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for word in words.split(' ') {
            match lines.last_mut().filter(|line| self.width(&format!("{line} {word}")) <= width) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
        lines
    }
}

impl Page {
    /// With its scene as one picture, of so many pixels on its longer side. `progress` hears how much is drawn.
    pub fn flattened(self, pixels: u32, progress: &mut dyn FnMut(f32)) -> Result<Self, PictureError> {
        let rect = self.scene.bounds;
        let bitmap = self.scene.rasterise(f64::from(pixels) / rect.size().max_side(), progress)?;
        Ok(Self { scene: Scene { nodes: vec![Node::Image { bitmap, rect, smooth: true }], ..self.scene }, ..self })
    }

    pub fn to_svg(&self) -> String {
        let mut svg = Writer::compact().scene(&self.scene, Some(self.millimetres));
        for Text { words, at, align, face, size, colour } in &self.texts {
            svg.text.push_str("<text");
            svg.numbers(&[("x", at.x), ("y", at.y), ("font-size", *size)]);
            svg.attribute("font-family", if matches!(face, Face::Serif | Face::Italic) { SERIF } else { SANS });
            match face {
                Face::Italic => svg.attribute("font-style", "italic"),
                Face::Label => {
                    svg.attribute("font-weight", "bold");
                    svg.numbers(&[("letter-spacing", SPACING * size)]);
                }
                Face::Serif | Face::Sans => {}
            }
            if *align == Align::Middle {
                svg.attribute("text-anchor", "middle");
            }
            svg.colour("fill", *colour);
            svg.text.extend([">", &escape_xml(words), "</text>\n"]);
        }
        svg.finish()
    }
}
