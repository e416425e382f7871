use garden::{LinkError, Plan, Tool, Workspace, is_link};

use crate::chance::Chance;
use crate::support::{drag, lived_in, opening, size};

const LINK_1: &str = include_str!("../fixtures/link-1.txt");

fn assert_same_garden(opened: &Plan, plan: &Plan) {
    assert_eq!((&opened.garden, &opened.requests, opened.sample), (&plan.garden, &plan.requests, plan.sample));
    assert_eq!((&opened.name, opened.truth, opened.show_route), (&plan.name, plan.truth, plan.show_route));
    let stations = |plan: &Plan| Vec::from_iter(plan.walk_view().stations.iter().map(|it| (it.at, it.illusion)));
    assert_eq!(stations(opened), stations(plan));
}

#[test]
fn a_link_holds_the_garden_but_not_the_progress() {
    let plan = lived_in();
    let opened = Plan::from_link(&plan.to_link()).unwrap();
    assert_same_garden(&opened, &plan);
    assert_eq!(opened.notebook().rooms_visited, 1);
}

#[test]
fn a_version_1_link_opens_the_same_garden() {
    let plan = Plan::from_json(include_bytes!("../fixtures/plan-1.json")).unwrap();
    assert_same_garden(&Plan::from_link(LINK_1).unwrap(), &plan);
}

#[test]
fn the_largest_garden_fits_in_a_link() {
    let (mut chance, mut workspace) = (Chance::new(0), Workspace::from_plan(opening(size(128, 128), 0)));
    let scribble: Vec<_> = (0..100).map(|_| chance.cell(size(128, 128))).collect();
    drag(&mut workspace, Tool::Freeze, &scribble);
    assert_same_garden(&Plan::from_link(&workspace.plan().to_link()).unwrap(), workspace.plan());
}

#[test]
fn a_link_opens_however_it_was_pasted() {
    let code = LINK_1.trim();
    let pasted = [
        format!("file:///index.html#{code}"),
        format!(" ({code}).\n"),
        format!("{}\r\n{}", &code[..70], &code[70..]),
        code.replace("garden=", ""),
        code.replace('=', "%3D"),
        format!("Look at my garden: file:///index.html#{code} what do you think?"),
        format!("{code}\nx"),
        format!("{code}%20sent%20from%20my%20phone"),
        format!("> {}\n> {} #garden=nice", &code[..70], &code[70..]),
    ];
    for text in pasted {
        assert_eq!(Plan::from_link(&text), Ok(Plan::from_link(code).unwrap()), "{text}");
    }
    assert!(is_link(&format!("#{code}")) && !is_link("#worlds"));
}

#[test]
fn a_damaged_link_is_refused() {
    let code = LINK_1.trim();
    for at in 9..code.len() - 1 {
        assert_eq!(Plan::from_link(&code[..at]), Err(LinkError::Damaged), "cut at {at}");
        let typo = format!("{}{}{}", &code[..at], if &code[at..=at] == "A" { "B" } else { "A" }, &code[at + 1..]);
        assert!(Plan::from_link(&typo).is_err() || Plan::from_link(&typo) == Plan::from_link(code), "typo at {at}");
    }
    assert_eq!(Plan::from_link("hello. there"), Err(LinkError::NotALink));
    assert_eq!(Plan::from_link("garden=3.AAAA"), Err(LinkError::Newer(3)));
    assert_eq!(Plan::from_link(&format!("garden=1.{}", "A".repeat(64 << 10))), Err(LinkError::TooLong));
}
