//! The controls and the layout that all four workspaces share.

mod button;
mod dialog;
mod export_cards;
mod fields;
pub mod icons;
mod lists;
mod menu;
mod notice_card;
mod studio;
mod tabs;
mod workbench;

pub use button::{Button, Icon, PlayButton, move_among_buttons};
pub use dialog::Dialog;
pub use fields::{Checkbox, DecimalField, NumberField, Select, SizeAndSeed, Slider, TextField};
pub use lists::{PageButtons, ShowMore, page_of};
pub use menu::{Actions, ExportMenu};
pub use notice_card::{Announcer, Notices};
pub use studio::{Fold, Section, Studio};
pub use tabs::{Shell, Tab};
pub use workbench::{UndoRedo, Workbench, is_typing};
