#pragma once

#include "verify/CheckResult.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// What has been established about one part of a module.
struct Ruling {
  Verdict verdict = Verdict::Proved;
  std::string reason;
  std::optional<Witness> witness;

  static Ruling unknown(std::string reason) { return {Verdict::Unknown, std::move(reason), {}}; }
  static Ruling wrong(Witness witness);
};

/// Gathers rulings into a result. Everything is `proved` until a ruling says otherwise.
class Scoreboard {
public:
  explicit Scoreboard(CheckResult &result) : result(result) { result.verdict = Verdict::Proved; }

  void addFunction(llvm::StringRef name, bool changed);
  FunctionResult &function(llvm::StringRef name) { return result.functions[positions.at(name)]; }
  bool hasFunction(llvm::StringRef name) const { return positions.contains(name); }

  void ruleOnModule(const Ruling &ruling);
  void ruleOnFunction(llvm::StringRef name, const Ruling &ruling);
  /// For start-up, on which every call rests.
  void ruleOnEverything(const Ruling &ruling);
  /// The worst of the rulings that are on no one function.
  const Ruling &moduleRuling() const { return ofModule; }

private:
  void raiseCase(const Ruling &ruling);

  CheckResult &result;
  llvm::StringMap<size_t> positions;
  Ruling ofModule;
};

} // namespace assay
