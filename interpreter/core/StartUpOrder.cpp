#include "interpreter/core/StartUpOrder.h"

#include "interpreter/core/CallGraph.h"

namespace assay::core {

namespace {

struct GlobalUse {
  bool usedAboveDefinition = false;
  bool storedAfterStartUp = false;
  unsigned storesInInitializers = 0;
};

} // namespace

static bool storesGlobal(const Instruction &instruction) {
  return hasAny(infoOf(instruction.opcode).effects, EffectSet::StoresGlobal);
}

static std::vector<GlobalUse> findUses(const Program &program) {
  std::vector<GlobalUse> uses(program.globals.size());

  // A helper needs a look only from the first initializer to call it, which sees the least.
  ReachableCode startUp(program, ReachableCode::Calls::Direct);
  for (const auto [position, initializer] : llvm::enumerate(program.initializers))
    startUp.visitFrom(initializer, [&](const Function &function, const Instruction &instruction) {
      if (!instruction.find(OperandRole::Global))
        return;
      GlobalUse &use = uses[instruction.a];
      use.usedAboveDefinition |= program.globals[instruction.a].initializersAbove > position;
      if (storesGlobal(instruction) && function.name.empty())
        ++use.storesInInitializers;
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
  std::vector<std::string> breaches;
  if (program.globals.empty())
    return breaches;
  const std::vector<GlobalUse> uses = findUses(program);
  for (const auto [global, use] : llvm::zip_equal(program.globals, uses)) {
    if (!global.initializersAbove)
      continue;
    if (use.usedAboveDefinition)
      breaches.push_back("an initializer above @" + global.name + " uses it");
    if (global.isMutable)
      continue;
    if (use.storesInInitializers > (global.hasInitialValue ? 0 : 1))
      breaches.push_back("immutable @" + global.name + " is set more than once");
    if (use.storedAfterStartUp)
      breaches.push_back("a public function may store to immutable @" + global.name);
  }
  return breaches;
}

} // namespace assay::core
