#include "games/mazer/front/lessons.h"

#include "base/assets.h"
#include "package/puzzle_reader.h"

#include <stdio.h>

typedef enum Topic {
    TOPIC_PATH,
    TOPIC_GESTURES,
    TOPIC_AREAS,
    TOPIC_DIAMOND,
    TOPIC_STAR,
    TOPIC_FIGURE,
    TOPIC_CARD,
    TOPIC_SHAPE,
    TOPIC_ROTATABLE,
    TOPIC_NUMBER
} Topic;

static const struct {
    const char *name, *board;
    const char *paths[2];
    Icon icon; // with none, its tab shows the element in its top left cell, or a diamond
} topics[LESSON_COUNT] = {
    {"path", "path", {"0,2:URRUR", "0,2:UUR"}, ICON_ROUTE},
    {"gestures", "plain", {"0,2:UR", "0,2:URRDR"}, ICON_POINTER},
    {"areas", "plain", {"0,2:RURUR", "0,2:URURDDRUU"}, ICON_AREAS},
    {"diamond", "diamond", {"0,2:URURDDRUU", "0,2:URURR"}, ICON_NONE},
    {"star", "star", {"0,2:RURUR", "0,2:RRUUR"}, ICON_NONE},
    {"figure", "figure", {"0,2:RUURR", "0,2:URRUR"}, ICON_NONE},
    {"card", "card", {"0,2:RUURR", "0,2:URRUR"}, ICON_NONE},
    {"shape", "shape", {"0,2:RURUR", "0,2:RUURR"}, ICON_NONE},
    {"rotatable", "rotatable", {"0,2:RURUR", "0,2:RRUUR"}, ICON_NONE},
    {"number", "number", {"0,2:RURUR", "0,2:RUURR"}, ICON_NONE},
};

static void read_board(Arena *arena, Puzzle *puzzle, const char *name) {
    puzzle_read(arena, puzzle, asset(arena_format(arena, "%s.json", name)), &(Diagnostics){.arena = arena});
}

Lessons *lessons_read(Arena *arena) {
    Lessons *lessons = ARENA_NEW(arena, Lessons);
    for (int i = 0; i < LESSON_COUNT; i++) {
        const Puzzle *puzzle = &lessons->items[i].puzzle;
        read_board(arena, &lessons->items[i].puzzle, topics[i].board);
        for (int side = 0; side < 2; side++) {
            Example *example = &lessons->items[i].examples[side];
            path_parse(puzzle, topics[i].paths[side], &example->path, NULL);
            areas_find(puzzle, &example->path, &example->areas);
            if (judge_path(puzzle, &example->path, &example->verdict)) {
                example->tiled = drawing_place_shapes(puzzle, &example->areas, &example->tiling);
            }
        }
    }
    return lessons;
}

void lessons_turn_to(Lessons *lessons, const Puzzle *puzzle) {
    static const Topic of_kind[] = {
        [ELEMENT_NONE] = TOPIC_PATH, [ELEMENT_STAR] = TOPIC_STAR,   [ELEMENT_FIGURE] = TOPIC_FIGURE,
        [ELEMENT_CARD] = TOPIC_CARD, [ELEMENT_SHAPE] = TOPIC_SHAPE, [ELEMENT_NUMBER] = TOPIC_NUMBER};
    lessons->open = TOPIC_PATH;
    for (int row = 0; puzzle && row <= 2 * puzzle->rows; row++) {
        for (int column = 0; column <= 2 * puzzle->columns; column++) {
            Topic topic = puzzle->places[row][column] & PLACE_DIAMOND ? TOPIC_DIAMOND : TOPIC_PATH;
            if (column % 2 && row % 2) {
                const Element *element = &puzzle->elements[row / 2][column / 2];
                topic = element->shape.turns ? TOPIC_ROTATABLE : of_kind[element->kind];
            }
            lessons->open = max_int(lessons->open, (int)topic);
        }
    }
}

static void draw_example(const Ui *ui, const Lessons *lessons, int side, Rect room) {
    const struct Lesson *lesson = &lessons->items[lessons->open];
    const Example *example = &lesson->examples[side];
    bool is_rule = lessons->open != TOPIC_GESTURES && lessons->open != TOPIC_AREAS;
    bool is_right = example->verdict.is_solved;
    uint32_t rgb = !is_rule ? RGB_THREAD : (is_right ? RGB_THREAD_RIGHT : RGB_THREAD_WRONG);
    Easel easel = easel_fit(ui, &lesson->puzzle, room, room.width);
    Thread thread = thread_of(&example->path);
    drawing_board(&easel);
    for (int i = 0; lessons->open == TOPIC_AREAS && i < example->areas.count; i++) {
        drawing_tint(&easel, example->areas.cells[i], i, 1);
    }
    drawing_pieces(&easel, example->tiled, &example->tiling, 1);
    drawing_thread(&easel, &thread, rgb);
    drawing_tip(&easel, &thread, rgb, 1);
    drawing_contents(&easel, &example->path, example->tiled);
    for (int i = 0; is_rule && i < example->verdict.count; i++) {
        drawing_offence(&easel, example->verdict.broken[i].at, 0);
    }
    drawing_sums(&easel, &example->areas, 1);
    if (is_rule) {
        drawing_badge(&easel.ui, easel_point(&easel, (Vec3){3.28, 2.28, 0}), easel.cell * 0.2, is_right);
    } else if (lessons->open == TOPIC_GESTURES) {
        Vec3 at = easel_point(&easel, vec3_add(thread_spot(&thread, thread.length), (Vec3){0.17, 0.22, 0}));
        ui_icon(&easel.ui, ICON_POINTER, at.x, at.y, easel.cell * 0.42, rgba(RGB_PAPEL, 1));
    }
}

static void run_tab(Lessons *lessons, const Ui *ui, int index, Rect rect) {
    Widget widget = ui_widget(ui, rect, 0);
    const Element *element = &lessons->items[index].puzzle.elements[0][0];
    Vec3 middle = {rect.x + rect.width / 2, rect.y + rect.height / 2, 0};
    lessons->open = widget.is_focused ? index : lessons->open;
    ui_box(ui, rect, 13, rgba(RGB_CONTROL, lessons->open == index ? 1 : 0.55));
    ui_outline(ui, rect, 13, 2, rgba(RGB_AMBAR, greater(widget.glow, lessons->open == index ? 0.4 : 0)));
    if (topics[index].icon) {
        ui_icon(ui, topics[index].icon, middle.x, middle.y, 24, rgba(RGB_PAPEL, 1));
    } else if (element->kind) {
        drawing_element(ui, element, middle, 62);
    } else {
        drawing_diamond(ui, middle, 110, false);
    }
}

bool lessons_run(Lessons *lessons, const Ui *under) {
    const double tab = 54;
    const double text_height = 128;
    Ui faded = ui_faded(under, ui_screen(under, "mazer.help", lessons->open));
    const Ui *ui = &faded;
    bool is_upright = ui->width < 799;
    int across = is_upright ? LESSON_COUNT / 2 : LESSON_COUNT;
    double width = lesser(ui->width - 40, 820);
    double height = lesser(ui->height - 40, is_upright ? 900 : 600);
    Rect room = {(ui->width - width) / 2, (ui->height - height) / 2, width, height};
    ui_box(under, (Rect){-1, -1, ui->width + 2, ui->height + 2}, 0, rgba(RGB_GROUND, 1));
    hud_draw_ground(under, room);
    double pitch = (width + ROW_GAP) / across;
    for (int i = 0; i < LESSON_COUNT; i++) {
        int row = i / across;
        run_tab(lessons, ui, i,
                (Rect){room.x + i % across * pitch, room.y + row * (tab + ROW_GAP), pitch - ROW_GAP, tab});
    }
    char key[32];
    double y = room.y + (is_upright ? 2 : 1) * (tab + ROW_GAP);
    snprintf(key, sizeof key, "mazer.%s", topics[lessons->open].name);
    ui_text(ui, ui->width / 2, y + 32, (TextStyle){28, WEIGHT_BOLD, RGB_PAPEL, ALIGN_CENTRE, width}, ui_word(ui, key));
    snprintf(key, sizeof key, "mazer.%s.rule", topics[lessons->open].name);
    ui_paragraph(ui, ui->width / 2, y + 58, (TextStyle){17, WEIGHT_REGULAR, RGB_PAPEL, ALIGN_CENTRE, width - 10},
                 ui_word(ui, key));
    Rect back = {ui->width / 2 - 110, room.y + height - ROW_HEIGHT, 220, ROW_HEIGHT};
    y += text_height + (is_upright ? 24 : 0);
    Rect pair = {room.x, y, width, back.y - y - 16};
    for (int side = 0; side < 2; side++) {
        Rect half = is_upright ? (Rect){pair.x, pair.y + side * pair.height / 2, width, pair.height / 2}
                               : (Rect){pair.x + side * width / 2, pair.y, width / 2, pair.height};
        draw_example(under, lessons, side, rect_grow(half, -8));
    }
    return ui_back_button(ui, back);
}

void lessons_draw_cover(const Ui *ui) {
    const double crop = 2.3;
    Arena arena = {0};
    Puzzle puzzle;
    Path path;
    read_board(&arena, &puzzle, "cover");
    path_parse(&puzzle, "0,0:RDRURDDRUR", &path, NULL);
    double height = lesser(ui->height, ui->width / crop);
    Rect room = {0, (ui->height - height) / 2, ui->width, height};
    hud_draw_ground(ui, room);
    Easel easel = easel_fit(ui, &puzzle, rect_grow(room, -8), room.width);
    drawing_still(&easel, &path, RGB_THREAD);
    arena_free(&arena);
}
