#include "app/watch.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SLOWEST = -3, FASTEST = 2, TICKS_AFTER_END = 3 * TICKS_PER_SECOND };
static const double CONTROLS_SECONDS = 3.5;
static const double BUTTON = 40;
static const double MARGIN = 16;
static const double PANEL_HEIGHT = 96;
static const double HINT_SECONDS = 5;

static bool is_at_end(const Watch *watch) {
    return watch->projector.tick == watch->projector.replay->ticks;
}

static void run_ticks(Watch *watch, double seconds) {
    Projector *projector = &watch->projector;
    for (watch->owed += ldexp(seconds, watch->speed); watch->owed >= TICK_SECONDS && !projector->is_damaged;) {
        watch->owed -= TICK_SECONDS;
        if (is_at_end(watch)) {
            projector->cartridge.game->front->advance(projector->front, (News){0});
            watch->ticks_over++;
        } else {
            projector_seek(projector, projector->tick + 1);
        }
    }
}

// Returns the tick that is pointed at, or -1.
static int run_timeline(const Watch *watch, const Ui *ui, Rect bar) {
    int length = watch->projector.replay->ticks;
    Widget widget = ui_widget(ui, bar, WIDGET_POINTER_ONLY);
    double y = bar.y + bar.height / 2;
    double x = bar.x + bar.width * watch->projector.tick / max_int(length, 1);
    ui_line(ui, bar.x, y, bar.x + bar.width, y, 5, rgba(RGB_BLANCO, 0.18));
    ui_line(ui, bar.x, y, x, y, 5, rgba(RGB_AMBAR, 1));
    ui_box(ui, rect_grow((Rect){x, y, 0, 0}, 8 + 2 * widget.glow), 10, rgba(RGB_PAPEL, 1));
    return widget.is_held || widget.is_clicked ? round_to_int(clamp(widget.across, 0, 1) * length) : -1;
}

// A button gives the Command of its key, so that both go one way.
static void command_button(const Ui *ui, double x, double y, Icon icon, Command command) {
    if (ui_icon_button(ui, (Rect){x - BUTTON / 2, y - BUTTON / 2, BUTTON, BUTTON}, icon, false, WIDGET_POINTER_ONLY)) {
        ui_command(ui, command);
    }
}

static int run_controls(const Watch *watch, const Ui *ui) {
    static const char *const speeds[] = {"× 1/8", "× 1/4", "× 1/2", "× 1", "× 2", "× 4"};
    static const Hint hints[] = {{"key.space", "pause"}, {"← →", "seek"}, {"↑ ↓", "speed"}, {", .", "step"}};
    double width = lesser(ui->width - 2 * MARGIN, 860);
    Rect panel = {(ui->width - width) / 2, ui->height - MARGIN / 2 - PANEL_HEIGHT, width, PANEL_HEIGHT};
    double y = panel.y + 64;
    double left = panel.x + MARGIN + BUTTON / 2;
    double right = panel.x + panel.width - MARGIN - BUTTON / 2;
    double middle = ui->width / 2 - (width < 560 ? 12 : 0);
    ui_panel(ui, panel, 22);
    int target = run_timeline(watch, ui, (Rect){panel.x + 26, panel.y + 4, panel.width - 52, 36});
    command_button(ui, left, y, ICON_CLOSE, COMMAND_BACK);
    command_button(ui, middle - BUTTON - 6, y, ICON_STEP_BACK, COMMAND_STEP_BACK);
    Icon playing = watch->is_paused ? ICON_PLAY : ICON_PAUSE;
    command_button(ui, middle, y, is_at_end(watch) ? ICON_RESTART : playing, COMMAND_ACCEPT);
    command_button(ui, middle + BUTTON + 6, y, ICON_STEP, COMMAND_STEP);
    command_button(ui, right - BUTTON - 56, y, ICON_MINUS, COMMAND_DOWN);
    command_button(ui, right, y, ICON_PLUS, COMMAND_UP);

    char clock[CLOCK_TEXT_SIZE];
    ui_format_clock(clock, watch->projector.tick);
    ui_text(ui, left + BUTTON - 6, y, (TextStyle){17, WEIGHT_BOLD, RGB_PAPEL, ALIGN_LEFT, 0}, clock);
    ui_text(ui, right - BUTTON / 2 - 28, y, (TextStyle){17, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, 0},
            speeds[watch->speed - SLOWEST]);
    Ui faded = ui_faded(ui, (HINT_SECONDS - watch->shown) * 3);
    ui_hints(&faded, ui->width / 2, panel.y - 30, hints, COUNT_OF(hints));
    return target;
}

// Returns the tick to go to.
static int take_commands(Watch *watch, const Ui *ui) {
    const Actions *actions = &ui->gui->actions;
    bool is_tapped = false;
    for (int i = 0; i < actions->touch_count; i++) {
        is_tapped |= actions->touches[i].phase == TOUCH_DOWN;
    }
    int step = ui_take(ui, COMMAND_STEP);
    step -= ui_take(ui, COMMAND_STEP_BACK);
    int target = watch->projector.tick + step + SEEK_TICKS * ui_take(ui, COMMAND_RIGHT);
    target -= SEEK_TICKS * ui_take(ui, COMMAND_LEFT);
    watch->speed = min_int(watch->speed + ui_take(ui, COMMAND_UP), FASTEST);
    watch->speed = max_int(watch->speed - ui_take(ui, COMMAND_DOWN), SLOWEST);
    bool toggles = ui_take(ui, COMMAND_ACCEPT | COMMAND_PAUSE) || is_tapped;
    if (ui_take(ui, COMMAND_RESTART) || (toggles && is_at_end(watch))) {
        watch->is_paused = false;
        return 0;
    }
    watch->is_paused = step != 0 || watch->is_paused != toggles;
    return target;
}

static void jump(Watch *watch, int tick) {
    projector_seek(&watch->projector, tick);
    watch->owed = TICK_SECONDS * 0.999;
    watch->ticks_over = 0;
}

bool watch_frame(Watch *watch, Shell *shell, const Ui *ui) {
    Projector *projector = &watch->projector;
    if (ui_take(ui, COMMAND_BACK)) {
        return false;
    }
    watch->idle = shell->actions.commands ? 0 : watch->idle + shell->elapsed;
    watch->shown = watch->is_paused ? HINT_SECONDS : watch->shown + shell->elapsed;
    int target = take_commands(watch, ui);
    target = watch->scrubbed_to >= 0 ? watch->scrubbed_to : target;
    bool jumps = target != projector->tick || !projector->front;
    if (jumps) {
        jump(watch, target);
    } else if (!watch->is_paused && watch->scrubbed_to < 0) {
        run_ticks(watch, shell->elapsed);
    }
    if (projector->is_damaged) {
        return false;
    }
    // A flat board keeps clear of the controls. A scene fills the window regardless.
    Ui own = ui_filling(ui, ui_pixels(ui, (Rect){0, 0, ui->width, ui->height - (projector->room ? PANEL_HEIGHT : 0)}));
    projector->cartridge.game->front->draw(projector->front, &(Moment){.between = watch->owed / TICK_SECONDS}, &own);
    if (jumps) {
        ui->frame->sounds.count = 0;
    }
    bool is_still = watch->is_paused || watch->ticks_over > TICKS_AFTER_END;
    if (is_still) {
        ui->frame->drone.name = ui->frame->music.name = NULL;
    }
    Ui faded = ui_faded(
        ui, projector->room || watch->is_paused || is_at_end(watch) ? 1 : (CONTROLS_SECONDS - watch->idle) * 3);
    watch->scrubbed_to = run_controls(watch, &faded);
    if (!is_still || (watch->scrubbed_to >= 0 && watch->scrubbed_to != projector->tick)) {
        ui_keep_moving(ui);
    }
    return true;
}
