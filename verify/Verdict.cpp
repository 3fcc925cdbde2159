#include "verify/Verdict.h"

#include "llvm/Support/ErrorHandling.h"

#include <algorithm>
#include <array>

namespace assay {

constexpr std::array<llvm::StringLiteral, 7> verdictNames = {
    "proved", "bounded", "unknown", "wrong", "invalid", "crash", "hang"};

llvm::StringRef spell(Verdict verdict) { return verdictNames[static_cast<size_t>(verdict)]; }

std::optional<Verdict> parseVerdict(llvm::StringRef text) {
  const auto *found = std::ranges::find(verdictNames, text);
  if (found == verdictNames.end())
    return std::nullopt;
  return static_cast<Verdict>(found - verdictNames.begin());
}

llvm::StringRef spell(DifferenceKind kind) {
  switch (kind) {
  case DifferenceKind::Value:
    return "value";
  case DifferenceKind::NewUndefinedBehaviour:
    return "new undefined behaviour";
  case DifferenceKind::MorePoison:
    return "more poison";
  case DifferenceKind::Effects:
    return "effects";
  case DifferenceKind::EndlessLoop:
    return "endless loop";
  case DifferenceKind::Interface:
    return "interface";
  }
  llvm_unreachable("every kind is listed");
}

} // namespace assay
