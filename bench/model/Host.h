// A real environment for native code. It owes nothing to the interpreter's: it draws its own
// arguments, and its external functions exit, call back and write what they can reach.
#pragma once

#include "tests/native/Executable.h"

namespace assay::bench {

/// A compiled module, and the core IR that names its symbols.
struct Binary {
  const core::Program &program;
  native::Executable &executable;
};

/// What the host saw of one run, one event to a line.
struct Transcript {
  std::string text;
  bool isUndefined = false;

  bool operator==(const Transcript &) const = default;
};

void visitFields(auto &visit, Transcript &transcript) {
  auto &[text, isUndefined] = transcript;
  visit(text, isUndefined);
}

/// The public functions that have a body, and whose types the host can supply.
std::vector<core::FunctionId> findEntries(const core::Program &program);

/// Runs start-up and a few calls. The host keeps what the attributes of `contract` ask of a caller.
/// With one seed, it does the same to any binary for as long as it sees the same.
Transcript runHost(const core::Program &contract, Binary binary, uint64_t seed);

} // namespace assay::bench
