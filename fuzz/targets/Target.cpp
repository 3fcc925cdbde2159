#include "fuzz/targets/Target.h"

#include "triage/reduce/Origins.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

std::string Target::propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) {
  const CandidatePtr candidate = breeder.breed(parent, mate, seed);
  breeder.handOut(candidate);
  return candidate->text();
}

bool Target::test(llvm::StringRef input) {
  if (input.size() > maxInputBytes)
    return false;
  const CandidatePtr read = breeder.read(input);
  const CandidatePtr candidate = read ? read : breeder.generate(llvm::arrayRefFromStringRef(input));
  numberOrigins(*candidate->module);
  const std::optional<Features> features = examine(*candidate);
  if (features)
    showFeatures(*features);
  return read && features;
}

} // namespace assay
