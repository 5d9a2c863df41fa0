//! The rigs, effects, materials and fluids of all layers, by name.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::{Emitter, Fluid, Material, Rig, Sprite};

/// No number in these files has a use beyond this.
const LARGEST_NUMBER: f64 = 10_000.0;

/// What `rigs.toml`, `effects.toml` and `materials.toml` hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VisualsFile {
    #[serde(rename = "format")]
    _format: u32,
    rig: BTreeMap<String, Rig>,
    effect: BTreeMap<String, Vec<Emitter>>,
    material: BTreeMap<String, Material>,
    fluid: BTreeMap<String, Fluid>,
}

#[derive(Debug, Default)]
pub struct Visuals {
    rigs: HashMap<Sprite, Rig>,
    /// For a hull with no rig.
    rigid: Rig,
    effects: BTreeMap<String, Vec<Emitter>>,
    materials: BTreeMap<String, Material>,
    fluids: BTreeMap<String, Fluid>,
}

impl Visuals {
    pub fn rig(&self, hull: Sprite) -> &Rig {
        self.rigs.get(&hull).unwrap_or(&self.rigid)
    }

    pub fn effect(&self, name: &str) -> Option<&[Emitter]> {
        self.effects.get(name).map(Vec::as_slice)
    }

    /// The effect runs from one place to another.
    pub fn is_a_line(&self, name: &str) -> bool {
        self.effect(name).unwrap_or_default().iter().any(|it| it.form.is_a_line())
    }

    pub fn material(&self, name: &str) -> Option<&Material> {
        self.materials.get(name)
    }

    pub fn fluid(&self, name: &str) -> Option<&Fluid> {
        self.fluids.get(name)
    }

    #[cfg(test)]
    pub fn effect_names(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(String::as_str)
    }

    /// Each entry replaces the whole entry of that name.
    pub(super) fn add(&mut self, file: VisualsFile) {
        self.rigs.extend(file.rig.into_iter().map(|(hull, rig)| (Sprite::named(&hull), rig)));
        self.effects.extend(file.effect);
        self.materials.extend(file.material);
        self.fluids.extend(file.fluid);
    }

    /// The names that `file` uses must be among these.
    pub(super) fn check(&self, file: &VisualsFile) -> Result<(), String> {
        for (name, emitters) in &file.effect {
            let checked = emitters.iter().try_for_each(Emitter::check);
            checked.map_err(|cause| format!("effect.{name}: {cause}"))?;
        }
        for (name, fluid) in &file.fluid {
            fluid.check().map_err(|cause| format!("fluid.{name}: {cause}"))?;
        }
        for (name, material) in &file.material {
            material.check().map_err(|cause| format!("material.{name}: {cause}"))?;
            self.require_fluid(&material.water)?;
            self.require_fluid(&material.depths)?;
            material.weather.iter().try_for_each(|name| self.require_effect(name))?;
        }
        Ok(())
    }

    pub(super) fn require_effect(&self, name: &str) -> Result<(), String> {
        self.effect(name).map(drop).ok_or(format!("there is no effect.{name} in effects.toml"))
    }

    pub(super) fn require_fluid(&self, name: &str) -> Result<(), String> {
        self.fluid(name).map(drop).ok_or(format!("there is no [fluid.{name}] in materials.toml"))
    }
}

impl VisualsFile {
    pub fn hulls(&self) -> impl Iterator<Item = &str> {
        self.rig.keys().map(String::as_str)
    }

    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        let emitters = self.effect.values().flatten().map(|emitter| emitter.sprite);
        let materials = self.material.values().flat_map(Material::sprites);
        self.rig.values().flat_map(Rig::sprites).chain(emitters).chain(materials)
    }
}

/// `key` is the path to `value`.
pub(super) fn check_numbers(key: &str, value: &toml::Value) -> Result<(), String> {
    let number = match value {
        toml::Value::Float(number) => *number,
        toml::Value::Integer(number) => *number as f64,
        toml::Value::Array(items) => return items.iter().try_for_each(|it| check_numbers(key, it)),
        toml::Value::Table(table) => {
            let path = |name: &str| {
                if key.is_empty() { String::from(name) } else { format!("{key}.{name}") }
            };
            return table.iter().try_for_each(|(name, item)| check_numbers(&path(name), item));
        }
        _ => 0.0,
    };
    if number.abs() <= LARGEST_NUMBER {
        Ok(())
    } else {
        Err(format!("{key} must be between -{LARGEST_NUMBER} and {LARGEST_NUMBER}"))
    }
}
