//! Composing one frame: the room or the hangar, then the page, then the debug overlay.

mod backdrop;
mod cards;
mod debug;
mod demo;
mod fight;
mod lighting;
mod pages;
mod passage;
mod preload;
mod quality;
mod renderer;
mod room;

pub use renderer::Renderer;
