// A Mazer puzzle, as plain data: assigning one copies it.
#pragma once

#include "package/manifest.h"

enum {
    MOST_CELLS_ACROSS = 10,
    MOST_PLACES_ACROSS = 2 * MOST_CELLS_ACROSS + 1,
    MOST_SQUARES = 12, // of a shape
};

// A place is a position in `filas`: a junction if its column and row are even, a cell if both are odd, and otherwise
// a corridor.
typedef enum PlaceFlag {
    PLACE_PRESENT = 1 << 0, // a junction, a cell, or an open corridor
    PLACE_BROKEN = 1 << 1,  // a corridor that is drawn, but is not PLACE_PRESENT
    PLACE_DIAMOND = 1 << 2,
    PLACE_START = 1 << 3,
    PLACE_GOAL = 1 << 4,
} PlaceFlag;

typedef enum ElementKind {
    ELEMENT_NONE,
    ELEMENT_STAR,
    ELEMENT_FIGURE,
    ELEMENT_CARD,
    ELEMENT_SHAPE,
    ELEMENT_NUMBER
} ElementKind;
typedef enum Hue { HUE_GREEN, HUE_BLUE, HUE_PINK, HUE_ORANGE, HUE_COUNT } Hue;
typedef enum FigureForm { FORM_TRIANGLE, FORM_CIRCLE, FORM_SQUARE, FORM_COUNT } FigureForm;
typedef enum CardRank { RANK_QUEEN, RANK_KING } CardRank;
typedef enum Suit { SUIT_HEARTS, SUIT_DIAMONDS, SUIT_CLUBS, SUIT_SPADES, SUIT_COUNT } Suit;

// It touches the top and the left of its box.
typedef struct Polyomino {
    uint16_t rows[MOST_SQUARES]; // a bit for each square, the lowest on the left
    int width, height, squares;
    bool turns;
} Polyomino;

typedef struct Element {
    ElementKind kind;
    Hue hue; // of a star or a figure
    FigureForm form;
    CardRank rank;
    Suit suit;
    int number;
    Polyomino shape;
} Element;

typedef struct Puzzle {
    const char *key; // its path under `acertijos/`, without ".json"
    Name id;
    Phrase name;
    int columns, rows;                                      // of cells; either may be 0
    uint8_t places[MOST_PLACES_ACROSS][MOST_PLACES_ACROSS]; // PlaceFlags, by row and column; 0 outside the board
    Element elements[MOST_CELLS_ACROSS][MOST_CELLS_ACROSS]; // by the cell's row and column
} Puzzle;
