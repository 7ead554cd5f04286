#pragma once

#include "pb-pack.h"
#include "playbench.h"

struct PlaybenchPack
{
  PbPack *pack;
};

/* Lets messages come in the language of the game's locale. */
void pb_library_init (void);
/* Hands the message of @failure, if any, to the caller. Returns whether there was none. */
bool pb_library_report (const GError *failure, char **error);
