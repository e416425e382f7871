use crate::observer::{Observer, measurable};
use illusions::Illusion;
use illusions::lab::{Command, FreePlay, Lab, Record, Screen, View, to_csv};

const VERSION_1: &str = include_str!("../fixtures/measurement-1.json");

fn steady(bias: f64) -> Observer {
    Observer { bias, noise: [0.3, 0.3], ..Observer::default() }
}

#[test]
fn a_version_1_record_opens_and_gives_welchs_interval() {
    let record = Record::from_json(VERSION_1).unwrap();
    let estimate = record.estimate();
    assert_eq!((estimate.context, estimate.control, estimate.effect), (12.0, 1.0, 11.0));
    // A standard error of 1.1194, and t = 2.4356 at 6.117 degrees of freedom.
    assert!((estimate.low - 8.274).abs() < 0.005 && (estimate.high - 13.726).abs() < 0.005, "{estimate:?}");
    assert_eq!(
        record.verdict().headline,
        "With large planters around it, the medallion had to be 11\u{a0}% wider to look the same."
    );
}

#[test]
fn only_files_that_name_a_later_illusion_are_version_2() {
    for illusion in measurable() {
        let version = format!(r#""version":{},"#, if Illusion::CLASSIC.contains(&illusion) { 1 } else { 2 });
        let mut lab = Lab::default();
        lab.apply(Command::Choose(illusion));
        lab.apply(Command::Adjust(FreePlay::default()));
        lab.apply(Command::Choose(Illusion::Zollner));
        assert!(lab.view().to_json().contains(&version));
        assert!(crate::trials::openings(illusion, 1)[0].to_json().contains(&version));
        assert!(steady(1.0).measure(illusion, 1).to_json().contains(&version));
    }
    assert_eq!(Record::from_json(VERSION_1).unwrap().to_json(), VERSION_1.trim());
}

#[test]
fn every_illusion_gives_back_a_known_bias_in_its_own_unit() {
    for illusion in measurable() {
        let reach = FreePlay::reach(illusion);
        let observer = Observer { bias: 0.4 * reach, habit: -0.1 * reach, noise: [0.02 * reach; 2], haste: 0.0 };
        let record = observer.measure(illusion, 5);
        assert!((record.estimate().effect / observer.bias - 1.0).abs() < 0.15, "{illusion:?}");
        let (unit, sign) = match illusion {
            Illusion::Zollner | Illusion::CafeWall => ("degrees", "° "),
            Illusion::Drift => ("degrees-per-second", "°/s"),
            _ => ("percent", "%"),
        };
        assert!(record.verdict().headline.contains(sign), "{}", record.verdict().headline);
        assert_eq!(&table(&[record])[0][9], unit);
    }
}

#[test]
fn a_reload_never_opens_on_a_figure_that_troubles_some_eyes() {
    for (illusion, opens) in [(Illusion::Drift, false), (Illusion::MunkerWhite, false), (Illusion::Hering, true)] {
        let (mut lab, mut fresh) = (Lab::default(), Lab::default());
        lab.apply(Command::Choose(illusion));
        fresh.apply(Command::Reopen(lab.view().clone()));
        assert_eq!(fresh.view().illusion == illusion, opens);
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (text, cause) in [
        (VERSION_1[..200].to_owned(), "cut short"),
        (VERSION_1.replace("measurement", "plan"), "not a measurement"),
        (VERSION_1.replace(r#""version":1"#, r#""version":3"#), "newer version"),
        (VERSION_1.replace(r#""context":false"#, r#""context":true"#), "twelve"),
        (VERSION_1.replace("12.5", "1e300"), "twelve"),
    ] {
        assert!(Record::from_json(&text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn an_interval_that_includes_zero_is_no_effect() {
    for seed in 0..200 {
        let record =
            Observer { bias: 4.0, noise: [4.0, 4.0], ..Observer::default() }.measure(Illusion::MullerLyer, seed);
        let includes_zero = (record.estimate().low..=record.estimate().high).contains(&0.0);
        assert_eq!(record.verdict().headline.starts_with("No effect was found"), includes_zero);
    }
}

#[test]
fn a_reversed_effect_is_called_one() {
    let headline = steady(-12.0).measure(Illusion::MullerLyer, 0).verdict().headline;
    assert!(headline.contains("12\u{a0}% shorter") && headline.contains("opposite"), "{headline}");
}

#[test]
fn a_result_is_compared_with_the_same_eyes_earlier_ones() {
    let mut lab = Lab::default();
    let mut sit = |illusion, bias, name: &str, day: u32| {
        lab.apply(Command::Choose(illusion));
        steady(bias).sit(&mut lab, day, &format!("2026-03-0{day}"));
        lab.apply(Command::Name(name.into()));
        lab.result().unwrap().clone()
    };
    let first = sit(Illusion::Ebbinghaus, 10.0, "ada", 1);
    let other_eye = sit(Illusion::Ebbinghaus, 20.0, "Ben", 2);
    sit(Illusion::Zollner, 2.0, "Ada", 3);
    let last = sit(Illusion::Ebbinghaus, 10.0, " Ada ", 4);
    assert_eq!(lab.earlier(&last).collect::<Vec<_>>(), [&first]);
    assert!(last.compared_with(&first).contains("agree"));
    assert!(last.compared_with(&other_eye).contains("lower"));
    assert!(other_eye.compared_with(&first).contains("higher"));
}

/// The second result is on show.
fn with_two_results() -> (Lab, [Record; 2]) {
    let mut lab = Lab::default();
    let results = [1, 2].map(|day| steady(10.0).sit(&mut lab, day, &format!("2026-03-0{day}")));
    (lab, results)
}

fn names(lab: &Lab) -> Vec<&str> {
    lab.records().iter().map(|record| record.name.as_str()).collect()
}

#[test]
fn undo_takes_back_a_whole_name_and_only_then_the_removal_before_it() {
    let (mut lab, [first, _]) = with_two_results();
    lab.apply(Command::Remove);
    lab.apply(Command::Show(Screen::Result(first.id())));
    for typed in ["A", "Ad", "Ada"] {
        lab.apply(Command::Name(typed.into()));
    }
    lab.apply(Command::Undo);
    assert_eq!(names(&lab), [""]);
    lab.apply(Command::Undo);
    assert_eq!(names(&lab), ["", ""]);
}

#[test]
fn a_removed_result_is_brought_back_without_what_was_done_since() {
    let (mut lab, [first, second]) = with_two_results();
    lab.apply(Command::Remove);
    lab.apply(Command::Show(Screen::Result(first.id())));
    lab.apply(Command::Name("Ada".into()));
    lab.apply(Command::Restore(second));
    assert_eq!(names(&lab), ["", "Ada"]);
    lab.apply(Command::Undo);
    assert_eq!((lab.apply(Command::Undo), names(&lab)), (None, vec!["", ""]));
}

#[test]
fn undo_does_not_bring_back_a_result_that_another_tab_has_removed() {
    let (mut lab, [_, second]) = with_two_results();
    lab.apply(Command::Name("Ada".into()));
    lab.apply(Command::Forget(second.id()));
    assert_eq!((lab.apply(Command::Undo), lab.records().len()), (None, 1));
}

#[test]
fn stored_settings_of_free_play_are_held_to_its_limits() {
    let mut lab = Lab::default();
    lab.apply(Command::Adjust(FreePlay::default()));
    let view = View::from_json(&lab.view().to_json().replace(r#""strength":1.0"#, r#""strength":-1e300"#)).unwrap();
    assert_eq!(view.free_play().strength, 0.0);
}

#[test]
fn a_reload_shows_the_same_result_and_settings_unless_the_result_is_gone() {
    let (mut lab, [first, second]) = with_two_results();
    lab.apply(Command::Adjust(FreePlay { strength: 0.25, ..FreePlay::default() }));
    let reloaded = |stored: Record| {
        let mut fresh = Lab::default();
        fresh.apply(Command::Load(stored));
        fresh.apply(Command::Reopen(View::from_json(&lab.view().to_json()).unwrap()));
        fresh
    };
    assert_eq!(reloaded(second).view(), lab.view());
    assert_eq!(reloaded(first).view().screen, Screen::Welcome);
}

fn table(records: &[Record]) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(&to_csv(records)[..]).records().map(Result::unwrap).collect()
}

#[test]
fn the_csv_has_a_row_for_each_trial() {
    let record = Record::from_json(VERSION_1).unwrap();
    let text = String::from_utf8(to_csv(std::slice::from_ref(&record))).unwrap();
    assert!(text.starts_with(
        "\u{feff}name,taken,illusion,seed,trial,condition,side,start,setting,unit,effect,effect_low,effect_high,strength\n\
         Zoë,2026-02-14T10:05:00.000Z,ebbinghaus,41,1,context,left,large,12.50,percent,11.00,"
    ));
    assert_eq!(table(&[record, steady(2.0).measure(Illusion::Zollner, 0)]).len(), 24);
}

#[test]
fn a_name_stays_text_in_the_csv() {
    for (name, cell) in [
        ("Ann \"Nan\" O'Neil, 7B\nrow two", "Ann \"Nan\" O'Neil, 7B\nrow two"),
        ("Mary-Jo", "Mary-Jo"),
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "\t'@SUM(A1)"),
        (" -2", "' -2"),
        ("Al;+3", "Al;'+3"),
    ] {
        let mut record = Record::from_json(VERSION_1).unwrap();
        record.name = name.into();
        assert_eq!(&table(&[record])[0][0], cell);
    }
}
