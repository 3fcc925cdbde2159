// A dialect plugin with an op that parses only when the plugin is loaded, and one that can be the
// anchor of a pipeline.

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

namespace {

class NopOp : public mlir::Op<NopOp, mlir::OpTrait::ZeroOperands, mlir::OpTrait::ZeroResults> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NopOp)
  using Op::Op;

  static constexpr llvm::StringLiteral getOperationName() { return "toy.nop"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
  static mlir::ParseResult parse(mlir::OpAsmParser & /*parser*/, mlir::OperationState & /*state*/) {
    return mlir::success();
  }
};

class BoxOp : public mlir::Op<BoxOp, mlir::OpTrait::OneRegion, mlir::OpTrait::NoTerminator,
                              mlir::OpTrait::SingleBlock, mlir::OpTrait::SymbolTable,
                              mlir::OpTrait::IsIsolatedFromAbove> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(BoxOp)
  using Op::Op;

  static constexpr llvm::StringLiteral getOperationName() { return "toy.box"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
};

class ToyDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)

  explicit ToyDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<ToyDialect>()) {
    addOperations<BoxOp, NopOp>();
  }

  static constexpr llvm::StringLiteral getDialectNamespace() { return "toy"; }
};

} // namespace

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "ToyDialect", "1",
          [](mlir::DialectRegistry *registry) { registry->insert<ToyDialect>(); }};
}
