//! What `tests/bench/solver.js` calls.

use wasm_bindgen::prelude::*;

use crate::{Case, Learnt, fingerprint};

#[wasm_bindgen]
pub struct Model(Learnt);

#[wasm_bindgen]
impl Model {
    #[wasm_bindgen(constructor)]
    pub fn new(case: &str) -> Result<Model, JsError> {
        Ok(Self(serde_json::from_str::<Case>(case)?.learn()))
    }

    /// The number of the ground pattern.
    pub fn ground(&self) -> Option<usize> {
        self.0.ground
    }

    /// The output's fingerprint, if it finishes.
    pub fn grow(&self, side: usize, seed: u32) -> Option<u32> {
        self.0.grow(side, seed).map(|pixels| fingerprint(&pixels))
    }
}
