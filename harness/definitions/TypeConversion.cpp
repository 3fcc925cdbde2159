#include "harness/definitions/TypeConversion.h"

#include "harness/definitions/Template.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Iterators.h"

namespace assay::definitions {
namespace {

using namespace mlir;

class TypeConverter {
public:
  TypeConverter(const TypeMap &types, MLIRContext *context) : builder(context) {
    replacer.addReplacement([&](Type type) -> std::optional<Type> {
      const auto *found = types.find(type);
      return found == types.end() ? std::nullopt : std::optional(found->second);
    });
  }

  Type convert(Type type) { return replacer.replace(type); }
  bool isConverted(Type type) { return convert(type) != type; }

  /// The users see the old type through a cast.
  void retype(Value value) {
    const Type old = value.getType();
    if (!isConverted(old))
      return;
    value.setType(convert(old));
    builder.setInsertionPointAfterValue(value);
    const Value back = cast(value, old);
    value.replaceAllUsesExcept(back, back.getDefiningOp());
  }

  void castOperands(Operation *op) {
    builder.setInsertionPoint(op);
    for (OpOperand &operand : op->getOpOperands())
      operand.set(cast(operand.get(), convert(operand.get().getType())));
  }

  /// Looks through the casts to converted types that lead up to this one.
  void shorten(Operation *bridge) {
    Value source = bridge->getOperand(0);
    const Type target = bridge->getResult(0).getType();
    while (source.getType() != target && isConverted(source.getType()) && source.getDefiningOp() &&
           isBridge(source.getDefiningOp()) && source.getDefiningOp() != bridge)
      source = source.getDefiningOp()->getOperand(0);
    // Between two opaque ops, a value would otherwise go through its converted type.
    if (Operation *inner = source.getDefiningOp();
        inner && isBridge(inner) && isConverted(target) && inner->getOperand(0).getType() == target)
      source = inner->getOperand(0);
    if (source == bridge->getOperand(0) && source.getType() != target)
      return;
    builder.setInsertionPoint(bridge);
    bridge->getResult(0).replaceAllUsesWith(cast(source, target));
  }

private:
  Value cast(Value value, Type type) {
    return value.getType() == type
               ? value
               : UnrealizedConversionCastOp::create(builder, value.getLoc(), type, value)
                     .getResult(0);
  }

  OpBuilder builder;
  AttrTypeReplacer replacer;
};

} // namespace

bool passesValuesOn(Operation *op, const Semantics &semantics) {
  const StringRef name = op->getName().getStringRef();
  const Semantics::Entry *entry = semantics.find(name);
  if (!entry || isBridge(op))
    return false;
  if (isa<FunctionOpInterface>(op) || name.starts_with("tensor.") || name == "linalg.generic")
    return true;
  // A constant's value and a global's contents have the old type too.
  const bool hasValue = op->hasTrait<OpTrait::ConstantLike>() &&
                        !llvm::is_contained({"ub.poison", "func.constant"}, name);
  return entry->types == Semantics::Types::Any && !hasValue && !name.contains("global");
}

void eraseUnusedCasts(ModuleOp module) {
  module.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (op->use_empty() && isa<UnrealizedConversionCastOp>(op))
      op->erase();
  });
}

void convertTypes(ModuleOp module, const TypeMap &types, const Semantics &semantics) {
  TypeConverter converter(types, module.getContext());
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : ops) {
    const bool isRetyped = passesValuesOn(op, semantics);
    for (Region &region : op->getRegions())
      for (Block &block : llvm::drop_begin(region, isRetyped || region.empty() ? 0 : 1))
        for (const Value argument : block.getArguments())
          converter.retype(argument);
    if (!isRetyped)
      continue;
    converter.castOperands(op);
    for (const Value result : op->getResults())
      converter.retype(result);
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      function.setType(converter.convert(function.getFunctionType()));
  }
  ops.clear();
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isBridge(op))
      ops.push_back(op);
  });
  for (Operation *bridge : ops)
    converter.shorten(bridge);
  eraseUnusedCasts(module);
}

} // namespace assay::definitions
