// Linked into every program. Only a sanitizer's runtime calls these functions.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

// Packaged MLIR is not instrumented, but shares its allocator's inline code with Assay, so memory
// that Assay poisons would never be unpoisoned. The legend would push the stack out of the part of
// a report that is kept.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0:print_legend=0"; }

extern "C" const char *__ubsan_default_options() { return "print_stacktrace=1"; }

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
