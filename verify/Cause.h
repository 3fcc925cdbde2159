#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace assay {

/// Why a verdict is `bounded` or `unknown`. docs/checking.md explains each.
enum class Cause : uint8_t {
  /// The verdict is neither.
  None,

  // What keeps `bounded` from being `proved`.
  IterationBound,
  SizeBound,
  CallBound,
  IndexOverflow,

  // The checker could not decide.
  NoSemantics,
  NotCompared,
  UndefinedInput,
  OnlyPoison,
  InexactFloats,
  OpenChoice,
  OpenAliasing,
  SolverTime,
  SolverMemory,
  TooLarge,
  OutOfFuel,
  ProverOff,
  InterfaceChanged,
  PrivateFunction,
  SharedState,
  EarlierDifference,
  NothingToCompare,
  ReplayMismatch,

  // There were no two modules to compare.
  PassFailed,
  UnreadableInput,
  InputLimit,
  HiddenByNormalizer,
  AmbiguousDump,
  IncompleteDump,

  // The transform did not run as the user meant it to. See `didNotRun`.
  MissingPass,
  UnknownRunLine,
  DialectNotLoaded,
  WorkerDied,
};

/// Such a case is not undecided but unchecked, so no requirement lets it pass.
constexpr bool didNotRun(Cause cause) { return cause >= Cause::MissingPass; }

/// As JSON and baselines spell it, such as "no-semantics". Empty for `None`.
llvm::StringRef spell(Cause cause);
std::optional<Cause> parseCause(llvm::StringRef text);

} // namespace assay
