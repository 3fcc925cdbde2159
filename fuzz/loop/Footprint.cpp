#include "fuzz/loop/Footprint.h"

#include "fuzz/loop/Edges.h"
#include "fuzz/loop/PatternWatch.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

enum Context : uint8_t { Removed = 1, Added, Fed };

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

void addPatterns(Features &features, llvm::ArrayRef<FiredPattern> patterns) {
  for (const FiredPattern &pattern : patterns)
    features.push_back(featureOf(pattern.name, featureOf(pattern.op)));
}

void addOps(Features &features, llvm::ArrayRef<llvm::StringRef> ops, Context context) {
  for (const llvm::StringRef op : ops)
    features.push_back(featureOf(op, context));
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
    if (!source && count.after > count.before)
      addedOps.push_back(nameOf(kind));
    if (source && count.after != count.before)
      surroundings.push_back(
          featureOf(nameOf(kind), featureOf(nameOf(source)) + Fed + (count.after > count.before)));
  }
}

Features Footprint::features(Feedback feedback) const {
  Features all;
  if (feedback.edges)
    all = edges;
  if (feedback.patterns)
    addPatterns(all, patterns);
  if (feedback.changes) {
    addOps(all, removedOps, Removed);
    addOps(all, addedOps, Added);
  }
  return all;
}

Features Footprint::rewrites() const {
  Features all;
  addPatterns(all, patterns);
  addOps(all, removedOps, Removed);
  return all;
}

} // namespace assay
