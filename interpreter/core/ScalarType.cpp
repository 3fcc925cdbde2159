#include "interpreter/core/ScalarType.h"

namespace assay::core {

using llvm::APFloat;

const llvm::fltSemantics &ScalarType::floatSemantics() const {
  switch (format()) {
  case FloatFormat::Half:
    return APFloat::IEEEhalf();
  case FloatFormat::BFloat:
    return APFloat::BFloat();
  case FloatFormat::Single:
    return APFloat::IEEEsingle();
  case FloatFormat::Double:
    return APFloat::IEEEdouble();
  case FloatFormat::None:
    break;
  }
  llvm_unreachable("an integer has no float semantics");
}

llvm::APInt ScalarType::defaultNaN() const {
  return APFloat::getQNaN(floatSemantics()).bitcastToAPInt();
}

llvm::APInt ScalarType::nearestFloat(double value) const {
  APFloat result(value);
  bool rounded = false;
  result.convert(floatSemantics(), APFloat::rmNearestTiesToEven, &rounded);
  return result.bitcastToAPInt();
}

std::string ScalarType::name() const {
  if (isArray())
    return "[" + element().name() + "]";
  if (format() == FloatFormat::BFloat)
    return "bf16";
  return (isFloat() ? "f" : "i") + std::to_string(width());
}

} // namespace assay::core
