//! The samples that come with the product.

use crate::Sample;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    /// The name on the command line.
    pub slug: &'static str,
    pub about: &'static str,
    pub sample: Sample,
}

const fn preset(name: &'static str, slug: &'static str, sample: &[u8; 29], about: &'static str) -> Preset {
    Preset { name, slug, about, sample: Sample::literal(sample) }
}

/// The page opens on the first, which must take edits well. In the last three, water cuts the sample's own tiling
/// into strips, so they depend on the rule that joins all dry land.
pub static PRESETS: [Preset; 8] = [
    preset("Water court", "water-court", b"OOCPT/OOPPW/PPPPP/WWPCC/WWPPC", "A little of everything, and easy to edit."),
    preset("Lakeside", "lakeside", b"POOTC/CPPPP/PPCPP/PWWWW/COOWW", "Grand courts on the shores of long lakes."),
    preset("Canals", "canals", b"CWPWC/WWPWW/PPPPP/TCPOO/TCPOO", "Bridges over narrow water."),
    preset("Parterre", "parterre", b"CTPTC/TCPCT/PPPPP/TCPOO/CTPOO", "Formal beds in a grid of paths."),
    preset("Palace", "palace", b"OOPTT/OOPCC/PPPPP/OOPCT/OOPTC", "Grand courts with fountains."),
    preset("Meanders", "meanders", b"WWPPW/WWWWW/CPWCT/WPCPW/CPPPP", "Thin paths that wind through one great lake."),
    preset("Islands", "islands", b"PPPWC/OOPWO/OOPWW/PWPWW/CCTWT", "Islands between rivers, joined by bridges."),
    preset("Lagoons", "lagoons", b"PWPPP/WPWTP/WWWCP/WWCOO/TPCOO", "Courts and causeways among ragged waters."),
];

impl Preset {
    /// The preset that has exactly this sample.
    pub fn of(sample: &Sample) -> Option<&'static Preset> {
        PRESETS.iter().find(|preset| preset.sample == *sample)
    }

    /// Finds a preset by its name or slug, in any case.
    pub fn named(name: &str) -> Option<&'static Preset> {
        let slug = name.trim().replace([' ', '_'], "-");
        PRESETS.iter().find(|preset| preset.slug.eq_ignore_ascii_case(&slug))
    }
}
