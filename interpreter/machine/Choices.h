#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace assay {

/// The outcome of one nondeterministic choice. A run numbers its choices in order, from 0.
struct Choice {
  uint64_t number = 0;
  llvm::APInt bits = llvm::APInt::getZero(1);
};

/// Resolves one run's nondeterminism from a script. A choice that the script leaves out is zero, or
/// the default NaN.
class Chooser {
public:
  /// The script is sorted by number, and must outlive the run.
  void restart(llvm::ArrayRef<Choice> newScript) {
    script = newScript;
    count = 0;
    record.clear();
    recordIsComplete = true;
  }

  llvm::APInt choose(core::ScalarType type) {
    const uint64_t number = count;
    llvm::APInt bits = next(type);
    if (record.size() < longestRecord)
      record.push_back({number, bits});
    else
      recordIsComplete = false;
    return bits;
  }
  llvm::APInt chooseNaN(core::ScalarType type) {
    const llvm::APInt bits = next(type);
    return type.isNaN(bits) ? bits : type.defaultNaN();
  }

  bool hasChosen() const { return count != 0; }
  /// The first choices of the run, NaNs aside.
  llvm::ArrayRef<Choice> made() const { return record; }
  /// Whether `made` has every choice that may have mattered.
  bool isRecordComplete() const { return recordIsComplete; }
  void noteNaNBitsRead() { recordIsComplete = false; }
  /// Once the script is used up, equal machine states behave equally.
  bool isScriptSpent() const { return script.empty(); }

private:
  static constexpr size_t longestRecord = 256;

  llvm::APInt next(core::ScalarType type) {
    const uint64_t number = count++;
    if (script.empty() || script.front().number != number)
      return llvm::APInt::getZero(type.width());
    return script.consume_front().bits.zextOrTrunc(type.width());
  }

  llvm::ArrayRef<Choice> script;
  uint64_t count = 0;
  std::vector<Choice> record;
  bool recordIsComplete = true;
};

} // namespace assay
