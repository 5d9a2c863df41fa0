//! Messages that show for as long as each takes to read: a screen's answer, and news for any screen.

use std::collections::VecDeque;

const SECONDS_TO_NOTICE: f32 = 2.0;
const LETTERS_PER_SECOND: f32 = 16.0;

#[derive(Debug, Default)]
pub struct Notices {
    /// It shows ahead of the news.
    answer: Option<Notice>,
    news: VecDeque<Notice>,
}

#[derive(Debug)]
pub struct Notice {
    pub text: String,
    seconds: f32,
    /// `None` until a frame has passed.
    age: Option<f32>,
}

impl Notice {
    fn new(text: String) -> Self {
        let seconds = SECONDS_TO_NOTICE + text.chars().count() as f32 / LETTERS_PER_SECOND;
        Self { text, seconds, age: None }
    }

    /// How much of its time is over, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.unwrap_or(0.0) / self.seconds
    }
}

impl Notices {
    /// Answers a press. It replaces the last answer, and belongs to the screen that the press leads to.
    pub fn post(&mut self, text: impl Into<String>) {
        self.answer = Some(Notice::new(text.into()));
    }

    /// An answer that is gone sooner.
    pub fn flash(&mut self, text: impl Into<String>, seconds: f32) {
        self.answer = Some(Notice { seconds, ..Notice::new(text.into()) });
    }

    /// News that the player must get whichever screen they go to. It waits its turn, once.
    pub fn announce(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.news.iter().all(|waiting| waiting.text != text) {
            self.news.push_back(Notice::new(text));
        }
    }

    pub fn change_screen(&mut self) {
        self.answer.take_if(|answer| answer.age.is_some());
    }

    #[cfg(test)]
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// The first is the one on show.
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.answer.iter().chain(&self.news)
    }

    pub fn count_down(&mut self, dt: f32) {
        if let Some(shown) = self.answer.as_mut().or(self.news.front_mut()) {
            *shown.age.get_or_insert(0.0) += dt;
        }
        self.answer.take_if(|answer| answer.progress() >= 1.0);
        self.news.pop_front_if(|news| news.progress() >= 1.0);
    }
}
