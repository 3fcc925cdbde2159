#include "tests/native/Flatten.h"

#include "tests/native/Names.h"
#include "tests/native/workarounds/Lanes.h"
#include "triage/bugreport/UpstreamForm.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/DialectConversion.h"

namespace assay::native {
namespace {

namespace LLVM = mlir::LLVM;
namespace func = mlir::func;
using mlir::Operation;

bool isGlobal(const core::Symbol &symbol) {
  return llvm::is_contained({"memref.global", "ml_program.global", "util.global"},
                            symbol.op->getName().getStringRef());
}

class Flattener : UpstreamConverter {
public:
  Flattener(mlir::ModuleOp source, const mlir::TypeConverter &toLLVM)
      : UpstreamConverter(source.getLoc()), source(source), toLLVM(toLLVM) {}

  mlir::OwningOpRef<mlir::ModuleOp> flatten(const core::Program &program) &&;

private:
  void copyFunction(Operation *op);
  void copyGlobal(Operation *op, mlir::Block &startUp);

  std::optional<Values> buildCounterpart(Operation *op, llvm::StringRef name) override {
    if (name == "null")
      return Values{cast(LLVM::ZeroOp::create(builder, pointerType()), op->getResult(0).getType())};
    if (name == "cmp.eq" && !op->getOperand(0).getType().isIntOrIndex())
      return Values{LLVM::ICmpOp::create(builder, LLVM::ICmpPredicate::eq,
                                         asPointer(op->getOperand(0)),
                                         asPointer(op->getOperand(1)))};
    if (name != "scf.unreachable")
      return UpstreamConverter::buildCounterpart(op, name);
    LLVM::Trap::create(builder);
    return Values();
  }
  mlir::Type pointerTo(mlir::Type) override { return pointerType(); }
  mlir::Value addressOf(mlir::StringAttr global, mlir::Type type) override {
    const mlir::Value address =
        LLVM::AddressOfOp::create(builder, pointerType(), global.getValue());
    return type == pointerType() ? address : cast(address, type);
  }
  mlir::Value load(mlir::Value address, mlir::Type type) override;
  void store(mlir::Value value, mlir::Value address) override;

  mlir::Value cast(mlir::Value value, mlir::Type type) {
    return mlir::UnrealizedConversionCastOp::create(builder, type, value).getResult(0);
  }
  mlir::Type pointerType() { return LLVM::LLVMPointerType::get(builder.getContext()); }
  mlir::Value asPointer(mlir::Value address) {
    return address.getType() == pointerType() ? address : cast(address, pointerType());
  }
  /// A vector lies in a global as an array, whose layout `Cells` knows.
  mlir::Type storedType(mlir::Type type) const;

  mlir::ModuleOp source;
  const mlir::TypeConverter &toLLVM;
  mlir::SymbolTableCollection symbolTables;
  llvm::DenseMap<Operation *, mlir::FlatSymbolRefAttr> newNames;
};

mlir::OwningOpRef<mlir::ModuleOp> Flattener::flatten(const core::Program &program) && {
  mlir::MLIRContext *context = builder.getContext();
  for (const auto [id, function] : llvm::enumerate(program.functions))
    newNames[function.op] = mlir::FlatSymbolRefAttr::get(context, functionSymbol(id));
  const auto globals = llvm::make_filter_range(program.symbols, isGlobal);
  for (const core::Symbol &global : globals)
    newNames[global.op] = mlir::FlatSymbolRefAttr::get(context, globalSymbol(global.name));

  mlir::OwningOpRef<mlir::ModuleOp> flat = mlir::ModuleOp::create(source.getLoc());
  builder.setInsertionPointToEnd(flat->getBody());
  mlir::Block &startUp =
      *func::FuncOp::create(builder, startUpSymbol, builder.getFunctionType({}, {}))
           .addEntryBlock();
  for (const core::Symbol &global : globals)
    copyGlobal(global.op, startUp);
  for (const core::Function &function : program.functions)
    copyFunction(function.op);
  for (LLVM::GlobalOp global : source.getOps<LLVM::GlobalOp>())
    builder.clone(*global);

  builder.setInsertionPointToEnd(&startUp);
  source.walk([&](Operation *op) {
    if (op->getName().getStringRef() == "util.initializer")
      func::CallOp::create(builder, newNames.at(op), mlir::TypeRange());
  });
  func::ReturnOp::create(builder);
  return flat;
}

mlir::Type Flattener::storedType(mlir::Type type) const {
  if (const auto vector = mlir::dyn_cast<mlir::VectorType>(type))
    return LLVM::LLVMArrayType::get(toLLVM.convertType(vector.getElementType()),
                                    vector.getNumElements());
  return toLLVM.convertType(type);
}

mlir::Value Flattener::load(mlir::Value address, mlir::Type type) {
  const mlir::Value stored = LLVM::LoadOp::create(builder, storedType(type), asPointer(address));
  const auto vector = mlir::dyn_cast<mlir::VectorType>(type);
  if (!vector)
    return cast(stored, type);
  mlir::Value value = mlir::ub::PoisonOp::create(builder, type);
  for (const auto [number, position] : llvm::enumerate(positionsIn(vector.getShape())))
    value =
        withLane(builder, value, position,
                 cast(LLVM::ExtractValueOp::create(builder, stored, static_cast<int64_t>(number)),
                      vector.getElementType()));
  return value;
}

void Flattener::store(mlir::Value value, mlir::Value address) {
  const mlir::Type type = storedType(value.getType());
  const auto vector = mlir::dyn_cast<mlir::VectorType>(value.getType());
  mlir::Value stored =
      vector ? LLVM::PoisonOp::create(builder, type).getResult() : cast(value, type);
  if (vector)
    for (const auto [number, position] : llvm::enumerate(positionsIn(vector.getShape())))
      stored = LLVM::InsertValueOp::create(
          builder, stored,
          cast(laneOf(builder, value, position), storedType(vector.getElementType())),
          static_cast<int64_t>(number));
  LLVM::StoreOp::create(builder, stored, asPointer(address));
}

void Flattener::copyGlobal(Operation *op, mlir::Block &startUp) {
  const mlir::FlatSymbolRefAttr name = newNames.at(op);
  if (op->getName().getStringRef() == "memref.global") {
    mlir::SymbolTable::setSymbolName(builder.clone(*op), name.getAttr());
    return;
  }
  const mlir::Type type = op->getAttrOfType<mlir::TypeAttr>("type").getValue();
  LLVM::GlobalOp::create(builder, storedType(type), /*isConstant=*/false, LLVM::Linkage::External,
                         name.getValue(), /*value=*/nullptr);

  // Memory starts at zero, which leaves constants and the buffers of tensors to start-up. The
  // environment fills in externs.
  mlir::Attribute value = initialValueOf(op);
  if (!mlir::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr, mlir::ElementsAttr>(value)) {
    const auto tensor = mlir::dyn_cast<mlir::TensorType>(type);
    if (!tensor || !tensor.hasStaticShape() ||
        mlir::isa_and_present<mlir::ml_program::ExternAttr>(value))
      return;
    value = builder.getZeroAttr(type);
  }
  const mlir::OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(&startUp);
  const mlir::Value constant =
      mlir::arith::ConstantOp::create(builder, mlir::cast<mlir::TypedAttr>(value));
  store(constant, addressOf(name.getAttr(), pointerType()));
}

void Flattener::copyFunction(Operation *op) {
  // Those of the generator name no symbol.
  if (mlir::isa<LLVM::LLVMFuncOp>(op))
    return mlir::SymbolTable::setSymbolName(builder.clone(*op), newNames.at(op).getAttr());
  const auto type = op->getAttrOfType<mlir::TypeAttr>("function_type").getValue();
  auto copy = func::FuncOp::create(builder, newNames.at(op).getValue(),
                                   mlir::cast<mlir::FunctionType>(type));
  // Only on a `func.func` does the stock lowering give attributes a meaning.
  if (auto original = mlir::dyn_cast<func::FuncOp>(op)) {
    copy->setDiscardableAttrs(original->getDiscardableAttrDictionary());
    copy.setArgAttrsAttr(original.getArgAttrsAttr());
    copy.setResAttrsAttr(original.getResAttrsAttr());
    copy.setNoInline(original.getNoInline());
  }
  mlir::IRMapping mapping;
  op->getRegion(0).cloneInto(&copy.getBody(), mapping);

  const mlir::OpBuilder::InsertionGuard guard(builder);
  copy.getBody().walk([&](Operation *inner) {
    for (const mlir::NamedAttribute attribute : inner->getAttrDictionary())
      if (const auto reference = mlir::dyn_cast<mlir::SymbolRefAttr>(attribute.getValue()))
        if (const auto name =
                newNames.lookup(symbolTables.lookupSymbolIn(op->getParentOp(), reference)))
          inner->setAttr(attribute.getName(), name);
    if (needsConversion(inner))
      convert(inner);
  });
}

} // namespace

mlir::OwningOpRef<mlir::ModuleOp> flatten(mlir::ModuleOp module, const core::Program &program,
                                          const mlir::TypeConverter &toLLVM) {
  return Flattener(module, toLLVM).flatten(program);
}

} // namespace assay::native
