//! The swarm on rapier2d: chasers are dynamic balls, and each shot is a ray, which is its cheapest test.

use rapier2d::prelude::*;
use ten_rounds::Vec2;

use crate::scene::*;

pub struct Peer {
    world: PhysicsWorld,
    chasers: Vec<RigidBodyHandle>,
    healths: Vec<f32>,
    /// Places, paths, and the last chaser gone through.
    shots: Vec<(Vec2, Vec2, Option<ColliderHandle>)>,
    centre: Vector,
    side: f32,
}

fn vector(it: Vec2) -> Vector {
    Vector::new(it.x, it.y)
}

impl Swarm for Peer {
    fn new(scene: &Scene) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        world.integration_parameters.length_unit = 2.0 * RADIUS;
        // The game, too, pushes bodies apart once a tick.
        world.integration_parameters.num_solver_iterations = 1;
        let add = |(index, place): (usize, &Vec2)| {
            let body = RigidBodyBuilder::dynamic().translation(vector(*place)).lock_rotations();
            world
                .insert(body, ColliderBuilder::ball(RADIUS).friction(0.0).user_data(index as u128))
                .0
        };
        let chasers: Vec<_> = scene.chasers.iter().enumerate().map(add).collect();
        // Its first step builds its tree, which is no part of a tick.
        world.step();
        let shots = scene
            .shots
            .iter()
            .map(|&(place, way)| (place, way * (SHOT_SPEED * TICK), None))
            .collect();
        Self {
            world,
            healths: vec![1e6; chasers.len()],
            chasers,
            shots,
            centre: vector(scene.centre),
            side: scene.side,
        }
    }

    fn step(&mut self) -> usize {
        for handle in &self.chasers {
            let body = &mut self.world.bodies[*handle];
            let wanted = (self.centre - body.translation()).normalize_or_zero() * SPEED;
            body.set_linvel(
                body.linvel() + (wanted - body.linvel()).clamp_length_max(ACCELERATION * TICK),
                true,
            );
        }
        self.world.step();
        let (bodies, mut hits) = (self.world.query_pipeline(), 0);
        for (place, path, behind) in &mut self.shots {
            if let Some((hit, _)) =
                bodies.cast_ray(&Ray::new(vector(*place), vector(*path)), 1.0, true)
                && behind.replace(hit) != Some(hit)
            {
                self.healths[self.world.colliders[hit].user_data as usize] -= 1.0;
                hits += 1;
            }
            *place += *path;
            *path = bounced(*place, *path, self.side);
        }
        hits
    }

    fn counts(&self) -> (usize, usize) {
        (self.healths.iter().filter(|health| **health > 0.0).count(), self.shots.len())
    }
}
