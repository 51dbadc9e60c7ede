#include "games/scenes/hud/fault.h"

#include "games/scenes/hud/shelves.h"
#include "games/scenes/stream/results.h"
#include "ui/widgets.h"

#include <stdio.h>

typedef struct Fault {
    char text[FAULT_SIZE], before[FAULT_SIZE];
    const char *place, *message, *stack;
    Excerpt excerpt;
} Fault;

// Ends `text` at `mark`, and returns what follows that, which is empty if there is none.
static char *cut_at(char *text, const char *mark) {
    char *found = strstr(text, mark);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + strlen(mark);
}

static void take_apart(Fault *fault, const char *text) {
    snprintf(fault->text, sizeof fault->text, "%s", text);
    char *code = cut_at(fault->text, "\n");
    cut_at(fault->text, " [script]");
    const char *message = cut_at(fault->text, ": error: ");
    fault->place = *message ? fault->text : "";
    fault->message = *message ? message : fault->text;
    fault->stack = code;
    fault->excerpt = (Excerpt){"", ""};
    const char *under = code + strcspn(code, "\n");
    size_t indent = *under ? strspn(under + 1, " ") : 0;
    if (*under && under[1 + indent] == '^') {
        fault->stack = cut_at(cut_at(code, "\n"), "\n");
        const char *after = code;
        for (size_t i = 0; i < indent && *after; i++) {
            utf8_next(&after);
        }
        snprintf(fault->before, sizeof fault->before, "%.*s", (int)(after - code), code);
        fault->excerpt = (Excerpt){fault->before, after};
    }
}

// Returns its height.
static double write_fault(const Fault *fault, const Ui *ui, Rect room) {
    const struct {
        const char *text;
        double size;
        Weight weight;
        uint32_t rgb;
        double gap;
    } parts[] = {{ui_word(ui, "fault"), 22, WEIGHT_BOLD, RGB_CORAL, 0},
                 {ui_word(ui, "fault.advice"), 15, WEIGHT_REGULAR, RGB_GRIS, 10},
                 {fault->place, 17, WEIGHT_BOLD, RGB_AMBAR, 0},
                 {fault->message, 18, WEIGHT_REGULAR, RGB_PAPEL, 6}};
    double y = room.y;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        TextStyle style = {parts[i].size, parts[i].weight, parts[i].rgb, ALIGN_LEFT, room.width};
        y += ui_paragraph(ui, room.x, y, style, parts[i].text) + parts[i].gap;
    }
    if (*fault->excerpt.before || *fault->excerpt.after) {
        ui_excerpt(ui, (Rect){room.x, y, room.width, 30}, fault->excerpt);
        y += 38;
    }
    TextStyle quiet = {15, WEIGHT_REGULAR, RGB_GRIS, ALIGN_LEFT, room.width};
    return y + ui_passage(ui, room.x, y, quiet, fault->stack, 6).height - room.y;
}

void fault_draw(const char *text, const Ui *ui) {
    const double padding = 22;
    Fault fault;
    take_apart(&fault, text);
    double width = lesser(ui->width - 2 * (padding + HUD_MARGIN), 760);
    Rect room = {(ui->width - width) / 2, HUD_MARGIN + padding, width, 0};
    Ui unseen = ui_faded(ui, 0);
    room.height = write_fault(&fault, &unseen, room);
    ui_sheet(ui, rect_grow(room, padding), 16);
    ui_outline(ui, rect_grow(room, padding), 16, 2, rgba(RGB_CORAL, 0.9));
    write_fault(&fault, ui, room);
}
