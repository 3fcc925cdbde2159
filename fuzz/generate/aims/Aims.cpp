#include "fuzz/generate/aims/Aims.h"

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay::generate {

std::vector<Aim> supportedAims() {
  // Name, entries, share, statement rate, and the least and the most declarations.
  return {
      {"globals", addGlobalsAim, 20, 0, 1, 2},     {"const-exprs", addConstExprsAim, 10, 60, 1, 3},
      {"sinking", addSinkingAim, 7, 60, 0, 1},     {"regions", addRegionsAim, 11, 60, 0, 1},
      {"constants", addConstantsAim, 4, 55, 0, 1}, {"ranges", addArithRangeEntries, 6, 70, 0, 0},
  };
}

/// Moves functions among the globals and initializers. The start-up order does not depend on where
/// a function stands, which passes tend to forget.
static void scatterFunctions(Draft &draft) {
  auto ops = llvm::to_vector<16>(llvm::make_pointer_range(*draft.module.getBody()));
  for (Operation *op : ops)
    if (isa<FunctionOpInterface>(op) && draft.choices.chance(40))
      if (Operation *neighbour = draft.choices.among(ops); neighbour != op)
        op->moveAfter(neighbour);
}

void fillAimedModule(Draft &draft) {
  Choices &choices = draft.choices;
  auto emit = [&](Role role) {
    draft.budget.opLimit = draft.budget.ops + choices.between(8, 40);
    draft.emit(role);
  };
  const Aim &aim = *draft.mix.aim;
  for (unsigned count = choices.between(aim.minDeclarations, aim.maxDeclarations); count > 0;
       --count)
    emit(Role::Declaration);
  // Each further public function makes any one sequence of calls less likely to be tried.
  bool isCallable = llvm::any_of(draft.symbols.functions, std::mem_fn(&Function::isPublic));
  if (!isCallable || choices.chance(20))
    emit(Role::EntryPoint);
  scatterFunctions(draft);
}

} // namespace assay::generate
