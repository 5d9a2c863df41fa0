//! What holds for any screen on the stack.

use super::*;
use crate::app::screens::shop::{self, ShopTab};
use crate::app::screens::{modes, pause, title};
use crate::app::{Shape, Station};
use crate::art::{AssetLayer, Sprite};

#[test]
fn going_back_retraces_the_way_with_the_focus_on_each_button_that_led_on() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.click(title::Intent::Modes);
    rig.click(modes::Intent::Stages);
    for (shown, button) in [
        (screen::<ModesScreen>(), intent_name(modes::Intent::Stages)),
        (screen::<TitleScreen>(), intent_name(title::Intent::Modes)),
    ] {
        rig.strike(ESCAPE);
        assert_eq!((rig.app.screen(), rig.app.focused()), (shown, Some(button)));
    }
}

#[test]
fn the_run_stands_still_under_every_screen_that_is_opened_from_the_pause_menu() {
    let mut rig = Rig::duel();
    rig.tap(ESCAPE);
    let tick = rig.view().tick();
    for button in [pause::Intent::Settings, pause::Intent::Abandon] {
        rig.click(button);
        rig.wait(0.5);
        rig.tap(ESCAPE);
        assert_eq!((rig.app.screen(), rig.view().tick()), (screen::<PauseScreen>(), tick));
    }
}

#[test]
fn the_shop_opens_again_on_the_same_tab_but_not_for_refunds() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped()).seasoned();
    rig.click(title::Intent::Shop);
    rig.click(shop::Intent::Tab(ShopTab::Spells));
    rig.click(shop::Intent::ToggleRefunds);
    assert!(rig.app.top::<ShopScreen>().is_refunding());
    rig.tap(ESCAPE);
    rig.tap(ENTER);
    assert_eq!(rig.app.station(), Some(Station::Workbench));
    assert!(!rig.app.top::<ShopScreen>().is_refunding());
    rig.hotspot(shop::Intent::Buy(crate::progress::Ware::Slot));
}

#[test]
fn each_app_lays_out_with_the_assets_that_it_was_given() {
    let shows_skull = |assets| {
        let saves = Saves::open(Box::new(Memory::default()), false);
        let app = App::new(Tables::shipped(), assets, saves, 7);
        let skull = Sprite::named("icon_skull");
        let mut shapes = app.draw_list().items.iter().map(|item| &item.shape);
        shapes.any(|shape| matches!(shape, Shape::Icon { sprite, .. } if *sprite == skull))
    };
    let looks = "emblem.tier.easy = { icon = 'icon_skull' }";
    let layer = AssetLayer::new("mod").with_file("looks.toml", looks.as_bytes());
    assert!(shows_skull(Assets::layered(&[layer]).unwrap()));
    assert!(!shows_skull(Assets::shipped()));
}
