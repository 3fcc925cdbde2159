// A group is a few related globals, each of which is stored in one way only. What a pass may do to
// a global depends on all of its stores, so a group and the code that accesses it are made
// together.
#pragma once

#include "fuzz/generate/aims/Shapes.h"

namespace assay::generate {

/// What every store to a global writes.
enum class Writes : uint8_t { Nothing, Constant, Copy, Anything, ThroughPointer };

/// One global of a group, and how it is accessed.
struct Member {
  Global global;
  Writes writes = Writes::Nothing;
  /// The value that `Writes::Constant` stores.
  mlir::TypedAttr constant = {};
  /// The global that `Writes::Copy` loads, as a position in the group. It has the same type.
  size_t source = 0;
  /// Whether stores go on after start-up, if the global is mutable.
  bool isStoredLater = true;
  bool isLoaded = true;
};

using Members = llvm::SmallVector<Member, 4>;

/// Adds the globals, with initializers, helpers, setters and a getter.
void emitFamily(Draft &draft, llvm::ArrayRef<Member> members);

} // namespace assay::generate
