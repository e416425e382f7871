//! Short ways to set a scene.

use garden::{
    Command, Ending, Guess, IllusionSet, Material, PRESETS, Plan, Pos, Refusal, Sample, Side, Size, Tool, Workspace,
};
use illusions::Figure;

pub const COURTYARD: Tool = Tool::Pin(Material::Courtyard);
pub const POND: Tool = Tool::Pin(Material::Pond);

/// A sample that allows almost anything in courtyards and passages.
pub const PLIANT: &str = "CCPPP/CCPCP/PPPPP/PCPPC/PPCPP";

/// All six materials, each free to stand anywhere.
pub const EVERYTHING: &str = "PPPPP/GOOWW/POOWW/PPPPP/TCGPP";

/// Water court as it was first released, for tests that count on what it grows.
pub const FIRST_WATER_COURT: &str = "OOCPT/OOPPW/PPPPP/WWPCC/WWPPC";

pub const PLAIN: &str = "PPPPP/PPPPP/PPPPP/PPPPP/PPPPP";
pub const LONE_COURTYARDS: &str = "PPPPP/PCPPP/PPPPP/PPPPP/PPPPP";
/// Without Turn and mirror, the first can only repeat itself, and the second grows mostly pond.
pub const WALLPAPER: &str = "PPPWC/OOPWO/OOPWW/PWPWW/CCTWT";
pub const FLOOD: &str = "PWWOT/WCOWW/OPPWP/OCCWW/PWWWT";

/// For [`play`]: a challenge's seven stations, and the way out.
pub const ALL_STATIONS: usize = 8;

pub fn size(width: u64, height: u64) -> Size {
    Size::new(width, height).unwrap()
}

pub fn sample(rows: &str) -> Sample {
    rows.parse().unwrap()
}

pub fn opening(size: Size, seed: u32) -> Plan {
    Plan::grow(PRESETS[0].sample, size, seed).unwrap()
}

pub fn workspace(rows: &str, seed: u32) -> Workspace {
    Workspace::from_plan(Plan::grow(sample(rows), Size::default(), seed).unwrap())
}

/// A drag through the middles of these cells.
pub fn stroke(cells: &[(u16, u16)]) -> Command {
    Command::Stroke(cells.iter().map(|&(x, y)| (f64::from(x) + 0.5, f64::from(y) + 0.5)).collect())
}

pub fn drag(workspace: &mut Workspace, tool: Tool, cells: &[(u16, u16)]) {
    workspace.apply_now(Command::SelectTool(tool));
    workspace.apply_now(stroke(cells));
}

pub fn walk_along(workspace: &mut Workspace, route: &[Pos]) {
    for pair in route.windows(2) {
        workspace.apply_now(Command::Step(pair[0].side_towards(pair[1]).unwrap()));
    }
}

pub fn walk_to_first_station(workspace: &mut Workspace) {
    let route = workspace.plan().garden.route();
    let station = route.iter().position(|&pos| pos == workspace.plan().walk_view().stations[0].at).unwrap();
    walk_along(workspace, &route[..=station]);
}

/// Sets out for `goal`, and walks until the walker stops.
pub fn go_to(workspace: &mut Workspace, goal: Pos) {
    workspace.apply_now(Command::GoTo(goal));
    while workspace.steps_to_go() > 0 {
        workspace.apply_now(Command::GoOn);
    }
}

/// Answers up to `stations` more of a challenge's stations, and leaves by the exit after the last. In the dark it goes by
/// the notebook's clue alone.
pub fn play(workspace: &mut Workspace, stations: usize, mut answer: impl FnMut(Figure) -> Guess) {
    let progress = |workspace: &Workspace| workspace.plan().notebook().challenge.unwrap();
    let steps_away = |workspace: &Workspace| -> u32 {
        let clue = progress(workspace).clue;
        clue.split_once(": ").map_or(0, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap())
    };
    for _ in 0..stations {
        progress(workspace).lit_goal.into_iter().for_each(|goal| go_to(workspace, goal));
        while steps_away(workspace) > 0 {
            let tries = Side::ALL.map(|side| {
                let mut next = workspace.clone();
                next.apply_now(Command::Step(side));
                next
            });
            *workspace = tries.into_iter().find(|next| steps_away(next) < steps_away(workspace)).unwrap();
        }
        let Some(station) = workspace.study() else { return };
        workspace.apply_now(Command::Guess(answer(workspace.plan().notebook().entries[station].figure)));
    }
}

pub fn challenge(plan: Plan, seed: u32) -> Workspace {
    let mut workspace = Workspace::from_plan(plan);
    workspace.apply_now(Command::StartChallenge(seed));
    workspace
}

/// The presets in turn, with every illusion.
pub fn any_garden(seed: u32) -> Plan {
    let sample = PRESETS[seed as usize % PRESETS.len()].sample;
    Plan::grow(sample, Size::default(), seed).unwrap().with_illusions(IllusionSet::All)
}

/// A plan in which every field differs from its default.
pub fn lived_in() -> Plan {
    let mut workspace = workspace(FIRST_WATER_COURT, 5);
    drag(&mut workspace, Tool::DrawPath, &[(2, 4), (5, 4)]);
    drag(&mut workspace, COURTYARD, &[(9, 6)]);
    drag(&mut workspace, Tool::Freeze, &[(0, 0), (1, 0)]);
    for command in
        [Command::SetDraft(sample(PLIANT)), Command::SetTruth(0.35), Command::ShowRoute(true), Command::StartWalk]
    {
        workspace.apply_now(command);
    }
    walk_to_first_station(&mut workspace);
    workspace.apply_now(Command::Guess(Guess::B));
    let mut plan = workspace.plan().clone();
    plan.set_name("Zöe's <b>\"garden\"</b>");
    assert_eq!((plan.requests.pins.len(), plan.requests.connections.len()), (3, 3));
    plan
}

pub fn is_wrong(figure: Figure) -> Guess {
    if figure.answer() == Guess::A { Guess::B } else { Guess::A }
}

pub fn ending(workspace: &Workspace) -> Ending {
    workspace.plan().notebook().challenge.unwrap().ending.expect("nobody gets stuck")
}

/// A workspace in which `sample` has been painted and grown, with whatever it then says.
pub fn grown(sample: Sample, size: Size, seed: u32) -> Workspace {
    let mut workspace = Workspace::from_plan(Plan::grow(self::sample(PLAIN), size, 0).unwrap());
    workspace.apply_now(Command::SetDraft(sample));
    workspace.apply_now(Command::Grow(seed));
    workspace
}

#[track_caller]
pub fn refused(workspace: &mut Workspace, tool: Tool, cells: &[(u16, u16)]) -> Refusal {
    let before = workspace.plan().clone();
    drag(workspace, tool, cells);
    assert_eq!(*workspace.plan(), before);
    workspace.refusal().expect("a refusal").clone()
}
