#include "verify/kernel/Kernel.h"

#include "interpreter/core/Effects.h"

namespace assay {

bool Kernel::mayOverlap(unsigned argument, unsigned other) const {
  const auto isOpen = [&](unsigned position) {
    return arguments()[position].isPointer && !sides.interface.isDistinct(declaration(), position);
  };
  return argument != other && isOpen(argument) && isOpen(other) &&
         arguments()[argument].memorySpace() == arguments()[other].memorySpace();
}

bool Kernel::mayOverlapAnother(unsigned argument) const {
  return llvm::any_of(llvm::seq<unsigned>(arguments().size()),
                      [&](unsigned other) { return mayOverlap(argument, other); });
}

bool Kernel::isWritable(unsigned argument) const {
  const auto isConstant = [](const core::Global &global) { return !global.isMutable; };
  return assumes(Assumption::WritableArguments) &&
         (sides.interface.isDistinct(declaration(), argument) ||
          llvm::none_of(sides.output.globals, isConstant));
}

static bool hasOpaqueConstant(const core::Function &function) {
  return llvm::any_of(function.constants, [&](core::Reg constant) {
    return hasAny(function.frame[constant.slot].taint, core::Taint::Opaque);
  });
}

static bool touchesOnlyConstants(const core::Program &program, const core::EffectSummary &call) {
  using enum core::EffectSet;
  const auto isConstant = [&](core::GlobalId id) {
    const core::Global &global = program.globals[id];
    return !global.isMutable && global.initial == core::InitialValue::Constant &&
           !global.holdsReference && !global.boundaryType().isOpaque();
  };
  for (const core::GlobalId global : call.loaded | call.addressed)
    if (!isConstant(global))
      return false;
  if (call.may(StoresGlobal) || call.loaded.empty())
    return !call.may(StoresGlobal);
  // What start-up stores in a constant must not depend on the environment either.
  const auto startUp = core::EffectSummary::of(program, program.initializers);
  if (!startUp.stored.intersects(call.loaded))
    return true;
  for (const core::GlobalId global : startUp.loaded | startUp.addressed)
    if (!isConstant(global))
      return false;
  return !startUp.may(CallsEnvironment);
}

bool Kernel::onlyComputes() const {
  const core::Signature &signature = declaration().signature;
  const auto isPlain = [](core::BoundaryType type) {
    return !type.isOpaque() && type.isPointer == type.isMemRef();
  };
  if (!llvm::all_of(signature.arguments, isPlain) || !llvm::all_of(signature.results, isPlain))
    return false;
  return llvm::all_of(bothSides, [&](Side side) {
    const core::Program &program = sides.program(side);
    const auto call = core::EffectSummary::of(program, function(side));
    // Whether a result is a global or a copy of it shows only in a later call.
    const bool mayReturnGlobal = core::hasPointer(signature.results) && !call.addressed.empty() &&
                                 !sides.interface.borrowsBuffers(signature);
    return !call.may(core::EffectSet::CallsEnvironment) && !mayReturnGlobal &&
           touchesOnlyConstants(program, call) &&
           llvm::none_of(core::reachableFrom(program, function(side)), [&](core::FunctionId id) {
             return hasOpaqueConstant(program.functions[id]);
           });
  });
}

} // namespace assay
