/* Meson links this to learn whether clang has a linker and the libraries for wasm32-wasi. */

#include <stdlib.h>
