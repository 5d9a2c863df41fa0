//! Messages that wait their turn, and show for as long as each takes to read.

use std::collections::VecDeque;

const SECONDS_TO_NOTICE: f32 = 2.0;
const LETTERS_PER_SECOND: f32 = 16.0;

#[derive(Debug, Default)]
pub struct Notices(VecDeque<Notice>);

#[derive(Debug)]
struct Notice {
    text: String,
    seconds_left: f32,
}

impl Notices {
    pub fn post(&mut self, text: impl Into<String>) {
        let text = text.into();
        let seconds_left = SECONDS_TO_NOTICE + text.len() as f32 / LETTERS_PER_SECOND;
        self.0.push_back(Notice { text, seconds_left });
    }

    /// Shows at once, ahead of those that wait.
    pub fn flash(&mut self, text: impl Into<String>, seconds: f32) {
        self.0.push_front(Notice { text: text.into(), seconds_left: seconds });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The first is the one on show.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|notice| notice.text.as_str())
    }

    pub fn count_down(&mut self, dt: f32) {
        if let Some(notice) = self.0.front_mut() {
            notice.seconds_left -= dt;
        }
        self.0.pop_front_if(|notice| notice.seconds_left <= 0.0);
    }
}
