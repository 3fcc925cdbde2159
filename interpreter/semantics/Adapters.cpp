#include "interpreter/semantics/Adapters.h"

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using mlir::FunctionOpInterface;
using mlir::Operation;
using mlir::Type;
using mlir::TypeRange;
using mlir::Value;
using mlir::ValueRange;

bool hasSameRegisters(Type from, Type to, const Model &model) {
  const mlir::ShapedType source = heldTypeOf(from, model);
  const mlir::ShapedType target = heldTypeOf(to, model);
  if (from == to)
    return true;
  if (!source || !target)
    return scalarTypeOf(from, model) && scalarTypeOf(from, model) == scalarTypeOf(to, model);
  const bool isOneLane = mlir::isa<mlir::VectorType>(source) && source.getNumElements() == 1 &&
                         mlir::isa<mlir::VectorType>(target) && target.getNumElements() == 1;
  return hasSameRegisters(source.getElementType(), target.getElementType(), model) &&
         (isOneLane || (lanesOf(from) == lanesOf(to) &&
                        mlir::isa<mlir::ComplexType>(from) == mlir::isa<mlir::ComplexType>(to) &&
                        source.cloneWith(std::nullopt, target.getElementType()) == target));
}

bool isDescriptorOf(Type type, llvm::ArrayRef<Type> leaves, const Model &model) {
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  const auto isPointer = [&](Type leaf) { return isBytePointer(leaf, model); };
  if (!memref || !heldTypeOf(memref, model) || memref.getMemorySpace())
    return false;
  // LLVM pads the rows of a vector to a power of two, and packs narrow lanes.
  const auto row = mlir::dyn_cast<mlir::VectorType>(memref.getElementType());
  const core::ScalarType scalar = *scalarTypeOf(heldTypeOf(memref, model).getElementType(), model);
  if (lanesOf(memref) != 0 &&
      (!memref.getLayout().isIdentity() || scalar.width() != scalar.widthInMemory() ||
       (row && row.getRank() > 0 && !llvm::isPowerOf2_64(row.getShape().back()))))
    return false;
  if (leaves.size() == 1)
    return isPointer(leaves[0]) && core::countDynamicNumbers(memref) == 2;
  return std::ssize(leaves) == 3 + 2 * memref.getRank() &&
         llvm::all_of(leaves.take_front(2), isPointer) &&
         llvm::all_of(leaves.drop_front(2),
                      [&](Type leaf) { return leaf.isInteger(model.indexWidth); });
}

bool arePartsOf(Type type, llvm::ArrayRef<Type> leaves, const Model &model) {
  const auto complex = mlir::dyn_cast<mlir::ComplexType>(type);
  return complex && heldTypeOf(type, model) && leaves.size() == 2 &&
         llvm::count(leaves, complex.getElementType()) == 2;
}

} // namespace

bool areOneShape(Type lhs, Type rhs, const Model &model) {
  return mlir::isa<mlir::RankedTensorType, mlir::MemRefType>(lhs) &&
         mlir::isa<mlir::RankedTensorType, mlir::MemRefType>(rhs) && boundaryTypeOf(lhs, model) &&
         boundaryTypeOf(rhs, model) && heldTypeOf(lhs, model) && heldTypeOf(rhs, model) &&
         hasSameRegisters(getElementTypeOrSelf(lhs), getElementTypeOrSelf(rhs), model) &&
         mlir::succeeded(mlir::verifyCompatibleShape(lhs, rhs));
}

CastKind classifyCast(TypeRange from, TypeRange to, const Model &model) {
  const auto sources = leavesOf(from, model);
  const auto targets = leavesOf(to, model);
  if (sources.empty() || targets.empty())
    return CastKind::Unknown;
  if (llvm::equal(sources, targets,
                  [&](Type lhs, Type rhs) { return hasSameRegisters(lhs, rhs, model); }))
    return CastKind::SameRegisters;
  if (from.size() == 1 && isDescriptorOf(from[0], targets, model))
    return CastKind::ToDescriptor;
  if (to.size() == 1 && isDescriptorOf(to[0], sources, model))
    return CastKind::FromDescriptor;
  if (from.size() == 1 && arePartsOf(from[0], targets, model))
    return CastKind::ToParts;
  return to.size() == 1 && arePartsOf(to[0], sources, model) ? CastKind::FromParts
                                                             : CastKind::Unknown;
}

namespace {

/// Fills one block with the conversions around a call. Each method that gives values gives none if
/// the types do not fit, and the block is then of no use.
class Adapter {
public:
  Adapter(mlir::Block &block, mlir::Location location, const Model &model)
      : builder(mlir::OpBuilder::atBlockEnd(&block)), location(location), model(model) {}
  /// For `lowerAll` and `raiseAll`.
  Adapter(const mlir::OpBuilder &at, const Model &model)
      : builder(at), location(builder.getUnknownLoc()), model(model), castsForeignTypes(true) {}

  using Values = llvm::SmallVector<Value>;
  /// The lowered side may be one struct of several values.
  std::optional<Values> lowerAll(ValueRange values, TypeRange lowered);
  std::optional<Values> raiseAll(ValueRange lowered, TypeRange types);

  /// Converts the block's arguments, which have the old types, calls the lowered function and
  /// returns.
  bool callLowered(mlir::StringAttr callee, mlir::FunctionType old, mlir::FunctionType lowered);
  /// The reverse, for an external function. It takes only conversions that copy nothing.
  bool callOriginal(mlir::StringAttr callee, mlir::FunctionType old, mlir::FunctionType lowered);

  /// What was converted, in words.
  llvm::SmallSetVector<llvm::StringRef, 4> conversions;

private:
  ValueRange cast(ValueRange values, TypeRange types, bool isMarked = false);
  /// Convert between values of the old types, and the first of the lowered ones, which they remove.
  std::optional<Values> lower(ValueRange values, TypeRange &lowered);
  std::optional<Values> raise(ValueRange &lowered, TypeRange types);
  /// How many of the lowered types stand for the old one, if a cast converts them.
  std::optional<size_t> countCounterparts(Type old, TypeRange lowered);
  /// The memref in which a value of the old type reaches the lowered types, or null.
  mlir::MemRefType bufferBetween(Type old, TypeRange lowered) const;
  /// LLVM returns several results as one struct.
  TypeRange unpacked(TypeRange lowered, size_t results) const;

  mlir::OpBuilder builder;
  mlir::Location location;
  const Model &model;
  bool mayCopy = true;
  bool castsForeignTypes = false;
};

ValueRange Adapter::cast(ValueRange values, TypeRange types, bool isMarked) {
  if (!isMarked && llvm::equal(values.getTypes(), types))
    return values;
  Operation *op = mlir::UnrealizedConversionCastOp::create(builder, location, types, values);
  if (isMarked)
    op->setAttr(adapterMark, builder.getUnitAttr());
  return op->getResults();
}

std::optional<size_t> Adapter::countCounterparts(Type old, TypeRange lowered) {
  if (castsForeignTypes && !lowered.empty() && (old == lowered[0] || isForeignType(old, model)))
    return 1;
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(old);
  for (const size_t count :
       {memref ? 3 + 2 * static_cast<size_t>(memref.getRank()) : 1, size_t{1}}) {
    const CastKind kind = count <= lowered.size()
                              ? classifyCast(old, lowered.take_front(count), model)
                              : CastKind::Unknown;
    if (kind == CastKind::Unknown || kind == CastKind::FromDescriptor)
      continue;
    if (kind == CastKind::ToDescriptor)
      conversions.insert(count == 1 && isBytePointer(lowered[0], model) ? "memrefs to bare pointers"
                                                                        : "memrefs to descriptors");
    else if (old != lowered[0])
      conversions.insert(old.isIndex() ? "'index' to an integer"
                                       : "values to other types of the same bits");
    return count;
  }
  return std::nullopt;
}

mlir::MemRefType Adapter::bufferBetween(Type old, TypeRange lowered) const {
  const auto tensor = mlir::dyn_cast<mlir::RankedTensorType>(old);
  if (!tensor || !mayCopy || lowered.empty() ||
      !mlir::MemRefType::isValidElementType(tensor.getElementType()))
    return nullptr;
  const auto stated = mlir::dyn_cast<mlir::MemRefType>(lowered[0]);
  // A descriptor does not say which layout its function expects, and every one allows this.
  const auto buffer =
      stated ? stated : mlir::MemRefType::get(tensor.getShape(), tensor.getElementType());
  return areOneShape(tensor, buffer, model) && buffer.getShape() == tensor.getShape() ? buffer
                                                                                      : nullptr;
}

std::optional<Adapter::Values> Adapter::lower(ValueRange values, TypeRange &lowered) {
  Values converted;
  for (Value value : values) {
    std::optional<size_t> count = countCounterparts(value.getType(), lowered);
    if (const mlir::MemRefType buffer = count ? nullptr : bufferBetween(value.getType(), lowered)) {
      conversions.insert("tensors to memrefs");
      value = cast(value, buffer, /*isMarked=*/true)[0];
      count = countCounterparts(buffer, lowered);
    }
    if (!count)
      return std::nullopt;
    llvm::append_range(converted, cast(value, lowered.take_front(*count)));
    lowered = lowered.drop_front(*count);
  }
  return converted;
}

std::optional<Adapter::Values> Adapter::raise(ValueRange &lowered, TypeRange types) {
  Values converted;
  for (const Type type : types) {
    Type via = type;
    std::optional<size_t> count = countCounterparts(type, lowered);
    if (!count && mayCopy && !lowered.empty() && areOneShape(type, lowered[0].getType(), model) &&
        (mlir::isa<mlir::TensorType>(type) || mlir::isa<mlir::MemRefType>(lowered[0].getType()))) {
      via = lowered[0].getType();
      count = 1;
    } else if (const mlir::MemRefType buffer = count ? nullptr : bufferBetween(type, lowered)) {
      const llvm::SmallVector<int64_t> open(buffer.getRank(), mlir::ShapedType::kDynamic);
      const bool isBare = isBytePointer(lowered[0].getType(), model) || lanesOf(buffer) != 0;
      via = isBare
                ? buffer
                : mlir::MemRefType::get(buffer.getShape(), buffer.getElementType(),
                                        mlir::StridedLayoutAttr::get(
                                            buffer.getContext(), mlir::ShapedType::kDynamic, open));
      count = countCounterparts(via, lowered);
    }
    if (!count)
      return std::nullopt;
    Value value = cast(lowered.take_front(*count), via)[0];
    if (via != type) {
      conversions.insert(mlir::isa<mlir::TensorType>(via) == mlir::isa<mlir::TensorType>(type)
                             ? "results to other shapes or layouts"
                             : "tensors to memrefs");
      value = cast(value, type, /*isMarked=*/true)[0];
    }
    converted.push_back(value);
    lowered = lowered.drop_front(*count);
  }
  return converted;
}

TypeRange Adapter::unpacked(TypeRange lowered, size_t results) const {
  const auto record = lowered.size() == 1 && results > 1
                          ? mlir::dyn_cast<mlir::LLVM::LLVMStructType>(lowered[0])
                          : nullptr;
  return record && isAggregate(record, model) ? record.getBody() : lowered;
}

std::optional<Adapter::Values> Adapter::lowerAll(ValueRange values, TypeRange lowered) {
  TypeRange types = unpacked(lowered, values.size());
  const std::optional<Values> converted = lower(values, types);
  return converted && types.empty() ? std::optional(Values(cast(*converted, lowered)))
                                    : std::nullopt;
}

std::optional<Adapter::Values> Adapter::raiseAll(ValueRange lowered, TypeRange types) {
  const llvm::SmallVector<Type> given(lowered.getTypes());
  lowered = cast(lowered, unpacked(given, types.size()));
  const std::optional<Values> converted = raise(lowered, types);
  return lowered.empty() ? converted : std::nullopt;
}

bool Adapter::callLowered(mlir::StringAttr callee, mlir::FunctionType old,
                          mlir::FunctionType lowered) {
  TypeRange parameters = lowered.getInputs();
  std::optional<Values> arguments = lower(builder.getBlock()->getArguments(), parameters);
  if (!arguments)
    return false;
  // The parameters that are left stand for the shaped results.
  const bool hasOutParameters = !parameters.empty();
  Values outputs;
  for (const Type type : old.getResults()) {
    const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
    if (!hasOutParameters || !mlir::isa<mlir::RankedTensorType, mlir::MemRefType>(type)) {
      outputs.emplace_back();
      continue;
    }
    const Type buffer = mlir::isa<mlir::MemRefType>(type) ? type : bufferBetween(type, parameters);
    if (!buffer || !shaped.hasStaticShape() || !areOneShape(type, buffer, model))
      return false;
    conversions.insert("results to out-parameters");
    outputs.push_back(cast({}, buffer, /*isMarked=*/true)[0]);
    const std::optional<Values> passed = lower(outputs.back(), parameters);
    if (!passed)
      return false;
    arguments->append(*passed);
  }
  if (!parameters.empty())
    return false;
  ValueRange returned =
      mlir::func::CallOp::create(builder, location, callee, lowered.getResults(), *arguments)
          .getResults();
  returned = cast(returned, unpacked(lowered.getResults(), llvm::count(outputs, Value())));
  for (auto [output, type] : llvm::zip_equal(outputs, old.getResults())) {
    ValueRange own(output);
    const std::optional<Values> result = raise(output ? own : returned, type);
    if (!result)
      return false;
    output = result->front();
  }
  mlir::func::ReturnOp::create(builder, location, outputs);
  return returned.empty();
}

bool Adapter::callOriginal(mlir::StringAttr callee, mlir::FunctionType old,
                           mlir::FunctionType lowered) {
  mayCopy = false;
  ValueRange parameters = builder.getBlock()->getArguments();
  const std::optional<Values> arguments = raise(parameters, old.getInputs());
  if (!arguments || !parameters.empty())
    return false;
  const std::optional<Values> results =
      lowerAll(mlir::func::CallOp::create(builder, location, callee, old.getResults(), *arguments)
                   .getResults(),
               lowered.getResults());
  if (!results)
    return false;
  mlir::func::ReturnOp::create(builder, location, *results);
  return true;
}

bool isPlainFunction(Operation *op) {
  const auto ofLlvm = op ? op->getAttrOfType<mlir::TypeAttr>("function_type") : nullptr;
  const auto type =
      ofLlvm ? mlir::dyn_cast<mlir::LLVM::LLVMFunctionType>(ofLlvm.getValue()) : nullptr;
  return mlir::isa_and_present<mlir::func::FuncOp>(op) ||
         (type && !type.isVarArg() && op->getName().getStringRef() == "llvm.func");
}

/// The functions of `module` whose type is not that of their counterpart, each after that.
llvm::SmallVector<std::pair<FunctionOpInterface, FunctionOpInterface>>
findRetyped(mlir::ModuleOp original, mlir::ModuleOp module) {
  llvm::SmallVector<std::pair<FunctionOpInterface, FunctionOpInterface>> pairs;
  llvm::DenseMap<mlir::StringAttr, FunctionOpInterface> originals;
  for (FunctionOpInterface function : original.getOps<FunctionOpInterface>())
    originals[function.getNameAttr()] = function;
  for (FunctionOpInterface function : module.getOps<FunctionOpInterface>())
    if (FunctionOpInterface old = originals.lookup(function.getNameAttr());
        isPlainFunction(old) && isPlainFunction(function) &&
        old.isExternal() == function.isExternal() &&
        typeOfFunction(old) != typeOfFunction(function))
      pairs.emplace_back(old, function);
  return pairs;
}

} // namespace

std::optional<llvm::SmallVector<Value>> castToLowered(mlir::OpBuilder &builder, ValueRange values,
                                                      TypeRange lowered, const Model &model) {
  return Adapter(builder, model).lowerAll(values, lowered);
}

std::optional<llvm::SmallVector<Value>>
castFromLowered(mlir::OpBuilder &builder, ValueRange lowered, TypeRange types, const Model &model) {
  return Adapter(builder, model).raiseAll(lowered, types);
}

AdaptedModule adaptSignatures(mlir::ModuleOp original, mlir::ModuleOp module, const Model &model) {
  if (findRetyped(original, module).empty())
    return {};
  mlir::MLIRContext *context = module.getContext();
  context->loadDialect<mlir::func::FuncDialect>();
  AdaptedModule adapted{module.clone(), {}};
  const auto retyped = findRetyped(original, *adapted.module);
  llvm::DenseSet<mlir::StringAttr> named;
  original.walk([&](Operation *op) {
    forEachSymbolReference(
        op, [&](mlir::SymbolRefAttr reference) { named.insert(reference.getRootReference()); });
  });

  mlir::SymbolTable table(*adapted.module);
  llvm::DenseMap<mlir::StringAttr, mlir::StringAttr> renamed;
  llvm::SmallVector<mlir::OwningOpRef<Operation *>> added;
  for (auto [old, function] : retyped) {
    const mlir::StringAttr name = function.getNameAttr();
    const auto inner = mlir::StringAttr::get(context, name.getValue() + ".lowered");
    const bool isExternal = function.isExternal();
    // Only the module calls such a function.
    if ((!isExternal && old.isPrivate() && named.contains(name)) ||
        old.getVisibility() != function.getVisibility() || table.lookup(inner))
      continue;
    const mlir::FunctionType oldType = typeOfFunction(old), newType = typeOfFunction(function);
    mlir::OwningOpRef<mlir::func::FuncOp> wrapper = mlir::func::FuncOp::create(
        function.getLoc(), isExternal ? inner : name, isExternal ? newType : oldType);
    Adapter adapter(*wrapper->addEntryBlock(), function.getLoc(), model);
    if (!(isExternal ? adapter.callOriginal(name, oldType, newType)
                     : adapter.callLowered(inner, oldType, newType)))
      continue;
    wrapper->setVisibility(isExternal ? mlir::SymbolTable::Visibility::Private
                                      : old.getVisibility());
    if (isExternal) {
      added.emplace_back(old->clone());
      table.erase(function);
    } else {
      // The old attributes speak of the old type. The lowered function keeps its own.
      (*wrapper)->setDiscardableAttrs(old->getDiscardableAttrDictionary());
      wrapper->setArgAttrsAttr(old.getArgAttrsAttr());
      wrapper->setResAttrsAttr(old.getResAttrsAttr());
      function.setName(inner);
      function.setPrivate();
    }
    added.emplace_back(wrapper.release());
    renamed[name] = inner;
    adapted.notes.push_back("@" + name.str() + " is compared through an adapter: " +
                            llvm::join(adapter.conversions, ", "));
  }
  if (renamed.empty())
    return {};

  mlir::AttrTypeReplacer renamer;
  renamer.addReplacement([&](mlir::FlatSymbolRefAttr reference) {
    const mlir::StringAttr inner = renamed.lookup(reference.getAttr());
    return std::pair(inner ? mlir::FlatSymbolRefAttr::get(inner) : reference,
                     mlir::WalkResult::skip());
  });
  for (Operation &op : adapted.module->getOps())
    if (!op.hasTrait<mlir::OpTrait::SymbolTable>())
      renamer.recursivelyReplaceElementsIn(&op);
  for (mlir::OwningOpRef<Operation *> &op : added)
    adapted.module->push_back(op.release());
  return adapted;
}

} // namespace assay
