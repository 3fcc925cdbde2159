// A dialect plugin whose one op has a custom form, so it parses only when the plugin is loaded.

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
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

class ToyDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)

  explicit ToyDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<ToyDialect>()) {
    addOperations<NopOp>();
  }

  static constexpr llvm::StringLiteral getDialectNamespace() { return "toy"; }
};

} // namespace

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "ToyDialect", "1",
          [](mlir::DialectRegistry *registry) { registry->insert<ToyDialect>(); }};
}
