#include "interpreter/scenario/ProgramOutput.h"

#include "llvm/Support/Format.h"

namespace assay {

static double numberOf(const Value &value) {
  return value.type.toFloat(value.bits).convertToDouble();
}

static void printNumber(llvm::raw_ostream &out, const Value &value) {
  if (value.isPoison())
    out << "poison";
  else if (value.type.isFloat())
    out << llvm::format("%g", numberOf(value));
  else
    value.bits.print(out, /*isSigned=*/true);
}

/// A conversion of `printf` is shown as its number, whatever its flags.
static void printFormatted(llvm::raw_ostream &out, llvm::StringRef format,
                           llvm::ArrayRef<InterfaceValue> values) {
  for (const InterfaceValue &each : values) {
    const auto [text, rest] = format.split('%');
    const llvm::StringRef conversion = rest.ltrim("+-#. 0123456789hlz");
    out << text;
    if (conversion.starts_with("c"))
      out << static_cast<char>(each.value.bits.getLoBits(8).getZExtValue());
    else
      printNumber(out, each.value);
    format = conversion.substr(1);
  }
  out << format;
}

void printProgramOutput(llvm::raw_ostream &out, const Trace &trace) {
  for (const Observation &observation : trace.observations) {
    if (observation.external && observation.external->isPrint)
      printFormatted(out, observation.external->name, trace.values(observation));
    else if (observation.endsStep())
      for (const InterfaceValue &result : trace.values(observation)) {
        if (result.value.type.isFloat() && !result.value.isPoison())
          out << numberOf(result.value);
        else
          printNumber(out, result.value);
        out << '\n';
      }
  }
}

} // namespace assay
