use super::{AssetLayer, Assets};
use crate::art::{Colour, Font, PartKind, Sprite};
use crate::balance::Attribute;

const RED_SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
    <rect width="8" height="8" fill="red"/></svg>"#;

const MATERIALS: &str = include_str!("../../../assets/materials.toml");

const JINGLE: &str = r#"
    bpm = 60
    echo_steps = 1
    echo_feedback = 0
    instrument.bell.layer = [{ wave = "sine" }]
    track.tune = { instrument = "bell", volume = 1, pattern.a = "C4 - E4 .", order = "a*2" }"#;

fn layer(name: &str, files: &[(&str, &str)]) -> AssetLayer {
    files.iter().fold(AssetLayer::new(name), |layer, (path, text)| {
        layer.with_file(path, text.as_bytes().to_vec())
    })
}

#[test]
fn a_layer_adds_and_replaces_by_name_and_leaves_the_rest() {
    let looks = r##"
        enemy.lancer = { sprite = "lancer", colour = "#010203" }
        enemy.chaser = { sprite = "gunner", colour = "#040506" }
        emblem.status.burn = { sound = "ping" }"##;
    let font = "cap_height = 100\nstroke = 9\nglyph.A = { advance = 300, path = \"M0 0 H9\" }";
    let files = [
        ("looks.toml", looks),
        ("sprites/lancer.svg", RED_SQUARE),
        ("sprites/coin.svg", RED_SQUARE),
        ("sounds.toml", "sound.ping = { volume = 0.5, layer = [] }"),
        ("music/menu.toml", JINGLE),
        ("display-font.toml", font),
        ("LICENCE", "Not an asset."),
    ];
    let assets = Assets::layered(&[layer("mod", &files)]).unwrap();
    let shipped = Assets::shipped();

    let looks = assets.looks();
    assert_eq!(looks.enemy("lancer").sprite, Sprite::named("lancer"));
    assert_eq!(looks.enemy("chaser").sprite, Sprite::named("gunner"));
    assert_eq!(looks.enemy("chaser").death, None, "an entry is replaced whole");
    assert_eq!(looks.enemy("sniper").sprite, Sprite::named("sniper"));
    assert_eq!(looks.emblem("status", "burn").sound.as_deref(), Some("ping"));
    assert_eq!(looks.emblem("status", "slow").icon, Sprite::named("status_slow"));
    assert_eq!(looks.attribute[Attribute::Speed].icon, Sprite::named("icon_speed"));

    let coin = |assets: &Assets| assets.sprites().render(Sprite::named("coin"), 8).unwrap();
    assert_eq!(coin(&assets).data()[..4], [255, 0, 0, 255]);
    assert_ne!(coin(&shipped), coin(&assets));
    assert_eq!(assets.sprites().names().len(), shipped.sprites().names().len() + 1);

    assert!(assets.sounds().recipe("ping").is_some() && assets.sounds().recipe("shot").is_some());
    assert!(shipped.sounds().recipe("ping").is_none());
    assert_eq!(assets.sounds().score("menu").unwrap().tracks[0].steps.len(), 8);

    let width = |assets: &Assets| assets.typefaces().width(Font::display(20.0), "A");
    assert!(width(&assets) > 2.0 * width(&shipped));
}

#[test]
fn the_last_layer_wins_and_may_use_what_lies_beneath() {
    let look = |colour| format!("enemy.lancer = {{ sprite = \"lancer\", colour = \"{colour}\" }}");
    let lower = layer("a", &[("looks.toml", &look("#111111")), ("sprites/lancer.svg", RED_SQUARE)]);
    let upper = layer("b", &[("looks.toml", &look("#222222"))]);
    let assets = Assets::layered(&[lower, upper]).unwrap();
    assert_eq!(assets.looks().enemy("lancer").colour, Colour::hex(0x222222));
}

#[test]
fn a_bad_layer_is_refused_with_its_file_and_the_cause() {
    let biome = |lights: &str, music: &str| {
        format!(
            "[biome.cave]\nmaterial = 'forge'\n\
             lights = [{lights}]\nmusic = '{music}'"
        )
    };
    let picture = |inner: &str| RED_SQUARE.replace("</svg>", &format!("{inner}</svg>"));
    let tenfold =
        |id: u32| format!("<g id='{id}'>{}</g>", format!("<use href='#{}'/>", id + 1).repeat(10));
    let cases = [
        ("looks.toml", "\n[enemy", "line 2"),
        ("looks.toml", "[enemys.lancer]", "unknown field `enemys`"),
        ("looks.toml", "enemy.a = { sprite = 'coin', colour = 'red' }", "#rrggbb"),
        ("looks.toml", "enemy.a = { sprite = 'nil', colour = '#000000' }", "sprites/nil.svg"),
        ("looks.toml", "emblem.spell.a = { sound = 'nil' }", "[sound.nil]"),
        ("looks.toml", &biome("'#ffffff'", "nil"), "music/nil.toml"),
        ("looks.toml", &biome("", "menu"), "`lights`"),
        ("looks.toml", &biome("'#ffffff'", "menu").replace("forge", "nil"), "[material.nil]"),
        ("looks.toml", "emblem.zone.a = { fluid = 'nil' }", "[fluid.nil]"),
        ("looks.toml", "emblem.zone.a = { aura = 'nil' }", "effect.nil"),
        ("rigs.toml", "[rig.nil]", "sprites/nil.svg"),
        ("rigs.toml", "rig.coin.parts = [{ sprite = 'nil' }]", "sprites/nil.svg"),
        ("rigs.toml", "rig.coin.hover = nan", "rig.coin.hover must be between"),
        ("effects.toml", "effect.a = [{ form = 'blob' }]", "unknown variant `blob`"),
        ("effects.toml", "effect.a = [{ count = 9000 }]", "effect.a: `count`"),
        ("effects.toml", "effect.a = [{ seconds = 0 }]", "effect.a: `seconds`"),
        ("effects.toml", "effect.a = [{ in_radii = true, size = [34, 9] }]", "at most 10"),
        ("materials.toml", &MATERIALS.replace("[160, 80]", "[0, 80]"), "`floor.pitch`"),
        ("materials.toml", &MATERIALS.replace("depths = \"", "depths = \"no_"), "[fluid.no_"),
        ("sounds.toml", "sound.a = { layer = [] }", "missing field `volume`"),
        ("sprites/a.svg", "<svg", "not an SVG"),
        ("sprites/a.svg", &RED_SQUARE.replace("height=\"8\"", "height=\"8000\""), "too tall"),
        ("music/a.toml", &JINGLE.replace("bpm = 60", "bpm = 0"), "`bpm`"),
        ("music/a.toml", &JINGLE.replace("echo_steps = 1", "echo_steps = 1e9"), "`echo_steps`"),
        ("music/a.toml", &JINGLE.replace("E4", "H4"), "track.tune: `H4` is not a note"),
        ("music/a.toml", &JINGLE.replace("a*2", "b"), "no pattern `b`"),
        ("music/a.toml", &JINGLE.replace("a*2", "a*60000"), "too long"),
        ("music/a.toml", &JINGLE.replace("\"bell\"", "\"harp\""), "no instrument `harp`"),
        ("voice/a.wav", "RIFF", "not a WAV"),
        ("sounds.toml", "sound.a = { volume = 1, layer = [{ hold_seconds = 60 }] }", "0 to 15"),
        ("sounds.toml", "sound.a = { volume = 1, layer = [{ hz = 0, to_hz = 9 }] }", "`hz`"),
        ("sounds.toml", "sound.a = { volume = nan, layer = [] }", "`volume`"),
        ("sprites/a.svg", &picture("<image href='/etc/hostname'/>"), "no other picture"),
        ("sprites/a.svg", &picture("<filter><feImage href='a.svg'/></filter>"), "`<feImage>`"),
        ("sprites/a.svg", &picture("<pattern width='1e6'/>"), "`<pattern>`"),
        ("sprites/a.svg", &picture(&"<g>".repeat(50_000)), "1,000 elements"),
        ("sprites/a.svg", &picture(&" ".repeat(300_000)), "256 KiB"),
        ("sprites/a.svg", &picture("<g id='a'><use href='#a'/></g>"), "24 deep"),
        ("sprites/a.svg", &picture(&(0..6).map(tenfold).collect::<String>()), "written out"),
        ("sprites/a.svg", "<!DOCTYPE a [<!ENTITY b 'c'>]><svg/>", "entities"),
        ("display-font.toml", "cap_height = 0\nstroke = 1\nglyph = {}", "`cap_height`"),
    ];
    for (path, text, cause) in cases {
        let error = Assets::layered(&[layer("mod", &[(path, text)])]).unwrap_err();
        assert_eq!(error.file, format!("mod/{path}"));
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn the_examples_in_the_manual_load_as_a_layer() {
    let manual = include_str!("../../../docs/art.md").replace('\r', "");
    let mut files = std::collections::BTreeMap::<&str, String>::new();
    for block in manual.split("```toml\n# ").skip(1) {
        let (path, rest) = block.split_once('\n').unwrap();
        files.entry(path).or_default().push_str(rest.split("```").next().unwrap());
    }
    let files: Vec<(&str, &str)> =
        files.iter().map(|(path, text)| (*path, text.as_str())).collect();
    let assets = Assets::layered(&[layer("manual", &files)]).unwrap();
    let crab = assets.looks().enemy("crab");
    assert_eq!(assets.visuals().rig(crab.sprite).count(PartKind::Plate), 4);
    assert_eq!(assets.visuals().effect(crab.death.as_ref().unwrap()).unwrap().len(), 4);
    let material = assets.visuals().material(&assets.looks().biome(Some("marsh")).material);
    assert_eq!(material.unwrap().water, "bog");
}
