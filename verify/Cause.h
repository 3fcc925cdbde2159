#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

namespace assay {

/// Why a verdict is `bounded` or `unknown`. docs/evidence.md explains each cause.
enum class Cause : uint8_t {
  /// The verdict is neither `bounded` nor `unknown`.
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
  UninitializedMemory,
  SolverTime,
  SolverMemory,
  SolverFailed,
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

  // The check did not run as the user meant it to. See `didNotRun`.
  MissingPass,
  UnknownRunLine,
  DialectNotLoaded,
  DumpFailed,
  WorkerDied,
};

/// Whether the case went unchecked, as opposed to undecided. No `--require` level lets it pass.
constexpr bool didNotRun(Cause cause) { return cause >= Cause::MissingPass; }

/// The name in JSON and baselines, such as "no-semantics". Empty for `None`.
llvm::StringRef spell(Cause cause);
std::optional<Cause> parseCause(llvm::StringRef text);

} // namespace assay
