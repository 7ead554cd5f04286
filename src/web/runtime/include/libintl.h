/* wasi-libc has no gettext. GLib's headers include this file, but the code calls only g_dgettext()
 * and its relatives. */

#pragma once
