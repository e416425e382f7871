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

const fn preset(
    name: &'static str,
    slug: &'static str,
    sample: &[u8; 29],
    about: &'static str,
) -> Preset {
    Preset { name, slug, about, sample: Sample::literal(sample) }
}

/// The page opens on the first.
pub static PRESETS: [Preset; 8] = [
    preset(
        "Water court",
        "water-court",
        b"WWOOT/WWCPO/OPPCP/PPPPP/CPOOP",
        "A little of everything, and easy to edit.",
    ),
    preset(
        "Long walks",
        "long-walks",
        b"PPPPP/CTCOO/PPPPP/WWWCT/PPPPP",
        "Straight avenues between rows of rooms.",
    ),
    preset(
        "Parterre",
        "parterre",
        b"CTPTC/TCPCT/PPPPP/TCPOO/CTPOO",
        "Formal beds in a grid of paths.",
    ),
    preset("Canals", "canals", b"CWPWC/WWPWW/PPPPP/TCPOO/TCPOO", "Bridges over narrow water."),
    preset("Palace", "palace", b"OOPTT/OOPCC/PPPPP/OOPCT/OOPTC", "Grand courts with fountains."),
    preset(
        "Cloisters",
        "cloisters",
        b"CPCPT/PWPWP/TPCPC/PPPOO/CTPOO",
        "Small rooms joined by stairs and arcades.",
    ),
    preset("Islands", "islands", b"WWPWW/WCTCW/PTCTP/WWPWW/WWPWW", "Rooms on islands in one lake."),
    preset(
        "Lakeside",
        "lakeside",
        b"WWWWC/WWWWP/WWWPP/CTPPO/PPPOO",
        "Wide lakes with paths along the shore.",
    ),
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
