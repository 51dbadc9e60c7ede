#include "games/scenes/front/particles.h"

#include "base/input.h"

void particles_burst(Particles *particles, Vec3 where, Burst burst) {
    const Box unit = {{-1, -1, -1}, {1, 1, 1}};
    for (int i = 0; i < burst.count; i++) {
        struct Particle *particle = &particles->items[particles->next];
        particles->next = (particles->next + 1) % MAX_PARTICLES;
        Vec3 direction = vec3_unit(random_in_box(&particles->random, unit));
        // What does not fall is dust, and spreads along the ground.
        direction.y = burst.gravity > 0 ? direction.y : fabs(direction.y) * 0.2;
        *particle = (struct Particle){.position = vec3_along(where, direction, 0.2), .burst = burst};
        particle->velocity =
            vec3_raise(vec3_scale(direction, burst.speed * random_between(&particles->random, 0.5, 1)), burst.lift);
        particle->spin = vec3_scale(random_in_box(&particles->random, unit), 400);
        particle->burst.seconds *= random_between(&particles->random, 0.7, 1.2);
    }
}

void particles_advance(Particles *particles) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        struct Particle *particle = &particles->items[i];
        if (particle->age < particle->burst.seconds) {
            particle->age += TICK_SECONDS;
            particle->velocity =
                vec3_raise(vec3_scale(particle->velocity, 0.955), -particle->burst.gravity * TICK_SECONDS);
            particle->position = vec3_along(particle->position, particle->velocity, TICK_SECONDS);
        }
    }
}

void particles_draw(const Particles *particles, double between, Frame *frame) {
    double behind = (1 - between) * TICK_SECONDS;
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const struct Particle *particle = &particles->items[i];
        if (particle->age >= particle->burst.seconds) {
            continue;
        }
        double age = greater(particle->age - behind, 0);
        double size = particle->burst.size * (0.02 + ease(2 * (1 - age / particle->burst.seconds)));
        Model model = model_make(MESH_BOX, vec3_along(particle->position, particle->velocity, -behind),
                                 mat3_from_angles(vec3_scale(particle->spin, age + 0.1)), vec3_splat(size),
                                 particle->burst.rgb, particle->burst.finish);
        model.flags = MODEL_NO_SHADOW;
        LIST_PUSH(frame->arena, frame->models, model);
    }
}
