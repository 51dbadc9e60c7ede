// Mazer's half of the game table that shows a puzzle and steers its line.
#include "games/mazer/front/hud.h"
#include "games/mazer/front/lessons.h"
#include "games/mazer/mazer.h"

static void *open_front(Arena *arena, const Contents *contents, const Options *options) {
    (void)contents; // the state has the puzzle
    (void)options;
    return ARENA_NEW(arena, Booklet);
}

static bool advance(void *front, News news) {
    Tableau *tableau = &((Booklet *)front)->tableau;
    tableau_advance(tableau, news.state);
    return tableau->attempt != NULL;
}

static void point(void *front, const Touch *touch) {
    tableau_point(&((Booklet *)front)->tableau, touch);
}

static void steer(void *front, int seat, Input *input) {
    (void)seat; // there is only one
    tableau_steer(&((Booklet *)front)->tableau, input);
}

static bool is_still(const void *front) {
    return tableau_is_still(&((Booklet *)front)->tableau);
}

static void close_front(void *front) {
    tableau_drop_hint(&((Booklet *)front)->tableau);
}

static void draw(void *front, const Moment *moment, Ui *ui) {
    Booklet *booklet = front;
    Tableau *tableau = &booklet->tableau;
    if (moment->audience == AUDIENCE_COVER) {
        lessons_draw_cover(ui);
        return;
    }
    // Under a menu, the finger may be lifted unseen.
    tableau->tracer.is_down &= moment->audience == AUDIENCE_PLAYER && !booklet->errand;
    if (booklet->errand == ERRAND_HELP) {
        return;
    }
    tableau_settle_action(tableau, moment->legends[0].uses_pointer);
    tableau_think(tableau);
    HudLayout layout = hud_layout(ui);
    if (moment->audience == AUDIENCE_WATCHER && !layout.is_wide) {
        layout.board.height += layout.tools.height;
        layout.message.y += layout.tools.height;
    }
    hud_draw_ground(ui, layout.board);
    tableau_draw(tableau, ui, layout.board, moment->between);
    if (moment->audience != AUDIENCE_DEMO) {
        hud_run(booklet, moment, ui, &layout);
        tableau_play(tableau, ui->frame);
        ui->frame->music = (Loop){.name = "mazer"};
    }
}

const Front mazer_front = {.open = open_front,
                           .advance = advance,
                           .point = point,
                           .steer = steer,
                           .is_still = is_still,
                           .close = close_front,
                           .draw = draw};
