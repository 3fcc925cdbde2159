#include "triage/bugreport/UpstreamForm.h"

#include "harness/input/FirstError.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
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

/// It goes by names, since a plugin may have brought its own `util`.
class Converter {
public:
  explicit Converter(mlir::ModuleOp module) : builder(module.getContext()) {}

  /// False if the op has no counterpart.
  bool convert(Operation *op);

  llvm::SmallVector<std::string> initializers;

private:
  Operation *makeFunction(Operation *op);
  Operation *makeGlobal(Operation *op);
  Operation *makeAccess(Operation *op, StringRef name);

  mlir::OpBuilder builder;
};

Operation *Converter::makeFunction(Operation *op) {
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

Operation *Converter::makeGlobal(Operation *op) {
  const mlir::Type type = op->getAttrOfType<mlir::TypeAttr>("type").getValue();
  if (!type.isIntOrIndexOrFloat())
    return nullptr;
  mlir::Attribute value =
      op->hasAttr("value") ? op->getAttr("value") : op->getAttr("initial_value");
  if (!mlir::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr>(value))
    value = builder.getZeroAttr(type);
  return memref::GlobalOp::create(
      builder, op->getLoc(), mlir::SymbolTable::getSymbolName(op),
      op->getAttrOfType<mlir::StringAttr>("sym_visibility"), cellOf(type),
      mlir::DenseElementsAttr::get(mlir::RankedTensorType::get({}, type), value),
      /*constant=*/false, /*alignment=*/nullptr);
}

Operation *Converter::makeAccess(Operation *op, StringRef name) {
  const mlir::Location location = op->getLoc();
  const bool stores = name.starts_with("store");
  const mlir::Type type = stores ? op->getOperand(0).getType() : op->getResult(0).getType();
  const auto global = op->getAttrOfType<mlir::SymbolRefAttr>("global");
  if (name == "address")
    return mlir::isa<mlir::MemRefType>(type)
               ? memref::GetGlobalOp::create(builder, location, type, global.getLeafReference())
               : nullptr;
  if (!type.isIntOrIndexOrFloat() || name.ends_with("graph"))
    return nullptr;
  const mlir::Value cell = global ? memref::GetGlobalOp::create(builder, location, cellOf(type),
                                                                global.getLeafReference())
                                  : op->getOperands().back();
  if (stores)
    return memref::StoreOp::create(builder, location, op->getOperand(0), cell);
  return memref::LoadOp::create(builder, location, type, cell, mlir::ValueRange());
}

bool Converter::convert(Operation *op) {
  builder.setInsertionPoint(op);
  StringRef name = op->getName().stripDialect();
  Operation *made = nullptr;
  if (name == "optimization_barrier")
    op->replaceAllUsesWith(op->getOperands());
  else if (name == "func" || name == "initializer")
    made = makeFunction(op);
  else if (name == "return")
    made = func::ReturnOp::create(builder, op->getLoc(), op->getOperands());
  else if (name == "call")
    made = func::CallOp::create(builder, op->getLoc(),
                                op->getAttrOfType<mlir::SymbolRefAttr>("callee"),
                                op->getResultTypes(), op->getOperands());
  else if (name == "unfoldable_constant" && mlir::arith::ConstantOp::isBuildableWith(
                                                op->getAttr("value"), op->getResult(0).getType()))
    made = mlir::arith::ConstantOp::create(builder, op->getLoc(),
                                           op->getAttrOfType<mlir::TypedAttr>("value"));
  else if (name == "unreachable")
    made = mlir::ub::UnreachableOp::create(builder, op->getLoc());
  else if (name == "global")
    made = makeGlobal(op);
  else if (name.consume_front("global.") || name.consume_front("global_"))
    made = makeAccess(op, name);
  if (!made && name != "optimization_barrier")
    return false;
  if (made)
    op->replaceAllUsesWith(made);
  op->erase();
  return true;
}

} // namespace

llvm::Expected<llvm::SmallVector<std::string>> convertToUpstreamForm(mlir::ModuleOp module) {
  module.getContext()
      ->loadDialect<mlir::arith::ArithDialect, func::FuncDialect, memref::MemRefDialect,
                    mlir::ub::UBDialect>();
  replacePointers(module);
  llvm::SmallVector<Operation *> foreign;
  module.walk([&](Operation *op) {
    if (llvm::is_contained({"util", "ml_program"}, op->getName().getDialectNamespace()))
      foreign.push_back(op);
  });
  Converter converter(module);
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
