//! Output in a browser. There is no thread to spare, so each frame mixes a little ahead for the page.

use kira::backend::{Backend, Renderer};

use super::SAMPLE_RATE;
use super::output::Speakers;
use crate::browser;

pub struct Page(Option<Renderer>);

impl Backend for Page {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// The browser moves the sound to another device by itself.
impl Speakers for Page {}

impl Page {
    pub fn feed(&mut self) {
        let wanted =
            browser::ask("sound_wanted").and_then(|it| it.try_into().ok()).map(u32::from_le_bytes);
        let Some(renderer) = &mut self.0 else { return };
        let Some(frames @ 1..) = wanted else { return };
        let mut mix = vec![0.0f32; 2 * frames as usize];
        renderer.on_start_processing();
        renderer.process(&mut mix, 2);
        browser::tell(
            "sound",
            "",
            &mix.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>(),
        );
    }
}
