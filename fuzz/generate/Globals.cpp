#include "fuzz/generate/Globals.h"

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"

using namespace mlir;

namespace assay::generate {

Global drawGlobal(Draft &draft, const GlobalKind &kind) {
  Global global{&kind, draft.newName('g'), drawScalarSlot(draft)};
  global.isPublic = draft.choices.chance(25);
  global.isMutable = draft.choices.chance(65);
  if (!draft.symbols.globals.empty() && draft.choices.chance(25)) {
    if (Global earlier = draft.choices.among(draft.symbols.globals); isScalar(earlier.slot.type)) {
      global.slot = earlier.slot;
      global.initialValue = earlier.initialValue;
    }
  }
  if (!global.initialValue)
    global.initialValue = drawAttribute(draft, global.slot.type);
  return global;
}

static auto globalsWhere(const Draft &draft, const GlobalKind &kind, GlobalFilter filter) {
  SmallVector<const Global *, 8> globals;
  for (const Global &global : draft.symbols.globals)
    if (global.kind == &kind && filter(global))
      globals.push_back(&global);
  return globals;
}

bool hasGlobal(const Draft &draft, const GlobalKind &kind, GlobalFilter filter) {
  return !globalsWhere(draft, kind, filter).empty();
}

const Global &pickGlobal(Draft &draft, const GlobalKind &kind, GlobalFilter filter) {
  return *draft.choices.among(globalsWhere(draft, kind, filter));
}

void emitLoad(Draft &draft, const Global &global) {
  draft.offer(global.kind->emitLoad(draft, global)->getResults(), global.slot);
}

void exposeGlobals(Draft &draft) {
  Symbols &symbols = draft.symbols;
  for (const Global &global : llvm::drop_begin(symbols.globals, symbols.firstUnexposedGlobal))
    if (!global.isPublic && !draft.choices.chance(30))
      emitLoad(draft, global);
  symbols.firstUnexposedGlobal = symbols.globals.size();
}

void addGlobalAccesses(Table &table, const GlobalKind &kind, OpNames loadOps, OpNames storeOps) {
  constexpr GlobalFilter any = [](const Global &) { return true; };
  constexpr GlobalFilter isMutable = [](const Global &global) { return global.isMutable; };
  table.add({std::move(loadOps),
             [&kind](const Draft &draft) { return hasGlobal(draft, kind, any); }, 50,
             [&kind](Draft &draft) { emitLoad(draft, pickGlobal(draft, kind, any)); }});
  table.add({std::move(storeOps),
             [&kind](const Draft &draft) { return hasGlobal(draft, kind, isMutable); }, 70,
             [&kind](Draft &draft) {
               const Global &global = pickGlobal(draft, kind, isMutable);
               kind.emitStore(draft, global, pickOperand(draft, global.slot));
             }});
}

} // namespace assay::generate
