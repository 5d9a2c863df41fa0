//! Whole stacks, for going to a screen from somewhere other than the one that it leads back to.

use super::board::{self, BoardScreen};
use super::briefing::BriefingScreen;
use super::cards::{self, CardsScreen, TeamCardsScreen};
use super::end::EndScreen;
use super::fight::FightScreen;
use super::modes::{self, ModesScreen};
use super::mods::ModsScreen;
use super::pause::PauseScreen;
use super::records::RecordsScreen;
use super::shop::ShopScreen;
use super::stages::StagesScreen;
use super::team::{self, SeatsScreen};
use super::title::{self, TitleScreen};
use super::victory::VictoryScreen;
use crate::app::context::Context;
use crate::app::play::{Session, Showing};
use crate::app::screens::import::ImportScreen;
use crate::app::stack::{Route, Transition};
use crate::campaign::SectorId;

pub fn title() -> Transition {
    Route::default().to(TitleScreen)
}

pub fn shop(cx: &Context) -> Transition {
    from_title(title::Intent::Shop).to(ShopScreen::new(cx))
}

pub fn records(cx: &Context) -> Transition {
    from_title(title::Intent::Records).to(RecordsScreen::new(cx))
}

pub fn modes() -> Transition {
    from_title(title::Intent::Modes).to(ModesScreen)
}

/// With the mod at this place on show.
pub fn mods(place: usize) -> Transition {
    from_title(title::Intent::Mods).to(ModsScreen::showing(place))
}

pub fn import(screen: ImportScreen) -> Transition {
    from_title(title::Intent::Settings).to(screen)
}

pub fn stages() -> Transition {
    from_title(title::Intent::Modes).via(ModesScreen, modes::Intent::Stages).to(StagesScreen)
}

pub fn board() -> Transition {
    from_title(title::Intent::Campaign).to(BoardScreen::default())
}

/// The ending of the campaign that has just been won.
pub fn victory(cx: &Context) -> Transition {
    let Some(victory) = cx.profile().victories().next().cloned() else { return board() };
    from_title(title::Intent::Campaign).over(BoardScreen::default()).to(VictoryScreen { victory })
}

pub fn campaign_shop(cx: &Context) -> Transition {
    from_title(title::Intent::Campaign)
        .via(BoardScreen::default(), board::Intent::Shop)
        .to(ShopScreen::in_campaign(cx))
}

pub fn briefing(sector: SectorId) -> Transition {
    from_title(title::Intent::Campaign).over(BoardScreen::default()).to(BriefingScreen { sector })
}

/// Whichever screen the run calls for. The fight is at the bottom of all of them.
pub fn run(cx: &Context) -> Transition {
    match cx.session.as_ref().map(Session::showing) {
        None => title(),
        Some(_) if team::lacks_pilots(cx) => over_fight().to(SeatsScreen::default()),
        Some(Showing::Fight) => Route::default().to(FightScreen::default()),
        Some(Showing::Cards) if cards::are_a_teams(cx) => {
            over_fight().to(TeamCardsScreen::default())
        }
        Some(Showing::Cards) => over_fight().to(CardsScreen),
        Some(Showing::End) => end(),
    }
}

pub fn paused_fight() -> Transition {
    over_fight().to(PauseScreen)
}

pub fn end() -> Transition {
    over_fight().to(EndScreen)
}

fn from_title(button: title::Intent) -> Route {
    Route::default().via(TitleScreen, button)
}

fn over_fight() -> Route {
    Route::default().over(FightScreen::default())
}
