#include "passes/globals/GlobalKind.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"
#include "passes/globals/SymbolReferences.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;

namespace assay::globals {

TypedAttr constantOfType(Attribute value, Type type) {
  auto typed = dyn_cast_if_present<TypedAttr>(value);
  const bool isData =
      isa_and_present<IntegerAttr, FloatAttr, ElementsAttr>(value) && !isElided(value);
  return typed && isData && typed.getType() == type && isValueType(type) ? typed : nullptr;
}

namespace {

/// What the globals of `util` and `ml_program` have in common.
template <typename GlobalOp>
class ValueKind : public GlobalKind {
public:
  Type valueType(Operation *global) const override { return cast<GlobalOp>(global).getType(); }
  bool isMutable(Operation *global) const override { return cast<GlobalOp>(global).getIsMutable(); }
  void makeImmutable(Operation *global) const override {
    cast<GlobalOp>(global).setIsMutable(false);
  }
  void retarget(Operation *user, StringAttr name) const override {
    user->setAttr("global", withLeaf(user->getAttrOfType<SymbolRefAttr>("global"), name));
  }
};

class UtilKind : public ValueKind<util::GlobalOp> {
public:
  std::optional<Role> roleOf(Operation *user) const override {
    if (isa<util::GlobalLoadOp>(user))
      return Role::Load;
    return isa<util::GlobalStoreOp>(user) ? std::optional(Role::Store) : std::nullopt;
  }
  InitialValue initialValue(Operation *op, const Assumptions &assumptions) const override {
    auto global = cast<util::GlobalOp>(op);
    const Type type = global.getType();
    if (TypedAttr value = global.getInitialValueAttr())
      return {constantOfType(value, type), isa<util::UninitializedAttr>(value), true};
    if (assumptions.valueless == ValuelessGlobals::Undefined)
      return {.isUndefined = true};
    // For other types, IREE's runtime starts with a null reference.
    return {type.isIntOrIndexOrFloat() ? Builder(op).getZeroAttr(type) : nullptr};
  }
  bool hasDataAsInitialValue(Operation *global) const override {
    const TypedAttr value = cast<util::GlobalOp>(global).getInitialValueAttr();
    return value && !isa<util::UninitializedAttr>(value) && !isElided(value);
  }
  bool forbidsInlining(Operation *global) const override {
    const Attribute policy = cast<util::GlobalOp>(global).getInliningPolicyAttr();
    return policy && !isa<util::InlineAlwaysAttr>(policy);
  }
  bool canBeImmutable(Operation *global, size_t stores) const override {
    return stores + (cast<util::GlobalOp>(global).getInitialValueAttr() ? 1 : 0) <= 1;
  }
  void setInitialValue(Operation *global, TypedAttr constant) const override {
    cast<util::GlobalOp>(global).setInitialValueAttr(constant);
  }
  Operation *createLoad(OpBuilder &builder, Location location, Operation *global) const override {
    return util::GlobalLoadOp::create(builder, location, cast<util::GlobalOp>(global));
  }
  bool flagImmutable(Operation *op) const override {
    auto load = cast<util::GlobalLoadOp>(op);
    if (load.getIsImmutable())
      return false;
    load.setIsImmutable(true);
    return true;
  }
};

class MLProgramKind : public ValueKind<ml_program::GlobalOp> {
public:
  std::optional<Role> roleOf(Operation *user) const override {
    if (isa<ml_program::GlobalLoadOp, ml_program::GlobalLoadConstOp>(user))
      return Role::Load;
    return isa<ml_program::GlobalStoreOp>(user) ? std::optional(Role::Store) : std::nullopt;
  }
  InitialValue initialValue(Operation *global, const Assumptions &) const override {
    const Attribute value = valueOf(global);
    return {constantOfType(value, valueType(global)), !value, static_cast<bool>(value)};
  }
  bool hasDataAsInitialValue(Operation *global) const override {
    return static_cast<bool>(constantOfType(valueOf(global), valueType(global)));
  }
  bool canBeImmutable(Operation *global, size_t stores) const override {
    return stores == 0 && valueOf(global);
  }
  void setInitialValue(Operation *global, TypedAttr constant) const override {
    cast<ml_program::GlobalOp>(global).setValueAttr(constant);
  }
  Operation *createLoad(OpBuilder &builder, Location location, Operation *global) const override {
    return ml_program::GlobalLoadOp::create(builder, location, valueType(global),
                                            FlatSymbolRefAttr::get(global));
  }
  bool flagImmutable(Operation *op) const override {
    auto load = dyn_cast<ml_program::GlobalLoadOp>(op);
    if (!load)
      return false;
    OpBuilder builder(load);
    auto pure = ml_program::GlobalLoadConstOp::create(builder, load.getLoc(), load.getType(),
                                                      load.getGlobalAttr());
    pure->setDiscardableAttrs(load->getDiscardableAttrDictionary());
    load->replaceAllUsesWith(pure);
    load.erase();
    return true;
  }

private:
  static Attribute valueOf(Operation *global) {
    return cast<ml_program::GlobalOp>(global).getValueAttr();
  }
};

class MemRefKind : public GlobalKind {
public:
  std::optional<Role> roleOf(Operation *user) const override {
    if (isa<memref::GetGlobalOp>(user))
      return Role::Handle;
    if (isa<memref::LoadOp, affine::AffineLoadOp>(user))
      return Role::Load;
    // Storing a memref might store the handle itself.
    if (isa<memref::StoreOp, affine::AffineStoreOp>(user) &&
        isValueType(user->getOperand(0).getType()))
      return Role::Store;
    return std::nullopt;
  }
  Type valueType(Operation *global) const override {
    return cast<memref::GlobalOp>(global).getType().getElementType();
  }
  InitialValue initialValue(Operation *op, const Assumptions &) const override {
    const DenseElementsAttr elements = elementsOf(op);
    const Attribute splat =
        elements && elements.isSplat() ? elements.getSplatValue<Attribute>() : nullptr;
    const bool isUndefined =
        cast<memref::GlobalOp>(op).isUninitialized() && valueType(op).isIntOrIndexOrFloat();
    return {constantOfType(splat, valueType(op)), isUndefined, true};
  }
  TypedAttr constantFor(Operation *global, Operation *load,
                        const Assumptions &assumptions) const override {
    const DenseElementsAttr elements = elementsOf(global);
    if (!elements || elements.isSplat())
      return initialValue(global, assumptions).constant;
    if (!isa<memref::LoadOp>(load))
      return nullptr;
    SmallVector<uint64_t> position;
    for (const Value index : cast<memref::LoadOp>(load).getIndices())
      position.push_back(getConstantIntValue(index).value_or(-1));
    if (!ElementsAttr::isValidIndex(elements, position))
      return nullptr;
    return constantOfType(elements.getValues<Attribute>()[position], valueType(global));
  }
  bool isMutable(Operation *global) const override {
    return !cast<memref::GlobalOp>(global).getConstant();
  }
  bool hasDataAsInitialValue(Operation *global) const override {
    return static_cast<bool>(elementsOf(global));
  }
  bool canBeImmutable(Operation *global, size_t stores) const override {
    return stores == 0 && elementsOf(global);
  }
  bool isSharedStorage(Operation *global) const override {
    auto buffer = cast<memref::GlobalOp>(global);
    return (buffer.isExternal() || buffer.getType().getMemorySpace()) && isMutable(global);
  }
  bool isBuffer() const override { return true; }
  void setInitialValue(Operation *op, TypedAttr constant) const override {
    auto global = cast<memref::GlobalOp>(op);
    const auto type = RankedTensorType::get(global.getType().getShape(), valueType(op));
    global.setInitialValueAttr(DenseElementsAttr::get(type, Attribute(constant)));
  }
  void makeImmutable(Operation *global) const override {
    cast<memref::GlobalOp>(global).setConstant(true);
  }
  void retarget(Operation *user, StringAttr name) const override {
    if (auto handle = dyn_cast<memref::GetGlobalOp>(user))
      handle.setName(name);
  }
  Operation *createLoad(OpBuilder &, Location, Operation *) const override {
    llvm_unreachable("a buffer is not loaded as a whole");
  }
  bool flagImmutable(Operation *) const override { return false; }

private:
  static DenseElementsAttr elementsOf(Operation *global) {
    return dyn_cast_if_present<DenseElementsAttr>(
        cast<memref::GlobalOp>(global).getInitialValueAttr());
  }
};

} // namespace

const GlobalKind *GlobalKind::of(Operation *op) {
  static const UtilKind utilKind;
  static const MLProgramKind mlProgramKind;
  static const MemRefKind memRefKind;
  if (isa<util::GlobalOp>(op))
    return &utilKind;
  if (isa<ml_program::GlobalOp>(op))
    return &mlProgramKind;
  return isa<memref::GlobalOp>(op) ? &memRefKind : nullptr;
}

} // namespace assay::globals
