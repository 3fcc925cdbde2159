#pragma once

#include "verify/CheckResult.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// What has been established about one part of a module.
struct PartialVerdict {
  Verdict verdict = Verdict::Proved;
  Cause cause = Cause::None;
  std::string reason = {};
  std::optional<Witness> witness = std::nullopt;
  /// As `FunctionResult::tested`.
  bool tested = false;

  static PartialVerdict unknown(Cause cause, std::string reason) {
    return {Verdict::Unknown, cause, std::move(reason)};
  }
  static PartialVerdict unknown(Limitation limitation) {
    return unknown(limitation.cause, std::move(limitation.reason));
  }
  static PartialVerdict wrong(Witness witness);
};

/// Makes a `PartialVerdict`, a `FunctionResult` or a `CheckResult` as bad as `partial`, if it is
/// not yet.
template <typename Result>
void raiseTo(Result &result, const PartialVerdict &partial) {
  const bool isWorse = partial.verdict > result.verdict;
  // What fails more requirements gives the reason.
  const bool isLessTested = partial.verdict == result.verdict && result.tested && !partial.tested;
  if (!isWorse && !isLessTested)
    return;
  result.verdict = partial.verdict;
  result.cause = partial.cause;
  result.reason = partial.reason;
  result.witness = partial.witness;
  result.tested = partial.tested;
}

/// Gathers rulings into a result. Everything is `proved` until a ruling says otherwise.
class ResultBuilder {
public:
  explicit ResultBuilder(CheckResult &result) : result(result) { result.verdict = Verdict::Proved; }

  void addFunction(llvm::StringRef name, bool changed);
  FunctionResult &function(llvm::StringRef name) { return result.functions[positions.at(name)]; }
  bool hasFunction(llvm::StringRef name) const { return positions.contains(name); }
  bool hasChangedFunction() const {
    return llvm::any_of(result.functions, std::mem_fn(&FunctionResult::changed));
  }

  void addForModule(const PartialVerdict &partial);
  void addForFunction(llvm::StringRef name, const PartialVerdict &partial);
  /// For start-up, on which every call rests.
  void addForAll(const PartialVerdict &partial);
  /// The worst of the rulings that are on no one function.
  const PartialVerdict &moduleVerdict() const { return ofModule; }

private:
  CheckResult &result;
  llvm::StringMap<size_t> positions;
  PartialVerdict ofModule;
};

} // namespace assay
