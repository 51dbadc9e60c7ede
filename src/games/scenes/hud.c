#include "games/scenes/hud.h"

#include "games/scenes/scenery.h"

#include <stdio.h>

static const double MARGIN = 20;
static const double PILL_HEIGHT = 46;

static double seconds_since(const Stage *stage, const Moment *moment, int clock) {
    return (stage->clock - clock + moment->between - 1) * TICK_SECONDS;
}

// Fades in, stays for `length` seconds, and fades out.
static double shown_for(double seconds, double length) {
    return ease(seconds / 0.25) * ease((length - seconds) / 0.5);
}

static void draw_flag(const Ui *ui, double x, double y) {
    ui_line(ui, x - 8, y - 11, x - 8, y + 11, 2.5, rgba(RGB_PAPEL, 1));
    ui_box(ui, (Rect){x - 6, y - 11.5, 17, 12}, 2.5, rgba(RGB_VERDE, 1));
}

static void draw_goal_icon(const Stage *stage, const Ui *ui, const Piece *piece, double x, double y, double size) {
    Rect rect = {x - size / 2, y - size / 2, size, size};
    if (!piece) {
        draw_flag(ui, x, y);
    } else if (piece->shape == SHAPE_SPRITE) {
        ui_cel(ui, rect, gallery_cel(&stage->gallery, &piece->picture, 0));
    } else {
        uint32_t rgb = scenery_piece_colour(piece, &stage->gallery);
        double radius = piece->shape == SHAPE_BOX ? size / 6 : size;
        ui_box(ui, rect, radius, rgba(rgb, 1));
        ui_outline(ui, (Rect){x - size * 0.3, y - size * 0.3, size * 0.6, size * 0.6}, radius, 2,
                   rgba(rgb_mix(rgb, RGB_BLANCO, 0.6), 1));
    }
}

static void draw_goal(const Stage *stage, const Moment *moment, const Ui *ui) {
    int64_t index = stage->sight.values[SEEN_GOAL];
    if (index < 0 || index >= stage->goals.count) {
        return;
    }
    const Goal *goal = &stage->goals.items[index];
    char count[48];
    snprintf(count, sizeof count, "%lld / %d", (long long)stage->sight.values[SEEN_REACHED], goal->targets);
    const char *text = goal->targets > 1 ? count : ui_word(ui, index + 1 == stage->goals.count ? "goal" : "next-goal");
    double pulse = stage->reached_clock ? 1 - ease(seconds_since(stage, moment, stage->reached_clock) / 0.35) : 0;
    TextStyle style = {20, WEIGHT_BOLD, rgb_mix(RGB_PAPEL, RGB_AMBAR, pulse), ALIGN_LEFT, 0};
    double y = MARGIN + PILL_HEIGHT / 2;
    ui_panel(ui, (Rect){MARGIN, MARGIN, ui_text_width(ui, style, text) + 68, PILL_HEIGHT}, PILL_HEIGHT / 2);
    draw_goal_icon(stage, ui, thing_piece(&stage->sight.level, goal->example), MARGIN + 26, y, 26 + 9 * pulse);
    ui_text(ui, MARGIN + 49, y, style, text);
}

static void draw_clock(const Stage *stage, const Moment *moment, const Ui *ui) {
    char text[CLOCK_TEXT_SIZE];
    ui_format_clock(text, stage->sight.tick);
    TextStyle style = {20, WEIGHT_BOLD, RGB_PAPEL, ALIGN_RIGHT, 0};
    double width = ui_text_width(ui, style, text) + 36;
    double right = ui->width - (moment->audience == AUDIENCE_WATCHER ? MARGIN : PAUSE_CORNER + 4);
    ui_panel(ui, (Rect){right - width, MARGIN, width, PILL_HEIGHT}, PILL_HEIGHT / 2);
    ui_text(ui, right - 18, MARGIN + PILL_HEIGHT / 2, style, text);
}

// A heading over a line or two, on a card in the upper middle. `rise` is from 0 to 1 as it arrives.
static void draw_card(const Ui *ui, double rise, TextStyle heading_style, const char *heading, const char *body) {
    TextStyle body_style = {17, WEIGHT_REGULAR, RGB_PAPEL, ALIGN_CENTRE, lesser(ui->width - 100, 520)};
    heading_style.widest = body_style.widest;
    Ui unseen = ui_faded(ui, 0);
    double body_height = body ? ui_paragraph(&unseen, 0, 0, body_style, body) : 0;
    double width =
        greater(ui_text_width(ui, heading_style, heading), body ? ui_text_width(ui, body_style, body) : 0) + 72;
    double top = 84 + 14 * (1 - rise);
    double heading_height = heading_style.size * 1.5;
    ui_panel(ui, (Rect){(ui->width - width) / 2, top, width, heading_height + body_height + (body ? 30 : 24)}, 20);
    ui_text(ui, ui->width / 2, top + 12 + heading_height / 2, heading_style, heading);
    if (body) {
        ui_paragraph(ui, ui->width / 2, top + 12 + heading_height, body_style, body);
    }
}

static void draw_title(const Stage *stage, const Moment *moment, const Ui *ui) {
    const Manifest *manifest = stage->sight.level.manifest;
    const char *name = phrase_in(&manifest->name, ui->words.language);
    double seconds = seconds_since(stage, moment, 0);
    Ui faded = ui_faded(ui, shown_for(seconds, 4.5));
    if (name && faded.opacity > 0) {
        draw_card(&faded, ease(seconds / 0.4), (TextStyle){32, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, 0}, name,
                  phrase_in(&manifest->description, ui->words.language));
    }
}

static void draw_ending(const Stage *stage, const Moment *moment, const Ui *ui) {
    char clock[CLOCK_TEXT_SIZE];
    char body[96];
    ui_format_clock(clock, stage->sight.tick);
    snprintf(body, sizeof body, "%s  %s", ui_word(ui, "time"), clock);
    draw_card(ui, ease(seconds_since(stage, moment, stage->over_clock) / 0.3),
              (TextStyle){44, WEIGHT_BOLD, RGB_AMBAR, ALIGN_CENTRE, 0}, ui_word(ui, "won"), body);
}

static void draw_controls(const Stage *stage, const Moment *moment, const Ui *ui, int seat) {
    const Rig *rig = &stage->seats[seat].rig;
    const Legend *legend = &moment->legends[seat];
    Ui faded =
        ui_faded(ui, shown_for(rig->ticks_in_view * TICK_SECONDS, rig->ticks_in_view + 1 >= stage->clock ? 7 : 3));
    int kind = rig->view.kind;
    bool turns = kind == VIEW_THIRD || kind == VIEW_FIRST;
    const Hint hints[] = {{kind == VIEW_SIDE ? legend->sideways : legend->move, "move"},
                          {kind == VIEW_SIDE ? legend->climb : NULL, "climb"},
                          {legend->jump, "jump"},
                          {turns ? legend->turn : NULL, "turn"},
                          {turns ? legend->look : NULL, legend->turn ? "mouse-look" : "look"}};
    if (faded.opacity > 0) {
        ui_hints(&faded, ui->width / 2, ui->height - MARGIN - 21, hints, COUNT_OF(hints));
    }
}

static void draw_checkpoint(const Stage *stage, const Moment *moment, const Ui *ui, int seat) {
    int clock = stage->seats[seat].checkpoint_clock;
    Ui faded = ui_faded(ui, clock ? shown_for(seconds_since(stage, moment, clock), 1.8) : 0);
    ui_notice(&faded, RGB_MENTA, ui_word(ui, "checkpoint"));
}

// A number as well as a colour says who is who.
static void draw_badge(const Stage *stage, const Ui *ui, int seat, double x, double y, double radius) {
    char number[] = {(char)('1' + seat), '\0'};
    const char *name = stage->sight.players[seat].name;
    TextStyle style = {radius, WEIGHT_BOLD, RGB_PAPEL, ALIGN_LEFT, 0};
    Rect disc = {x - radius, y - radius, 2 * radius, 2 * radius};
    ui_panel(ui,
             (Rect){disc.x, disc.y, disc.width + (*name ? ui_text_width(ui, style, name) + radius : 0), disc.height},
             radius);
    ui_outline(ui, disc, radius, radius / 5, rgba(seat_colour(seat), 1));
    ui_text(ui, x + radius * 1.3, y, style, name);
    style.align = ALIGN_CENTRE;
    ui_text(ui, x, y, style, number);
}

static void draw_badges(const Stage *stage, const Moment *moment, const Ui *ui, const Viewport *viewport) {
    Ui faded = ui_faded(ui, 1 - viewport->fade);
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        const Figure *figure = &stage->seats[seat].figure;
        Vec3 feet = vec3_lerp(figure->before.feet, figure->now.feet, moment->between);
        Vec3 over_head = vec3_along(vec3_raise(feet, 0.9), camera_axes(&viewport->camera).y, 1.15);
        Rect pixel;
        if (seat != viewport->seat && stage->seats[seat].present && !figure_is_in_the_way(feet, seat, viewport) &&
            viewport_project(viewport, over_head, &pixel)) {
            Rect point = ui_point(ui, pixel.x, pixel.y);
            draw_badge(stage, &faded, seat, point.x, point.y - 10, 12);
        }
    }
    draw_badge(stage, ui, viewport->seat, MARGIN + 18, ui->height - MARGIN - 18, 18);
}

void hud_draw(const Stage *stage, const Moment *moment, const Ui *ui) {
    const Frame *frame = ui->frame;
    bool is_over = stage->sight.values[SEEN_OVER];
    for (int i = 0; i < frame->viewport_count; i++) {
        const Viewport *viewport = &frame->viewports[i];
        Ui own = ui_within(ui, viewport->rect);
        if (frame->viewport_count > 1) {
            ui_outline(&own, (Rect){0, 0, own.width, own.height}, 0, 2, rgba(RGB_TINTA, 1));
            draw_badges(stage, moment, &own, viewport);
        }
        if (!is_over && stage->seats[viewport->seat].present) {
            draw_goal(stage, moment, &own);
            draw_checkpoint(stage, moment, &own, viewport->seat);
            draw_controls(stage, moment, &own, viewport->seat);
        }
    }
    if (is_over) {
        draw_ending(stage, moment, ui);
        return;
    }
    if (stage->goals.count > 0) {
        draw_clock(stage, moment, ui);
    }
    if (moment->audience == AUDIENCE_PLAYER) {
        draw_title(stage, moment, ui);
    }
}
