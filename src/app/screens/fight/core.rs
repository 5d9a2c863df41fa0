//! The core's gauge in the HUD.

use crate::app::screens::parts::words::amount;
use crate::app::ui::{Page, display, within};
use crate::art::{Colour, Sprite, palette};
use crate::language::say;
use crate::math::Rect;
use crate::sim::{CoreState, PlayerView, View};

/// How the core stands, in a word and a colour.
pub fn state(player: &PlayerView) -> (String, Colour) {
    match player.core {
        CoreState::Shutdown => (say!("core-down"), palette::ENEMY),
        CoreState::Recovering { .. } => (say!("core-boot"), palette::COIN),
        CoreState::Online if player.hot => {
            (say!("core-hot"), palette::HEAT.mix(palette::WHITE, 0.55))
        }
        CoreState::Online if player.chain.is_some() => {
            (say!("core-hot"), palette::HEAT.mix(palette::COIN, 0.7))
        }
        CoreState::Online => (say!("core-cool"), palette::HEAT),
    }
}

pub fn gauge<I>(page: &mut Page<'_, I>, plate: Rect, view: View<'_>, player: &PlayerView) {
    let (word, colour) = state(player);
    let chain = player.chain.filter(|links| *links > 0);
    let (icon, word) = match chain {
        Some(links) => (Sprite::named("icon_chain"), say!("core-chain", n = links)),
        None => (Sprite::named("icon_heat"), word),
    };
    page.plate(plate);
    page.figure(within(plate, 10.0, 6.0, 112.0, 18.0), icon, word, display(14.0).coloured(colour));
    page.label(
        within(plate, 306.0, 4.0, 46.0, 22.0),
        amount(player.heat),
        display(15.0).coloured(colour).right(),
    );
    bar(page, within(plate, 124.0, 10.0, 180.0, 10.0), view, player);
}

/// The heat, with the hot band and the marks.
pub fn bar<I>(page: &mut Page<'_, I>, bar: Rect, view: View<'_>, player: &PlayerView) {
    let core = &view.rules().core;
    let part = |heat: f32| heat / core.shutdown.get();
    let (_, colour) = state(player);
    let warning = part(core.warning.get());
    let band = core.hot.as_ref().map(|hot| hot.above.get());
    if let Some(start) = band.map(part) {
        let width = bar.w * (warning - start).max(0.0);
        let strength = if player.chain.is_some() { 0.9 } else { 0.5 };
        page.fill(
            within(bar, bar.w * start, -3.0, width, bar.h + 6.0),
            palette::COIN.faded(strength),
        );
    }
    page.bar(bar, part(player.heat), colour);
    page.fill(
        within(bar, bar.w * warning, bar.h + 1.0, bar.w * (1.0 - warning), 2.0),
        palette::ENEMY,
    );
    for heat in [core.recovery.get(), core.warning.get()].into_iter().chain(band) {
        page.fill(within(bar, bar.w * part(heat) - 1.0, -3.0, 2.0, bar.h + 6.0), palette::TEXT);
    }
}
