//! The current tool, the cursor, and the strokes of pointer and keyboard.

use super::edits::PendingEdit;
use super::stroke::{self, Preview, trace};
use super::{Job, Tool, Workspace};
use crate::{Pos, Side};

impl Workspace {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    /// The cells that the keyboard has traced, which [`Command::ApplyAtCursor`] will make one edit.
    pub fn keyboard_stroke(&self) -> &[Pos] {
        &self.keyboard_stroke
    }

    /// What a drag through `points` would act on or, if there is none, the keyboard's stroke.
    pub fn preview(&self, points: &[(f64, f64)]) -> Preview {
        let cells = if points.is_empty() { self.keyboard_stroke.clone() } else { self.cells_of_drag(points) };
        match (cells.first(), cells.last()) {
            (Some(&from), Some(&to)) if self.tool == Tool::Freeze => Preview::Area(from, to),
            _ => Preview::Line(cells),
        }
    }

    pub fn inspected(&self) -> Option<Pos> {
        self.inspected
    }

    pub(super) fn select_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.inspected = self.inspected.filter(|_| tool == Tool::Inspect);
        self.keyboard_stroke.clear();
    }

    pub(super) fn move_cursor(&mut self, side: Side) {
        let Some(next) = self.plan.garden.size.neighbour(self.cursor, side) else { return };
        (self.cursor, self.inspected) = (next, self.inspected.and(Some(next)));
        self.keyboard_stroke.clear();
    }

    pub(super) fn draw_from_cursor(&mut self, side: Side) {
        let Some(next) = self.plan.garden.size.neighbour(self.cursor, side) else { return };
        if self.keyboard_stroke.is_empty() {
            self.keyboard_stroke.push(self.cursor);
        }
        self.keyboard_stroke.push(next);
        self.cursor = next;
    }

    pub(super) fn apply_at_cursor(&mut self) -> Option<Job> {
        match self.tool {
            tool if self.keyboard_stroke.is_empty() => self.use_tool(tool, vec![self.cursor]),
            tool @ (Tool::Erase | Tool::Freeze) => self.use_tool(tool, self.keyboard_stroke.clone()),
            _ => self.use_tool(Tool::DrawPath, self.keyboard_stroke.clone()),
        }
    }

    pub(super) fn drag(&mut self, points: &[(f64, f64)]) -> Option<Job> {
        self.use_tool(self.tool, self.cells_of_drag(points))
    }

    pub(super) fn dismiss(&mut self) {
        self.clear_messages();
        self.inspected = None;
        self.keyboard_stroke.clear();
    }

    pub(super) fn escape(&mut self) {
        if self.refusal.is_none() && self.inspected.is_none() && self.keyboard_stroke.is_empty() {
            self.tool = Tool::Inspect;
        }
        self.dismiss();
    }

    fn cells_of_drag(&self, points: &[(f64, f64)]) -> Vec<Pos> {
        let size = self.plan.garden.size;
        if self.tool == Tool::Freeze { stroke::corners(points, size).unwrap_or_default() } else { trace(points, size) }
    }

    fn use_tool(&mut self, tool: Tool, cells: Vec<Pos>) -> Option<Job> {
        self.keyboard_stroke.clear();
        let last = cells.last().copied();
        self.cursor = last.unwrap_or(self.cursor);
        if tool == Tool::Inspect {
            self.inspected = last;
            return None;
        }
        self.ask(PendingEdit::Edit(tool, if tool == Tool::Freeze { stroke::rectangle(&cells) } else { cells }))
    }
}
