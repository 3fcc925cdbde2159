#include "fuzz/campaign/NoveltyFilter.h"

#include "fuzz/loop/Feedback.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/signature/Change.h"
#include "triage/signature/CrashSite.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <set>

namespace assay {
namespace {

using mlir::Operation;

enum Link : uint8_t { Feeds = 1, Holds };

uint64_t kindOf(Operation *op) {
  return featureOf(op->hasTrait<mlir::OpTrait::ConstantLike>() ? "constant"
                                                               : op->getName().getStringRef());
}

/// Whether the op only moves values in and out. Such ops vary between modules with the same bug.
bool isBoundaryOp(Operation *op) {
  return mlir::isa<mlir::SymbolOpInterface, mlir::CallOpInterface>(op) || prints(op) ||
         (op->hasTrait<mlir::OpTrait::IsTerminator>() && op->getNumSuccessors() == 0);
}

void add(Operation *op, std::set<uint64_t> &fingerprint) {
  if (isBoundaryOp(op) || op->hasTrait<mlir::OpTrait::ConstantLike>())
    return;
  const llvm::StringRef name = op->getName().getStringRef();
  fingerprint.insert(kindOf(op));
  for (const mlir::Value operand : op->getOperands())
    if (Operation *source = operand.getDefiningOp(); source && !isBoundaryOp(source))
      fingerprint.insert(featureOf(name, kindOf(source) + Feeds));
  if (Operation *parent = op->getParentOp(); !isBoundaryOp(parent))
    fingerprint.insert(featureOf(name, kindOf(parent) + Holds));
}

/// Adds the ops on which `value` depends. Missing some only makes a known bug look new.
void findSources(mlir::Value value, llvm::SetVector<Operation *> &ops) {
  if (mlir::isa<mlir::BaseMemRefType>(value.getType()))
    ops.insert_range(value.getUsers());
  mlir::Block *block = value.getParentBlock();
  if (Operation *source = value.getDefiningOp())
    ops.insert(source);
  else if (!block->isEntryBlock())
    for (mlir::Block *predecessor : block->getPredecessors())
      ops.insert(predecessor->getTerminator());
  else if (!mlir::isa<mlir::FunctionOpInterface>(block->getParentOp()))
    ops.insert(block->getParentOp());
}

/// The op or function that the result points to, if any.
llvm::StringRef likelySiteOf(const CaseResult &failure) {
  // Take the innermost frame in MLIR. Those above it are mostly libc's way to abort.
  if (failure.check.verdict == Verdict::Crash)
    return firstGroup("^#[0-9]+ [^ ]+ (mlir::[A-Za-z0-9_:]+)[(<]", failure.detail);
  // A verifier's message names the op, and goes on to types and numbers that vary.
  if (!failure.check.witness)
    return firstGroup("'([^' ]+)' op", failure.fault.complaint);

  const Witness &witness = *failure.check.witness;
  const std::string &before = witness.beforeSite.opName;
  const std::string &after = witness.afterSite.opName;
  if (witness.kind == DifferenceKind::NewUndefinedBehaviour)
    return after;
  // An op that is on both sides has most likely just passed on a bad value.
  const bool inValue =
      witness.kind == DifferenceKind::Value || witness.kind == DifferenceKind::MorePoison;
  return inValue && before != after ? llvm::StringRef(before) : "";
}

} // namespace

OpFingerprint fingerprintOf(mlir::ModuleOp module) {
  std::set<uint64_t> fingerprint;
  module.getBody()->walk([&](Operation *op) { add(op, fingerprint); });
  return {fingerprint.begin(), fingerprint.end()};
}

OpFingerprint fingerprintOf(const Failure &failure) {
  const ParsedFailure parsed(failure);
  return parsed.module ? fingerprintOf(*parsed.module) : OpFingerprint();
}

OpFingerprint fingerprintOfSlice(const Witness &witness, mlir::ModuleOp module) {
  llvm::SetVector<Operation *> ops;
  if (witness.kind == DifferenceKind::Value || witness.kind == DifferenceKind::MorePoison)
    module.getBody()->walk([&](Operation *op) {
      if (op->getNumResults() != 0 && SourceSite::of(op).line == witness.beforeSite.line)
        ops.insert(op);
    });
  if (ops.empty())
    return fingerprintOf(module);

  std::set<uint64_t> fingerprint;
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *op = ops[next];
    add(op, fingerprint);
    for (const mlir::Value operand : op->getOperands())
      findSources(operand, ops);
    // The results of an op with regions come from their terminators.
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        if (block.mightHaveTerminator())
          ops.insert(&block.back());
    if (auto call = mlir::dyn_cast<mlir::CallOpInterface>(op))
      if (Operation *callee = call.resolveCallable())
        ops.insert(callee);
  }
  return {fingerprint.begin(), fingerprint.end()};
}

std::string roughSignatureOf(const CaseResult &failure) {
  const CheckResult &check = failure.check;
  std::string signature = Diagnosis::of(check).describe();
  if (check.condition)
    return signature;
  if (check.witness)
    signature += ": " + spell(check.witness->kind).str();
  else if (check.verdict == Verdict::Crash)
    signature += ": " + causeOfDeath(failure.fault.death);
  const llvm::StringRef site = likelySiteOf(failure);
  return site.empty() ? signature : signature + " at " + site.str();
}

FailureSummary FailureSummary::of(const CaseResult &failure, mlir::ModuleOp input) {
  const std::optional<Witness> &witness = failure.check.witness;
  FailureSummary summary{Diagnosis::of(failure.check), roughSignatureOf(failure),
                         failure.check.witnessScenario()};
  if (input)
    summary.fingerprint = witness ? fingerprintOfSlice(*witness, input) : fingerprintOf(input);
  return summary;
}

NoveltyFilter::Queue &NoveltyFilter::queueOf(const FailureSummary &summary) {
  // Crashes and hangs go by the rough signature alone: that of a crash names its site, and triaging
  // a hang takes seconds.
  const Diagnosis diagnosis = summary.diagnosis;
  if (isCrashOrHang(diagnosis.verdict))
    return roughSignatures.contains(summary.roughSignature) ? explained : fresh;
  if (summary.isExplained)
    return explained;
  if (!(diagnosis.needed - knownAssumptions).empty())
    return withNewAssumption;
  const bool isKnown = llvm::any_of(fingerprints, [&](const auto &known) {
    return known.first == diagnosis.verdict &&
           std::ranges::includes(summary.fingerprint, known.second);
  });
  if (diagnosis.isConditional())
    return isKnown ? conditionalWithKnownFingerprint : conditional;
  return isKnown ? withKnownFingerprint : fresh;
}

bool NoveltyFilter::admits(const FailureSummary &summary, uint64_t modules) {
  Queue &queue = queueOf(summary);
  // The wait grows with each triage that found nothing new, and faster for a familiar signature.
  const uint64_t rounds =
      roughSignatures.contains(summary.roughSignature) ? 2 * queue.repeats + 5 : queue.repeats;
  if (modules < queue.modulesAtLast + queue.waitPerRepeat * rounds)
    return false;
  queue.modulesAtLast = modules;
  return true;
}

void NoveltyFilter::record(const FailureSummary &summary, bool wasNew) {
  Queue &queue = queueOf(summary);
  queue.repeats = wasNew ? queue.repeats / 2 : queue.repeats + 1;
  // Similar failures go to the `explained` queue from now on, so start its wait here.
  if (roughSignatures.insert(summary.roughSignature).second &&
      isCrashOrHang(summary.diagnosis.verdict))
    explained.modulesAtLast = queue.modulesAtLast;
}

void NoveltyFilter::recordUnconfirmed(const FailureSummary &summary) {
  // All hangs share one rough signature, so a stall of the machine must not mark it as seen.
  if (summary.diagnosis.verdict == Verdict::Hang)
    ++queueOf(summary).repeats;
  else
    record(summary, /*wasNew=*/false);
}

void NoveltyFilter::learn(Diagnosis diagnosis, OpFingerprint fingerprint) {
  knownAssumptions |= diagnosis.needed;
  if (!fingerprint.empty())
    fingerprints.emplace(diagnosis.verdict, std::move(fingerprint));
}

} // namespace assay
