// The part of ModuleLowering that declares globals.

#include "interpreter/semantics/ModuleLowering.h"

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::Global;
using core::InitialValue;
using llvm::APInt;

bool ModuleLowering::describeScalarGlobal(Global &global, const GlobalDeclaration &declaration,
                                          bool isPublic) {
  const mlir::Attribute value = global.hasInitialValue ? declaration.value : nullptr;
  if (isOpaqueType(declaration.type, model())) {
    noteOpaque(declaration.type.getContext(), llvm::formatv("{0}", declaration.type));
    global.declaredType = declaration.type;
    global.constant = reinterpret_cast<uintptr_t>(value.getAsOpaquePointer());
    return true;
  }
  // A reference is meaningful only if this module made it.
  global.holdsReference = !scalarTypeOf(declaration.type, model());
  if (global.holdsReference && (isPublic || global.initial != InitialValue::Constant))
    return false;
  const std::optional<APInt> bits =
      value ? bitsOf(value, declaration.type, model()) : global.constant;
  global.constant = bits.value_or(global.constant);
  return bits.has_value();
}

bool ModuleLowering::describeArrayGlobal(Global &global, const GlobalDeclaration &declaration) {
  const auto type = mlir::cast<mlir::ShapedType>(declaration.type);
  global.declaredType = type;
  global.type = scalarTypeOf(type.getElementType(), model())->array();
  if (declaration.isBuffer)
    global.storage = global.isMutable ? core::Storage::Static : core::Storage::Constant;
  if (global.hasInitialValue)
    global.table = addTable(declaration.value, type);
  // Unknown elements that go by the global's name: the input chooses as the output does.
  if (global.initial == InitialValue::Choice)
    global.table = addTable(mlir::StringAttr::get(type.getContext(), global.name), type);
  return !declaration.isBuffer || mlir::cast<mlir::MemRefType>(type).getLayout().isIdentity();
}

void ModuleLowering::declareGlobal(mlir::Operation *op, const GlobalDeclaration &declaration) {
  core::Symbol &symbol = addSymbol(op, core::Symbol::Kind::Opaque, declaration.nested);
  symbol.type = declaration.type;
  // Whoever gets such a value may get at the symbol, and only an opaque load follows it there.
  if (findUnknownFlag(op) || (declaration.value && namesSymbol(declaration.value)))
    return;

  const RegisterTypes types = registerTypesOf(declaration.type, model());
  const bool isConstant = declaration.initial == InitialValue::Constant;
  Global global{.name = symbol.name,
                .op = op,
                .type = types.front(),
                .isMutable = declaration.isMutable,
                .hasInitialValue = isConstant && declaration.value,
                .initial = declaration.initial,
                .constant = APInt::getZero(types.front().width()),
                .initializersAbove = std::nullopt,
                .alignment = declaration.alignment};
  const bool isShaped = isShapedWithSemantics(declaration.type, model());
  bool hasSemantics = false;
  if (!isShaped) {
    hasSemantics =
        !declaration.isBuffer && describeScalarGlobal(global, declaration, symbol.isPublic);
  } else if (declaration.isBuffer || types.size() == 1) {
    hasSemantics = describeArrayGlobal(global, declaration);
  } else {
    // It holds a memref, or a tensor of dynamic shape, and starts as null or empty.
    global.holdsReference = mlir::isa<mlir::MemRefType>(declaration.type);
    hasSemantics = !symbol.isPublic && isConstant && !declaration.value;
  }
  if (!hasSemantics)
    return;

  symbol.kind = core::Symbol::Kind::Global;
  symbol.id = lowered.globals.size();
  lowered.globals.push_back(global);
  if (declaration.followsStartUpOrder)
    lowered.globals.back().initializersAbove = lowered.initializers.size();
  global.holdsReference = false;
  global.type = core::positionType;
  global.constant = APInt::getZero(global.type.width());
  if (!declaration.isBuffer)
    lowered.globals.insert(lowered.globals.end(), types.size() - 1, global);
}

} // namespace assay
