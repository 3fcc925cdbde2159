#include "interpreter/scenario/Scenario.h"

#include "interpreter/core/Layout.h"

#include "llvm/ADT/StringSet.h"

namespace assay {

Interface Interface::of(const core::Program &program, const Model &model) {
  Interface interface;
  interface.assumed = model.assumed;
  for (const core::Symbol &symbol : program.symbols) {
    if (symbol.kind == core::Symbol::Kind::Global && symbol.isPublic)
      interface.addPublicGlobal(program.globals[symbol.id], model);
    if (symbol.kind == core::Symbol::Kind::Function && program.functions[symbol.id].signature)
      interface.addEntry(program.functions[symbol.id]);
  }
  interface.addExternsOf(program);
  return interface;
}

void Interface::addPublicGlobal(const core::Global &global, const Model &model) {
  publicGlobals.push_back({global.name, global.type, global.isMutable,
                           global.isMutable && !model.closedWorld, global.declaredType});
}

void Interface::addExternsOf(const core::Program &program) {
  llvm::StringSet<> known;
  for (const Global &global : externs)
    known.insert(global.name);
  for (const core::Global &global : program.globals)
    if (global.initial == core::InitialValue::Extern && !known.contains(global.name))
      externs.push_back(
          {.name = global.name, .type = global.type, .declaredType = global.declaredType});
}

View View::smallest(mlir::ShapedType type) {
  return {type, core::suppliedLayout(type, int64_t{0}, core::ConcreteArithmetic(),
                                     [](core::LayoutPart, size_t) { return int64_t{0}; })};
}

int64_t View::positionOf(llvm::ArrayRef<int64_t> indices) const {
  using Math = core::ConcreteArithmetic;
  int64_t position = Math::add(layout.base, layout.offset);
  for (const auto [index, stride] : llvm::zip_equal(indices, layout.strides))
    position = Math::add(position, Math::multiply(index, stride));
  return position;
}

InterfaceValue InterfaceValue::zero(core::BoundaryType type) {
  InterfaceValue item{type.isPointer ? Form::NewObject : Form::Scalar, Value::zero(type.scalar)};
  if (type.shape())
    item.view = View::smallest(type.shape());
  return item;
}

} // namespace assay
