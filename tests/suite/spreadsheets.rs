//! `balance export` and `balance import`

use std::fs;

use crate::command_line::{Ran, run};
use crate::workbench::read;

fn import(sheet: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), sheet).unwrap();
    let ran = run(&folder, "balance import a.csv --out a.toml");
    assert_eq!(folder.path().join("a.toml").exists(), ran.code == 0);
    ran
}

#[test]
fn export_and_then_import_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for group in ["enemy", "enemy --by-key", "weapon", "relic --by-key", "room", "player", "feat"] {
        assert_eq!(run(&folder, &format!("balance export {group} --out a.csv --force")).code, 0);
        assert!(read(&folder, "a.csv").lines().count() > 5);
        let ran = run(&folder, "balance import a.csv --out a.toml");
        assert_eq!(ran.out, "Wrote 0 keys to a.toml.\n", "{group}: {}", ran.err);
    }
    assert_eq!(run(&folder, "balance export enemy --out a.csv").code, 2);
    assert_eq!(run(&folder, "balance import a.csv --out a.csv").code, 2);
}

#[test]
fn sheets_as_spreadsheets_save_them_give_the_same_overlay() {
    let clean = "enemy,health,mass,enabled\nsniper,1234,1.5,false\ngunner,,,true\n";
    let utf16 = format!("\u{feff}{}", clean.replace(',', "\t"));
    let sheets: [Vec<u8>; 6] = [
        clean.into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "sep=;\nenemy;health;mass;enabled\nsniper;1234,00;1,5;FALSE\n;;;\n".into(),
        b"Gegner f\xfcr Mai,,\n\n,Mass ,\"Enemy\",Health,enabled,Notes,\n,\"1,5\",Sniper ,1234,False,why,\n".into(),
        "key,value\nenemy.sniper.mass,1.5\nenemy.sniper.health,1.234E+03\nenemy.sniper.enabled,false".into(),
    ];
    let wanted = "enemy.sniper.enabled = false\nenemy.sniper.health = 1234\nenemy.sniper.mass = 1.5\nWrote 3";
    for ran in sheets.map(import) {
        assert!(ran.out.starts_with(wanted), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn a_cell_that_cannot_be_trusted_is_refused_with_its_line() {
    for (rows, cause) in [
        ("sniper;1.500", "a.csv:4: `enemy.sniper.health` is `1.500`; that could be 1500"),
        ("sniper;50%", "one plain number"),
        ("sniper;-5", "a.csv:4: `enemy.sniper.health`"),
        ("snipr;5", "did you mean `sniper`"),
        ("sniper;5\nsniper;6", "a.csv:5: `enemy.sniper.health` is also given in line 4"),
        ("sniper;5;6", "no heading"),
    ] {
        let ran = import(format!("Title\nenemy;health\n\n{rows}"));
        assert!(ran.code == 1 && ran.err.contains(cause), "{}", ran.err);
    }
    assert!(import("enemy,helth\nsniper,5").err.contains("did you mean `health`"));
    assert!(import("name,health\nsniper,5").err.contains("no column is headed"));
    assert!(import(b"PK\x03\x04").err.contains("save it as CSV"));
}

#[test]
fn an_heir_is_written_only_where_it_would_otherwise_differ_from_its_row() {
    let folder = tempfile::tempdir().unwrap();
    let family = "format = 2\nenemy.a = { extends = 'chaser', mass = 2 }\nenemy.b.extends = 'a'";
    fs::write(folder.path().join("m.toml"), family).unwrap();
    for (heir, wanted) in [(3, "enemy.a.mass = 3\n"), (2, "enemy.a.mass = 3\nenemy.b.mass = 2\n")] {
        fs::write(folder.path().join("a.csv"), format!("enemy,mass\na,3\nb,{heir}")).unwrap();
        let ran = run(&folder, "balance import a.csv --out a.toml --balance m.toml");
        assert_eq!(ran.out.split("Wrote").next(), Some(wanted));
    }
}
