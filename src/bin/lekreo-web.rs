//! The core for the phone app's workers. All that crosses to JavaScript is JSON text.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_name = Phone)]
pub struct WebPhone(lekreo::Phone);

#[wasm_bindgen(js_class = Phone)]
impl WebPhone {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8]) -> Self {
        Self(lekreo::Phone::new(seed))
    }

    pub fn answer(&mut self, input: &str) -> Option<String> {
        self.0.answer(input)
    }
}

#[wasm_bindgen]
pub fn run_task(task: &str) -> Option<String> {
    lekreo::run_task(task)
}

fn main() {}
