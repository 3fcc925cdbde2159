#pragma once

#include "interpreter/scenario/Scenario.h"
#include "interpreter/scenario/Trace.h"
#include "tests/native/Executable.h"

namespace assay::native {

/// What the interpreter did with one scenario.
struct Expectation {
  const core::Program &program;
  const Interface &interface;
  const Scenario &scenario;
  const Trace &trace;
  /// How many steps to run. Each is defined, and nothing chosen or inexact steers it.
  uint32_t steps = 0;
  /// Inexact floats are compared too, and may be this many representable values apart.
  std::optional<uint64_t> tolerance;
};

struct ReplayResult {
  uint64_t comparedValues = 0;
  /// The first one, in words. Empty if there is none.
  std::string difference;
};

/// Plays the environment for native code, and compares what it observes with the interpreter's
/// trace.
ReplayResult replay(Executable &executable, const Expectation &expected);

} // namespace assay::native
