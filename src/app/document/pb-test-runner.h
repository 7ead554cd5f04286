/* Runs the tests of a document's levels, off the main thread and without being asked: those of the
 * current level first, and then all that have no results yet.
 */

#pragma once

#include "pb-document.h"

typedef struct _PbTestRunner PbTestRunner;

PbTestRunner *pb_test_runner_new (PbDocument *document);
void pb_test_runner_free (PbTestRunner *self);
