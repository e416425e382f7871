//! A tab from its opening to its reload, with its stores, its address and its worker's replies.

use garden::{Command, Editor, Material, Plan, Pos, Stores, Tool};

use crate::storage::{QUOTA, Storage};
use crate::support::{opening, size, stroke};

pub struct Tab {
    pub editor: Editor<Storage>,
    pub stores: Stores<Storage>,
}

impl Tab {
    pub fn open(browser: &Storage, address: &str) -> Tab {
        let stores = Stores { tab: Storage::new(QUOTA), browser: browser.clone() };
        let (mut editor, error) = Editor::open(stores.clone(), address, 1);
        assert_eq!(error, None);
        editor.save();
        Tab { editor, stores }
    }

    pub fn first() -> Tab {
        Tab::open(&Storage::new(QUOTA), "")
    }

    pub fn apply(&mut self, commands: impl IntoIterator<Item = Command>) -> Plan {
        for command in commands {
            let mut next = self.editor.apply(command);
            while let Some(job) = next {
                next = self.editor.apply(Command::Finish(job.run(&mut |_| ())));
            }
        }
        assert!(!self.editor.save().is_at_risk);
        self.plan()
    }

    pub fn reload(&mut self) {
        self.editor.save();
        self.editor = Editor::open(self.stores.clone(), self.editor.address(), 2).0;
    }

    pub fn plan(&self) -> Plan {
        self.editor.workspace().plan().clone()
    }
}

pub fn link(seed: u32) -> String {
    opening(size(8, 6), seed).to_link()
}

pub fn edits() -> [Command; 3] {
    [Command::SelectTool(Tool::Freeze), stroke(&[(1, 1), (2, 2)]), Command::Paint(Pos::new(0, 0), Material::Pond)]
}

/// Follows the lights to the next station, and answers it rightly.
pub fn answer_one(tab: &mut Tab) -> Plan {
    let goal = tab.plan().notebook().challenge.unwrap().lit_goal.unwrap();
    tab.apply([Command::GoTo(goal)].into_iter().chain(vec![Command::GoOn; 100]));
    let figure = tab.plan().notebook().entries.last().unwrap().figure;
    tab.apply([Command::Guess(figure.answer())])
}
