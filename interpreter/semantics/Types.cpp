#include "interpreter/semantics/Types.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/TypeSupport.h"

namespace assay {

using core::FloatFormat;
using core::ScalarType;

std::optional<ScalarType> scalarTypeOf(mlir::Type type, const Model &model) {
  if (const auto integer = mlir::dyn_cast<mlir::IntegerType>(type)) {
    const unsigned width = integer.getWidth();
    return width == 0 ? std::nullopt : std::optional(ScalarType::integer(width));
  }
  if (mlir::isa<mlir::IndexType>(type))
    return ScalarType::integer(model.indexWidth);
  if (mlir::isa<mlir::Float32Type>(type))
    return ScalarType::floating(FloatFormat::Single);
  if (mlir::isa<mlir::Float64Type>(type))
    return ScalarType::floating(FloatFormat::Double);
  if (mlir::isa<mlir::Float16Type>(type))
    return ScalarType::floating(FloatFormat::Half);
  if (mlir::isa<mlir::BFloat16Type>(type))
    return ScalarType::floating(FloatFormat::BFloat);
  return std::nullopt;
}

std::optional<ScalarType> registerTypeOf(mlir::Type type, const Model &model) {
  if (const std::optional<ScalarType> scalar = scalarTypeOf(type, model))
    return scalar;
  if (mlir::isa<mlir::FunctionType>(type) || pointeeOf(type))
    return ScalarType::reference();
  return std::nullopt;
}

mlir::Type pointeeOf(mlir::Type type) {
  // By name, so that a project's own `util` dialect serves as well as ours.
  mlir::Type pointee;
  if (type.getAbstractType().getName() == "util.ptr")
    type.walkImmediateSubElements([](mlir::Attribute) {},
                                  [&](mlir::Type element) { pointee = element; });
  return pointee;
}

static bool appendBoundaryTypes(llvm::ArrayRef<mlir::Type> types, const Model &model,
                                llvm::SmallVectorImpl<core::BoundaryType> &boundaryTypes) {
  for (const mlir::Type type : types) {
    const mlir::Type pointee = pointeeOf(type);
    const std::optional<ScalarType> scalar = scalarTypeOf(pointee ? pointee : type, model);
    if (!scalar)
      return false;
    boundaryTypes.push_back({*scalar, static_cast<bool>(pointee)});
  }
  return true;
}

std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model) {
  core::Signature signature;
  if (appendBoundaryTypes(type.getInputs(), model, signature.arguments) &&
      appendBoundaryTypes(type.getResults(), model, signature.results))
    return signature;
  return std::nullopt;
}

std::optional<llvm::APInt> bitsOf(mlir::Attribute value, mlir::Type type, const Model &model) {
  const std::optional<ScalarType> scalar = scalarTypeOf(type, model);
  if (!scalar)
    return std::nullopt;
  if (const auto integer = mlir::dyn_cast<mlir::IntegerAttr>(value);
      integer && integer.getType() == type)
    return integer.getValue().sextOrTrunc(scalar->width());
  if (const auto floating = mlir::dyn_cast<mlir::FloatAttr>(value);
      floating && floating.getType() == type)
    return floating.getValue().bitcastToAPInt();
  return std::nullopt;
}

} // namespace assay
