#pragma once

#include "verify/CheckResult.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// What has been established about one part of a module.
struct Ruling {
  Verdict verdict = Verdict::Proved;
  Cause cause = Cause::None;
  std::string reason = {};
  std::optional<Witness> witness = std::nullopt;
  /// As `FunctionResult::tested`.
  bool tested = false;

  static Ruling unknown(Cause cause, std::string reason) {
    return {Verdict::Unknown, cause, std::move(reason)};
  }
  static Ruling unknown(Obstacle obstacle) {
    return unknown(obstacle.cause, std::move(obstacle.reason));
  }
  static Ruling wrong(Witness witness);
};

/// Makes a `Ruling`, a `FunctionResult` or a `CheckResult` as bad as `ruling`, if it is not yet.
template <typename Result>
void raiseTo(Result &result, const Ruling &ruling) {
  const bool isWorse = ruling.verdict > result.verdict;
  // What fails more requirements gives the reason.
  const bool isLessTested = ruling.verdict == result.verdict && result.tested && !ruling.tested;
  if (!isWorse && !isLessTested)
    return;
  result.verdict = ruling.verdict;
  result.cause = ruling.cause;
  result.reason = ruling.reason;
  result.witness = ruling.witness;
  result.tested = ruling.tested;
}

/// Gathers rulings into a result. Everything is `proved` until a ruling says otherwise.
class Scoreboard {
public:
  explicit Scoreboard(CheckResult &result) : result(result) { result.verdict = Verdict::Proved; }

  void addFunction(llvm::StringRef name, bool changed);
  FunctionResult &function(llvm::StringRef name) { return result.functions[positions.at(name)]; }
  bool hasFunction(llvm::StringRef name) const { return positions.contains(name); }
  bool hasChangedFunction() const {
    return llvm::any_of(result.functions, std::mem_fn(&FunctionResult::changed));
  }

  void ruleOnModule(const Ruling &ruling);
  void ruleOnFunction(llvm::StringRef name, const Ruling &ruling);
  /// For start-up, on which every call rests.
  void ruleOnEverything(const Ruling &ruling);
  /// The worst of the rulings that are on no one function.
  const Ruling &moduleRuling() const { return ofModule; }

private:
  CheckResult &result;
  llvm::StringMap<size_t> positions;
  Ruling ofModule;
};

} // namespace assay
