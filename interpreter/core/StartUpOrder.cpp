#include "interpreter/core/StartUpOrder.h"

#include "interpreter/core/CallGraph.h"

namespace assay::core {

namespace {

struct GlobalUse {
  bool usedAboveDefinition = false;
  bool storedAfterStartUp = false;
  bool isLoadedAsFixed = false;
  bool isStoredAfterFixedLoad = false;
  unsigned storesInInitializers = 0;
};

} // namespace

static bool storesGlobal(const Instruction &instruction) {
  return hasAny(infoOf(instruction.opcode).effects, EffectSet::StoresGlobal);
}

static std::vector<GlobalUse> findUses(const Program &program) {
  std::vector<GlobalUse> uses(program.globals.size());

  // A function need only be visited from its first caller, which has the fewest globals above it.
  ReachableCode startUp(program, ReachableCode::Calls::Direct);
  for (const auto [position, initializer] : llvm::enumerate(program.initializers))
    startUp.visitFrom(initializer, [&](const Function &function, const Instruction &instruction) {
      if (!instruction.find(OperandRole::Global))
        return;
      GlobalUse &use = uses[instruction.a];
      use.usedAboveDefinition |= program.globals[instruction.a].initializersAbove > position;
      if (storesGlobal(instruction) && function.name.empty()) {
        ++use.storesInInitializers;
        use.isStoredAfterFixedLoad |= use.isLoadedAsFixed;
      }
      use.isLoadedAsFixed |= instruction.opcode == Opcode::LoadGlobal &&
                             program.sites[instruction.site].op->hasAttr("is_immutable");
    });

  ReachableCode later(program, ReachableCode::Calls::Direct);
  for (const Symbol &symbol : program.symbols)
    if (symbol.kind == Symbol::Kind::Function && symbol.isPublic)
      later.visitFrom(symbol.id, [&](const Function &, const Instruction &instruction) {
        if (storesGlobal(instruction))
          uses[instruction.a].storedAfterStartUp = true;
      });
  return uses;
}

std::vector<std::string> findStartUpOrderBreaches(const Program &program) {
  std::vector<std::string> violations;
  if (program.globals.empty())
    return violations;
  const std::vector<GlobalUse> uses = findUses(program);
  for (const auto [global, use] : llvm::zip_equal(program.globals, uses)) {
    if (!global.initializersAbove)
      continue;
    if (use.usedAboveDefinition)
      violations.push_back("an initializer above @" + global.name + " uses it");
    if (global.isMutable)
      continue;
    if (use.storesInInitializers > (global.hasInitialValue ? 0 : 1))
      violations.push_back("immutable @" + global.name + " is set more than once");
    if (use.isStoredAfterFixedLoad)
      violations.push_back("immutable @" + global.name + " is set after an 'immutable' load of it");
    if (use.storedAfterStartUp)
      violations.push_back("a public function may store to immutable @" + global.name);
  }
  return violations;
}

} // namespace assay::core
