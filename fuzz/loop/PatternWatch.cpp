#include "fuzz/loop/PatternWatch.h"

namespace assay {
namespace {

/// It is taken twice for each attempt, so away from the root it notes only which ops there are.
struct Fingerprint {
  void add(const void *pointer) { sum = llvm::rotl(sum, 7) + reinterpret_cast<uintptr_t>(pointer); }

  void addContents(mlir::Operation &op) {
    add(op.getName().getAsOpaquePointer());
    add(op.getRawDictionaryAttrs().getAsOpaquePointer());
    for (mlir::OpOperand &operand : op.getOpOperands())
      add(operand.get().getAsOpaquePointer());
  }

  void addRoot(mlir::Operation &op) {
    sum += op.hashProperties();
    for (const mlir::Block *successor : op.getSuccessors())
      add(successor);
    for (const mlir::OpOperand &use : op.getUses())
      add(&use);
    op.walk([&](mlir::Operation *inner) { addContents(*inner); });
  }

  void addOp(mlir::Operation &op) {
    if (&op == root)
      addRoot(op);
    for (mlir::Region &region : op.getRegions())
      for (mlir::Block &block : region) {
        sum += block.getNumArguments();
        for (mlir::Operation &inner : block) {
          add(&inner);
          if (&inner == root || inner.getNumRegions() != 0)
            addOp(inner);
        }
      }
  }

  const mlir::Operation *root;
  uint64_t sum = 0;
};

} // namespace

uint64_t PatternWatch::Attempt::fingerprint() const {
  Fingerprint print{root};
  if (module)
    for (mlir::Operation &op : module->getRegion(0).front()) {
      print.add(&op);
      if (&op == function)
        print.addOp(op);
    }
  return print.sum;
}

bool PatternWatch::operator()(const Step &ended, const Step &next) {
  if (next.depth > ended.depth && next.kind == Step::Kind::Pattern)
    begin(next.op);
  else if (next.depth < ended.depth && ended.kind == Step::Kind::Pattern)
    end(ended);
  return true;
}

void PatternWatch::begin(mlir::Operation *root) {
  Attempt &attempt = attempts.emplace_back();
  mlir::Operation *outermost = attempt.root = root;
  for (mlir::Operation *parent = root->getParentOp(); parent; parent = parent->getParentOp())
    attempt.function = std::exchange(outermost, parent);
  if (mlir::isa<mlir::ModuleOp>(outermost))
    attempt.module = outermost;
  attempt.before = attempt.fingerprint();
  constexpr size_t mostOperands = 4;
  for (const mlir::Value operand : root->getOperands().take_front(mostOperands)) {
    mlir::Operation *source = operand.getDefiningOp();
    attempt.sources.push_back(source ? source->getName().getAsOpaquePointer() : nullptr);
  }
}

void PatternWatch::end(const Step &step) {
  const Attempt attempt = attempts.pop_back_val();
  if (attempt.fingerprint() == attempt.before)
    return;
  const FiredPattern &fired =
      footprint.patterns.emplace_back(step.patternName(), step.opName.str());
  const uint64_t pattern = featureOf(fired.name, featureOf(fired.op));
  Features &features = footprint.surroundings;
  features.push_back(featureOf("after", pattern ^ (std::exchange(previousPattern, pattern) >> 1)));
  for (const auto [index, source] : llvm::enumerate(attempt.sources))
    if (source)
      features.push_back(featureOf(mlir::OperationName::getFromOpaquePointer(source).getStringRef(),
                                   pattern + index));
}

} // namespace assay
