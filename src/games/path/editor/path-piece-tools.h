/* The tools that come with the palette's entries after its colours. */

#pragma once

#include "pb-editor.h"

extern const PbEntryOptions path_entry_options[];
