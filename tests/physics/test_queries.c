// The geometry under the controller, each part against a slow way of getting the same answer.
#include "base/random.h"
#include "physics/capsule.h"
#include "physics/space.h"
#include "support/test.h"

static const Box AROUND = {{-4, -4, -4}, {4, 4, 4}};

static Solid random_solid(Random *random, Shape shape) {
    Solid solid = {.shape = shape, .centre = vec3_scale(random_in_box(random, AROUND), 0.2)};
    solid.half = random_in_box(random, (Box){{0.01, 0.01, 0.01}, {2, 2, 2}});
    solid.half = random_below(random, 3) ? solid.half : vec3_splat(solid.half.x);
    Vec3 angles = vec3_scale(random_in_box(random, AROUND), 45);
    solid.turn = mat3_from_angles(random_below(random, 3) ? angles : (Vec3){0, angles.y, 0});
    return solid;
}

// The format's own description of each shape, within a box from -1 to 1.
static bool contains(const Solid *solid, Vec3 point, double margin) {
    Vec3 local = solid_to_local(solid, point);
    Vec3 u = {local.x / solid->half.x, local.y / solid->half.y, local.z / solid->half.z};
    double under_slope = -vec3_dot(local, vec3_unit((Vec3){0, solid->half.z, -solid->half.y}));
    const double outside[] = {
        [SHAPE_BOX] = 0,
        [SHAPE_WEDGE] = -under_slope,
        [SHAPE_RAMP] = greater(-under_slope, under_slope - 0.2),
        [SHAPE_CYLINDER] = vec3_length(vec3_flat(u)) - 1,
        [SHAPE_SPHERE] = vec3_length(u) - 1,
        [SHAPE_CONE] = vec3_length(vec3_flat(u)) - (1 - u.y) / 2,
    };
    return greater(outside[solid->shape], greater(fabs(u.x), greater(fabs(u.y), fabs(u.z))) - 1) <= margin;
}

TEST(the_gap_is_to_the_nearest_point_of_every_shape) {
    Random random = {5};
    for (int i = 0; i < 6000; i++) {
        Solid solid = random_solid(&random, (Shape)(i % 6));
        Vec3 bottom = random_in_box(&random, AROUND);
        bottom = vec3_scale(bottom, i % 4 ? 1 : 0.3);
        double height = i % 5 ? 0.9 : 0;
        Gap gap = gap_to_line(&solid, bottom, height);
        if (height == 0) {
            assert_int_equal(gap.distance == 0, contains(&solid, bottom, 0));
        }
        if (gap.distance > 0.01) {
            // The point is the solid's, the line is that far from it, and a plane there separates the two.
            Vec3 on_line = vec3_along(gap.point, gap.normal, gap.distance);
            Vec3 farthest = solid_to_world(&solid, solid_local_support(&solid, mat3_undo(&solid.turn, gap.normal)));
            assert_true(contains(&solid, gap.point, 1e-7));
            assert_vec3(on_line, bottom.x, clamp(on_line.y, bottom.y, bottom.y + height), bottom.z, 1e-7);
            assert_between(vec3_dot(vec3_sub(farthest, gap.point), gap.normal), -1e-6, 1e-5);
            Box bounds = box_grow(solid_bounds(&solid), 1e-9);
            assert_true(box_overlaps(&bounds, &(Box){farthest, farthest}));
        }
    }
}

TEST(a_cast_stops_at_the_first_touch) {
    Random random = {6};
    int hits = 0;
    for (int i = 0; i < 1200; i++) {
        Solid solid = random_solid(&random, (Shape)(i % 6));
        Vec3 from = vec3_scale(vec3_unit(random_in_box(&random, AROUND)), 7);
        Vec3 direction = vec3_unit(vec3_sub(vec3_scale(random_in_box(&random, AROUND), 0.4), from));
        Hit hit = {.travelled = 14};
        if (cast_sphere(&solid, from, 0.3, direction, 14, &hit)) {
            hits++;
            assert_near(gap_to_line(&solid, vec3_along(from, direction, hit.travelled), 0).distance, 0.3, 1e-5);
        }
        for (int part = 0; part < 40; part++) {
            assert_between(gap_to_line(&solid, vec3_along(from, direction, hit.travelled * part / 40), 0).distance,
                           0.3 - 1e-5, 20);
        }
    }
    assert_between(hits, 300, 1100);
}

TEST(a_query_finds_exactly_the_fixtures_in_its_region_at_its_time) {
    Random random = {7};
    Fixture *fixtures = ARENA_ARRAY(&scratch, Fixture, 300);
    for (int i = 0; i < 300; i++) {
        fixtures[i] = (Fixture){random_solid(&random, (Shape)(i % 6)),
                                {.kind = (MotionKind)(i % 3), .duration = 2},
                                .presence = PRESENCE_SOLID};
        fixtures[i].at_rest.centre = vec3_scale(random_in_box(&random, AROUND), 4);
        fixtures[i].motion.target = vec3_scale(random_in_box(&random, AROUND), 4);
        fixtures[i].motion.spin = vec3_mul(random_in_box(&random, AROUND), (Vec3){i % 2, 30, i % 2});
    }
    Space space = space_build(&scratch, fixtures, 300, NULL, 0);
    for (int round = 0; round < 200; round++) {
        Box region = box_around(vec3_scale(random_in_box(&random, AROUND), 4), vec3_splat(2));
        int found[300] = {0};
        SpaceQuery query = space_query(&space, region, PRESENCE_SOLID, round * 7.5);
        for (Collider collider; space_next(&query, &collider);) {
            found[collider_fixture(collider.id)]++;
        }
        for (int i = 0; i < 300; i++) {
            Solid placed = motion_place(&fixtures[i].motion, &fixtures[i].at_rest, round * 7.5);
            Box bounds = solid_bounds(&placed);
            assert_int_equal(found[i], box_overlaps(&bounds, &region));
        }
    }
}

TEST(blocks_cover_each_tile_once_within_its_chunk) {
    enum { COLUMNS = 75, ROWS = 70 };
    const GridTile tiles[] = {{PRESENCE_SOLID, 0, -1, 1}, {PRESENCE_SOLID, 0, -1, 1}};
    Random random = {8};
    for (int round = 0; round < 40; round++) {
        uint16_t *cells = ARENA_ARRAY(&scratch, uint16_t, COLUMNS * ROWS);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            cells[i] = (uint16_t)(random_below(&random, 100) < round ? 2 * random_below(&random, 2) : 1);
        }
        Grid grid = {.upright = true, .cell = 1, .columns = COLUMNS, .rows = ROWS, .cells = cells, .tiles = tiles};
        grid_merge(&scratch, &grid);
        CellRange range = {round, round / 2, COLUMNS - round, ROWS - round};
        int *covered = ARENA_ARRAY(&scratch, int, COLUMNS *ROWS);
        int blocks = 0;
        BlockSearch search = {.cells = range};
        for (CellRange block; grid_next_block(&grid, &search, &block); blocks++) {
            assert_true(block.column % GRID_CHUNK + block.columns <= GRID_CHUNK &&
                        block.row % GRID_CHUNK + block.rows <= GRID_CHUNK);
            for (int i = 0; i < block.columns * block.rows; i++) {
                int at = (block.row + i / block.columns) * COLUMNS + block.column + i % block.columns;
                assert_int_equal(cells[at], cells[block.row * COLUMNS + block.column]);
                covered[at]++;
            }
        }
        for (int i = 0; i < range.columns * range.rows; i++) {
            int at = (range.row + i / range.columns) * COLUMNS + range.column + i % range.columns;
            assert_int_equal(covered[at], cells[at] != 0);
        }
        assert_true(round > 0 || blocks == 9);
    }
}

RUN_TESTS(CASE(the_gap_is_to_the_nearest_point_of_every_shape), CASE(a_cast_stops_at_the_first_touch),
          CASE(a_query_finds_exactly_the_fixtures_in_its_region_at_its_time),
          CASE(blocks_cover_each_tile_once_within_its_chunk))
