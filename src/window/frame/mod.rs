//! Composing one frame: the room or the hangar, then the page, then the debug overlay.

mod debug;
mod fight;
mod pages;
mod renderer;

pub use renderer::Renderer;
