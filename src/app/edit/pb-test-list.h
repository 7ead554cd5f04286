/* The current level's tests and their results, to watch, rename, accept and delete. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_TEST_LIST (pb_test_list_get_type ())
G_DECLARE_FINAL_TYPE (PbTestList, pb_test_list, PB, TEST_LIST, AdwBin)

/* Call once. */
void pb_test_list_set_document (PbTestList *self, PbDocument *document);
/* Shows the tests of the document's current level, which it must have. */
void pb_test_list_update (PbTestList *self);
