/* Runs the tests of a document's levels, off the main thread and without being asked: those of the
 * current level first, and then all that have no results yet.
 */

#pragma once

#include "pb-document.h"

#define PB_TYPE_TESTER (pb_tester_get_type ())
G_DECLARE_FINAL_TYPE (PbTester, pb_tester, PB, TESTER, GObject)

PbTester *pb_tester_new (PbDocument *document);
