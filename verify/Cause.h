#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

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

/// Such a case is not undecided but unchecked, so no requirement lets it pass.
constexpr bool didNotRun(Cause cause) { return cause >= Cause::MissingPass; }

/// What stands in the way of a verdict, as a cause and as a sentence for the user.
struct Limitation {
  Cause cause = Cause::None;
  std::string reason = {};

  explicit operator bool() const { return cause != Cause::None; }
};

/// As JSON and baselines spell it, such as "no-semantics". Empty for `None`.
llvm::StringRef spell(Cause cause);
std::optional<Cause> parseCause(llvm::StringRef text);

} // namespace assay
