use ten_rounds::{Attribute, Phase, Tables};

use crate::desktop::{Desktop, binary, eventually, wait};

pub const SUSPENDED: &str = "suspended/trial.replay";

/// The title screen's rows of buttons from the top. The last holds Settings and Quit.
pub fn title_button(row: u32) -> (u32, u32) {
    (300, 332 + 64 * row)
}

fn quit_button(row: u32) -> (u32, u32) {
    (520, title_button(row).1)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn coins_earned_buy_a_rank_that_is_there_after_a_restart() {
    let mut desktop = Desktop::new();
    desktop.write("settings.json", r#"{ "format": 1, "auto_aim": true }"#);
    // Room 1 alone does not pay for a rank, so the profile starts a coin short of one.
    let price = u64::from(Tables::shipped().shop_price(0).unwrap());
    desktop.write("profile.json", &format!(r#"{{ "format": 1, "coins": {} }}"#, price - 1));
    desktop.launch("");
    desktop.input("key Return");
    desktop.input("keydown d sleep 1.2 keyup d mousemove 900 300 mousedown 1");
    eventually("room 1 to be banked", || {
        desktop.json("profile.json")["coins"].as_u64() >= Some(price)
    });
    let earned = desktop.json("profile.json")["coins"].as_u64().unwrap() - (price - 1);
    desktop.input("mouseup 1 sleep 3 key Escape");
    desktop.click((350, 330));
    desktop.click(title_button(2));
    desktop.click((450, 215));
    desktop.input("key Escape");
    desktop.click(quit_button(5));
    desktop.await_exit();

    let played = desktop.verified(SUSPENDED);
    assert_eq!((played.view().coins(), played.view().phase()), (earned, Phase::Vault));
    desktop.launch("");
    desktop.input("key Down Return");
    desktop.input("key Right Return");
    desktop.quit_from_fight();

    assert_eq!(desktop.json("profile.json")["coins"], earned - 1);
    assert!(desktop.verified(SUSPENDED).view().stat(Attribute::Health).shop > 0.0);
    desktop.run(&binary(), "verify replays/run-00001.replay");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn azerty_and_cyrillic_keyboards_can_rebind_and_play() {
    // By key code: one that the layout gives no Latin name, and the key in the place of S.
    for (layout, code, name) in [("fr", 11, "2"), ("ru", 46, "L")] {
        let mut desktop = Desktop::new();
        desktop.input("key Shift_L");
        desktop.run("setxkbmap", layout);
        desktop.launch("");
        for spot in [title_button(4), (576, 126), (420, 290)] {
            desktop.click(spot);
        }
        desktop.input(&format!("keydown {code} sleep 0.3 keyup {code}"));
        assert_eq!(desktop.json("settings.json")["bindings"]["move_right"][0]["key"]["char"], name);
        desktop.input("key Escape");
        desktop.click(title_button(0));
        desktop.input(&format!(
            "keydown {code} keydown 39 sleep 0.4 keyup 39 sleep 0.3 keyup {code} sleep 0.4"
        ));
        desktop.quit_from_fight();
        let run = desktop.verified(SUSPENDED);
        let (player, start) =
            (run.view().player(), ten_rounds::Run::new(run.tables(), run.setup().clone()).unwrap());
        let moved = player.position - start.view().player().position;
        assert!(
            moved.y > 10.0 && moved.x > moved.y && player.velocity.length() == 0.0,
            "{layout}: {moved:?}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn saving_a_table_restarts_the_room_and_a_faulty_save_does_not() {
    let mut desktop = Desktop::new();
    desktop.write("mod.toml", "player.health = 111");
    desktop.launch("play --balance mod.toml --room 3");
    for text in ["player.health = 222", "player.health = oops"] {
        desktop.write("mod.toml", text);
        wait(1.5);
    }
    desktop.quit_from_fight();
    let run = desktop.verified("modded/replays/practice.replay");
    assert_eq!((run.view().room(), run.view().stat(Attribute::Health).base), (3, 222.0));
    assert!(desktop.json("profile.json").is_null());
}

#[test]
#[ignore = "needs Xvfb"]
fn watch_and_gallery_write_pictures() {
    let desktop = Desktop::new();
    let game = &binary();
    desktop.run(game, "simulate --seed picture --room 5 --max-ticks 900 --record run.replay");
    desktop.run(game, "watch run.replay --at 12 --screenshot moment.png");
    desktop.run(game, "gallery pictures --size 800x600");
    for (name, width) in
        [("moment.png", 1280), ("pictures/title.png", 800), ("pictures/sprites.png", 800)]
    {
        let picture = resvg::tiny_skia::Pixmap::load_png(desktop.path(name)).unwrap();
        let cyan = picture
            .pixels()
            .iter()
            .filter(|it| it.red() < 140 && it.green() > 190 && it.blue() > 220);
        assert!(picture.width() == width && cyan.count() > 100, "{name} does not show the drone");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_board_leads_into_a_mission_and_back() {
    // One frail monolith and a gun whose shots burst over the whole map.
    let frail = ["flak", "beam", "mortar"].map(|it| format!("enemy.monolith_{it} = {{ health = 1, health_per_room = 0, state.sealed.damage_taken_percent = 100 }}\n"));
    let rest =
        "campaign.threat.1 = { monoliths = 1, blocks = 0, hazards = 0, columns = 32, rows = 32 }
        weapon.slug_gun.burst.explode.radius = 5000\nplayer.health = 9000";
    let mut desktop = Desktop::new();
    desktop.write("mod.toml", &(frail.concat() + rest));
    desktop.write("profile.json", r#"{"format": 1, "runs_finished": 3}"#);
    desktop.launch("--balance mod.toml");
    let campaign = |desktop: &Desktop| desktop.json("modded/profile.json")["campaign"].clone();
    desktop.click(title_button(2));
    eventually("the board", || campaign(&desktop)["offer"][3].is_string());
    let relic = campaign(&desktop)["offer"][3].clone();
    desktop.input("sleep 0.5 mousemove 5 5 key Return sleep 0.5");
    desktop.click((980, 200));
    eventually("the monolith's offer to be taken", || {
        desktop.input("key j sleep 0.6 key 1");
        campaign(&desktop)["won"][0] == 1
    });
    assert_eq!(campaign(&desktop)["kept"][0], relic);

    // From the end screen to the board, which takes a while to draw, and into the next sector.
    desktop.input("sleep 3 key Return sleep 3 key Return sleep 1 key Return sleep 2");
    desktop.quit_from_fight();
    let next = ten_rounds::Summary::of(&desktop.verified("modded/suspended/campaign.replay"));
    assert_eq!(next.sector, Some(2));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_one_colour_covers_over_an_eighth_of_a_fight() {
    let desktop = Desktop::new();
    desktop.run(&binary(), "gallery . --only crowds");
    let pictures: Vec<_> = std::fs::read_dir(desktop.path("crowds")).unwrap().collect();
    assert!(pictures.len() >= 6);
    for path in pictures.into_iter().map(|entry| entry.unwrap().path()) {
        let picture = resvg::tiny_skia::Pixmap::load_png(&path).unwrap();
        // Eight levels count as one, so that noise laid on a flat colour would not pass.
        let mut counts = std::collections::HashMap::new();
        for pixel in picture.pixels() {
            *counts
                .entry([pixel.red(), pixel.green(), pixel.blue()].map(|it| it / 8))
                .or_insert(0) += 1;
        }
        let share = 100 * counts.values().max().unwrap() / picture.pixels().len();
        assert!(share < 12, "{path:?}: {share}%");
    }
}
