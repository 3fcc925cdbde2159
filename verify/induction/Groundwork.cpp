#include "verify/induction/Groundwork.h"

namespace assay::prover {

using core::Instruction;
using core::Opcode;

Groundwork::Groundwork(const Sides &sides, const CheckOptions &options)
    : sides(sides), outside(terms), solver(terms, options), examiner(terms, solver),
      unknowns(terms, outside.arrays()), calls(sides.input), loops(LoopPairing::of(sides, calls)) {
  for (const Side side : bothSides)
    for (const core::Function &function : program(side).functions)
      for (const Instruction &each : function.code) {
        seesNaNBits |= each.opcode == Opcode::OpaqueEvent ||
                       (each.opcode == Opcode::Reinterpret && each.op.operand.isFloat());
        inputHasExclusions |= side == Side::Input && each.opcode == Opcode::ExcludedIf;
        hasUnsupported |= each.opcode == Opcode::Unsupported;
      }

  for (globalCount = 0; globalCount < sides.input.globals.size();)
    globalObjects.input.push_back(++globalCount);
  for (const auto [id, global] : llvm::enumerate(sides.output.globals)) {
    const core::Symbol *own = sides.output.findSymbol(global.name, core::Symbol::Kind::Global);
    const core::Symbol *other = sides.input.findSymbol(global.name, core::Symbol::Kind::Global);
    const bool isShared =
        own && own->id == id && other && sides.input.globals[other->id].type == global.type;
    globalObjects.output.push_back(isShared ? other->id + 1 : ++globalCount);
  }
  for (const Side side : bothSides)
    for (const auto [global, object] : llvm::zip_equal(program(side).globals, globalObjects[side]))
      if (global.type == core::ScalarType::reference())
        referenceGlobals[side].push_back(object);
}

} // namespace assay::prover
