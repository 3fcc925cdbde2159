#pragma once

#include "interpreter/core/Program.h"
#include "interpreter/use/Interface.h"

namespace assay {

/// The two programs of a check, and what the outside can touch in both.
struct Sides {
  core::Program input;
  core::Program output;
  Interface interface;
};

/// An index into `Interface::entries`.
using EntryId = uint32_t;

inline core::FunctionId functionOf(const core::Program &program, const Interface &interface,
                                   EntryId entry) {
  return program.findSymbol(interface.entries[entry].name)->id;
}

} // namespace assay
