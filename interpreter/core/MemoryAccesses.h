// Which memory a function may read and write, in the terms of LLVM's `memory` attribute.
#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/ModRef.h"

#include <array>
#include <vector>

namespace assay::core {

struct Program;

/// What a function may do to memory that outlives the call, or what it promises to keep within.
struct MemoryAccesses {
  enum Location : uint8_t {
    /// Globals, and whatever else no argument leads to.
    Globals,
    /// The state of the environment, such as its output and its allocator.
    Inaccessible,
    /// The memory behind arguments of a type without semantics.
    OpaqueArguments,
    Errno,
    FirstOfTarget,
    SecondOfTarget,
    LocationCount,
  };

  /// One entry for each argument that is a memref, a pointer or a function.
  llvm::SmallVector<llvm::ModRefInfo, 4> arguments;
  std::array<llvm::ModRefInfo, LocationCount> locations = {};

  static MemoryAccesses uniform(size_t arguments, llvm::ModRefInfo access);
  auto all() { return llvm::concat<llvm::ModRefInfo>(arguments, locations); }
  auto all() const { return llvm::concat<const llvm::ModRefInfo>(arguments, locations); }
  bool operator==(const MemoryAccesses &) const = default;
};

/// By function: all that it and its callees may do. An external function is taken at its word.
std::vector<MemoryAccesses> findMemoryAccesses(const Program &program);

} // namespace assay::core
