#include "verify/CheckResult.h"

#include "interpreter/semantics/Expander.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/ErrorHandling.h"

#include <algorithm>
#include <array>
#include <utility>

namespace assay {

SourceSite SourceSite::of(mlir::Operation *op) {
  SourceSite site;
  if (!op)
    return site;
  const llvm::SmallVector<llvm::StringRef> defined = definedOpsAt(op->getLoc());
  site.opName = defined.empty() ? op->getName().getStringRef() : defined.back();
  if (const auto location = op->getLoc()->findInstanceOf<mlir::FileLineColRange>()) {
    site.file = location.getFilename().getValue();
    site.line = location.getStartLine();
    site.column = location.getStartColumn();
  }
  return site;
}

uint64_t RunCounts::total() const {
  return agreed + inputUndefined + inputOutOfFuel + outputOutOfFuel + withoutSemantics +
         inconclusive;
}

RunCounts &RunCounts::operator+=(const RunCounts &other) {
  agreed += other.agreed;
  inputUndefined += other.inputUndefined;
  inputOutOfFuel += other.inputOutOfFuel;
  outputOutOfFuel += other.outputOutOfFuel;
  withoutSemantics += other.withoutSemantics;
  inconclusive += other.inconclusive;
  return *this;
}

constexpr std::array<llvm::StringLiteral, 8> verdictNames = {
    "proved", "bounded", "unknown", "conditional", "wrong", "invalid", "crash", "hang"};

llvm::StringRef spell(Verdict verdict) { return verdictNames[static_cast<size_t>(verdict)]; }

std::optional<Verdict> parseVerdict(llvm::StringRef text) {
  const auto *found = std::ranges::find(verdictNames, text);
  if (found == verdictNames.end())
    return std::nullopt;
  return static_cast<Verdict>(found - verdictNames.begin());
}

llvm::StringRef spell(DifferenceKind kind) {
  switch (kind) {
  case DifferenceKind::Value:
    return "value";
  case DifferenceKind::NewUndefinedBehaviour:
    return "new undefined behaviour";
  case DifferenceKind::MorePoison:
    return "more poison";
  case DifferenceKind::Effects:
    return "effects";
  case DifferenceKind::EndlessLoop:
    return "endless loop";
  case DifferenceKind::Interface:
    return "interface";
  }
  llvm_unreachable("every kind is listed");
}

constexpr std::pair<Cause, llvm::StringLiteral> causeNames[] = {
    {Cause::IterationBound, "iteration-bound"},
    {Cause::SizeBound, "size-bound"},
    {Cause::CallBound, "call-bound"},
    {Cause::IndexOverflow, "index-overflow"},
    {Cause::NoSemantics, "no-semantics"},
    {Cause::NotCompared, "not-compared"},
    {Cause::UndefinedInput, "undefined-input"},
    {Cause::OnlyPoison, "only-poison"},
    {Cause::InexactFloats, "inexact-floats"},
    {Cause::OpenChoice, "open-choice"},
    {Cause::OpenAliasing, "open-aliasing"},
    {Cause::UninitializedMemory, "uninitialized-memory"},
    {Cause::SolverTime, "solver-time"},
    {Cause::SolverMemory, "solver-memory"},
    {Cause::SolverFailed, "solver-failed"},
    {Cause::TooLarge, "too-large"},
    {Cause::OutOfFuel, "out-of-fuel"},
    {Cause::ProverOff, "prover-off"},
    {Cause::InterfaceChanged, "interface-changed"},
    {Cause::PrivateFunction, "private-function"},
    {Cause::SharedState, "shared-state"},
    {Cause::EarlierDifference, "earlier-difference"},
    {Cause::NothingToCompare, "nothing-to-compare"},
    {Cause::ReplayMismatch, "replay-mismatch"},
    {Cause::PassFailed, "pass-failed"},
    {Cause::UnreadableInput, "unreadable-input"},
    {Cause::InputLimit, "input-limit"},
    {Cause::HiddenByNormalizer, "hidden-by-normalizer"},
    {Cause::AmbiguousDump, "ambiguous-dump"},
    {Cause::IncompleteDump, "incomplete-dump"},
    {Cause::MissingPass, "missing-pass"},
    {Cause::UnknownRunLine, "unknown-run-line"},
    {Cause::DialectNotLoaded, "dialect-not-loaded"},
    {Cause::DumpFailed, "dump-failed"},
    {Cause::WorkerDied, "worker-died"},
};
static_assert(std::size(causeNames) == static_cast<size_t>(Cause::WorkerDied));

llvm::StringRef spell(Cause cause) {
  for (const auto &[candidate, name] : causeNames)
    if (candidate == cause)
      return name;
  return "";
}

std::optional<Cause> parseCause(llvm::StringRef text) {
  for (const auto &[cause, name] : causeNames)
    if (name == text)
      return cause;
  return std::nullopt;
}

} // namespace assay
