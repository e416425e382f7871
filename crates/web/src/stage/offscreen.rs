//! Canvases outside the document, which a worker can paint.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    /// It is passed off as an element, whose size and context it shares, so that one back end paints both.
    #[wasm_bindgen(extends = HtmlCanvasElement)]
    pub type OffscreenCanvas;

    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32) -> OffscreenCanvas;

    /// Leaves the canvas blank.
    #[wasm_bindgen(method, catch, js_name = transferToImageBitmap)]
    pub fn take_picture(this: &OffscreenCanvas) -> Result<ImageBitmap, JsValue>;

    pub type ImageBitmap;

    #[wasm_bindgen(method, getter)]
    fn width(this: &ImageBitmap) -> u32;

    #[wasm_bindgen(method, getter)]
    fn height(this: &ImageBitmap) -> u32;

    type ImageBitmapRenderingContext;

    #[wasm_bindgen(method, js_name = transferFromImageBitmap)]
    fn show(this: &ImageBitmapRenderingContext, picture: &ImageBitmap);
}

impl ImageBitmap {
    /// Gives the pixels to `canvas`, which can then be painted in no other way.
    pub fn show_on(self, canvas: &HtmlCanvasElement) {
        super::canvas::resize(canvas, self.width(), self.height());
        if let Ok(Some(context)) = canvas.get_context("bitmaprenderer") {
            context.unchecked_ref::<ImageBitmapRenderingContext>().show(&self);
        }
    }
}
