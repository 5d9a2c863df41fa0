//! A piece of music as it is written; `assets/music/menu.toml` explains the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::synth::Layer;
use crate::art::asset_table;

#[derive(Deserialize)]
struct Written {
    bpm: f32,
    echo_steps: f32,
    echo_feedback: f32,
    instrument: BTreeMap<String, Instrument>,
    track: BTreeMap<String, WrittenTrack>,
}

#[derive(Deserialize)]
struct Instrument {
    layer: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTrack {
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
    /// The error names the track that cannot be read.
    pub fn load(name: &str) -> Result<Self, String> {
        let written: Written = asset_table(&format!("music/{name}.toml"));
        let read = |(name, track): (&String, &WrittenTrack)| {
            let parts = written.instrument.get(&track.instrument).zip(steps_of(track));
            let (instrument, steps) = parts.ok_or_else(|| name.clone())?;
            let WrittenTrack { volume, pan, echo, from_intensity, .. } = *track;
            Ok(Track { layers: instrument.layer.clone(), volume, pan, echo, from_intensity, steps })
        };
        let step_seconds = 15.0 / written.bpm;
        Ok(Self {
            step_seconds,
            echo_seconds: written.echo_steps * step_seconds,
            echo_feedback: written.echo_feedback,
            tracks: written.track.iter().map(read).collect::<Result<_, String>>()?,
        })
    }
}

fn steps_of(track: &WrittenTrack) -> Option<Vec<Vec<Note>>> {
    let (mut steps, mut sounding): (Vec<Vec<Note>>, _) = (Vec::new(), 0);
    for entry in track.order.split_whitespace() {
        let (pattern, times) = entry.split_once('*').unwrap_or((entry, "1"));
        let tokens = track.pattern.get(pattern)?.split_whitespace().filter(|token| *token != "|");
        for token in std::iter::repeat_n(tokens, times.parse().ok()?).flatten() {
            if token == "-" {
                steps.get_mut(sounding)?.iter_mut().for_each(|note| note.steps += 1);
            } else {
                sounding = steps.len();
            }
            let is_silent = matches!(token, "-" | ".");
            steps.push(token.split('+').filter(|_| !is_silent).map(note).collect::<Option<_>>()?);
        }
    }
    Some(steps).filter(|steps| !steps.is_empty())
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
    let semitones = natural + accidental - 9 + 12 * (octave.parse::<i32>().ok()? - 4);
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
        let biomes = crate::art::looks().biome.values().map(|look| look.music.as_str());
        for piece in biomes.chain(["menu", "boss"]) {
            let score = Score::load(piece).unwrap();
            let steps = score.tracks[0].steps.len();
            assert!(steps as f32 * score.step_seconds >= 60.0);
            assert!(score.tracks.iter().all(|track| track.steps.len() == steps));
        }
    }
}
