use crate::observer::Observer;
use illusions::Illusion::{self, *};

const PEOPLE: u32 = 2000;

/// The mean estimate, and the share of intervals that hold the true bias.
fn survey(illusion: Illusion, observer: Observer) -> (f64, f64) {
    let estimates: Vec<_> = (0..PEOPLE).map(|seed| observer.measure(illusion, seed).estimate()).collect();
    let covered = estimates.iter().filter(|each| (each.low..=each.high).contains(&observer.bias)).count();
    (estimates.iter().map(|each| each.effect).sum::<f64>() / f64::from(PEOPLE), covered as f64 / f64::from(PEOPLE))
}

#[test]
fn the_estimate_recovers_the_bias_and_the_interval_covers_it_95_times_in_100() {
    for (illusion, bias, noise, habit) in [
        (Ebbinghaus, 11.0, [4.0, 4.0], 0.0),
        (Ebbinghaus, 0.0, [5.0, 3.0], 4.0),
        (MullerLyer, 25.0, [7.0, 2.0], -3.0),
        (MullerLyer, -6.0, [3.0, 5.0], 0.0),
        (Zollner, 2.0, [0.9, 0.4], 0.5),
    ] {
        let (mean, coverage) = survey(illusion, Observer { bias, noise, habit, haste: 0.0 });
        println!("{illusion:?}, bias {bias}: mean {mean:.2}, coverage {coverage:.3}");
        assert!((mean - bias).abs() < 0.06 * noise[0], "{illusion:?}: {mean} for {bias}");
        assert!((0.93..0.97).contains(&coverage), "{illusion:?}: {coverage}");
    }
}

#[test]
fn stopping_short_cancels_out_and_only_widens_the_interval() {
    let (mean, coverage) = survey(Ebbinghaus, Observer { bias: 11.0, noise: [4.0, 3.0], habit: 0.0, haste: 3.0 });
    assert!((mean - 11.0).abs() < 0.25, "{mean}");
    assert!(coverage > 0.95, "{coverage}");
}
