/* The target formats of the packs that have a file, where their levels came from and where they
 * were last exported to, from one run of the program to the next.
 *
 * It is kept in the user's settings rather than in the pack: a destination means nothing on another
 * computer, and a pack from elsewhere must not choose what Export Again replaces.
 */

#pragma once

#include "pb-document.h"

/* Does nothing unless @document has a file. */
void pb_export_memory_store (PbDocument *document);
/* Gives @document what was stored for its file. */
void pb_export_memory_recall (PbDocument *document);
