#pragma once

#include "llvm/Support/JSON.h"

#include <string>

namespace assay {

/// The step of a transform with which a failure begins.
struct Blame {
  enum class Rewrite : uint8_t { Unknown, Pattern, Fold, DeadOp, Regions };

  /// Such as "canonicalize: the fold of arith.addi". Empty if not even the pass is known.
  std::string describe() const;
  /// The same for all failures that one rewrite causes, in whichever pass. Empty if it is unknown.
  std::string culprit() const;

  /// Whether `culprit` is as much as is needed to tell this failure's cause from another's.
  bool namesOneRewrite() const { return rewrite != Rewrite::Unknown && !takesAnyOp; }

  /// Empty for a tool that does not list its passes.
  std::string pass = {};
  /// Among `TransformUnderTest::stages`.
  size_t stage = 0;
  Rewrite rewrite = Rewrite::Unknown;
  /// Of the pattern, if it has one, or of the region simplification.
  std::string name = {};
  /// What the pattern matched, or what was folded or erased. For invalid IR from a tool, the last
  /// op that computes anything.
  std::string op = {};
  /// What the step did, as `summarizeChange` has it.
  std::string change = {};
  /// The module just before and after the step. Either may be empty.
  std::string before = {};
  std::string after = {};
  /// The module as the guilty pass got it.
  std::string stageInput = {};
  /// Such a pattern mostly acts on an analysis, in which any op's rule may be at fault.
  bool takesAnyOp = false;
};

llvm::json::Value toJSON(const Blame &blame);
/// Overwrites the fields that `toJSON` writes.
void fromJSON(const llvm::json::Value &json, Blame &blame);

} // namespace assay
