#pragma once

#include "verify/CheckResult.h"

namespace assay {

/// What keeps a verdict from being `proved`: a typed cause, and a sentence for the user.
struct Limitation {
  Cause cause = Cause::None;
  std::string reason = {};

  explicit operator bool() const { return cause != Cause::None; }
};

/// The verdict on one part of a module, such as start-up or one function.
struct PartialVerdict {
  Verdict verdict = Verdict::Proved;
  Cause cause = Cause::None;
  std::string reason = {};
  std::optional<Witness> witness = std::nullopt;
  /// See `FunctionResult::tested`.
  bool tested = false;

  static PartialVerdict unknown(Cause cause, std::string reason) {
    return {Verdict::Unknown, cause, std::move(reason)};
  }
  static PartialVerdict unknown(Limitation limitation) {
    return unknown(limitation.cause, std::move(limitation.reason));
  }
  static PartialVerdict wrong(Witness witness) {
    std::string reason =
        witness.subject + ": before, " + witness.before + "; after, " + witness.after;
    return {Verdict::Wrong, Cause::None, std::move(reason), std::move(witness)};
  }
};

} // namespace assay
