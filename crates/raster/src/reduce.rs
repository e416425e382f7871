//! Making a picture simpler, with fewer colours.

use document::sort::distinct;

use crate::{Colour, Picture};

/// How many colours a picture had before noise made many of each, if it had from 2 to `most`.
pub fn true_colour_count(picture: &Picture, most: usize) -> Option<usize> {
    /// The mean squared error that may be put down to noise.
    const NOISE: u64 = 150;
    let mut groups = vec![Group::new(picture.palette())];
    let error = |groups: &[Group]| groups.iter().map(|group| group.error).sum::<u64>();
    let mut errors = vec![error(&groups)];
    while groups.len() <= most && split_worst(&mut groups) {
        errors.push(error(&groups));
    }
    // Telling two colours apart gains much, and splitting the noise of one gains little.
    let gain = |count: usize| errors[count - 2].saturating_sub(errors[count - 1]);
    let is_clean = |count: usize| errors[count - 1] < NOISE * picture.cells.len() as u64;
    (2..errors.len())
        .rfind(|&count| is_clean(count) && (count + 1..=errors.len()).all(|more| gain(count) > 4 * gain(more)))
}

/// Splits the group of colours that strays most from its mean. False if none can be split.
fn split_worst(groups: &mut Vec<Group>) -> bool {
    let divisible = (0..groups.len()).filter(|&index| groups[index].members.len() > 1);
    let Some(worst) = divisible.max_by_key(|&index| groups[index].error) else { return false };
    let halves = groups.swap_remove(worst).split();
    groups.extend(halves);
    true
}

/// The picture in at most `count` colours.
pub fn with_fewer_colours(picture: &Picture, count: usize) -> Picture {
    let mut groups = vec![Group::new(picture.palette())];
    while groups.len() < count && split_worst(&mut groups) {}
    let means = distinct(groups.iter().flat_map(|group| group.members.iter().map(|&(colour, _)| (colour, group.mean))));
    picture.converted(|colour| means[means.partition_point(|&(other, _)| other < colour)].1)
}

struct Group {
    /// Colours, with their numbers of pixels.
    members: Vec<(Colour, usize)>,
    mean: Colour,
    error: u64,
}

impl Group {
    fn new(members: Vec<(Colour, usize)>) -> Self {
        let mean = Colour::blend(members.iter().map(|&(colour, pixels)| (colour, pixels as u32)));
        let error = members.iter().map(|&(colour, pixels)| u64::from(colour.distance(mean)) * pixels as u64).sum();
        Self { members, mean, error }
    }

    /// Between its two extremes, and then between the means of the halves until they settle.
    fn split(self) -> [Self; 2] {
        let farthest_from = |from: Colour| {
            let colours = self.members.iter().map(|&(colour, _)| colour);
            colours.max_by_key(|colour| colour.distance(from)).unwrap_or(from)
        };
        let between = |first: Colour, second: Colour| -> [Self; 2] {
            let is_first = |(colour, _): &&(Colour, usize)| colour.distance(first) < colour.distance(second);
            <[_; 2]>::from(self.members.iter().partition(is_first)).map(Self::new)
        };
        let extreme = farthest_from(self.mean);
        let mut halves = between(extreme, farthest_from(extreme));
        for _ in 0..4 {
            let settled = between(halves[0].mean, halves[1].mean);
            if settled.iter().all(|half| !half.members.is_empty()) {
                halves = settled;
            }
        }
        halves
    }
}
