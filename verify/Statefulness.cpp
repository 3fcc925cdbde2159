#include "verify/Statefulness.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/Sequence.h"

namespace assay {

using core::Effects;
using core::FunctionId;
using core::GlobalId;
using core::Opcode;
using core::Symbol;

namespace {

/// What some code may do, as far as that bears on an `EntryState`.
enum class Deeds : uint16_t {
  None = 0,
  Loads = 1 << 0,
  LoadsState = 1 << 1,
  /// It may load a float that the outside can see.
  LoadsSharedFloat = 1 << 2,
  Stores = 1 << 3,
  /// Dropping a store shows only if the global held something else.
  StoresSharedState = 1 << 4,
  TouchesShared = 1 << 5,
  UsesPointers = 1 << 6,
  CallsOutside = 1 << 7,
  IsNondeterministic = 1 << 8,
  Reinterprets = 1 << 9,
  MeetsOpaqueOp = 1 << 10,
  ReachesOpaqueState = 1 << 11,
  LLVM_MARK_AS_BITMASK_ENUM(ReachesOpaqueState)
};

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

constexpr Deeds when(bool condition, Deeds deeds) { return condition ? deeds : Deeds::None; }

/// One side's view of which globals carry something from one call to the next.
class History {
public:
  History(const Sides &sides, Side side);

  void classify(EntryId entry, EntryState &state) const;

private:
  bool carriesState(GlobalId global) const {
    // The outside overwrites these at will, so one call already meets every value.
    return !outsideWrites.contains(global) &&
           ((anythingChanges && !isFixed(program.globals[global])) || changing.contains(global));
  }
  static bool isFixed(const core::Global &global) {
    return !global.isMutable && !global.holdsReference && global.hasInitialValue;
  }
  bool isSeenOutside(GlobalId global) const {
    return publicGlobals.contains(global) || (sharingChanges && exposed.contains(global));
  }
  void exposeToOpaqueSymbol(const Symbol &global);
  Deeds deedsOfType(GlobalId global) const {
    return when(program.globals[global].boundaryType().isOpaque(), Deeds::ReachesOpaqueState);
  }
  Deeds deedsOfLoad(GlobalId global) const;
  Deeds deedsOfStore(GlobalId global) const;
  Deeds deedsOf(const core::Function &function, const core::Instruction &instruction) const;
  void findDeeds();

  Side side;
  const core::Program &program;
  const Interface &interface;
  Effects startUp;
  llvm::DenseSet<GlobalId> publicGlobals;
  llvm::DenseSet<GlobalId> outsideWrites;
  /// Those that a pointer may point at.
  llvm::DenseSet<GlobalId> exposed;
  llvm::DenseSet<GlobalId> changing;
  bool anythingChanges = false;
  /// Pointers cross the boundary and outlive the call, so what is shared is itself state.
  bool sharingChanges = false;
  bool startsTheSameEveryTime = false;
  Deeds ofIndirectLoad = Deeds::UsesPointers | Deeds::LoadsSharedFloat;
  Deeds ofIndirectStore = Deeds::UsesPointers | Deeds::Stores;
  Deeds ofOpaqueOp = Deeds::MeetsOpaqueOp;
  /// Of each function, with all that it calls.
  std::vector<Deeds> ofFunctions;
};

} // namespace

/// The public symbols without semantics, such as an `llvm.func`, which the outside may be able to
/// call. Then what they name, directly or through others without semantics.
static llvm::SetVector<const Symbol *> findReachOfOpaqueSymbols(const core::Program &program) {
  llvm::SetVector<const Symbol *> reached;
  for (const Symbol &symbol : program.symbols)
    if (symbol.kind == Symbol::Kind::Opaque && symbol.isPublic)
      reached.insert(&symbol);
  if (reached.empty())
    return reached;

  llvm::DenseMap<mlir::Operation *, const Symbol *> symbols;
  for (const Symbol &symbol : program.symbols)
    symbols[symbol.op] = &symbol;
  mlir::SymbolTableCollection tables;
  for (size_t next = 0; next < reached.size(); ++next) {
    const Symbol &user = *reached[next];
    const auto resolve = [&](mlir::SymbolRefAttr reference) {
      mlir::Operation *named = nullptr;
      for (mlir::Operation *table = user.op; !named && (table = table->getParentOp());)
        named = tables.lookupSymbolIn(table, reference);
      return symbols.lookup(named);
    };
    if (user.kind == Symbol::Kind::Opaque)
      user.op->walk([&](mlir::Operation *op) {
        forEachNamedSymbol(op, resolve, [&](const Symbol &named) { reached.insert(&named); });
      });
  }
  return reached;
}

History::History(const Sides &sides, Side side)
    : side(side), program(sides.program(side)), interface(sides.interface),
      startUp(Effects::of(program, program.initializers)) {
  // Public functions that cannot be called here still count as writers.
  std::vector<FunctionId> roots;
  for (const Symbol &symbol : program.symbols)
    if (symbol.kind == Symbol::Kind::Function && symbol.isPublic)
      roots.push_back(symbol.id);
  for (const Symbol *symbol : findReachOfOpaqueSymbols(program)) {
    if (symbol->kind == Symbol::Kind::Function)
      roots.push_back(symbol->id);
    if (symbol->kind == Symbol::Kind::Global)
      exposeToOpaqueSymbol(*symbol);
  }
  for (const EntryId entry : llvm::seq<EntryId>(interface.entries.size()))
    roots.push_back(functionOf(program, interface, entry));
  for (const FunctionId root : roots) {
    const core::Function &function = program.functions[root];
    if (function.isExternal)
      continue;
    // Without a signature it may hand out anything, even a function that writes.
    anythingChanges |= !function.signature;
    sharingChanges |= !function.signature || core::hasPointer(function.signature->results);
  }
  const Effects later = Effects::of(program, roots);

  exposed.insert_range(startUp.addressed);
  exposed.insert_range(later.addressed);
  for (const Interface::Global &global : interface.publicGlobals) {
    const GlobalId id = program.findSymbol(global.name)->id;
    publicGlobals.insert(id);
    if (global.isWritable)
      outsideWrites.insert(id);
    if (global.isMutable)
      exposed.insert(id);
    // An opaque op is the module's own code, so it may write them in a closed world too.
    if (global.isMutable && !global.isWritable && later.meetsOpaqueOp) {
      changing.insert(id);
      ofOpaqueOp |= Deeds::Stores;
    }
  }
  // What a call makes and hands out, a later call can reach only as an argument. It is then like
  // any object of the outside's.
  const auto isPublic = [&](GlobalId global) { return publicGlobals.contains(global); };
  sharingChanges |= startUp.leaksPointers || later.leaksPointers;
  sharingChanges &= !llvm::all_of(exposed, isPublic);
  sharingChanges |= llvm::any_of(program.globals, std::mem_fn(&core::Global::holdsReference));
  anythingChanges |= later.meetsUnsupported;
  changing.insert_range(later.stored);
  if (later.storesIndirectly || sharingChanges)
    changing.insert_range(llvm::make_filter_range(exposed, [&](GlobalId global) {
      return program.globals[global].storage != core::Storage::Constant;
    }));

  const auto isKnown = [](const core::Table &table) { return table.at != nullptr; };
  startsTheSameEveryTime = llvm::all_of(program.tables, isKnown) && !startUp.callsOutside &&
                           !startUp.isNondeterministic &&
                           llvm::all_of(program.globals, [](const core::Global &global) {
                             return global.initial == core::InitialValue::Constant;
                           });
  findDeeds();
}

/// It may write the global, and hand out its address.
void History::exposeToOpaqueSymbol(const Symbol &global) {
  for (const GlobalId id : program.globalsOf(global))
    if (program.globals[id].isMutable) {
      exposed.insert(id);
      changing.insert(id);
      sharingChanges = true;
    }
}

Deeds History::deedsOfLoad(GlobalId global) const {
  const bool isFloat = program.globals[global].type.element().isFloat();
  return Deeds::Loads | deedsOfType(global) | when(carriesState(global), Deeds::LoadsState) |
         when(isSeenOutside(global), Deeds::TouchesShared | when(isFloat, Deeds::LoadsSharedFloat));
}

Deeds History::deedsOfStore(GlobalId global) const {
  return Deeds::Stores | deedsOfType(global) |
         when(isSeenOutside(global),
              Deeds::TouchesShared | when(carriesState(global), Deeds::StoresSharedState));
}

static bool passesPointers(const core::Signature &signature) {
  return core::hasPointer(signature.arguments) || core::hasPointer(signature.results);
}

Deeds History::deedsOf(const core::Function &function, const core::Instruction &instruction) const {
  const auto callOf = [](const core::Function &external) {
    return Deeds::CallsOutside | when(passesPointers(*external.signature), Deeds::UsesPointers);
  };
  switch (instruction.opcode) {
  case Opcode::LoadGlobal:
    return deedsOfLoad(instruction.a);
  case Opcode::StoreGlobal:
    return deedsOfStore(instruction.a);
  case Opcode::Load:
    return ofIndirectLoad;
  case Opcode::Store:
  case Opcode::StoreElement:
    return ofIndirectStore;
  case Opcode::Event:
    return callOf(function);
  case Opcode::OpaqueEvent: {
    const core::Function &event = program.opaqueEvents[instruction.a];
    return callOf(event) | ofOpaqueOp | when(namesSymbol(event.op), Deeds::ReachesOpaqueState);
  }
  case Opcode::Unsupported:
    return Deeds::Stores;
  case Opcode::Reinterpret:
    return Deeds::Reinterprets | Deeds::IsNondeterministic;
  case Opcode::Choose:
  case Opcode::Approximate:
    return Deeds::IsNondeterministic;
  default:
    return Deeds::None;
  }
}

// Sets of globals would grow with the depth of the call graph. These can grow only once a bit.
void History::findDeeds() {
  for (const GlobalId global : exposed) {
    ofIndirectLoad |= deedsOfLoad(global);
    ofIndirectStore |= deedsOfStore(global);
  }
  ofFunctions.assign(program.functions.size(), Deeds::None);
  std::vector<llvm::SmallVector<FunctionId, 2>> callers(program.functions.size());
  for (const auto [id, function] : llvm::enumerate(program.functions))
    for (const core::Instruction &instruction : function.code) {
      ofFunctions[id] |= deedsOf(function, instruction);
      if (instruction.opcode == Opcode::Call)
        callers[instruction.a].push_back(id);
    }

  auto grown = llvm::to_vector(llvm::seq<FunctionId>(program.functions.size()));
  while (!grown.empty()) {
    const FunctionId callee = grown.pop_back_val();
    for (const FunctionId caller : callers[callee])
      if (const Deeds both = ofFunctions[caller] | ofFunctions[callee];
          std::exchange(ofFunctions[caller], both) != both)
        grown.push_back(caller);
  }
}

void History::classify(EntryId entry, EntryState &state) const {
  const Deeds deeds = ofFunctions[functionOf(program, interface, entry)] |
                      when(passesPointers(interface.entries[entry].signature), Deeds::UsesPointers);
  const auto doesAny = [&](Deeds wanted) { return (deeds & wanted) != Deeds::None; };
  const Deeds changesSharing = when(sharingChanges, Deeds::UsesPointers);
  // The sides may have left different NaNs in shared memory, which the outside takes as equal.
  const bool seesStaleNaNs = doesAny(Deeds::Reinterprets) && doesAny(Deeds::LoadsSharedFloat);

  state.dependsOnHistory |=
      seesStaleNaNs || doesAny(changesSharing | Deeds::LoadsState | Deeds::StoresSharedState);
  state.makesHistory |= doesAny(changesSharing | Deeds::Stores);
  state.readsMemory |= doesAny(Deeds::Loads | Deeds::UsesPointers);
  state.sharesOpaqueState |= doesAny(Deeds::MeetsOpaqueOp) && doesAny(Deeds::ReachesOpaqueState);
  state.isFunctionOfArguments &=
      startsTheSameEveryTime &&
      !doesAny(Deeds::UsesPointers | Deeds::CallsOutside | Deeds::TouchesShared |
               when(side == Side::Output, Deeds::IsNondeterministic));
}

std::vector<EntryState> classifyEntries(const Sides &sides) {
  const History input(sides, Side::Input);
  const History output(sides, Side::Output);
  std::vector<EntryState> states(sides.interface.entries.size());
  for (const auto [entry, state] : llvm::enumerate(states)) {
    input.classify(entry, state);
    output.classify(entry, state);
    state.isFunctionOfArguments &= !state.dependsOnHistory;
  }
  return states;
}

} // namespace assay
