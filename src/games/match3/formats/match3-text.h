#pragma once

#include "pb-format.h"

/* A board alone: a row a line, or rows split by "/". */
extern const PbFormat match3_text_format;
