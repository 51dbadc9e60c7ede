#include "games/laberinto/front/layout.h"

static const double MARGIN = 20;
static const double STATUS_WIDTH = 150;
static const double LEGEND_WIDTH = 215;
static const double HINTS_HEIGHT = 52;
static const double UPRIGHT_STATUS_HEIGHT = 124;
static const double UPRIGHT_LEGEND_HEIGHT = 112;
static const double MENU_WIDTH = 340;
static const double MENU_HEIGHT = 6 * (ROW_HEIGHT + ROW_GAP);

bool layout_is_upright(const Ui *ui) {
    return ui->width < 799;
}

static Rect minimap_at(const Show *show, double x, double y, double side) {
    const Maze *maze = &show->chase->course.maze;
    double cell = side / max_int(maze->width + 1, maze->height + 1);
    return (Rect){x, y, cell * (maze->width + 1), cell * (maze->height + 1)};
}

static Layout wide(const Ui *ui, const Show *show) {
    const Maze *maze = &show->chase->course.maze;
    // The isometric maze leaves the corners of its room empty.
    double left =
        show->view == VIEW_ISOMETRIC && !show->shows_plans ? STATUS_WIDTH * 0.75 : STATUS_WIDTH + 1.5 * MARGIN;
    double right = show->shows_plans ? LEGEND_WIDTH + 1.5 * MARGIN : left;
    double height = ui->height - HINTS_HEIGHT - MARGIN / 2;
    // The maze keeps to the middle of the window for as long as it can, with the status close beside it.
    double wanted = show->view == VIEW_PLAN ? height * (maze->width + 0.5) / (maze->height + 0.5) : ui->width;
    double width = lesser(wanted, ui->width - left - right);
    double x = lesser((ui->width - width) / 2, ui->width - right - width);
    Layout layout = {
        .board = {x, MARGIN / 2, width, height},
        .status = {greater(x - STATUS_WIDTH - 2 * MARGIN, MARGIN), MARGIN, STATUS_WIDTH, height},
        .legend = {lesser(x + width + MARGIN, ui->width - MARGIN - LEGEND_WIDTH), PAUSE_CORNER + MARGIN, LEGEND_WIDTH,
                   ui->height - PAUSE_CORNER - 2 * PAD_RADIUS - 2.5 * MARGIN},
        .minimap = minimap_at(show, MARGIN, 0, show->shows_plans ? 250 : 210),
        .pad = {ui->width - PAD_RADIUS - MARGIN / 2, ui->height - PAD_RADIUS - MARGIN, 0},
    };
    layout.minimap.y = ui->height - MARGIN - layout.minimap.height;
    return layout;
}

static Layout upright(const Ui *ui, const Show *show) {
    double top = MARGIN + UPRIGHT_STATUS_HEIGHT;
    double pad_top = ui->height - 2 * PAD_RADIUS - MARGIN;
    double legend = show->shows_plans ? UPRIGHT_LEGEND_HEIGHT : 0;
    return (Layout){
        .is_upright = true,
        .board = {MARGIN / 4, top, ui->width - MARGIN / 2, pad_top - legend - top - MARGIN / 2},
        .status = {MARGIN, MARGIN, ui->width - 2 * MARGIN, UPRIGHT_STATUS_HEIGHT},
        .legend = {MARGIN, pad_top - legend - MARGIN / 2, ui->width - 2 * MARGIN, legend},
        .minimap = minimap_at(show, MARGIN, top + MARGIN / 2, show->shows_plans ? 220 : 170),
        .pad = {ui->width / 2, pad_top + PAD_RADIUS, 0},
    };
}

// The maze fills the width, and what does not fit is cut off away from the player.
static Rect close_up(const Ui *ui, const Show *show) {
    const Maze *maze = &show->chase->course.maze;
    double height = greater(ui->width * maze->height / maze->width, ui->height);
    double player = height * (show->actors[PLAYER].now.place.z + 0.5) / maze->height;
    return (Rect){0, clamp(ui->height / 2 - player, ui->height - height, 0), ui->width, height};
}

Layout layout_match(const Ui *ui, const Show *show, Audience audience) {
    Layout layout = layout_is_upright(ui) ? upright(ui, show) : wide(ui, show);
    if (audience == AUDIENCE_DEMO) {
        layout.board = layout_title(ui).demo;
    } else if (audience == AUDIENCE_COVER) {
        layout.board = close_up(ui, show);
    }
    return layout;
}

TitleLayout layout_title(const Ui *ui) {
    const double logo_height = 110;
    if (layout_is_upright(ui)) {
        double width = lesser(ui->width - 2 * MARGIN, 440);
        Rect logo = {(ui->width - width) / 2, MARGIN, width, logo_height};
        Rect menu = {logo.x, ui->height - MENU_HEIGHT - MARGIN / 2, width, MENU_HEIGHT};
        double top = logo.y + logo.height;
        return (TitleLayout){logo, menu, {MARGIN, top, ui->width - 2 * MARGIN, menu.y - top - MARGIN / 2}};
    }
    double demo_width = lesser(ui->width - MENU_WIDTH - 4 * MARGIN, ui->height * 1.1);
    double x = (ui->width - demo_width - MENU_WIDTH - MARGIN) / 2;
    double y = (ui->height - logo_height - MENU_HEIGHT - MARGIN) / 2;
    return (TitleLayout){{x - MARGIN / 2, y, MENU_WIDTH + MARGIN, logo_height},
                         {x, y + logo_height + MARGIN, MENU_WIDTH, MENU_HEIGHT},
                         {x + MENU_WIDTH + 1.5 * MARGIN, 1.5 * MARGIN, demo_width, ui->height - 3 * MARGIN}};
}
