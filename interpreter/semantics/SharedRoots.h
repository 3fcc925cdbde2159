// Finds the memory that the iterations of a parallel loop share, and how they may access it.
#pragma once

#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/Subscripts.h"

namespace assay {

/// A buffer, a global or a tensor that exists before the loop, and that its body reaches.
struct SharedRoot {
  bool isRead() const { return !reads.empty(); }
  bool isWritten() const { return !writes.empty(); }
  bool isTensor() const { return storage && storage->type.isArray(); }

  /// The pointer, or the array of a tensor. A global that is only accessed by name has none.
  std::optional<core::Reg> storage = std::nullopt;
  std::optional<core::GlobalId> global = std::nullopt;
  /// The value through which the body reaches it, unless that is a symbol.
  mlir::Value value = nullptr;
  /// Absent unless it is a buffer.
  std::optional<core::ScalarType> element = std::nullopt;
  /// The footprints of the ops that read it, and of those that write it.
  std::vector<Footprint> reads = {};
  std::vector<Footprint> writes = {};
};

struct SharedRoots {
  /// Scans the loop's body, the functions that it calls, and for a `linalg` op its operands, whose
  /// loops `dims` describes. Errs towards more accesses.
  static SharedRoots of(Lowering &lowering, mlir::Operation *loop,
                        llvm::ArrayRef<std::optional<Subscript>> dims = {});

  std::vector<SharedRoot> roots;
  /// Some access goes through a pointer that only a run can match with a root.
  bool hasUntracedAccess = false;
  bool mayFree = false;
};

/// False only if the roots share no bytes in any run.
bool mayAlias(const SharedRoot &lhs, const SharedRoot &rhs, const Model &model);
/// False only if no two iterations can race through this root alone.
bool mayRaceWithItself(Lowering &lowering, const SharedRoot &root,
                       llvm::ArrayRef<InductionVariable> variables);
/// Whether the function, and all that it calls, only computes its results from its arguments.
bool onlyComputes(Lowering &lowering, core::FunctionId function);

} // namespace assay
