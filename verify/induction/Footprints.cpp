#include "verify/induction/Footprints.h"

namespace assay::prover {

using core::Opcode;

std::vector<Footprint> findFootprints(const core::Program &program, const CallGraph &calls,
                                      const Interface &interface) {
  llvm::DenseMap<core::GlobalId, unsigned> positions;
  for (const auto [position, global] : llvm::enumerate(interface.publicGlobals))
    positions[program.findSymbol(global.name)->id] = position;

  std::vector<Footprint> footprints(program.functions.size());
  for (const CallGraph::Cycle &cycle : calls.bottomUp()) {
    Footprint all;
    for (const core::FunctionId function : cycle.functions)
      for (const core::Instruction &each : program.functions[function].code) {
        if (each.opcode == Opcode::Call)
          all.add(footprints[each.a]);
        if ((each.opcode == Opcode::LoadGlobal || each.opcode == Opcode::StoreGlobal) &&
            positions.contains(each.a))
          all.publicGlobals.set(positions.at(each.a));
        all.isUnbounded |= llvm::is_contained(
            {Opcode::Load, Opcode::Store, Opcode::StoreElement, Opcode::OpaqueEvent}, each.opcode);
        all.callsOutside |= each.opcode == Opcode::Event || each.opcode == Opcode::OpaqueEvent;
      }
    for (const core::FunctionId function : cycle.functions)
      footprints[function] = all;
  }
  return footprints;
}

} // namespace assay::prover
