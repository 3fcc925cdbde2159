// A few related globals, each of which is stored in one way only, and the code that accesses them.
// What a pass may do to a global depends on all of its stores, so they are made together.
#pragma once

#include "fuzz/generate/aims/Shapes.h"

namespace assay::generate {

/// What every store to a global writes.
enum class Writes : uint8_t { Nothing, Constant, Copy, Anything, ThroughPointer };

struct Member {
  Global global;
  Writes writes = Writes::Nothing;
  /// For `Writes::Constant`.
  mlir::TypedAttr constant = {};
  /// For `Writes::Copy`: the position of a member of the same type.
  size_t source = 0;
  /// Whether stores go on after start-up, if the global is mutable.
  bool isStoredLater = true;
  bool isLoaded = true;
};

using Members = llvm::SmallVector<Member, 4>;

/// Adds the globals, with initializers, helpers, setters and a getter.
void emitFamily(Draft &draft, llvm::ArrayRef<Member> members);

} // namespace assay::generate
