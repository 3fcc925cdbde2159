#include "interpreter/semantics/Types.h"

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/SmallFloats.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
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
  if (isSmallFloat(type))
    return ScalarType::integer(type.getIntOrFloatBitWidth());
  if (const auto quantized = mlir::dyn_cast<mlir::quant::QuantizedType>(type))
    return mlir::isa<mlir::IntegerType>(quantized.getStorageType())
               ? scalarTypeOf(quantized.getStorageType(), model)
               : std::nullopt;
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
         !(mlir::isa<mlir::MemRefType>(type) ? model.abstractsMemory : model.abstractsTensors);
}

/// The scalar type and the number of the lanes of a complex number or a vector. None for any other.
static std::optional<std::pair<mlir::Type, int64_t>> splitIntoLanes(mlir::Type type) {
  if (const auto complex = mlir::dyn_cast<mlir::ComplexType>(type))
    return std::pair(complex.getElementType(), 2);
  if (const auto vector = mlir::dyn_cast<mlir::VectorType>(type); vector && !vector.isScalable())
    if (const std::optional<int64_t> count = core::countElements(vector.getShape()))
      return std::pair(vector.getElementType(), *count);
  return std::nullopt;
}

int64_t lanesOf(mlir::Type type) {
  const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  const auto lanes = shaped ? splitIntoLanes(shaped.getElementType()) : std::nullopt;
  return lanes ? lanes->second : 0;
}

static mlir::ShapedType withLanes(mlir::ShapedType type) {
  const auto [scalar, lanes] = *splitIntoLanes(type.getElementType());
  std::optional<core::ConcreteLayout> layout = core::staticLayoutOf(type);
  if (!layout)
    return nullptr;
  layout->sizes.push_back(lanes);
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!memref)
    return mlir::RankedTensorType::get(layout->sizes, scalar);
  mlir::MemRefLayoutAttrInterface strided;
  if (!memref.getLayout().isIdentity()) {
    for (int64_t &number :
         llvm::concat<int64_t>(layout->strides, llvm::MutableArrayRef(layout->offset)))
      if (mlir::ShapedType::isStatic(number) && llvm::MulOverflow(number, lanes, number))
        return nullptr;
    layout->strides.push_back(1);
    strided = mlir::StridedLayoutAttr::get(type.getContext(), layout->offset, layout->strides);
  }
  return mlir::MemRefType::get(layout->sizes, scalar, strided, memref.getMemorySpace());
}

/// The vector of higher rank that nested arrays of vectors stand for, or null.
static mlir::VectorType asVector(mlir::LLVM::LLVMArrayType array) {
  const auto inner = mlir::dyn_cast<mlir::LLVM::LLVMArrayType>(array.getElementType());
  const auto row =
      inner ? asVector(inner) : mlir::dyn_cast<mlir::VectorType>(array.getElementType());
  if (!row || row.isScalable() || !llvm::isUInt<32>(array.getNumElements()) ||
      array.getNumElements() == 0)
    return nullptr;
  llvm::SmallVector<int64_t> sizes{static_cast<int64_t>(array.getNumElements())};
  llvm::append_range(sizes, row.getShape());
  return mlir::VectorType::get(sizes, row.getElementType());
}

mlir::ShapedType heldTypeOf(mlir::Type type, const Model &model) {
  auto held = mlir::dyn_cast<mlir::ShapedType>(type);
  if (const auto complex = mlir::dyn_cast<mlir::ComplexType>(type))
    held = mlir::RankedTensorType::get({2}, complex.getElementType());
  else if (const auto array = mlir::dyn_cast<mlir::LLVM::LLVMArrayType>(type))
    held = asVector(array);
  else if (lanesOf(type) != 0)
    held = withLanes(held);
  return held && isShapedWithSemantics(held, model) ? held : nullptr;
}

mlir::Attribute heldConstantOf(mlir::Attribute value, mlir::Type type, const Model &model) {
  const mlir::ShapedType held = heldTypeOf(type, model);
  const auto dense = mlir::dyn_cast<mlir::DenseElementsAttr>(value);
  if (held == type || mlir::isa<mlir::LLVM::LLVMArrayType>(type))
    return value;
  if (!dense || !mlir::isa<mlir::ComplexType>(dense.getElementType()) ||
      !held.getElementType().isFloat() || 2 * dense.getNumElements() != held.getNumElements())
    return nullptr;
  // A splat has no room of its own for its elements.
  constexpr int64_t largestSplat = 1 << 20;
  if (dense.isSplat() && dense.getNumElements() > largestSplat)
    return nullptr;
  llvm::SmallVector<llvm::APFloat> parts;
  for (const auto &number : dense.getValues<std::complex<llvm::APFloat>>())
    parts.append({number.real(), number.imag()});
  return mlir::DenseElementsAttr::get(
      mlir::RankedTensorType::get(held.getShape(), held.getElementType()), parts);
}

bool isBytePointer(mlir::Type type, const Model &model) {
  return mlir::isa<mlir::LLVM::LLVMPointerType>(type) && !model.abstractsMemory;
}

/// Returns false if a leaf has no semantics, or if there are too many.
static bool appendLeaves(mlir::Type type, const Model &model,
                         llvm::SmallVectorImpl<mlir::Type> &leaves) {
  constexpr size_t mostLeaves = 256;
  const auto append = [&](mlir::Type member) { return appendLeaves(member, model, leaves); };
  if (scalarTypeOf(type, model) || isBytePointer(type, model) || heldTypeOf(type, model)) {
    leaves.push_back(type);
    return leaves.size() <= mostLeaves && !mlir::isa<mlir::MemRefType>(type);
  }
  if (const auto array = mlir::dyn_cast<mlir::LLVM::LLVMArrayType>(type))
    return array.getNumElements() != 0 &&
           llvm::all_of(llvm::seq(array.getNumElements()),
                        [&](uint64_t) { return append(array.getElementType()); });
  const auto record = mlir::dyn_cast<mlir::LLVM::LLVMStructType>(type);
  return record && !record.isOpaque() && !record.getBody().empty() &&
         !llvm::is_contained(record.getBody(), type) && llvm::all_of(record.getBody(), append);
}

/// Empty unless the type is an aggregate.
static llvm::SmallVector<mlir::Type> leavesOfAggregate(mlir::Type type, const Model &model) {
  llvm::SmallVector<mlir::Type> leaves;
  if (mlir::isa<mlir::LLVM::LLVMStructType, mlir::LLVM::LLVMArrayType>(type) &&
      !heldTypeOf(type, model) && !appendLeaves(type, model, leaves))
    leaves.clear();
  return leaves;
}

bool isAggregate(mlir::Type type, const Model &model) {
  return !leavesOfAggregate(type, model).empty();
}

llvm::SmallVector<mlir::Type, 4> leavesOf(mlir::TypeRange types, const Model &model) {
  llvm::SmallVector<mlir::Type, 4> all;
  for (const mlir::Type type : types)
    if (const auto leaves = leavesOfAggregate(type, model); !leaves.empty())
      all.append(leaves);
    else
      all.push_back(type);
  return all;
}

bool hasBytePointer(mlir::TypeRange types, const Model &model) {
  return llvm::any_of(leavesOf(types, model),
                      [&](mlir::Type leaf) { return isBytePointer(leaf, model); });
}

bool isOpaqueType(mlir::Type type, const Model &model) {
  return !registerTypeOf(type, model) && !heldTypeOf(type, model) && !isBytePointer(type, model) &&
         !isAggregate(type, model);
}

bool isForeignType(mlir::Type type, const Model &model) {
  const auto stopAtForeign = [](mlir::Type part) {
    const auto tensor = mlir::dyn_cast<mlir::RankedTensorType>(part);
    const bool isKnown =
        !mlir::isa<mlir::OpaqueType, mlir::TupleType>(part) && !(tensor && tensor.getEncoding()) &&
        llvm::is_contained({"builtin", "llvm", "tosa"}, part.getDialect().getNamespace());
    return mlir::WalkResult(mlir::success(isKnown));
  };
  return isOpaqueType(type, model) && type.walk(stopAtForeign).wasInterrupted();
}

bool isPlainData(mlir::Type type) {
  if (mlir::isa<mlir::TensorType, mlir::VectorType>(type))
    return isPlainData(mlir::cast<mlir::ShapedType>(type).getElementType());
  return type.isIntOrIndexOrFloat() || mlir::isa<mlir::ComplexType>(type);
}

bool refersToMemory(mlir::Type type, const Model &model) {
  return mlir::isa<mlir::FunctionType>(type) || pointeeOf(type) ||
         (mlir::isa<mlir::MemRefType>(type) ? heldTypeOf(type, model) != nullptr
                                            : hasBytePointer(type, model));
}

constexpr ScalarType tokenType = ScalarType::integer(64);

RegisterTypes registerTypesOf(mlir::Type type, const Model &model) {
  if (const std::optional<ScalarType> only = registerTypeOf(type, model))
    return {*only};
  if (isBytePointer(type, model)) {
    constexpr ScalarType number = core::positionType;
    return {ScalarType::reference(), number, number, number, number, ScalarType::boolean()};
  }
  if (isAggregate(type, model)) {
    RegisterTypes types;
    for (const mlir::Type leaf : leavesOf(type, model))
      types.append(registerTypesOf(leaf, model));
    return types;
  }
  const mlir::ShapedType shaped = heldTypeOf(type, model);
  if (!shaped)
    return {tokenType};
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
  const auto ofLlvm = mlir::dyn_cast<mlir::LLVM::LLVMFunctionType>(type.getValue());
  if (!ofLlvm)
    return mlir::cast<mlir::FunctionType>(type.getValue());
  const bool isVoid = mlir::isa<mlir::LLVM::LLVMVoidType>(ofLlvm.getReturnType());
  return mlir::FunctionType::get(function->getContext(), ofLlvm.getParams(),
                                 isVoid ? mlir::TypeRange() : ofLlvm.getReturnTypes());
}

std::optional<core::BoundaryType> boundaryTypeOf(mlir::Type type, const Model &model) {
  const mlir::Type pointee = pointeeOf(type);
  if (const std::optional<ScalarType> scalar = scalarTypeOf(pointee ? pointee : type, model))
    return core::BoundaryType{*scalar, static_cast<bool>(pointee)};
  if (isOpaqueType(type, model))
    return core::BoundaryType{.scalar = tokenType, .type = type};
  const mlir::ShapedType held = heldTypeOf(type, model);
  const auto memref = mlir::dyn_cast_if_present<mlir::MemRefType>(held);
  if (!held || (memref && !core::canAssignStrides(memref)))
    return std::nullopt;
  return core::BoundaryType{.scalar = scalarTypeOf(held.getElementType(), model)->array(),
                            .isPointer = static_cast<bool>(memref),
                            .type = held};
}

std::optional<llvm::SmallVector<core::BoundaryType, 4>> boundaryTypesOf(mlir::TypeRange types,
                                                                        const Model &model) {
  llvm::SmallVector<core::BoundaryType, 4> all;
  for (const mlir::Type leaf : leavesOf(types, model)) {
    const std::optional<core::BoundaryType> type = boundaryTypeOf(leaf, model);
    if (!type)
      return std::nullopt;
    all.push_back(*type);
  }
  return all;
}

llvm::SmallVector<mlir::Type, 4> crossingTypesOf(mlir::TypeRange types, const Model &model,
                                                 bool areSupplied) {
  llvm::SmallVector<mlir::Type, 4> all;
  for (const mlir::Type leaf : leavesOf(types, model)) {
    const auto integer = [&](unsigned width) {
      return mlir::IntegerType::get(leaf.getContext(), width);
    };
    constexpr int64_t any = mlir::ShapedType::kDynamic;
    if (!isBytePointer(leaf, model))
      all.push_back(leaf);
    else if (areSupplied)
      all.append(
          {mlir::MemRefType::get({any, bytesPerSuppliedRow}, integer(8)), integer(64), integer(1)});
    else
      all.append({mlir::MemRefType::get({any}, integer(8)), integer(64)});
  }
  return all;
}

std::optional<core::Signature> signatureOf(mlir::FunctionType type, const Model &model,
                                           bool isExternal) {
  const auto arguments =
      boundaryTypesOf(crossingTypesOf(type.getInputs(), model, !isExternal), model);
  const auto results =
      boundaryTypesOf(crossingTypesOf(type.getResults(), model, isExternal), model);
  if (!arguments || !results)
    return std::nullopt;
  return core::Signature{*arguments, {results->begin(), results->end()}};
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
