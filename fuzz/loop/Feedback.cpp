#include "fuzz/loop/Feedback.h"

#include "triage/blame/Steps.h"

#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/xxhash.h"

// The linker defines these if anything in the program has counters.
[[gnu::weak, gnu::visibility("hidden")]] extern const uint64_t
    countersBegin[] __asm__("__start___llvm_prf_cnts");
[[gnu::weak,
  gnu::visibility("hidden")]] extern const uint64_t countersEnd[] __asm__("__stop___llvm_prf_cnts");

namespace assay {
namespace {

/// Reads the branch counters of clang's -fprofile-instr-generate. libFuzzer's own instrumentation
/// would also count the probes of inlined hash tables, which differ from run to run.
class EdgeCounters {
public:
  /// Excludes all that has run so far from the next `take`.
  void skip() { earlier.assign(+countersBegin, +countersEnd); }

  /// A feature for each branch taken since `skip`, and a second one if it was taken several times.
  std::vector<uint64_t> take() const {
    constexpr uint64_t several = 4;
    std::vector<uint64_t> features;
    for (size_t index = 0; index < earlier.size(); ++index)
      if (const uint64_t count = countersBegin[index] - earlier[index]; count != 0) {
        features.push_back(featureOf("edge", index));
        if (count >= several)
          features.push_back(featureOf("edge, several times", index));
      }
    return features;
  }

private:
  std::vector<uint64_t> earlier;
};

/// While it lives, records the patterns that fire in a context. MLIR reports only attempts, so a
/// pattern counts as fired if the function around its root has changed.
class PatternWatch {
public:
  PatternWatch(mlir::MLIRContext &context, TransformCoverage &coverage)
      : coverage(coverage), watcher(context, *this) {}

  bool operator()(const Step &ended, const Step &next);

private:
  /// One attempt of a pattern. Once it has begun, every pointer but `module` may dangle.
  struct Attempt {
    uint64_t fingerprint() const;

    mlir::Operation *module = nullptr;
    /// The top-level op that contains the root, or is the root.
    mlir::Operation *function = nullptr;
    mlir::Operation *root = nullptr;
    uint64_t before = 0;
    /// The names of the ops that define the root's operands. Null for a block argument.
    llvm::SmallVector<const void *, 4> sources = {};
  };

  void begin(mlir::Operation *root);
  void end(const Step &step);

  TransformCoverage &coverage;
  /// A stack, since a dialect conversion runs patterns inside patterns.
  llvm::SmallVector<Attempt, 2> attempts;
  uint64_t previousPattern = 0;
  StepWatcher watcher;
};

/// A cheap hash of the IR around a pattern's root. It is computed twice for each attempt, so
/// outside the root it covers only which ops exist.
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
  const FiredPattern &fired = coverage.patterns.emplace_back(step.patternName(), step.opName.str());
  const uint64_t pattern = featureOf(fired.name, featureOf(fired.op));
  Features &features = coverage.contextFeatures;
  features.push_back(featureOf("after", pattern ^ (std::exchange(previousPattern, pattern) >> 1)));
  for (const auto [index, source] : llvm::enumerate(attempt.sources))
    if (source)
      features.push_back(featureOf(mlir::OperationName::getFromOpaquePointer(source).getStringRef(),
                                   pattern + index));
}

enum FeatureTag : uint8_t { Removed = 1, Added, Fed };

struct Count {
  int before = 0;
  int after = 0;
};

/// The names of an op and of the op that defines one of its operands. The second is null when the
/// op is counted alone.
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

void addOps(Features &features, llvm::ArrayRef<llvm::StringRef> ops, FeatureTag context) {
  for (const llvm::StringRef op : ops)
    features.push_back(featureOf(op, context));
}

} // namespace

uint64_t featureOf(llvm::StringRef name, uint64_t context) {
  constexpr uint64_t odd = 0x9E3779B97F4A7C15;
  return llvm::xxh3_64bits(name) + llvm::rotl(context * odd, 29);
}

TransformResult TransformCoverage::watch(Transform &transform, mlir::ModuleOp input) {
  static EdgeCounters counters;
  counters.skip();
  const PatternWatch watch(*input.getContext(), *this);
  TransformResult output = transform.apply(input);
  edges = counters.take();
  return output;
}

void TransformCoverage::compare(mlir::ModuleOp input, mlir::ModuleOp output) {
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
      contextFeatures.push_back(
          featureOf(nameOf(kind), featureOf(nameOf(source)) + Fed + (count.after > count.before)));
  }
}

Features TransformCoverage::features(Feedback feedback) const {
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

Features TransformCoverage::rewrites() const {
  Features all;
  addPatterns(all, patterns);
  addOps(all, removedOps, Removed);
  return all;
}

TransformResult applyWithout(llvm::function_ref<bool(const FiredPattern &)> isBanned,
                             Transform &transform, mlir::ModuleOp input) {
  mlir::MLIRContext &context = *input.getContext();
  context.registerActionHandler([&](llvm::function_ref<void()> run,
                                    const mlir::tracing::Action &action) {
    if (action.getTag() != mlir::ApplyPatternAction::tag)
      return run();
    auto *root = llvm::cast<mlir::Operation *>(action.getContextIRUnits().front());
    if (!isBanned({Step{.action = &action}.patternName(), root->getName().getStringRef().str()}))
      run();
  });
  const llvm::scope_exit lift([&] { context.registerActionHandler(nullptr); });
  return transform.apply(input);
}

} // namespace assay
