#include "interpreter/core/StartUpOrder.h"

#include "interpreter/core/Effects.h"

namespace assay::core {

namespace {

struct GlobalUse {
  bool usedAboveDefinition = false;
  bool storedAfterStartUp = false;
  unsigned storesInInitializers = 0;
};

} // namespace

static bool namesGlobal(const Instruction &instruction) {
  return llvm::is_contained({Opcode::LoadGlobal, Opcode::StoreGlobal, Opcode::AddressOf},
                            instruction.opcode);
}

static std::vector<GlobalUse> findUses(const Program &program) {
  std::vector<GlobalUse> scenarios(program.globals.size());

  // A helper needs a look only from the first initializer to call it, which sees the least.
  ReachableCode startUp(program, ReachableCode::Calls::Direct);
  for (const auto [position, initializer] : llvm::enumerate(program.initializers))
    startUp.visitFrom(initializer, [&](const Function &function, const Instruction &instruction) {
      if (!namesGlobal(instruction))
        return;
      GlobalUse &scenario = scenarios[instruction.a];
      scenario.usedAboveDefinition |= program.globals[instruction.a].initializersAbove > position;
      if (instruction.opcode == Opcode::StoreGlobal && function.name.empty())
        ++scenario.storesInInitializers;
    });

  ReachableCode later(program, ReachableCode::Calls::Direct);
  for (const Symbol &symbol : program.symbols)
    if (symbol.kind == Symbol::Kind::Function && symbol.isPublic)
      later.visitFrom(symbol.id, [&](const Function &, const Instruction &instruction) {
        if (instruction.opcode == Opcode::StoreGlobal)
          scenarios[instruction.a].storedAfterStartUp = true;
      });
  return scenarios;
}

std::vector<std::string> findStartUpOrderBreaches(const Program &program) {
  std::vector<std::string> breaches;
  if (program.globals.empty())
    return breaches;
  const std::vector<GlobalUse> scenarios = findUses(program);
  for (const auto [global, scenario] : llvm::zip_equal(program.globals, scenarios)) {
    if (!global.initializersAbove)
      continue;
    if (scenario.usedAboveDefinition)
      breaches.push_back("an initializer above @" + global.name + " uses it");
    if (global.isMutable)
      continue;
    if (scenario.storesInInitializers > (global.hasInitialValue ? 0 : 1))
      breaches.push_back("immutable @" + global.name + " is set more than once");
    if (scenario.storedAfterStartUp)
      breaches.push_back("a public function may store to immutable @" + global.name);
  }
  return breaches;
}

} // namespace assay::core
