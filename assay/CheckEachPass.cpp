#include "assay/CheckEachPass.h"

#include "harness/Validator.h"
#include "harness/input/FirstError.h"
#include "verify/StructuralEquality.h"

#include "mlir/Pass/Pass.h"

namespace assay {
namespace {

using mlir::ModuleOp;
using mlir::Operation;
using mlir::OwningOpRef;

/// A copy of all the IR around the op.
OwningOpRef<ModuleOp> snapshotOf(Operation *op) {
  while (op->getParentOp())
    op = op->getParentOp();
  if (auto module = mlir::dyn_cast<ModuleOp>(op))
    return module.clone();
  OwningOpRef<ModuleOp> wrapper = ModuleOp::create(op->getLoc());
  wrapper->push_back(op->clone());
  return wrapper;
}

std::string describePass(mlir::Pass *pass) {
  std::string text = pass->getArgument().str();
  if (llvm::raw_string_ostream out(text); text.empty())
    pass->printAsTextualPipeline(out);
  return text;
}

// MLIR takes a lock around each of these calls.
class EachPassChecker : public mlir::PassInstrumentation {
public:
  EachPassChecker(const Checker &checker, std::function<void(const CaseResult &)> listener)
      : semantics(checker.extensions.semantics), options(checker.options),
        listener(std::move(listener)) {}

  void runBeforePass(mlir::Pass *pass, Operation *op) override {
    ++depths[op];
    if (root)
      return;
    root = op;
    before = snapshotOf(op);
    if (!op->getParentOp() && mlir::isa<ModuleOp>(op) &&
        pass->getName().contains("OpToOpPassAdaptor"))
      for (Operation &child : mlir::cast<ModuleOp>(op))
        positions.try_emplace(&child, positions.size());
  }

  void runAfterPass(mlir::Pass *pass, Operation *op) override { finish(pass, op, true); }
  void runAfterPassFailed(mlir::Pass *pass, Operation *op) override { finish(pass, op, false); }

private:
  /// What one nested pass has made of the module's ops, by their positions.
  struct Stage {
    std::string name;
    std::vector<std::pair<size_t, OwningOpRef<Operation *>>> ops;
  };

  void finish(mlir::Pass *pass, Operation *op, bool hasSucceeded) {
    // A pass may run others, which are then part of it.
    if (--depths[op] != 0)
      return;
    if (const auto position = positions.find(op); position != positions.end() && hasSucceeded) {
      Stage &stage = stages[pass->getThreadingSiblingOrThis()];
      if (stage.ops.empty())
        stage.name = describePass(pass);
      stage.ops.emplace_back(position->second, op->clone());
    }
    if (op != root)
      return;
    if (positions.empty() && hasSucceeded)
      check(describePass(pass), snapshotOf(op));
    for (Stage &stage : stages.values())
      check(stage.name, replay(stage));
    root = nullptr;
    before = nullptr;
    depths.clear();
    positions.clear();
    stages.clear();
  }

  OwningOpRef<ModuleOp> replay(Stage &stage) const {
    OwningOpRef<ModuleOp> after = before.get().clone();
    const auto ops = llvm::to_vector(llvm::make_pointer_range(*after->getBody()));
    for (auto &[position, op] : stage.ops) {
      ops[position]->replaceAllUsesWith(*op);
      mlir::OpBuilder(ops[position]).insert(op.release());
      ops[position]->erase();
    }
    return after;
  }

  void check(const std::string &name, OwningOpRef<ModuleOp> after) {
    const OwningOpRef<ModuleOp> input = std::exchange(before, after->clone());
    // With the verifier off, an earlier pass may have left invalid IR, and has been blamed for it.
    if (areIdentical(*input, *after) || !findVerifierError(*input).empty())
      return;
    const std::string error = findVerifierError(*after);
    if (!error.empty())
      return listener(
          CaseResult::uncompared(name, Verdict::Invalid, "it left invalid IR: " + error));
    llvm::Expected<CaseResult> result = Validator{semantics, options}.compare(name, *input, *after);
    listener(result ? *result
                    : CaseResult::unknown(name, Cause::NothingToCompare,
                                          llvm::toString(result.takeError())));
  }

  Semantics semantics;
  CheckOptions options;
  std::function<void(const CaseResult &)> listener;
  /// The op of the outermost pass that is running, and the IR before that pass.
  Operation *root = nullptr;
  OwningOpRef<ModuleOp> before;
  llvm::DenseMap<Operation *, unsigned> depths;
  /// Empty unless that pass only runs nested pipelines.
  llvm::DenseMap<Operation *, size_t> positions;
  llvm::MapVector<const mlir::Pass *, Stage> stages;
};

} // namespace

std::unique_ptr<mlir::PassInstrumentation>
checkEachPass(const Checker &checker, std::function<void(const CaseResult &)> listener) {
  return std::make_unique<EachPassChecker>(checker, std::move(listener));
}

} // namespace assay
