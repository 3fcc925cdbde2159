#include "verify/Cause.h"

#include <utility>

namespace assay {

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
