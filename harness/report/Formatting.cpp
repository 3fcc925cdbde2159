#include "harness/report/Formatting.h"

#include "verify/Check.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

namespace assay {

std::string printable(llvm::StringRef text) {
  std::string result;
  while (!text.empty()) {
    const llvm::UTF8 *next = text.bytes_begin();
    llvm::UTF32 codePoint = 0;
    size_t length = 1;
    if (llvm::convertUTF8Sequence(&next, text.bytes_end(), &codePoint, llvm::strictConversion) ==
            llvm::conversionOK &&
        llvm::sys::unicode::isPrintable(codePoint)) {
      length = next - text.bytes_begin();
      result += text.take_front(length);
    } else {
      result += llvm::formatv("\\x{0:X-2}", unsigned{*text.bytes_begin()});
    }
    text = text.drop_front(length);
  }
  return result;
}

std::string markupText(llvm::StringRef text) {
  std::string result;
  llvm::raw_string_ostream out(result);
  llvm::printHTMLEscaped(printable(text), out);
  return result;
}

std::string countOf(uint64_t count, llvm::StringRef noun) {
  return llvm::formatv("{0:N} {1}{2}", count, noun, count == 1 ? "" : "s");
}

std::string assumeFlag(AssumptionSet assumptions) { return "--assume=" + spell(assumptions); }

std::string describeAssumptions(AssumptionSet assumptions) {
  const auto textOf = [](Assumption member) -> llvm::StringRef { return infoOf(member).condition; };
  return llvm::join(llvm::map_range(assumptions.members(), textOf), ", and ");
}

std::string describeGranted(const Condition &condition) {
  return spell(condition.verdict).str() + (condition.reason.empty() ? "" : ": " + condition.reason);
}

llvm::StringRef assayVersion() { return ASSAY_VERSION; }

std::string toolVersions() {
  return "assay " ASSAY_VERSION ", MLIR " LLVM_VERSION_STRING ", Z3 " + solverVersion();
}

} // namespace assay
