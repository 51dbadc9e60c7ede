#include "app/watch.h"

#include <stdio.h>

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SLOWEST = -3, FASTEST = 2, TICKS_AFTER_END = 3 * TICKS_PER_SECOND };

static void advance(Watch *watch) {
    Cursor message = cursor_block(&watch->changes);
    watch->is_damaged |= message.failed || !watch->cartridge.game->front->advance(watch->front, message);
    watch->tick++;
}

static void seek(Watch *watch, int tick) {
    tick = clamp_int(tick, 0, watch->replay->ticks);
    if (!watch->front || tick < watch->tick) {
        arena_free(&watch->arena);
        watch->front = watch->cartridge.game->front->open(&watch->arena, watch->cartridge.contents);
        watch->changes = watch->replay->changes;
        watch->tick = -1;
        watch->ticks_over = 0;
    }
    while (watch->tick < tick && !watch->is_damaged) {
        advance(watch);
    }
    watch->owed = TICK_SECONDS * 0.999;
}

void watch_begin(Watch *watch, Shell *shell, const Replay *replay, Cartridge cartridge) {
    *watch = (Watch){.shell = shell, .replay = replay, .cartridge = cartridge};
    seek(watch, 0);
}

void watch_end(Watch *watch) {
    arena_free(&watch->arena);
}

static Rect timeline(const Ui *ui) {
    return (Rect){150, ui->height - 60, ui->width - 300, 36};
}

// Returns whether it jumped in time.
static bool take_commands(Watch *watch, const Ui *ui, unsigned commands) {
    int target = watch->tick + SEEK_TICKS * (!!(commands & COMMAND_RIGHT) - !!(commands & COMMAND_LEFT));
    target += !!(commands & COMMAND_STEP) - !!(commands & COMMAND_STEP_BACK);
    watch->is_paused |= (commands & (COMMAND_STEP | COMMAND_STEP_BACK)) != 0;
    watch->speed = clamp_int(watch->speed + !!(commands & COMMAND_UP) - !!(commands & COMMAND_DOWN), SLOWEST, FASTEST);

    Rect bar = timeline(ui);
    Rect pointer = ui_point(ui, watch->shell->controls.pointer_x, watch->shell->controls.pointer_y);
    if ((commands & COMMAND_CLICK) && rect_contains(bar, pointer)) {
        target = round_to_int((pointer.x - bar.x) / bar.width * watch->replay->ticks);
    } else if ((commands & COMMAND_RESTART) ||
               ((commands & (COMMAND_ACCEPT | COMMAND_CLICK)) && watch->tick == watch->replay->ticks)) {
        target = 0;
        watch->is_paused = false;
    } else if (commands & (COMMAND_ACCEPT | COMMAND_PAUSE | COMMAND_CLICK)) {
        watch->is_paused = !watch->is_paused;
    }
    bool jumps = target != watch->tick;
    if (jumps) {
        seek(watch, target);
    }
    return jumps;
}

static void run_ticks(Watch *watch) {
    watch->owed += ldexp(watch->shell->elapsed, watch->speed);
    while (watch->owed >= TICK_SECONDS && !watch->is_damaged) {
        watch->owed -= TICK_SECONDS;
        if (watch->tick < watch->replay->ticks) {
            advance(watch);
        } else {
            watch->cartridge.game->front->advance(watch->front, (Cursor){0});
            watch->ticks_over++;
        }
    }
}

static void draw_timeline(const Watch *watch, const Ui *ui) {
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "1", "2", "4"};
    Rect bar = timeline(ui);
    double y = bar.y + bar.height / 2;
    double x = bar.x + bar.width * watch->tick / max_int(watch->replay->ticks, 1);
    ui_panel(ui, (Rect){20, y - 22, ui->width - 40, 44}, 22);
    ui_line(ui, bar.x, y, bar.x + bar.width, y, 5, rgba(RGB_BLANCO, 0.18));
    ui_line(ui, bar.x, y, x, y, 5, rgba(RGB_AMBAR, 1));
    ui_box(ui, (Rect){x - 8, y - 8, 16, 16}, 8, rgba(RGB_PAPEL, 1));

    char clock[CLOCK_TEXT_SIZE];
    char speed[16];
    ui_format_clock(clock, watch->tick);
    snprintf(speed, sizeof speed, "× %s", speeds[watch->speed - SLOWEST]);
    TextStyle style = {17, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, 0};
    ui_text(ui, 82, y, style, clock);
    ui_text(ui, ui->width - 82, y, style, watch->is_paused ? ui_word(ui, "paused") : speed);

    Ui hints = ui_faded(ui, watch->is_paused ? 1 : (6 - watch->tick * TICK_SECONDS) * 2);
    ui_hints(&hints, ui->width / 2, y - 56, "key.space=pause ← →=seek ↑ ↓=speed , .=step");
}

bool watch_frame(Watch *watch) {
    bool is_at_rest = watch->is_paused || watch->ticks_over > TICKS_AFTER_END;
    unsigned commands = shell_poll(watch->shell, is_at_rest);
    if (watch->is_damaged || (is_at_rest && !commands)) {
        return !watch->is_damaged;
    }
    Ui ui = shell_begin_frame(watch->shell);
    bool jumped = take_commands(watch, &ui, commands);
    if (!watch->is_paused) {
        run_ticks(watch);
    }
    if (watch->is_damaged) {
        return false;
    }
    watch->cartridge.game->front->draw(watch->front, &(Moment){.between = watch->owed / TICK_SECONDS}, &ui);
    if (jumped) {
        ui.frame->sounds.count = 0;
    }
    draw_timeline(watch, &ui);
    shell_end_frame(watch->shell);
    return !(commands & COMMAND_QUIT);
}
