#include "triage/bugreport/UpstreamForm.h"

#include "harness/input/FirstError.h"
#include "triage/bugreport/UtilArithmetic.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"

namespace assay {
namespace {

using llvm::StringRef;
using mlir::Operation;
namespace func = mlir::func;
namespace memref = mlir::memref;

mlir::MemRefType cellOf(mlir::Type type) { return mlir::MemRefType::get({}, type); }

void replacePointers(mlir::ModuleOp module) {
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([](mlir::Type type) {
    std::optional<mlir::Type> cell;
    if (type.getAbstractType().getName() == "util.ptr")
      type.walkImmediateSubElements([](mlir::Attribute) {},
                                    [&](mlir::Type target) {
                                      if (target.isIntOrIndexOrFloat())
                                        cell = cellOf(target);
                                    });
    return cell;
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

/// Keeps each scalar global in a memref of rank 0, and also converts functions and globals.
class MemRefConverter : public UpstreamConverter {
public:
  using UpstreamConverter::UpstreamConverter;

  llvm::SmallVector<std::string> initializers;

private:
  std::optional<Values> buildCounterpart(Operation *op, StringRef name) override {
    if (name != "func" && name != "initializer" && name != "global")
      return UpstreamConverter::buildCounterpart(op, name);
    const Operation *symbol = name == "global" ? makeGlobal(op) : makeFunction(op);
    return symbol ? std::optional(Values()) : std::nullopt;
  }
  mlir::Type pointerTo(mlir::Type type) override {
    return type.isIntOrIndexOrFloat() ? cellOf(type) : nullptr;
  }
  mlir::Value addressOf(mlir::StringAttr global, mlir::Type pointerType) override {
    if (!mlir::isa<mlir::MemRefType>(pointerType))
      return nullptr;
    return memref::GetGlobalOp::create(builder, pointerType, global.getValue());
  }
  mlir::Value load(mlir::Value pointer, mlir::Type type) override {
    return memref::LoadOp::create(builder, type, pointer, mlir::ValueRange());
  }
  void store(mlir::Value value, mlir::Value pointer) override {
    memref::StoreOp::create(builder, value, pointer);
  }

  Operation *makeFunction(Operation *op);
  Operation *makeGlobal(Operation *op);
};

Operation *MemRefConverter::makeFunction(Operation *op) {
  func::FuncOp function;
  if (auto named = mlir::dyn_cast<mlir::FunctionOpInterface>(op)) {
    function = func::FuncOp::create(builder, op->getLoc(), named.getName(),
                                    mlir::cast<mlir::FunctionType>(named.getFunctionType()));
    function.setVisibility(mlir::SymbolTable::getSymbolVisibility(op));
  } else {
    initializers.push_back("initializer" + std::to_string(initializers.size()));
    function = func::FuncOp::create(builder, op->getLoc(), initializers.back(),
                                    builder.getFunctionType({}, {}));
  }
  function.getBody().takeBody(op->getRegion(0));
  return function;
}

Operation *MemRefConverter::makeGlobal(Operation *op) {
  const mlir::Type type = op->getAttrOfType<mlir::TypeAttr>("type").getValue();
  if (!type.isIntOrIndexOrFloat())
    return nullptr;
  mlir::Attribute value = initialValueOf(op);
  if (!mlir::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr>(value))
    value = builder.getZeroAttr(type);
  return memref::GlobalOp::create(
      builder, op->getLoc(), mlir::SymbolTable::getSymbolName(op),
      op->getAttrOfType<mlir::StringAttr>("sym_visibility"), cellOf(type),
      mlir::DenseElementsAttr::get(mlir::RankedTensorType::get({}, type), value),
      /*constant=*/false, /*alignment=*/nullptr);
}

/// Moves the body of a `util.hoistable_conversion`, which is converted already, in front of it.
llvm::SmallVector<mlir::Value> inlineConversion(Operation *op) {
  Operation *terminator = op->getRegion(0).front().getTerminator();
  mlir::IRRewriter(op).inlineBlockBefore(terminator->getBlock(), op, op->getOperands());
  llvm::SmallVector<mlir::Value> results(terminator->getOperands());
  terminator->erase();
  return results;
}

} // namespace

bool UpstreamConverter::needsConversion(Operation *op) {
  return llvm::is_contained({"util", "ml_program"}, op->getName().getDialectNamespace());
}

mlir::Attribute UpstreamConverter::initialValueOf(Operation *global) {
  return global->getAttr(global->hasAttr("value") ? "value" : "initial_value");
}

bool UpstreamConverter::convert(Operation *op) {
  builder.setInsertionPoint(op);
  builder.setLoc(op->getLoc());
  const std::optional<Values> results = buildCounterpart(op, op->getName().stripDialect());
  if (!results)
    return false;
  op->replaceAllUsesWith(*results);
  op->erase();
  return true;
}

std::optional<UpstreamConverter::Values> UpstreamConverter::buildCounterpart(Operation *op,
                                                                             StringRef name) {
  if (llvm::is_contained({"optimization_barrier", "assume.int", "numeric.optional_narrow"}, name))
    return Values(op->getOperands());
  if (std::optional<Values> values = buildArithmetic(builder, op, name))
    return values;
  if (name == "hoistable_conversion")
    return inlineConversion(op);
  if (name.consume_front("global.") || name.consume_front("global_"))
    return buildAccess(op, name);
  Operation *made = nullptr;
  if (name == "return")
    made = func::ReturnOp::create(builder, op->getOperands());
  else if (name == "call")
    made = func::CallOp::create(builder, op->getAttrOfType<mlir::SymbolRefAttr>("callee"),
                                op->getResultTypes(), op->getOperands());
  else if (name == "unfoldable_constant" && mlir::arith::ConstantOp::isBuildableWith(
                                                op->getAttr("value"), op->getResult(0).getType()))
    made = mlir::arith::ConstantOp::create(builder, op->getAttrOfType<mlir::TypedAttr>("value"));
  else if (name == "status.check_ok")
    made = mlir::cf::AssertOp::create(
        builder,
        mlir::arith::CmpIOp::create(builder, mlir::arith::CmpIPredicate::eq, op->getOperand(0),
                                    mlir::arith::ConstantIntOp::create(builder, 0, /*width=*/32)),
        "the status is not ok");
  else if (name == "unreachable")
    made = mlir::ub::UnreachableOp::create(builder);
  return made ? std::optional(Values(made->getResults())) : std::nullopt;
}

std::optional<UpstreamConverter::Values> UpstreamConverter::buildAccess(Operation *op,
                                                                        StringRef name) {
  const bool stores = name.starts_with("store");
  const mlir::Type type = stores ? op->getOperand(0).getType() : op->getResult(0).getType();
  const auto global = op->getAttrOfType<mlir::SymbolRefAttr>("global");
  if (name == "address") {
    const mlir::Value address = addressOf(global.getLeafReference(), type);
    return address ? std::optional(Values{address}) : std::nullopt;
  }
  const mlir::Type pointerType = pointerTo(type);
  if (!pointerType || name.ends_with("graph"))
    return std::nullopt;
  const mlir::Value pointer =
      global ? addressOf(global.getLeafReference(), pointerType) : op->getOperands().back();
  if (!stores)
    return Values{load(pointer, type)};
  store(op->getOperand(0), pointer);
  return Values();
}

llvm::Expected<llvm::SmallVector<std::string>> convertToUpstreamForm(mlir::ModuleOp module) {
  module.getContext()
      ->loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect, func::FuncDialect,
                    memref::MemRefDialect, mlir::ub::UBDialect>();
  replacePointers(module);
  llvm::SmallVector<Operation *> foreign;
  module.walk([&](Operation *op) {
    if (UpstreamConverter::needsConversion(op))
      foreign.push_back(op);
  });
  MemRefConverter converter(module.getLoc());
  for (Operation *op : foreign)
    if (!converter.convert(op))
      return llvm::createStringError("upstream has no counterpart of this '" +
                                     op->getName().getStringRef() + "'");
  const FirstError error(*module.getContext());
  if (mlir::failed(mlir::verify(module)))
    return llvm::createStringError("it has no form in upstream's dialects: " + error.message());
  return std::move(converter.initializers);
}

} // namespace assay
