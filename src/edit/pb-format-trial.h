/* Which of an editor's tools and fields a format cannot carry, found by trial.
 *
 * Each is used in a few ways on a copy of a level, which then goes through the format and back. It
 * is lost if no use that changes the level comes back.
 */

#pragma once

#include "pb-editor.h"
#include "pb-format.h"

/* Immutable and reference-counted. */
typedef struct _PbFormatTrial PbFormatTrial;

/* Tries them on @level as one of @pack. Slow. It ends early, with a result of no use, if
 * pb_progress_report() says so. */
PbFormatTrial *pb_format_trial_new (const PbPack *pack, const PbFormat *format, PbLevel *level);
PbFormatTrial *pb_format_trial_ref (PbFormatTrial *trial);
void pb_format_trial_unref (PbFormatTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbFormatTrial, pb_format_trial_unref)

const PbFormat *pb_format_trial_get_format (const PbFormatTrial *trial);

/* With a NULL @trial, nothing is lost. */

gboolean pb_format_trial_loses_entry (const PbFormatTrial *trial, int entry);
/* Whatever entry it is used with. Tools that add nothing, such as the eraser, are never lost. */
gboolean pb_format_trial_loses_tool (const PbFormatTrial *trial, const PbTool *tool);
gboolean pb_format_trial_loses_size (const PbFormatTrial *trial);
/* The indices in the dotted @key do not count. A list or record is lost if all in it is. */
gboolean pb_format_trial_loses_field (const PbFormatTrial *trial, const char *key);
/* The same for one choice of an enum. */
gboolean
pb_format_trial_loses_choice (const PbFormatTrial *trial, const char *key, const char *choice);
