/* Cells on the clipboard: the rows of "board", then for each layer that holds anything its key, a
 * colon and its rows. The contracts are those of PbEditor.copy and PbEditor.paste. */

#pragma once

#include "pb-editor.h"

char *match3_copy (const PbEditor *editor, gconstpointer body, const GArray *items);
gboolean match3_paste (const PbEditor *editor,
                       gpointer body,
                       const char *text,
                       const PbCell *at,
                       GArray *items,
                       GError **error);
