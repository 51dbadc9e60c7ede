// The geometry under the bodies, each part against a slow way of getting the same answer.
#include "physics/bodies/manifold.h"
#include "physics/bodies/mass.h"
#include "support/yard.h"

static double distance_to(const Solid *solid, Vec3 point) {
    return gap_to_line(solid, point, 0).distance;
}

TEST(mass_is_spread_as_points_scattered_in_the_solid_are) {
    Random random = {1};
    for (int round = 0; round < 21; round++) {
        Solid solid = yard_random_solid(&random, (Box){0}, 0.5, 2);
        solid.shape = (Shape)(round % 7);
        solid.turn = MAT3_IDENTITY;
        MassLayout layout = mass_layout(&solid);
        Vec3 axis = vec3_unit(random_in_box(&random, box_around((Vec3){0}, vec3_splat(1))));
        Vec3 sum = {0};
        double inertia = 0;
        int inside = 0;
        while (inside < 4000) {
            Vec3 point = random_in_box(&random, box_around((Vec3){0}, solid.half));
            Vec3 arm = vec3_sub(point, layout.centre);
            if (distance_to(&solid, point) > 0) {
                assert_true(vec3_length(arm) > layout.inner_radius);
                continue;
            }
            assert_between(vec3_length(arm), 0, layout.outer_radius);
            sum = vec3_add(sum, arm);
            inertia += vec3_dot(vec3_without(arm, axis), arm);
            inside++;
        }
        assert_vec3(vec3_scale(sum, 1.0 / inside), 0, 0, 0, 0.03);
        assert_near(inertia / inside / vec3_dot(axis, mat3_apply(&layout.inertia, axis)), 1, 0.06);
    }
}

TEST(a_manifold_lies_on_both_shapes_and_holds_their_nearest_points) {
    Random random = {2};
    int overlaps = 0;
    for (int round = 0; round < 3000; round++) {
        Solid first = yard_random_solid(&random, box_around((Vec3){0}, vec3_splat(4)), 0.3, 2);
        Solid second = yard_random_solid(&random, (Box){0}, 0.3, 2);
        double apart = gap_between(&second, &first).distance;
        Convex a = convex_of_solid(&first);
        Convex b = convex_of_solid(&second);
        Separation found = separation_find(&a, &b, separation_guess(&a, &b, (Vec3){0}), INFINITY);
        if (apart < 0.05) {
            continue;
        }
        assert_near(found.distance, apart, 1e-3);

        // Brought together, they are a known way apart, or at most a known way into each other.
        double wanted = random_between(&random, -0.02, 0.02);
        first.centre = vec3_along(first.centre, found.normal, wanted - apart);
        a = convex_of_solid(&first);
        found = separation_find(&a, &b, found.normal, INFINITY);
        assert_between(found.distance, wanted - 1e-3, greater(wanted, 0) + 2e-3);
        overlaps += found.distance < 0;

        Manifold manifold;
        manifold_build(&manifold, &a, &b, &found, 0.05);
        double nearest = INFINITY;
        for (const ManifoldPoint *at = manifold.points; at < manifold.points + manifold.count; at++) {
            assert_between(distance_to(&first, at->point), 0, 0.01);
            assert_between(distance_to(&second, vec3_along(at->point, manifold.normal, -at->distance)), 0, 0.03);
            nearest = lesser(nearest, at->distance);
        }
        assert_near(nearest, found.distance, 0.005);
    }
    assert_between(overlaps, 1000, 2000);
}

RUN_TESTS(CASE(mass_is_spread_as_points_scattered_in_the_solid_are),
          CASE(a_manifold_lies_on_both_shapes_and_holds_their_nearest_points))
