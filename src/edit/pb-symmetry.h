/* Repeats a stroke in the board's mirrors and around its centre. */

#pragma once

#include "pb-editor.h"

typedef struct
{
  PbArea board;
  PbFlip mirror;
  int n_turns; /* 2 or 4, on a square board; 0 for none */
} PbSymmetry;

/* Applies @tool to @body with @stroke, and then with each of its other images. */
void pb_symmetry_apply (const PbSymmetry *symmetry,
                        const PbTool *tool,
                        gpointer body,
                        const PbStroke *stroke);
