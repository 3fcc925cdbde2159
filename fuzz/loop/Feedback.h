// The feedback that guides the fuzzer. Prebuilt passes have no coverage instrumentation, so
// features come mostly from the patterns that fire and the ops that change. A feature is a hash of
// names, never of addresses, so that a seed repeats its campaign.
#pragma once

#include "harness/transform/Transform.h"

#include "llvm/ADT/ArrayRef.h"

#include <array>
#include <atomic>
#include <vector>

namespace assay {

using Features = std::vector<uint64_t>;

/// Which kinds of feature decide what the corpus keeps.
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

/// What a transform did to one module.
struct TransformCoverage {
  /// Runs the transform, and records patterns and branches if it runs in this process.
  TransformResult watch(Transform &transform, mlir::ModuleOp input);
  /// Records which ops were removed and added. `output` may be null.
  void compare(mlir::ModuleOp input, mlir::ModuleOp output);

  /// The features for which the corpus keeps a module. `contextFeatures` are left out: with them
  /// the corpus would keep every other module, and a rare pattern would be lost among those.
  Features features(Feedback feedback) const;
  /// The features that identify rewrites: the patterns that fired, and the kinds of op removed.
  Features rewrites() const;

  /// In the order of firing.
  std::vector<FiredPattern> patterns;
  /// The kinds of op in the input, and those of which the output has fewer or more.
  std::vector<llvm::StringRef> ops;
  std::vector<llvm::StringRef> removedOps;
  std::vector<llvm::StringRef> addedOps;

  /// Branches taken in Assay's own passes.
  Features edges;
  /// Features for the context of each rewrite: a pattern paired with the previous pattern and with
  /// the ops that feed its root, and each def-use pair of op kinds whose count changed.
  Features contextFeatures;
};

/// Hashes a name, together with another feature or a small tag.
uint64_t featureOf(llvm::StringRef name, uint64_t context = 0);

/// A lock-free bit set of features, indexed by part of their hashes. It can live in shared memory.
class FeatureSet {
public:
  bool hasAll(llvm::ArrayRef<uint64_t> features) const {
    return llvm::all_of(features, [&](uint64_t feature) {
      return (words[wordOf(feature)].load(std::memory_order_relaxed) & bitOf(feature)) != 0;
    });
  }

  void addAll(llvm::ArrayRef<uint64_t> features) {
    for (const uint64_t feature : features)
      if (!hasAll(feature) &&
          (words[wordOf(feature)].fetch_or(bitOf(feature)) & bitOf(feature)) == 0)
        ++count;
  }

  uint64_t size() const { return count; }

private:
  static constexpr size_t wordCount = size_t{1} << 16;
  static constexpr unsigned wordBits = 64;
  static size_t wordOf(uint64_t feature) { return feature / wordBits % wordCount; }
  static uint64_t bitOf(uint64_t feature) { return uint64_t{1} << feature % wordBits; }

  std::array<std::atomic<uint64_t>, wordCount> words = {};
  std::atomic<uint64_t> count = 0;
};

/// Applies a transform that runs in this process, with each attempt of a banned pattern skipped.
TransformResult applyWithout(llvm::function_ref<bool(const FiredPattern &)> isBanned,
                             Transform &transform, mlir::ModuleOp input);

} // namespace assay
