//! A spoken message from `assets/voice`.

use super::recipe::LONGEST_SECONDS;

/// Mono.
pub struct Recording {
    pub sample_rate: u32,
    pub samples: Vec<i16>,
}

impl Recording {
    pub fn from_wav(bytes: &[u8]) -> Result<Self, String> {
        let unreadable = |error| format!("it is not a WAV file of 16 bits: {error}");
        let reader = hound::WavReader::new(bytes).map_err(unreadable)?;
        let hound::WavSpec { channels, sample_rate, .. } = reader.spec();
        if channels != 1 || !(1..=192_000).contains(&sample_rate) {
            return Err("it needs one channel and a sample rate of at most 192 kHz".into());
        }
        if reader.duration() as f32 / sample_rate as f32 > LONGEST_SECONDS {
            return Err(format!("it is over the limit of {LONGEST_SECONDS} seconds"));
        }
        let samples = reader.into_samples().collect::<Result<_, _>>().map_err(unreadable)?;
        Ok(Self { sample_rate, samples })
    }
}
