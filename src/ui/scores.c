#include "ui/scores.h"

#include <stdio.h>

typedef struct Row {
    char place[12], points[SCORE_TEXT_SIZE], level[12], date[16];
} Row;

void ui_format_score(char text[SCORE_TEXT_SIZE], double score, bool is_time) {
    long long hundredths = (long long)(fabs(clamp(score, -LARGEST_SCORE, LARGEST_SCORE)) * 100 + 0.5);
    const char *sign = score < 0 && hundredths > 0 ? "-" : "";
    int fraction = (int)(hundredths % 100);
    if (is_time) {
        snprintf(text, SCORE_TEXT_SIZE, "%s%lld:%02d.%02d", sign, hundredths / 6000, (int)(hundredths / 100 % 60),
                 fraction);
    } else {
        int length = snprintf(text, SCORE_TEXT_SIZE, "%s%lld.%02d", sign, hundredths / 100, fraction);
        text[length - (fraction == 0 ? 3 : fraction % 10 == 0)] = '\0';
    }
}

static void draw_row(const Ui *ui, Rect rect, const char *const cells[4], TextStyle style, uint32_t quiet) {
    static const double right_edges[] = {0.09, 0.42, 0.62, 0.96};
    for (int i = 0; i < COUNT_OF(right_edges); i++) {
        bool is_points = i == 1;
        TextStyle own = {style.size - (is_points ? 0 : style.size / 8), is_points ? style.weight : WEIGHT_REGULAR,
                         is_points ? style.rgb : quiet, ALIGN_RIGHT, 0};
        ui_text(ui, rect.x + rect.width * right_edges[i], rect.y + rect.height / 2, own, cells[i]);
    }
}

static Row row_for(const ScoreTable *table, int place, ScoreLook look) {
    Row row = {.points = "–"};
    snprintf(row.place, sizeof row.place, "%d", place + 1);
    if (table && place < table->scores.count) {
        const Score *score = &table->scores.items[place];
        ui_format_score(row.points, score->points, look.is_time);
        snprintf(row.level, look.has_levels ? sizeof row.level : 1, "%d", score->level);
        snprintf(row.date, sizeof row.date, "%04d-%02d-%02d", score->date / 10000 % 10000, score->date / 100 % 100,
                 score->date % 100);
    }
    return row;
}

void ui_score_table(const Ui *ui, Rect rect, const ScoreTable *table, ScoreLook look) {
    Rect line = {rect.x, rect.y, rect.width, rect.height / (SCORES_KEPT + 1)};
    const char *headings[] = {"", ui_word(ui, look.is_time ? "time" : "scores.points"),
                              look.has_levels ? ui_word(ui, "scores.level") : "", ui_word(ui, "scores.date")};
    draw_row(ui, line, headings, (TextStyle){14, WEIGHT_REGULAR, RGB_GRIS, ALIGN_RIGHT, 0}, RGB_GRIS);
    for (int place = 0; place < SCORES_KEPT; place++) {
        line.y += line.height;
        Row row = row_for(table, place, look);
        bool is_new = look.newest >> place & 1;
        ui_box(ui, rect_grow(line, -1), 8, is_new ? rgba(RGB_MENTA, 1) : rgba(RGB_BLANCO, place % 2 ? 0 : 0.045));
        uint32_t ink = *row.date ? RGB_PAPEL : RGB_GRAFITO;
        draw_row(ui, line, (const char *[]){row.place, row.points, row.level, row.date},
                 (TextStyle){18, WEIGHT_BOLD, is_new ? RGB_TINTA : ink, ALIGN_RIGHT, 0}, is_new ? RGB_TINTA : RGB_GRIS);
    }
}
