#pragma once

#include "interpreter/Assumption.h"
#include "interpreter/TrustedSource.h"
#include "verify/Cause.h"
#include "verify/Verdict.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// An op of one side. `file` is empty if it has no location.
struct SourceSite {
  std::string opName;
  std::string file;
  unsigned line = 0;
  unsigned column = 0;

  /// `op` may be null.
  static SourceSite of(mlir::Operation *op);
};

/// A counterexample that the interpreter has confirmed, as text that outlives the modules.
struct Witness {
  DifferenceKind kind = DifferenceKind::Value;
  /// The scenario, as `assay run --call` takes it. Empty if the interface differs.
  std::string scenario;
  /// What differs, such as "result 0 of get()".
  std::string subject;
  /// What each side did, such as "1" or "undefined behaviour: division by zero".
  std::string before;
  std::string after;
  /// The op at which each side did that.
  SourceSite beforeSite;
  SourceSite afterSite;
  /// For a shaped value: how many of its elements differ, and where. Empty for any other.
  std::string elements = {};
};

/// What a pass relies on, if every witness that was found breaks an assumption.
struct Condition {
  /// The assumptions that the user has not granted, and that rule out all those witnesses.
  AssumptionSet needed;
  /// The verdict with them granted: `proved`, `bounded` or `unknown`.
  Verdict verdict = Verdict::Unknown;
  /// The cause and the reason of that verdict.
  Cause cause = Cause::None;
  std::string reason = {};
};

/// The verdict on one function.
struct FunctionResult {
  std::string name;
  Verdict verdict = Verdict::Unknown;
  /// Whether the function differs between the sides, locations aside.
  bool changed = false;
  /// The input is undefined whenever this function is called, so any output refines it.
  bool vacuous = false;
  /// See `CheckResult::reason`.
  std::string reason;
  std::optional<Witness> witness = std::nullopt;
  Cause cause = Cause::None;
  /// The function's changed ops ran on both sides, and no run differed beyond the float tolerance.
  bool tested = false;
  /// See `CheckResult::condition`.
  std::optional<Condition> condition = std::nullopt;
};

/// How the concrete runs ended. All but `agreed` say why a run gave no evidence.
struct RunCounts {
  uint64_t agreed = 0;
  uint64_t inputUndefined = 0;
  uint64_t inputOutOfFuel = 0;
  uint64_t outputOutOfFuel = 0;
  uint64_t withoutSemantics = 0;
  /// The sides differed or could not be compared, but no fault is certain. See `RunVerdict`.
  uint64_t inconclusive = 0;

  uint64_t total() const;
  RunCounts &operator+=(const RunCounts &other);
};

/// The verdict of `checkRefinement` on a pair of modules, and the evidence for it.
struct CheckResult {
  Verdict verdict = Verdict::Unknown;
  /// One line: the bound, why the verdict is unknown, or what went wrong. May be empty if proved.
  std::string reason;
  /// Set exactly when the verdict is `bounded` or `unknown`.
  Cause cause = Cause::None;
  /// Present exactly when the verdict is `wrong` or `conditional`.
  std::optional<Witness> witness;
  /// Present if the verdict is `conditional`, or is `wrong` only through `CheckOptions::strict`.
  std::optional<Condition> condition;
  /// The granted assumptions that the verdict rests on.
  AssumptionSet assumed;
  /// The user's definitions that the verdict rests on.
  std::vector<TrustedSource> trusted;
  std::vector<FunctionResult> functions;
  /// Remarks that do not bear on the verdict, such as a breach of the start-up order rules.
  std::vector<std::string> notes;
  /// Whether the modules differ, locations aside.
  bool changed = false;
  /// The input is undefined in every scenario.
  bool vacuous = false;
  /// Each part whose verdict is `unknown` is `tested` by itself, as `--require=tested` asks.
  bool tested = false;
  /// Some changed code was compared, by a proof or by a run.
  bool hasEvidence = false;
  RunCounts runs;
  /// With `CheckOptions::explains`: what was shown to hold at each loop, call and so on, in words.
  std::vector<std::string> invariants;
  /// `core::findStartUpOrderBreaches` found a breach in the input. `notes` lists the breaches.
  bool inputBreaksStartUpOrder = false;

  /// Empty without a witness.
  std::string witnessScenario() const { return witness ? witness->scenario : ""; }
};

} // namespace assay
