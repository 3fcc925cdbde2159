#include "interpreter/machine/Choices.h"

namespace assay {

void Chooser::restart(llvm::ArrayRef<Choice> newScript) {
  script = newScript;
  count = 0;
  record.clear();
  recordIsComplete = true;
}

llvm::APInt Chooser::next(core::ScalarType type) {
  const uint64_t number = count++;
  if (script.empty() || script.front().number != number)
    return llvm::APInt::getZero(type.width());
  return script.consume_front().bits.zextOrTrunc(type.width());
}

llvm::APInt Chooser::choose(core::ScalarType type) {
  constexpr size_t longestRecord = 256;
  const uint64_t number = count;
  llvm::APInt bits = next(type);
  if (record.size() < longestRecord)
    record.push_back({number, bits});
  else
    recordIsComplete = false;
  return bits;
}

llvm::APInt Chooser::chooseNaN(core::ScalarType type) {
  const llvm::APInt bits = next(type);
  return type.isNaN(bits) ? bits : type.defaultNaN();
}

} // namespace assay
