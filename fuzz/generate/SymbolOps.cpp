#include "fuzz/generate/SymbolOps.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"

#include "fuzz/generate/Rates.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

static void declare(Draft &draft, const Function &function, Region &body) {
  Operation *op = function.kind->declare(draft, function);
  op->getRegion(0).takeBody(body);
  if (!function.isPublic)
    SymbolTable::setSymbolVisibility(op, SymbolTable::Visibility::Private);
  // Callees are finished first, and would otherwise always be above their callers.
  if (draft.choices.chance(20))
    op->moveBefore(&draft.module.front());
}

void declareExternal(Draft &draft, const Function &function) {
  Region noBody;
  declare(draft, function, noBody);
}

/// Uses most unused pointers and function values, so that they were not passed in for nothing.
static void useHandles(Draft &draft) {
  for (size_t i = 0, end = draft.here.visible.size(); i < end; ++i) {
    Value value = draft.here.visible[i];
    const HandleType *handle = draft.symbols.findHandleType(value.getType());
    if (handle && draft.awaitsUse(value) && !draft.mayBePoison(value) &&
        !draft.choices.chance(20)) {
      draft.markUsed(value);
      handle->use(draft, value);
    }
  }
}

void define(Draft &draft, Function &function, Results results, Filler fill) {
  Place isolated;
  Visit guard(draft, isolated);
  unsigned workBefore = draft.budget.work;

  Region body;
  llvm::SaveAndRestore scope(draft.scope, function.kind->isScope ? &body : nullptr);
  llvm::SaveAndRestore variables(draft.variables, Values());
  RegionExits exits(draft, function.parameters.size());
  exits.build(body, Blocks::Many, [&] {
    addArguments(draft, function.parameters);
    fill();
    useHandles(draft);
  });
  if (results == Results::Leftovers) {
    function.results = exits.chooseResults();
    if (function.isPublic)
      llvm::erase_if(function.results,
                     [&](Slot slot) { return !mayLeaveModule(draft, slot.type); });
  }
  exits.close(function.results,
              [&](const Values &values) { function.kind->emitReturn(draft, values); });

  function.cost = llvm::divideCeil(draft.budget.work - workBefore, draft.budget.repeats);
  declare(draft, function, body);
}

void emitCall(Draft &draft, const Function &callee, ValueRange arguments) {
  draft.offer(callee.kind->emitCall(draft, callee, arguments)->getResults(), callee.results);
}

static void addShapedParameters(Draft &draft, Slots &parameters) {
  if (draft.mix.shaped.containers.empty())
    return;
  if (Slot index = defined(draft.builder.getIndexType()); !llvm::is_contained(parameters, index))
    parameters.push_back(index);
  for (unsigned count = draft.choices.among({1, 0, 1, 2, 2, 3}); count > 0; --count) {
    parameters.push_back(defined(draft.table.shapedHooks.drawShapedType(draft)));
    // Two parameters of one type can meet in one op, and two memrefs can alias.
    if (draft.choices.chance(20))
      parameters.push_back(Slot(parameters.back()));
  }
}

Function defineEntryPoint(Draft &draft, const FunctionKind &kind) {
  Function function{&kind, draft.newName('f'), /*isPublic=*/true};
  if (!draft.choices.chance(4)) {
    for (Type type : draft.mix.types)
      function.parameters.push_back(defined(type));
    for (unsigned extra = draft.choices.below(3); extra > 0; --extra)
      function.parameters.push_back(defined(draft.choices.among(draft.mix.types)));
  }
  if (draft.choices.chance(35))
    function.parameters.push_back(defined(draft.builder.getI1Type()));
  addShapedParameters(draft, function.parameters);
  for (const HandleType &handle : draft.symbols.handleTypes)
    if (handle.mayLeaveModule && draft.choices.chance(15))
      function.parameters.push_back(defined(handle.type));

  define(draft, function, Results::Leftovers, [&] {
    llvm::SaveAndRestore depth(draft.budget.depth, 0U);
    exposeGlobals(draft);
    draft.fill(draft.budget.opLimit);
  });
  return function;
}

static void emitEntryPoint(Draft &draft, const FunctionKind &kind) {
  draft.symbols.functions.push_back(defineEntryPoint(draft, kind));
}

/// Picks arguments for a function that does not exist yet, and gives it parameters to match.
static Values pickArguments(Draft &draft, Function &function, bool leaveModule) {
  Values arguments;
  for (unsigned count = draft.choices.among({1, 0, 1, 2, 2, 2, 3, 3}); count > 0; --count) {
    arguments.push_back(pickAnything(draft, leaveModule));
    function.parameters.push_back(draft.slotOf(arguments.back()));
    // Passes like to think that two arguments are two buffers.
    if (const Value last = arguments.back();
        isa<MemRefType>(last.getType()) && draft.choices.chance(rates::aliasedArguments)) {
      arguments.push_back(last);
      function.parameters.push_back(draft.slotOf(last));
    }
  }
  return arguments;
}

static void fillCallee(Draft &draft) { draft.fill(draft.choices.between(1, 12)); }

static void emitNewCallee(Draft &draft, const FunctionKind &kind) {
  Function callee{&kind, draft.newName('f')};
  Values arguments = pickArguments(draft, callee, /*leaveModule=*/false);
  define(draft, callee, Results::Leftovers, [&] { fillCallee(draft); });
  emitCall(draft, draft.symbols.functions.emplace_back(std::move(callee)), arguments);
}

static void emitUncalledFunction(Draft &draft, const FunctionKind &kind) {
  Function function{&kind, draft.newName('f'), /*isPublic=*/false, {drawSlot(draft)}};
  define(draft, function, Results::Leftovers, [&] { fillSome(draft); });
}

static void emitNewExternal(Draft &draft, const FunctionKind &kind) {
  Function callee{&kind, draft.newName('e')};
  Values arguments = pickArguments(draft, callee, /*leaveModule=*/true);
  for (unsigned count = draft.choices.weighted({4, 5, 1}); count > 0; --count)
    callee.results.push_back(defined(draft.choices.among(draft.mix.types)));
  declareExternal(draft, callee);
  emitCall(draft, draft.symbols.functions.emplace_back(std::move(callee)), arguments);
}

static auto affordableFunctions(const Draft &draft, const FunctionKind &kind) {
  SmallVector<const Function *, 8> functions;
  for (const Function &function : draft.symbols.functions)
    if (function.kind == &kind && draft.budget.canAfford(function.cost))
      functions.push_back(&function);
  return functions;
}

static void emitRepeatedCall(Draft &draft, const FunctionKind &kind) {
  const Function &callee = *draft.choices.among(affordableFunctions(draft, kind));
  draft.budget.spend(callee.cost);
  emitCall(draft, callee, pickOperands(draft, callee.parameters));
}

/// One function that calls itself, or two that call each other, with a counter first.
static void emitRecursion(Draft &draft, const FunctionKind &kind) {
  Function first{&kind, draft.newName('f')};
  Values arguments = pickArguments(draft, first, /*leaveModule=*/false);
  Slots otherParameters = first.parameters;
  first.results = {drawSlot(draft)};
  {
    TripCounter trips(draft);
    arguments.insert(arguments.begin(), trips.start());
    first.parameters.insert(first.parameters.begin(), draft.slotOf(trips.start()));

    auto defineCalling = [&](Function &caller, const Function &callee) {
      define(draft, caller, Results::AsDeclared, [&] {
        Value counter = draft.here.block->getArgument(0);
        fillSome(draft);
        auto recurse = [&] {
          Values next = pickOperands(draft, otherParameters);
          next.insert(next.begin(), trips.next(counter));
          emitCall(draft, callee, next);
          fillSome(draft);
        };
        emitBranch(draft, trips.mayContinue(counter), recurse, [] {});
      });
    };
    Function second = first;
    if (draft.choices.chance(35)) {
      second.name = draft.newName('f');
      defineCalling(second, first);
    }
    defineCalling(first, second);
  }
  emitCall(draft, first, arguments);
}

static Emitter forKind(void (*emit)(Draft &, const FunctionKind &), const FunctionKind &kind) {
  return [emit, &kind](Draft &draft) { emit(draft, kind); };
}

void addEntryPoint(Table &table, const FunctionKind &kind, const OpNames &ops, unsigned weight) {
  table.add({ops, always, weight, forKind(emitEntryPoint, kind), Role::EntryPoint});
}

void addCalls(Table &table, const FunctionKind &kind, const OpNames &ops) {
  auto hasCallee = [&kind](const Draft &draft) {
    return !affordableFunctions(draft, kind).empty();
  };
  auto canRecurse = [](const Draft &draft) { return canLoop(draft) && canBranch(draft); };
  table.add({ops, canNest, 16, forKind(emitNewCallee, kind)});
  table.add({ops, always, 8, forKind(emitNewExternal, kind)});
  table.add({ops, hasCallee, 24, forKind(emitRepeatedCall, kind)});
  table.add({ops, canRecurse, 3, forKind(emitRecursion, kind)});
  table.add({ops, canNest, 1, forKind(emitUncalledFunction, kind)});
}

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
