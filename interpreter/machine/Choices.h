#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace assay {

/// The outcome of one choice. A run numbers its choices from 0, in the order in which it meets
/// them.
struct Choice {
  uint64_t number = 0;
  llvm::APInt bits = llvm::APInt::getZero(1);
};

/// Makes one run's choices as a script says, and as zero, or the default NaN, where it is silent.
class Chooser {
public:
  /// The script is sorted by number, and must outlive the run.
  void restart(llvm::ArrayRef<Choice> newScript);

  llvm::APInt choose(core::ScalarType type);
  llvm::APInt chooseNaN(core::ScalarType type);

  bool hasChosen() const { return count != 0; }
  /// The first choices of the run, NaNs aside.
  llvm::ArrayRef<Choice> made() const { return record; }
  /// Whether `made` has every choice that may have mattered.
  bool isRecordComplete() const { return recordIsComplete; }
  void noteNaNBitsRead() { recordIsComplete = false; }
  /// From here on, equal states behave equally.
  bool isScriptSpent() const { return script.empty(); }

private:
  llvm::APInt next(core::ScalarType type);

  llvm::ArrayRef<Choice> script;
  uint64_t count = 0;
  std::vector<Choice> record;
  bool recordIsComplete = true;
};

} // namespace assay
