/* Runs the tests of a document's levels, off the main thread and without being asked: those of the
 * current level first, and then all that have no results yet.
 */

#pragma once

#include "pb-document.h"

#define PB_TYPE_TEST_RUNNER (pb_test_runner_get_type ())
G_DECLARE_FINAL_TYPE (PbTestRunner, pb_test_runner, PB, TEST_RUNNER, GObject)

PbTestRunner *pb_test_runner_new (PbDocument *document);
