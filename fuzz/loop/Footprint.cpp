#include "fuzz/loop/Footprint.h"

#include "fuzz/loop/Edges.h"
#include "fuzz/loop/PatternWatch.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

enum Context : uint8_t { Present = 1, Removed, Fed };

struct Count {
  int before = 0;
  int after = 0;
};

/// The kinds of an op and of one that feeds it. The second is null for the op alone.
using Pair = std::pair<const void *, const void *>;
using Counts = llvm::SmallMapVector<Pair, Count, 256>;

void countPairs(mlir::ModuleOp module, int Count::*side, Counts &counts) {
  module.getBody()->walk([&](mlir::Operation *op) {
    const void *kind = op->getName().getAsOpaquePointer();
    ++(counts[{kind, nullptr}].*side);
    for (const mlir::Value operand : op->getOperands())
      if (mlir::Operation *source = operand.getDefiningOp())
        ++(counts[{kind, source->getName().getAsOpaquePointer()}].*side);
  });
}

llvm::StringRef nameOf(const void *kind) {
  return mlir::OperationName::getFromOpaquePointer(kind).getStringRef();
}

} // namespace

uint64_t featureOf(llvm::StringRef name, uint64_t context) {
  constexpr uint64_t odd = 0x9E3779B97F4A7C15;
  return llvm::xxh3_64bits(name) + llvm::rotl(context * odd, 29);
}

TransformResult Footprint::watch(Transform &transform, mlir::ModuleOp input) {
  static EdgeCounters counters;
  counters.skip();
  const PatternWatch watch(*input.getContext(), *this);
  TransformResult output = transform.apply(input);
  edges = counters.take();
  return output;
}

void Footprint::compare(mlir::ModuleOp input, mlir::ModuleOp output) {
  Counts counts;
  countPairs(input, &Count::before, counts);
  countPairs(output ? output : input, &Count::after, counts);
  for (const auto &[pair, count] : counts) {
    const auto [kind, source] = pair;
    if (!source && count.before != 0)
      ops.push_back(nameOf(kind));
    if (!source && count.after < count.before)
      removedOps.push_back(nameOf(kind));
    if (count.after != count.before)
      changedPairs.push_back(featureOf(nameOf(kind), (source ? featureOf(nameOf(source)) : 0) +
                                                         Fed + (count.after > count.before)));
  }
}

Features Footprint::features(Feedback feedback) const {
  Features all;
  if (feedback.edges)
    all = edges;
  if (feedback.patterns)
    llvm::append_range(all, patternContexts);
  if (feedback.changes) {
    llvm::append_range(all, changedPairs);
    for (const llvm::StringRef op : ops)
      all.push_back(featureOf(op, Present));
  }
  return all;
}

Features Footprint::rewrites() const {
  Features all;
  for (const FiredPattern &pattern : patterns)
    all.push_back(featureOf(pattern.name, featureOf(pattern.op)));
  for (const llvm::StringRef op : removedOps)
    all.push_back(featureOf(op, Removed));
  return all;
}

} // namespace assay
