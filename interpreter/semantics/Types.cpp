#include "interpreter/semantics/Types.h"

#include "interpreter/core/Layout.h"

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

bool isShapedWithSemantics(mlir::Type type, const Model &model) {
  if (!mlir::isa<mlir::RankedTensorType, mlir::VectorType, mlir::MemRefType>(type))
    return false;
  const auto shaped = mlir::cast<mlir::ShapedType>(type);
  // A page of wider elements would be a large allocation.
  constexpr unsigned widestElement = 1024;
  const std::optional<ScalarType> element = scalarTypeOf(shaped.getElementType(), model);
  return element && element->width() <= widestElement && core::staticLayoutOf(shaped) &&
         !(model.abstractsMemory && mlir::isa<mlir::MemRefType>(type));
}

bool isOpaqueType(mlir::Type type, const Model &model) {
  return !registerTypeOf(type, model) && !isShapedWithSemantics(type, model);
}

bool isPlainData(mlir::Type type) {
  if (mlir::isa<mlir::TensorType, mlir::VectorType>(type))
    return isPlainData(mlir::cast<mlir::ShapedType>(type).getElementType());
  return type.isIntOrIndexOrFloat() || mlir::isa<mlir::ComplexType>(type);
}

bool refersToMemory(mlir::Type type, const Model &model) {
  return mlir::isa<mlir::FunctionType>(type) || pointeeOf(type) ||
         (mlir::isa<mlir::MemRefType>(type) && isShapedWithSemantics(type, model));
}

constexpr ScalarType tokenType = ScalarType::integer(64);

RegisterTypes registerTypesOf(mlir::Type type, const Model &model) {
  if (const std::optional<ScalarType> only = registerTypeOf(type, model))
    return {*only};
  if (!isShapedWithSemantics(type, model))
    return {tokenType};
  const auto shaped = mlir::cast<mlir::ShapedType>(type);
  RegisterTypes types{mlir::isa<mlir::MemRefType>(type)
                          ? ScalarType::reference()
                          : scalarTypeOf(shaped.getElementType(), model)->array()};
  types.append(core::countDynamicNumbers(shaped), core::positionType);
  return types;
}

mlir::Type pointeeOf(mlir::Type type) {
  // Match by name, so that a project's own `util` dialect serves as well as ours.
  mlir::Type pointee;
  if (type.getAbstractType().getName() == "util.ptr")
    type.walkImmediateSubElements([](mlir::Attribute) {},
                                  [&](mlir::Type element) { pointee = element; });
  return pointee;
}

mlir::FunctionType typeOfFunction(mlir::Operation *function) {
  const auto type = function->getAttrOfType<mlir::TypeAttr>("function_type");
  return mlir::cast<mlir::FunctionType>(type.getValue());
}

std::optional<core::BoundaryType> boundaryTypeOf(mlir::Type type, const Model &model) {
  const mlir::Type pointee = pointeeOf(type);
  if (const std::optional<ScalarType> scalar = scalarTypeOf(pointee ? pointee : type, model))
    return core::BoundaryType{*scalar, static_cast<bool>(pointee)};
  if (isOpaqueType(type, model))
    return core::BoundaryType{.scalar = tokenType, .type = type};
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!isShapedWithSemantics(type, model) || (memref && !core::canAssignStrides(memref)))
    return std::nullopt;
  const mlir::Type element = mlir::cast<mlir::ShapedType>(type).getElementType();
  return core::BoundaryType{.scalar = scalarTypeOf(element, model)->array(),
                            .isPointer = static_cast<bool>(memref),
                            .type = type};
}

static bool appendBoundaryTypes(llvm::ArrayRef<mlir::Type> types, const Model &model,
                                llvm::SmallVectorImpl<core::BoundaryType> &boundaryTypes) {
  for (const mlir::Type type : types) {
    const std::optional<core::BoundaryType> boundaryType = boundaryTypeOf(type, model);
    if (!boundaryType)
      return false;
    boundaryTypes.push_back(*boundaryType);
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
      integer && integer.getType() == type) {
    // Without assertions, MLIR lets a pass give the attribute another width, or stray high bits.
    const llvm::APInt raw = integer.getValue();
    return llvm::APInt(raw.getBitWidth(), llvm::ArrayRef(raw.getRawData(), raw.getNumWords()))
        .sextOrTrunc(scalar->width());
  }
  if (const auto floating = mlir::dyn_cast<mlir::FloatAttr>(value);
      floating && floating.getType() == type &&
      llvm::APFloat::getSizeInBits(floating.getValue().getSemantics()) == scalar->width())
    return floating.getValue().bitcastToAPInt();
  return std::nullopt;
}

} // namespace assay
