// What a transform was seen to do to one module. It stands in for coverage, which prebuilt passes
// do not give. A feature is a hash of names, never of addresses, so that a seed repeats its
// campaign.
#pragma once

#include "harness/transform/Transform.h"

#include <vector>

namespace assay {

using Features = std::vector<uint64_t>;

/// Which features decide what a corpus keeps.
struct Feedback {
  bool any() const { return edges || patterns || changes; }

  bool edges = true;
  bool patterns = true;
  bool changes = true;
};

struct FiredPattern {
  /// Such as "AddIAddConstant on arith.addi".
  std::string describe() const { return (name.empty() ? "(unnamed)" : name) + " on " + op; }

  std::string name;
  std::string op;
};

struct Footprint {
  /// Runs the transform, which must be of this process to show more than its changes.
  TransformResult watch(Transform &transform, mlir::ModuleOp input);
  /// `output` may be null.
  void compare(mlir::ModuleOp input, mlir::ModuleOp output);

  /// What a corpus keeps modules for. They are few: with the surroundings too, it would keep every
  /// other module, and a rare pattern would be lost among them.
  Features features(Feedback feedback) const;
  /// Those that tell one rewrite from another: its pattern, or the kind of op that it removed.
  Features rewrites() const;

  /// In order.
  std::vector<FiredPattern> patterns;
  /// The kinds in the input, and those of which the output has fewer or more.
  std::vector<llvm::StringRef> ops;
  std::vector<llvm::StringRef> removedOps;
  std::vector<llvm::StringRef> addedOps;

  /// Branches taken in Assay's own passes.
  Features edges;
  /// Each pattern with the kinds of op that fed its root, and with the pattern before it. And each
  /// pair of an op and one that feeds it, such as an `addi` of a `subi`, that became rarer or more
  /// common.
  Features surroundings;
};

uint64_t featureOf(llvm::StringRef name, uint64_t context = 0);

} // namespace assay
