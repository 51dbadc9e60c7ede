// Shows an author why their script was stopped.
#pragma once

#include "ui/ui.h"

// `text` is as the terminal has it: a diagnostic, perhaps its line of code over a caret, and then the stack.
void fault_draw(const char *text, const Ui *ui);
