// The scenes' half of the game table that shows the game: it follows the stream of changes and fills frames.
#include "games/scenes/hud.h"
#include "games/scenes/scenery.h"
#include "games/scenes/scenes.h"

static const Burst DUST = {5, RGB_PAPEL, FINISH_MATTE, .speed = 2.2, .lift = 0.5, .size = 0.16, .seconds = 0.35};
static const Burst SPARKS = {14,        RGB_AMBAR,    FINISH_NEON,  .speed = 6,
                             .lift = 2, .gravity = 9, .size = 0.12, .seconds = 0.55};
static const Burst CONFETTI = {3,         RGB_PAPEL,    FINISH_MATTE, .speed = 17,
                               .lift = 9, .gravity = 9, .size = 0.17, .seconds = 1.7};

static void *open_front(Arena *arena, const Contents *contents, const Options *options) {
    (void)options; // the changes tell them
    Stage *stage = ARENA_NEW(arena, Stage);
    stage->arena = arena;
    stage->gallery = gallery_build(arena, contents);
    return stage;
}

static void begin_scene(Stage *stage) {
    const Contents *contents = stage->gallery.contents;
    const Setting *setting = &stage->sight.setting;
    stage->scenes_begun = stage->sight.scenes_begun;
    stage->level = level_build(stage->arena, &contents->manifest, &contents->scenes.items[setting->scene],
                               setting->difficulty, setting->view);
    stage->goals = goals_find(stage->arena, &stage->level);
    stage->terrain = terrain_build(stage->arena, &stage->level, &stage->gallery);
    stage->clock = 0;
    // An empty seat's viewport looks on from the first spawn.
    const Spawn *spawn = &stage->level.scene->spawns.items[0];
    Subject nobody = {.feet = spawn->position, .yaw = spawn->heading, .pitch = THIRD_PERSON_PITCH, .view_zone = -1};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        stage->seats[seat] = (struct Seat){.rig = rig_create(&stage->level, &nobody, stage->sight.tick)};
    }
}

static void play(Stage *stage, const char *name, double volume, double semitones) {
    if (stage->sound_count < COUNT_OF(stage->sounds)) {
        stage->sounds[stage->sound_count++] = (SoundCue){name, stage->sight.tick, volume, semitones, 0};
    }
}

static void burst(Stage *stage, Vec3 where, Burst kind, uint32_t rgb) {
    kind.rgb = rgb;
    particles_burst(&stage->particles, where, kind);
}

static void show_goal(Stage *stage, const Happening *cue) {
    const Piece *piece = thing_piece(&stage->level, cue->thing);
    Vec3 where = vec3_raise(cue->where, 1);
    if (piece && !piece->solid) {
        const Fixture *fixture = &stage->level.space.fixtures[collider_fixture(cue->thing)];
        where = motion_place(&fixture->motion, &fixture->at_rest, stage->sight.tick).centre;
    }
    burst(stage, where, SPARKS, piece ? scenery_piece_colour(piece, &stage->gallery) : RGB_VERDE);
    // A run of pick-ups climbs a scale.
    static const double scale[] = {0, 2, 4, 7, 9, 12};
    stage->streak = stage->reached_clock && stage->clock - stage->reached_clock < 90
                        ? min_int(stage->streak + 1, COUNT_OF(scale) - 1)
                        : 0;
    stage->reached_clock = stage->clock;
    if (!stage->sight.values[SEEN_OVER]) {
        play(stage, stage->sight.values[SEEN_REACHED] == 0 ? "meta" : "recoger", 1, scale[stage->streak]);
    }
}

static void show_cue(Stage *stage, const Event *cue) {
    struct Seat *seat = &stage->seats[cue->seat];
    const Happening *what = &cue->what;
    switch (what->kind) {
    case HAPPENED_JUMP:
        figure_squash(&seat->figure, -0.13);
        burst(stage, what->where, DUST, RGB_PAPEL);
        play(stage, "salto", 1, 0);
        break;
    case HAPPENED_LANDING:
        figure_squash(&seat->figure, lesser(what->amount, 22) * 0.012);
        if (what->amount > 5) {
            burst(stage, what->where, DUST, RGB_PAPEL);
            play(stage, "aterrizaje", lesser(what->amount / 16.0, 1), 0);
        }
        break;
    case HAPPENED_LAUNCH:
        figure_squash(&seat->figure, -0.25);
        burst(stage, what->where, SPARKS, RGB_MENTA);
        play(stage, "resorte", 1, 0);
        break;
    case HAPPENED_CHECKPOINT:
        seat->checkpoint_clock = stage->clock;
        burst(stage, vec3_raise(what->where, 1), SPARKS, RGB_MENTA);
        play(stage, "control", 1, 0);
        break;
    case HAPPENED_GOAL:
        show_goal(stage, what);
        break;
    default:
        burst(stage, vec3_raise(what->where, 0.9), SPARKS, RGB_CORAL);
        burst(stage, vec3_raise(seen_vector(&stage->sight.players[cue->seat], SEEN_X), 0.9), SPARKS, RGB_HIELO);
        play(stage, "percance", 1, 0);
    }
}

static bool respawned(const Cues *cues, int seat) {
    for (int i = 0; i < cues->count; i++) {
        if (cues->items[i].seat == seat && happening_is_respawn(cues->items[i].what.kind)) {
            return true;
        }
    }
    return false;
}

static void follow_player(Stage *stage, int index, const Cues *cues) {
    struct Seat *seat = &stage->seats[index];
    SeenPlayer player = stage->sight.players[index];
    if (stage->sight.values[SEEN_OVER]) {
        // The world has stopped, and a figure should not run on the spot.
        player.values[SEEN_VELOCITY_X] = player.values[SEEN_VELOCITY_Z] = 0;
    }
    Subject subject = {seen_vector(&player, SEEN_X),
                       seen_vector(&player, SEEN_VELOCITY_X),
                       seen_angle(&player, SEEN_YAW),
                       seen_angle(&player, SEEN_PITCH),
                       player.values[SEEN_STANCE] != STANCE_AIR,
                       (int)player.values[SEEN_VIEW_ZONE] - 1};
    bool was_present = seat->present;
    seat->present = player.values[SEEN_PRESENT];
    if (!seat->present) {
        seat->rig.before = seat->rig.now;
    } else if (!was_present) {
        seat->figure = figure_create(&player);
        seat->rig = rig_create(&stage->level, &subject, stage->sight.tick);
    } else if (respawned(cues, index)) {
        seat->figure = figure_create(&player);
        rig_jump(&seat->rig, &stage->level, &subject, stage->sight.tick);
    } else {
        rig_advance(&seat->rig, &stage->level, &subject, stage->sight.tick);
        if (figure_advance(&seat->figure, &player)) {
            play(stage, "paso", 1, stage->clock % 3 - 1);
        }
    }
}

static void celebrate(Stage *stage) {
    if (!stage->over_clock) {
        stage->over_clock = stage->clock;
        play(stage, "victoria", 1, 0);
    }
    for (int seat = 0; seat < MAX_SEATS && stage->clock - stage->over_clock < 45; seat++) {
        if (stage->seats[seat].present && (stage->clock + seat) % stage->sight.setting.seats == 0) {
            burst(stage, vec3_raise(stage->seats[seat].figure.now.feet, 1.8), CONFETTI,
                  seat_colour(stage->clock / 2 % MAX_SEATS));
        }
    }
}

static bool advance(void *front, News news) {
    Stage *stage = front;
    Cues cues;
    cues.count = 0;
    if (news.changes.size > 0 || stage->scenes_begun == 0) {
        // A faulty message must leave nothing half applied.
        Sight sight = stage->sight;
        if (!sight_read(news.changes, stage->gallery.contents, &sight, &cues)) {
            return false;
        }
        stage->is_running = sight.tick > stage->sight.tick;
        stage->sight = sight;
    } else {
        stage->is_running = false;
    }
    if (stage->scenes_begun != stage->sight.scenes_begun) {
        begin_scene(stage);
    }
    stage->clock++;
    particles_advance(&stage->particles);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        follow_player(stage, seat, &cues);
    }
    for (int i = 0; i < cues.count; i++) {
        show_cue(stage, &cues.items[i]);
    }
    if (stage->sight.values[SEEN_WON] && stage->sight.setting.seats > 0) {
        celebrate(stage);
    }
    return true;
}

static void steer(void *front, int index, Input *input) {
    Stage *stage = front;
    struct Seat *seat = &stage->seats[index];
    threshold_steer(&seat->threshold, &stage->level, seat->rig.zone, seat->rig.now.yaw, input);
}

static bool wants_mouse(const void *front, int seat) {
    const Stage *stage = front;
    int kind = view_of(&stage->level, stage->seats[seat].rig.zone)->kind;
    return kind == VIEW_THIRD || kind == VIEW_FIRST;
}

static void aim_viewport(const Stage *stage, int index, double between, double time, Viewport *viewport) {
    const double farthest_drop = 30;
    const double probe = 0.2;
    const struct Seat *seat = &stage->seats[index];
    viewport->seat = index;
    rig_aim(&seat->rig, &stage->level, between, time, viewport);
    viewport->feet = vec3_lerp(seat->figure.before.feet, seat->figure.now.feet, between);
    viewport->drop = -1;
    if (seat->present && viewport->camera.distance > 0) {
        Vec3 from = vec3_raise(viewport->feet, 0.6 + probe);
        viewport->drop = greater(
            space_cast_sphere(&stage->level.space, from, probe, (Vec3){0, -1, 0}, farthest_drop, time) - 0.6, 0);
    } else if (!seat->present) {
        viewport->fade = 0.6;
    }
}

static void draw(void *front, const Moment *moment, Ui *ui) {
    Stage *stage = front;
    Frame *frame = ui->frame;
    double time = stage->sight.tick - (stage->is_running ? 1 - moment->between : 0);
    frame->viewport_count = clamp_int(stage->sight.setting.seats, 1, MAX_VIEWPORTS);
    for (int i = 0; i < frame->viewport_count; i++) {
        frame->viewports[i] = (Viewport){.rect = viewport_rect(frame->width, frame->height, frame->viewport_count, i)};
        aim_viewport(stage, i, moment->between, time, &frame->viewports[i]);
    }
    scenery_draw(&stage->level, &stage->sight, &stage->gallery, time, frame);
    terrain_draw(&stage->terrain, &stage->gallery, time / TICKS_PER_SECOND, frame);
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (stage->seats[seat].present) {
            figure_draw(&stage->seats[seat].figure, seat, stage->level.scene, &stage->gallery, moment->between, frame);
        }
    }
    particles_draw(&stage->particles, moment->between, frame);
    if (moment->audience != AUDIENCE_COVER) {
        hud_draw(stage, moment, ui);
    }
    for (int i = 0; i < stage->sound_count; i++) {
        frame_play(frame, stage->sounds[i]);
    }
    stage->sound_count = 0;
}

const Front scene_front = {
    .open = open_front, .advance = advance, .steer = steer, .wants_mouse = wants_mouse, .draw = draw};
