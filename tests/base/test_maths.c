#include "base/random.h"
#include "support/test.h"

TEST(trigonometry_agrees_with_the_c_library_and_is_exact_at_quarters) {
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        Vec3 v = random_in_box(&random, (Box){{-720, -9, -9}, {720, 9, 9}});
        assert_near(sin_degrees(v.x), sin(v.x * PI / 180), 1e-14);
        assert_near(cos_degrees(v.x), cos(v.x * PI / 180), 1e-14);
        assert_near(atan2_degrees(v.y, v.z), atan2(v.y, v.z) * 180 / PI, 1e-12);
    }
    for (int quarter = -8; quarter <= 8; quarter++) {
        assert_true(sin_degrees(90 * quarter) == round(sin(quarter * PI / 2)));
    }
    assert_true(angle_wrap(-1e-30) == 0);
}

TEST(rotation_is_z_then_x_then_y) {
    Mat3 turn = mat3_from_angles((Vec3){90, 90, 0});
    assert_vec3(turn.y, 1, 0, 0, 0);
    turn = mat3_from_angles((Vec3){90, 0, 90});
    assert_vec3(turn.x, 0, 0, 1, 0);
    assert_vec3(heading_forward(90), 1, 0, 0, 0);
    assert_vec3(heading_right(0), -1, 0, 0, 0);
}

TEST(angles_and_matrices_convert_both_ways) {
    Random random = {3};
    for (int i = 0; i < 2000; i++) {
        Vec3 angles = random_in_box(&random, (Box){{-360, -360, -360}, {360, 360, 360}});
        angles.x = i % 4 ? angles.x : 90 * (i % 8 ? 1 : -1);
        Mat3 turn = mat3_from_angles(angles);
        Mat3 again = mat3_from_angles(mat3_to_angles(turn));
        assert_near(vec3_distance(turn.x, again.x) + vec3_distance(turn.y, again.y), 0, 1e-9);
        assert_near(vec3_distance(mat3_about(VEC3_UP, angles.y).x, mat3_from_angles((Vec3){0, angles.y, 0}).x), 0,
                    1e-12);
    }
}

RUN_TESTS(CASE(trigonometry_agrees_with_the_c_library_and_is_exact_at_quarters), CASE(rotation_is_z_then_x_then_y),
          CASE(angles_and_matrices_convert_both_ways))
