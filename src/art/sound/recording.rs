//! A spoken message from `assets/voice`.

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
        if channels != 1 || sample_rate == 0 {
            return Err("it needs one channel and a sample rate above zero".into());
        }
        let samples = reader.into_samples().collect::<Result<_, _>>().map_err(unreadable)?;
        Ok(Self { sample_rate, samples })
    }
}
