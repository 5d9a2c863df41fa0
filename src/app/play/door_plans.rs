//! The pictures of the floors behind the doors, which must not be painted anew in each frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::art::Looks;
use crate::art::charts::{self, Raster};
use crate::balance::Attribute;
use crate::sim::Door;

#[derive(Default)]
pub struct DoorPlans(RefCell<VecDeque<(Door, Rc<Raster>)>>);

impl DoorPlans {
    pub fn of(&self, door: &Door, looks: &Looks) -> Rc<Raster> {
        let mut kept = self.0.borrow_mut();
        if let Some((_, plan)) = kept.iter().find(|(known, _)| known == door) {
            return plan.clone();
        }
        let plan = charts::room_plan(door.walls.map(), looks.biome(door.biome.as_deref()));
        kept.push_front((door.clone(), plan.clone()));
        kept.truncate(Attribute::ALL.len());
        plan
    }
}
