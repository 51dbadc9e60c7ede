#include "app/problems.h"

#include "ui/widgets.h"

ProblemList problems_list(Diagnostics *diagnostics) {
    ProblemList problems = {0};
    diagnostics_finish(diagnostics);
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *found = &diagnostics->list.items[i];
        if (found->severity == SEVERITY_ERROR && problems.errors++ < PROBLEMS_SHOWN) {
            const Source *source = found->place.source;
            const char *file = strchr(source->name, '/') ? source->name : source->path;
            problems.shown[problems.errors - 1] =
                (struct ShownProblem){arena_format(diagnostics->arena, "%s:%d:%d", file, found->line, found->column),
                                      found->message, diagnostic_excerpt(diagnostics->arena, found)};
        }
    }
    return problems;
}

// Returns where it ends.
static double draw_text(const ProblemList *problems, const Ui *ui, const char *advice, double x, double y,
                        double width) {
    ui_text(ui, x, y + 12, (TextStyle){22, WEIGHT_BOLD, RGB_CORAL, ALIGN_LEFT, width}, ui_word(ui, "errors"));
    y += 30 +
         ui_paragraph(ui, x, y + 30, (TextStyle){15, WEIGHT_REGULAR, RGB_GRIS, ALIGN_LEFT, width}, ui_word(ui, advice));
    for (int i = 0; i < min_int(problems->errors, PROBLEMS_SHOWN); i++) {
        const struct ShownProblem *problem = &problems->shown[i];
        ui_text(ui, x, y + 22, (TextStyle){15, WEIGHT_BOLD, RGB_AMBAR, ALIGN_LEFT, width}, problem->place);
        y += 34 + ui_paragraph(ui, x, y + 34, (TextStyle){16, WEIGHT_REGULAR, RGB_PAPEL, ALIGN_LEFT, width},
                               problem->message);
        if (*problem->excerpt.before || *problem->excerpt.after) {
            ui_excerpt(ui, (Rect){x, y + 4, width, 30}, problem->excerpt);
            y += 34;
        }
    }
    if (problems->errors > PROBLEMS_SHOWN) {
        ui_text(ui, x, y + 22, (TextStyle){15, WEIGHT_REGULAR, RGB_GRIS, ALIGN_LEFT, width},
                ui_word(ui, "errors.more"));
        y += 30;
    }
    return y;
}

Rect problems_draw(const ProblemList *problems, const Ui *ui, const char *advice) {
    const double top = 80;
    const double padding = 22;
    double width = lesser(ui->width - 2 * padding - 40, 760);
    double x = (ui->width - width) / 2;
    Ui unseen = ui_faded(ui, 0);
    Rect panel = {x - padding, top, width + 2 * padding,
                  draw_text(problems, &unseen, advice, x, 0, width) + 2 * padding};
    ui_panel(ui, panel, 16);
    ui_outline(ui, panel, 16, 2, rgba(RGB_CORAL, 0.9));
    draw_text(problems, ui, advice, x, top + padding, width);
    return panel;
}
