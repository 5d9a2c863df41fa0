//! A piece of music as it is written; `assets/music/menu.toml` explains the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Layer;
use super::recipe::within;

/// These bound the memory that a score can ask for.
const MOST_STEPS: usize = 1 << 13;
const MOST_TRACKS: usize = 32;
const MOST_NOTES_IN_A_CHORD: usize = 8;
const MOST_ECHO_STEPS: f32 = 64.0;

#[derive(Deserialize)]
pub struct ScoreFile {
    bpm: f32,
    echo_steps: f32,
    echo_feedback: f32,
    instrument: BTreeMap<String, Instrument>,
    track: BTreeMap<String, TrackFile>,
}

#[derive(Deserialize)]
struct Instrument {
    layer: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    instrument: String,
    volume: f32,
    #[serde(default)]
    pan: f32,
    #[serde(default)]
    echo: f32,
    #[serde(default)]
    from_intensity: f32,
    pattern: BTreeMap<String, String>,
    order: String,
}

pub struct Score {
    pub step_seconds: f32,
    pub echo_seconds: f32,
    pub echo_feedback: f32,
    pub tracks: Vec<Track>,
}

pub struct Track {
    pub layers: Vec<Layer>,
    pub volume: f32,
    pub pan: f32,
    pub echo: f32,
    pub from_intensity: f32,
    /// The notes that begin on each sixteenth.
    pub steps: Vec<Vec<Note>>,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// Against A4.
    pub pitch: f32,
    pub gain: f32,
    pub steps: u32,
}

impl Score {
    pub fn new(file: &ScoreFile) -> Result<Self, String> {
        if !(10.0..=1000.0).contains(&file.bpm) {
            return Err("`bpm` must be from 10 to 1000".into());
        }
        if !(0.0..=MOST_ECHO_STEPS).contains(&file.echo_steps) {
            return Err(format!("`echo_steps` must be from 0 to {MOST_ECHO_STEPS}"));
        }
        within("echo_feedback", file.echo_feedback, 0.0, 0.95)?;
        if file.track.len() > MOST_TRACKS {
            return Err(format!("it is over the limit of {MOST_TRACKS} tracks"));
        }
        let tracks = file.track.iter().map(|(name, track)| {
            Track::new(track, &file.instrument).map_err(|cause| format!("track.{name}: {cause}"))
        });
        let step_seconds = 15.0 / file.bpm;
        Ok(Self {
            step_seconds,
            echo_seconds: file.echo_steps * step_seconds,
            echo_feedback: file.echo_feedback,
            tracks: tracks.collect::<Result<_, _>>()?,
        })
    }

    /// Its steps and notes together.
    pub fn size(&self) -> usize {
        self.tracks.iter().flat_map(|track| &track.steps).map(|notes| 1 + notes.len()).sum()
    }
}

impl Track {
    fn new(file: &TrackFile, instruments: &BTreeMap<String, Instrument>) -> Result<Self, String> {
        let instrument = instruments
            .get(&file.instrument)
            .ok_or_else(|| format!("there is no instrument `{}`", file.instrument))?;
        Layer::check_all(&instrument.layer)?;
        within("volume", file.volume, 0.0, 4.0)?;
        within("pan", file.pan, -1.0, 1.0)?;
        if !(0.0..=1.0).contains(&file.echo) {
            return Err("`echo` must be from 0 to 1".into());
        }
        within("from_intensity", file.from_intensity, 0.0, 1.0)?;
        Ok(Self {
            layers: instrument.layer.clone(),
            volume: file.volume,
            pan: file.pan,
            echo: file.echo,
            from_intensity: file.from_intensity,
            steps: steps(&tokens(file)?)?,
        })
    }
}

/// One for each step, with the patterns laid end to end.
fn tokens(track: &TrackFile) -> Result<Vec<&str>, String> {
    fn split(pattern: &str) -> Vec<&str> {
        pattern.split_whitespace().filter(|token| *token != "|").collect()
    }
    let patterns: BTreeMap<_, _> =
        track.pattern.iter().map(|(name, text)| (name.as_str(), split(text))).collect();
    let mut tokens = Vec::new();
    for entry in track.order.split_whitespace() {
        let (name, times) = entry.split_once('*').unwrap_or((entry, "1"));
        let times: u16 = times.parse().map_err(|_| format!("`{entry}` has no usable count"))?;
        let pattern = patterns.get(name).ok_or_else(|| format!("there is no pattern `{name}`"))?;
        let length = pattern.len().saturating_mul(times.into());
        if length > MOST_STEPS - tokens.len() {
            return Err(format!("it is too long: at most {MOST_STEPS} steps"));
        }
        tokens.extend(pattern.iter().cycle().take(length));
    }
    Ok(tokens)
}

fn steps(tokens: &[&str]) -> Result<Vec<Vec<Note>>, String> {
    if matches!(tokens, [] | ["-", ..]) {
        return Err("it must begin with a note or a rest".into());
    }
    let mut steps: Vec<Vec<Note>> = vec![Vec::new(); tokens.len()];
    let mut sounding = 0;
    for (step, token) in tokens.iter().enumerate() {
        match *token {
            "-" => steps[sounding].iter_mut().for_each(|note| note.steps += 1),
            "." => sounding = step,
            chord if chord.split('+').nth(MOST_NOTES_IN_A_CHORD).is_some() => {
                return Err(format!("a chord has at most {MOST_NOTES_IN_A_CHORD} notes"));
            }
            chord => {
                let notes: Option<_> = chord.split('+').map(note).collect();
                steps[step] = notes.ok_or_else(|| format!("`{chord}` is not a note"))?;
                sounding = step;
            }
        }
    }
    Ok(steps)
}

fn note(token: &str) -> Option<Note> {
    let (letter, rest) = token.split_at_checked(1)?;
    if matches!(token, "x" | "o") {
        return Some(Note { pitch: 1.0, gain: if token == "x" { 1.0 } else { 0.5 }, steps: 1 });
    }
    let natural = "C D EF G A B".find(letter)? as i32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let semitones = natural + accidental - 9 + 12 * (i32::from(octave.parse::<i8>().ok()?) - 4);
    Some(Note { pitch: (semitones as f32 / 12.0).exp2(), gain: 1.0, steps: 1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_tuned_to_a4() {
        let pitch = |token| note(token).unwrap().pitch;
        assert_eq!((pitch("A4"), pitch("A2")), (1.0, 0.25));
        assert_eq!(pitch("F#3"), pitch("Gb3"));
        assert!((pitch("C4") * 440.0 - 261.63).abs() < 0.01);
    }

    #[test]
    fn each_piece_lasts_over_a_minute_and_its_tracks_end_together() {
        let assets = crate::art::Assets::shipped();
        let biomes = assets.looks().biome.values().map(|look| look.music.as_str());
        for piece in biomes.chain(["menu", "boss"]) {
            let score = assets.sounds().score(piece).unwrap();
            let steps = score.tracks[0].steps.len();
            assert!(steps as f32 * score.step_seconds >= 60.0);
            assert!(score.tracks.iter().all(|track| track.steps.len() == steps));
        }
    }
}
