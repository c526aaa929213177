#include "unit.h"

#include "search/chart.h"
#include "search/dice.h"

enum { SIDE = 21, FAR = SIDE - 2 };

typedef struct {
    bool is_open[SIDE][SIDE];
} Maze;

// Each cell opens to the left or upwards, so there is one way between any two.
static Maze make_maze(Random *random) {
    Maze maze = {0};
    for (int y = 1; y < SIDE; y += 2) {
        for (int x = 1; x < SIDE; x += 2) {
            maze.is_open[y][x] = true;
            bool goes_left = y == 1 || (x > 1 && happens(random, 0.5));
            if (x + y > 2) maze.is_open[y - !goes_left][x - goes_left] = true;
        }
    }
    return maze;
}

typedef struct {
    int steps, bumps;
} Walk;

static Walk walk(Chart *chart, const Maze *maze, Vec2 hero, Vec2 goal) {
    Walk walk = {0};
    chart_trace(chart, hero, hero);
    while (hero.x != goal.x || hero.y != goal.y) {
        assert_true(walk.bumps < 4 * SIDE * SIDE && chart_plan(chart, hero, &goal, 1000));
        while (chart_shorten_route(chart, hero) && chart_squares_left(chart)) {
            Vec2 next = chart_waypoint(chart);
            if (maze->is_open[(int)next.y][(int)next.x]) {
                chart_trace(chart, hero, next);
                hero = next, walk.steps++;
            } else {
                chart_bump(chart);
                walk.bumps++;
            }
        }
    }
    return walk;
}

TEST(it_learns_a_maze_by_walking_and_keeps_each_level_apart) {
    Random random = random_seeded(1);
    Chart chart = {0};
    Maze mazes[20];
    for (size_t level = 0; level < COUNT_OF(mazes); level++) {
        mazes[level] = make_maze(&random);
        chart_open(&chart, level, 1);
        assert_true(walk(&chart, &mazes[level], vec2(1, 1), vec2(FAR, FAR)).bumps > 0);
    }
    for (size_t level = 0; level < COUNT_OF(mazes); level++) {
        chart_open(&chart, level, 1);
        Walk back = walk(&chart, &mazes[level], vec2(FAR, FAR), vec2(1, 1));
        assert_true(back.steps == 2 * (FAR - 1) && back.bumps == 0);
    }
    chart_free(&chart);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_learns_a_maze_by_walking_and_keeps_each_level_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
