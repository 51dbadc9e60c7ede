// Fills: which part of the open ground each closer claims, and who gets each cell.
//
// The open ground is always one piece with no holes, so a part's area follows from its outline, and the other part has
// the rest. Both outlines are walked in step until either ends. The smaller part's outline is then drawn into a bitmap
// and filled 64 cells at a time. No work depends on the size of the larger part.
#pragma once

#include "games/qix/round.h"

Claims *claims_new(Arena *arena, int side);

// Fills the claims of `closers`, one bit a seat, and adds their incidents. Trails are left as they were.
void claims_fill(Claims *claims, Round *round, unsigned closers);
// The seats whose claims had one of the four cells round a corner.
unsigned claims_around(const Claims *claims, Corner at);
// Every claims_fill must be followed by this.
void claims_forget(Claims *claims);
