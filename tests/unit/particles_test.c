#include "unit.h"

#include "world/particles.h"

static Emission still(float life) {
    return (Emission){.life = {life, life}, .scale = {1, 1}};
}

static void emit(Particles *particles, Emission emission, double count) {
    Error error;
    assert_true(particles_emit(particles, &emission, count, &error));
}

TEST(survivors_keep_their_order) {
    Particles *particles = particles_create(1);
    for (uint32_t i = 0; i < 100; i++) {
        Emission emission = still(i % 3 ? 2 : 0.5f);
        emission.tint = i;
        emit(particles, emission, 1);
    }
    particles_update(particles, 1, vec2(0, 0), 0);
    assert_int_equal(particles->live.count, 66);
    for (size_t i = 0; i < 66; i++) assert_int_equal(particles->live.items[i].tint, i + i / 2 + 1);
    particles_destroy(particles);
}

TEST(a_refused_emission_changes_nothing) {
    Particles *particles = particles_create(1);
    Emission emission = still(1);
    emit(particles, emission, 1.5);
    Error error;
    assert_false(particles_emit(particles, &emission, PARTICLE_LIMIT, &error));
    assert_false(particles_emit(particles, &emission, 1e300, &error));
    emit(particles, emission, 0.5);
    assert_int_equal(particles->live.count, 2);
    particles_destroy(particles);
}

TEST(a_life_of_zero_ends_at_the_first_update_that_takes_time) {
    Particles *particles = particles_create(1);
    emit(particles, still(0), 1);
    particles_update(particles, 0, vec2(0, 0), 0);
    assert_true(particles->live.items[0].age == 0);
    particles_update(particles, STEP_SECONDS, vec2(0, 0), 0);
    assert_int_equal(particles->live.count, 0);
    particles_destroy(particles);
}

TEST(drag_never_leaves_a_denormal_velocity) {
    Particles *particles = particles_create(1);
    Emission emission = still(100);
    emission.speed = (ParticleRange){100, 100};
    emit(particles, emission, 1);
    for (int step = 0; step < 2000; step++) {
        particles_update(particles, STEP_SECONDS, vec2(0, 0), 20);
        assert_true(isnormal(particles->live.items[0].velocity.x));
    }
    particles_destroy(particles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survivors_keep_their_order),
        cmocka_unit_test(a_refused_emission_changes_nothing),
        cmocka_unit_test(a_life_of_zero_ends_at_the_first_update_that_takes_time),
        cmocka_unit_test(drag_never_leaves_a_denormal_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
