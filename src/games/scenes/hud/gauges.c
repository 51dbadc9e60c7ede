#include "games/scenes/hud/gauges.h"

#include "games/scenes/hud/shelves.h"
#include "ui/scores.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { MOST_IN_A_ROW = 6, MOST_ROWS = 12, MOST_COLUMNS = 6, URGENT_SECONDS = 10 };
// In points.
static const double PILL = 46;
static const double PADDING = 18;
static const double ICON = 28;
static const double TABLE_ROW = 28;

// From 1 at a change to 0 a moment later.
static double flash_of(const Gauge *gauge, const Ui *ui) {
    return ui_reduces_motion(ui) ? 0 : 1 - ease((gauge->clock - gauge->seen->flashed_at) * TICK_SECONDS / 0.4);
}

// The script's colour, lightened if it would be lost on the dark card.
static uint32_t colour_of(const Gauge *gauge, uint32_t fallback) {
    uint32_t rgb = gauge->seen->item.rgb < 0 ? fallback : (uint32_t)gauge->seen->item.rgb;
    double lightness = (0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xff) + 0.11 * (rgb & 0xff)) / 255;
    return rgb_mix(rgb, RGB_BLANCO, greater(0.55 - lightness, 0) / (1.01 - lightness));
}

static const char *text_of(const Gauge *gauge, const Ui *ui) {
    return gauge->seen->item.text.in[ui->words.language];
}

// Each painter draws on a card that is `card`, and returns the size that it needs. It is first called unseen.
typedef Rect Painter(const Gauge *gauge, const Ui *ui, Rect card);

static Rect paint_words(const Gauge *gauge, const Ui *ui, Rect card, TextStyle style, double padding) {
    const double share[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    style.align = (Align)(gauge_anchor(&gauge->seen->item) % 3);
    style.widest = lesser(style.widest, ui->width - 2 * padding - 60);
    style.rgb = rgb_mix(style.rgb, style.rgb == RGB_PAPEL ? RGB_AMBAR : RGB_BLANCO, flash_of(gauge, ui));
    double x = card.x + padding + (card.width - 2 * padding) * share[style.align];
    Rect used = ui_passage(ui, x, card.y + padding / 2, style, text_of(gauge, ui), 6);
    return used.width > 0 ? (Rect){0, 0, used.width + 2 * padding, used.height + padding} : (Rect){0};
}

static Rect paint_text(const Gauge *gauge, const Ui *ui, Rect card) {
    return paint_words(gauge, ui, card, (TextStyle){20, WEIGHT_BOLD, colour_of(gauge, RGB_PAPEL), .widest = 400},
                       PADDING);
}

static Rect paint_notice(const Gauge *gauge, const Ui *ui, Rect card) {
    double size = utf8_length(text_of(gauge, ui)) > 40 ? 22 : 30;
    return paint_words(gauge, ui, card, (TextStyle){size, WEIGHT_BOLD, colour_of(gauge, RGB_PAPEL), .widest = 560}, 26);
}

static Rect paint_bar(const Gauge *gauge, const Ui *ui, Rect card) {
    const SeenItem *bar = gauge->seen;
    Rect track = {card.x + 9, card.y + 9, 190, 14};
    Rect part = track;
    uint32_t rgb = rgb_mix(colour_of(gauge, RGB_MENTA), RGB_BLANCO, 0.5 * flash_of(gauge, ui));
    ui_box(ui, track, 7, rgba(RGB_BLANCO, 0.13));
    part.width = track.width * bar->trail;
    ui_box(ui, part, 7, rgba(RGB_PAPEL, lesser((bar->trail - bar->filled) * 40, 0.7)));
    part.width = track.width * bar->filled;
    ui_box(ui, part, 7, rgba(rgb, part.width));
    ui_box(ui, (Rect){part.x + 5, part.y + 2.5, greater(part.width - 10, 0), 3}, 2,
           rgba(RGB_BLANCO, part.width > 14 ? 0.3 : 0));
    return (Rect){0, 0, track.width + 18, track.height + 18};
}

static void draw_icon(const Gauge *gauge, const Ui *ui, double x, double y, double size) {
    ui_cel(ui, rect_grow((Rect){x, y, 0, 0}, size / 2), &gauge->gallery->cels[gauge->seen->item.sprite][0]);
}

// None at all is written as a number too, so that the player can tell what they lack.
static Rect paint_icons(const Gauge *gauge, const Ui *ui, Rect card) {
    const double step = ICON + 6;
    double count = gauge->seen->item.amount;
    double flash = flash_of(gauge, ui);
    double hop = gauge->seen->has_fallen ? 0 : 7 * sin_degrees(180 * flash);
    double x = card.x + 12 + step / 2;
    double y = card.y + PILL / 2;
    if (count >= 1 && count <= MOST_IN_A_ROW && count == floor(count)) {
        for (int i = 0; i < count; i++) {
            draw_icon(gauge, ui, x + i * step, y - (i + 1 == count ? hop : 0), ICON);
        }
        return (Rect){0, 0, count * step + 24, PILL};
    }
    char number[SCORE_TEXT_SIZE];
    char text[SCORE_TEXT_SIZE + 4];
    ui_format_score(number, count, false);
    snprintf(text, sizeof text, "× %s", number);
    draw_icon(gauge, ui, x, y - hop, ICON);
    TextStyle style = {20, WEIGHT_BOLD, rgb_mix(colour_of(gauge, RGB_PAPEL), RGB_AMBAR, flash), ALIGN_LEFT, 0};
    return (Rect){0, 0, 16 + step + ui_text(ui, x + step / 2 + 4, y, style, text) + PADDING, PILL};
}

static Rect paint_clock(const Gauge *gauge, const Ui *ui, Rect card) {
    const HudItem *clock = &gauge->seen->item;
    double seconds = hud_clock_seconds(clock, gauge->game_clock);
    bool counts_down = clock->until < clock->amount;
    double left = seconds - clock->until;
    bool is_urgent = counts_down && left <= lesser(URGENT_SECONDS, (clock->amount - clock->until) / 2);
    double beat = is_urgent && !ui_reduces_motion(ui) ? ease((left - floor(left)) * 2 - 1) : 0;
    char text[SCORE_TEXT_SIZE];
    ui_format_score(text, counts_down && !is_urgent ? ceil(seconds) : seconds, true);
    // Hundredths would be a blur, and a countdown needs tenths only at its end.
    text[strlen(text) - (counts_down && !is_urgent ? 3 : 1)] = '\0';
    uint32_t rgb = is_urgent ? rgb_mix(RGB_CORAL, RGB_BLANCO, 0.7 * beat) : colour_of(gauge, RGB_PAPEL);
    if (is_urgent) {
        ui_box(ui, card, PILL / 2, rgba(RGB_CORAL, 0.3 * beat));
        ui_outline(ui, rect_grow(card, 3 * beat), PILL, 2, rgba(RGB_CORAL, 1));
    }
    Arc dial = {card.x + PILL / 2 + 2, card.y + PILL / 2, 10, 2, -90, 360, 0};
    shape_arc(ui, dial, ink_plain(rgb, 0.9));
    dial.sweep = counts_down ? -360 * left / (clock->amount - clock->until) : 6 * fmod(fabs(seconds), 60);
    shape_arc(ui, (Arc){dial.x, dial.y, 3.5, 7, -90, dial.sweep, 0}, ink_plain(rgb, fabs(dial.sweep)));
    double width = ui_text(ui, card.x + PILL, dial.y, (TextStyle){24, WEIGHT_BOLD, rgb, ALIGN_LEFT, 0}, text);
    return (Rect){0, 0, PILL + width + PADDING, PILL};
}

typedef struct Sheet {
    char text[SAYING_SIZE];
    const char *cells[MOST_ROWS][MOST_COLUMNS]; // NULL past the end of a row
    int rows, columns;
} Sheet;

static void sheet_read(Sheet *sheet, const char *text) {
    *sheet = (Sheet){0};
    memcpy(sheet->text, text, strlen(text));
    int column = 0;
    for (char *at = sheet->text; *at && sheet->rows < MOST_ROWS;) {
        char *end = at + strcspn(at, "\t\n");
        if (column < MOST_COLUMNS) {
            sheet->cells[sheet->rows][column++] = at;
        }
        sheet->columns = max_int(sheet->columns, column);
        at = end + (*end != '\0');
        if (*end != '\t' || !*at) {
            sheet->rows++;
            column = 0;
        }
        *end = '\0';
    }
}

static bool is_figure(const char *cell) {
    return cell[strspn(cell, "0123456789+-.,:/% ")] == '\0';
}

// Figures line up on the right, and so does a heading over them. Returns its width.
static double paint_column(const Sheet *sheet, int column, const Ui *ui, double x, double top, TextStyle style) {
    double width = 0;
    bool has_figures = true;
    for (int row = 0; row < sheet->rows; row++) {
        const char *cell = sheet->cells[row][column] ? sheet->cells[row][column] : "";
        width = greater(width, ui_text_width(ui, style, cell));
        has_figures &= is_figure(cell) || (row == 0 && sheet->rows > 1);
    }
    style.align = has_figures ? ALIGN_RIGHT : ALIGN_LEFT;
    for (int row = 0; row < sheet->rows; row++) {
        if (sheet->cells[row][column]) {
            ui_text(ui, x + (has_figures ? width : 0), top + (row + 0.5) * TABLE_ROW, style, sheet->cells[row][column]);
        }
    }
    return width;
}

static Rect paint_table(const Gauge *gauge, const Ui *ui, Rect card) {
    const double inset = 8;
    Sheet sheet;
    sheet_read(&sheet, text_of(gauge, ui));
    for (int row = 1; row < sheet.rows; row += 2) {
        ui_box(ui, (Rect){card.x + inset, card.y + inset + row * TABLE_ROW, card.width - 2 * inset, TABLE_ROW}, 8,
               rgba(RGB_BLANCO, 0.06));
    }
    double x = PADDING;
    for (int column = 0; column < sheet.columns; column++) {
        bool is_last = column > 0 && column + 1 == sheet.columns;
        uint32_t rgb = colour_of(gauge, is_last ? RGB_AMBAR : RGB_PAPEL);
        TextStyle style = {17, WEIGHT_BOLD, rgb_mix(rgb, RGB_BLANCO, flash_of(gauge, ui)), ALIGN_LEFT,
                           clamp((ui->width - 60 - x) / (sheet.columns - column) - PADDING, 20, 220)};
        x += paint_column(&sheet, column, ui, card.x + x, card.y + inset, style) + PADDING;
    }
    return sheet.rows > 0 ? (Rect){0, 0, x, sheet.rows * TABLE_ROW + 2 * inset} : (Rect){0};
}

static const struct {
    Painter *paint;
    int anchor;
    double radius;
} kinds[HUD_KIND_COUNT] = {
    [HUD_TEXT] = {paint_text, ANCHOR_TOP_LEFT, 23},    [HUD_BAR] = {paint_bar, ANCHOR_TOP_LEFT, 16},
    [HUD_ICON] = {paint_icons, ANCHOR_TOP_LEFT, 23},   [HUD_CLOCK] = {paint_clock, ANCHOR_TOP, 23},
    [HUD_TABLE] = {paint_table, ANCHOR_TOP_RIGHT, 16}, [HUD_NOTICE] = {paint_notice, ANCHOR_TOP, 22},
};

int gauge_anchor(const HudItem *item) {
    return item->anchor < 0 ? kinds[item->kind].anchor : item->anchor;
}

Rect gauge_measure(const Gauge *gauge, const Ui *ui) {
    const HudItem *item = &gauge->seen->item;
    Ui unseen = ui_faded(ui, 0);
    return hud_is_shown(item, gauge->game_clock) ? kinds[item->kind].paint(gauge, &unseen, (Rect){0}) : (Rect){0};
}

void gauge_draw(const Gauge *gauge, const Ui *ui, Rect rect) {
    const SeenItem *seen = gauge->seen;
    const HudItem *item = &seen->item;
    double arrival = ease((gauge->clock - seen->born_at + 1) * TICK_SECONDS / 0.18);
    double left = item->kind == HUD_NOTICE ? item->amount - (gauge->game_clock - item->start) * TICK_SECONDS : 1;
    Ui faded = ui_faded(ui, arrival * ease(left / 0.18));
    bool is_hurt = seen->has_fallen && (item->kind == HUD_ICON || item->kind == HUD_BAR);
    double hurt = is_hurt ? flash_of(gauge, ui) : 0;
    rect.x += 4 * hurt * sin_degrees(900 * hurt);
    rect.y += ui_reduces_motion(ui) ? 0 : 8 * (1 - arrival);
    ui_panel(&faded, rect, kinds[item->kind].radius);
    ui_outline(&faded, rect, kinds[item->kind].radius, 2, rgba(RGB_CORAL, hurt));
    kinds[item->kind].paint(gauge, &faded, rect);
}
