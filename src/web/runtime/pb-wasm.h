/* The border between the WebAssembly module and the page's JavaScript.
 *
 * Only numbers cross it. A pointer is an index into the module's memory, and a 64-bit integer is a
 * BigInt. */

#pragma once

/* Before a function's declaration: JavaScript calls it as engine.exports.NAME. */
#define PB_EXPORT __attribute__ ((visibility ("default")))

/* Before a function's declaration: JavaScript gives it to Engine.load() as imports[module][name].
 */
#define PB_IMPORT(module, name) __attribute__ ((import_module (module), import_name (name)))
