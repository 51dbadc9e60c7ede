#include "app/menu.h"

static const double OPENING_SECONDS = 0.18;
static const double BUTTON_WIDTH = 280;
static const double BUTTON_HEIGHT = 48;
static const double GAP = 8;
static const double PADDING = 16;

bool menu_is_at_rest(const Menu *menu) {
    return menu->shown >= OPENING_SECONDS;
}

int menu_run(Menu *menu, Shell *shell, const Ui *ui, unsigned commands) {
    menu->shown += shell->elapsed;
    double arrival = ease(menu->shown / OPENING_SECONDS);
    Ui faded = ui_faded(ui, arrival);
    double heading = menu->title ? 64 : 0;
    double height = heading + menu->count * (BUTTON_HEIGHT + GAP) - GAP + 2 * PADDING;
    Rect panel = {(ui->width - BUTTON_WIDTH) / 2 - PADDING,
                  menu->title ? (ui->height - height) / 2 : ui->height - height - 32, BUTTON_WIDTH + 2 * PADDING,
                  height};
    panel.y += 12 * (1 - arrival);
    if (menu->title) {
        ui_box(&faded, (Rect){-1, -1, ui->width + 2, ui->height + 2}, 0, rgba(RGB_TINTA, 0.45));
    }
    ui_panel(&faded, panel, 22);
    if (menu->title) {
        ui_text(&faded, ui->width / 2, panel.y + 42, (TextStyle){30, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, 0},
                ui_word(ui, menu->title));
    }

    int before = menu->selected;
    menu->selected =
        (menu->selected + menu->count + !!(commands & COMMAND_DOWN) - !!(commands & COMMAND_UP)) % menu->count;
    bool chosen = commands & COMMAND_ACCEPT;
    Rect first = {panel.x + PADDING, panel.y + PADDING + heading, BUTTON_WIDTH, BUTTON_HEIGHT};
    for (int i = 0; i < menu->count; i++) {
        Rect button = {first.x, first.y + i * (BUTTON_HEIGHT + GAP), first.width, first.height};
        if ((commands & COMMAND_POINT) &&
            rect_contains(button, ui_point(ui, shell->controls.pointer_x, shell->controls.pointer_y))) {
            menu->selected = i;
            chosen |= (commands & COMMAND_CLICK) != 0;
        }
    }
    for (int i = 0; i < menu->count; i++) {
        Rect button = {first.x, first.y + i * (BUTTON_HEIGHT + GAP), first.width, first.height};
        bool is_selected = i == menu->selected;
        ui_box(&faded, button, 12, is_selected ? rgba(RGB_AMBAR, 1) : rgba(RGB_BLANCO, 0.07));
        ui_text(&faded, ui->width / 2, button.y + BUTTON_HEIGHT / 2,
                (TextStyle){19, is_selected ? WEIGHT_BOLD : WEIGHT_REGULAR, is_selected ? RGB_TINTA : RGB_PAPEL,
                            ALIGN_CENTRE, 0},
                ui_word(ui, menu->items[i]));
    }
    if (chosen || menu->selected != before) {
        frame_play(ui->frame, (SoundCue){.name = chosen ? "aceptar" : "foco", .volume = 1});
    }
    return chosen ? menu->selected : -1;
}
