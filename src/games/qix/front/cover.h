// The picture on the launcher's card.
#pragma once

#include "ui/ui.h"

// It fills the area, and all that matters lies in a band three times as wide as it is high.
void cover_draw(const Ui *ui);
