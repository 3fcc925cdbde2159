// Linked into every program. Without a sanitizer, nothing calls these.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)

// Packaged MLIR is not instrumented, but shares its allocator's inline code with Assay. Memory that
// one side poisons, the other would never unpoison. The legend would push the stack out of a
// report.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0:print_legend=0"; }

extern "C" const char *__ubsan_default_options() { return "print_stacktrace=1"; }

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
