use crate::observer::drawn_difference;
use crate::trials::openings;
use illusions::lab::{Bench, NOTCHES};
use illusions::{BOARD, Figure, Illusion, Parts};
use kurbo::{Circle, Line, Rect, Shape};

/// The extremes of many trials, and of the bench.
fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for illusion in Illusion::ALL {
        for session in (0..100).flat_map(|seed| openings(illusion, seed)) {
            figures.extend(
                [0, NOTCHES]
                    .map(|notch| Figure { difference: session.trial().difference_at(notch), ..session.figure() }),
            );
        }
        for (tenths, swapped) in (0..=10).flat_map(|tenths| [(tenths, false), (tenths, true)]) {
            let bench = |way: f64| Bench {
                strength: f64::from(tenths) / 10.0,
                difference: way * Bench::reach(illusion),
                swapped,
                revealed: false,
            };
            figures.extend([-1.0, 0.0, 1.0].map(|way| bench(way).figure(illusion)));
        }
    }
    figures
}

#[test]
fn the_drawn_difference_is_the_stated_one() {
    for figure in figures() {
        assert!((drawn_difference(&figure) - figure.difference).abs() < 1e-9, "{figure:?}");
    }
}

#[test]
fn every_figure_fits_its_board_and_no_discs_touch() {
    for figure in figures() {
        let boxes = |lines: Vec<Line>| lines.iter().map(Line::bounding_box).collect::<Vec<Rect>>();
        let boxes = match figure.parts() {
            Parts::Ebbinghaus { discs, surround } => {
                let all = [&discs[..], &surround].concat();
                for (index, a) in all.iter().enumerate() {
                    assert!(
                        all[..index].iter().all(|b| a.center.distance(b.center) > a.radius + b.radius),
                        "{figure:?}"
                    );
                }
                all.iter().map(Circle::bounding_box).collect()
            }
            Parts::MullerLyer { shafts, fins } => boxes([shafts.to_vec(), fins.concat()].concat()),
            Parts::Zollner { rails, crossings } => boxes([rails.to_vec(), crossings].concat()),
        };
        assert!(boxes.iter().all(|&part| BOARD.inset(-2.0).contains_rect(part)), "{figure:?}");
    }
}

/// The size of each planter, or the angle of each fin or mark to its own target.
fn context(figure: Figure) -> Vec<f64> {
    let angle = |line: &Line, to: Line| ((line.p1 - line.p0).angle() - (to.p1 - to.p0).angle()).to_degrees();
    match figure.parts() {
        Parts::Ebbinghaus { surround, .. } => {
            surround.iter().flat_map(|disc| [disc.radius, disc.center.x, disc.center.y]).collect()
        }
        Parts::MullerLyer { shafts, fins } => {
            fins.iter().flatten().flat_map(|fin| [angle(fin, shafts[0]), fin.p0.y]).collect()
        }
        Parts::Zollner { rails, crossings } => {
            crossings.iter().enumerate().map(|(index, mark)| angle(mark, rails[2 * index / crossings.len()])).collect()
        }
    }
}

#[test]
fn the_context_holds_as_the_difference_crosses_zero() {
    for (illusion, swapped) in Illusion::ALL.into_iter().flat_map(|illusion| [(illusion, false), (illusion, true)]) {
        let at = |difference| context(Figure { difference, ..Figure::classic(illusion, swapped) });
        for difference in [-5.0, -0.01, 0.01, 5.0] {
            assert_eq!(at(difference).len(), at(0.0).len());
            assert!(at(difference).iter().zip(at(0.0)).all(|(a, b)| (a - b).abs() < 1e-9));
        }
    }
}

#[test]
fn the_subject_has_the_context_that_shrinks_it() {
    for swapped in [false, true] {
        let (subject, parts) = (usize::from(swapped), |illusion| Figure::classic(illusion, swapped).parts());
        let Parts::Ebbinghaus { discs, surround } = parts(Illusion::Ebbinghaus) else { panic!() };
        let nearest = surround.iter().min_by_key(|disc| disc.center.distance(discs[subject].center) as u32).unwrap();
        assert!(discs[0].center.x < discs[1].center.x && nearest.radius > 1.5 * discs[subject].radius);

        let Parts::MullerLyer { shafts, fins } = parts(Illusion::MullerLyer) else { panic!() };
        let fin = fins.iter().flatten().find(|fin| fin.p0 == shafts[subject].p0).unwrap();
        assert!(shafts[0].p0.y < shafts[1].p0.y && fin.p1.x > fin.p0.x);

        // Rails seem to close at the end where their marks spread.
        let Parts::Zollner { crossings, .. } = parts(Illusion::Zollner) else { panic!() };
        let (upper, lower) = (crossings[0], crossings[crossings.len() / 2]);
        assert_eq!(upper.p0.distance(lower.p0) > upper.p1.distance(lower.p1), !swapped);
    }
}
