#include "verify/induction/HistoryAnalysis.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/Sequence.h"

namespace assay {

using core::EffectSet;
using core::EffectSummary;
using core::FunctionId;
using core::GlobalId;
using core::Symbol;

namespace {

/// The properties of a global that the analysis needs. Effect summaries hold these bit sets in
/// place of the globals, which keeps them small.
enum GlobalTrait : uint8_t {
  /// The value may depend on earlier calls.
  CarriesState = 1 << 0,
  /// The environment can see the global.
  IsShared = 1 << 1,
  HoldsFloats = 1 << 2,
  HasOpaqueType = 1 << 3,
};

/// Finds which globals of one side carry state from one call to the next.
class HistoryAnalysis {
public:
  HistoryAnalysis(const Sides &sides, Side side);

  void classify(EntryId entry, HistoryTraits &state) const;

private:
  static bool isFixed(const core::Global &global) {
    return !global.isMutable && !global.holdsReference && global.hasInitialValue;
  }
  void exposeToOpaqueSymbol(const Symbol &global);
  unsigned traitsOf(GlobalId global) const;

  Side side;
  const core::Program &program;
  const Interface &interface;
  llvm::DenseSet<GlobalId> publicGlobals;
  llvm::DenseSet<GlobalId> environmentWrites;
  /// The globals that a pointer may point at.
  llvm::DenseSet<GlobalId> exposed;
  /// The globals that some call may write.
  llvm::DenseSet<GlobalId> changing;
  bool anythingChanges = false;
  /// Pointers cross the boundary and outlive the call, so what is shared is itself state.
  bool sharingChanges = false;
  bool opaqueOpsStore = false;
  bool startsTheSameEveryTime = false;
  /// The traits of the `exposed` globals.
  llvm::SparseBitVector<> exposedTraits;
  /// By function.
  std::vector<EffectSummary> summaries;
};

} // namespace

/// The public symbols without semantics, such as an `llvm.func`, which the environment may be able
/// to call, and every symbol that they refer to, directly or through other such symbols.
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

HistoryAnalysis::HistoryAnalysis(const Sides &sides, Side side)
    : side(side), program(sides.program(side)), interface(sides.interface) {
  using enum EffectSet;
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
    // A function without a signature may hand out anything, even a function that writes.
    anythingChanges |= !function.signature;
    sharingChanges |= !function.signature || core::hasPointer(function.signature->results);
  }
  const auto startUp = EffectSummary::of(program, program.initializers);
  const auto later = EffectSummary::of(program, roots);

  for (const GlobalId global : startUp.addressed | later.addressed)
    exposed.insert(global);
  for (const Interface::Global &global : interface.publicGlobals) {
    const GlobalId id = program.findSymbol(global.name)->id;
    publicGlobals.insert(id);
    if (global.isWritable)
      environmentWrites.insert(id);
    if (global.isMutable)
      exposed.insert(id);
    // An opaque op is the module's own code, so it may write a public global in a closed world too.
    if (global.isMutable && !global.isWritable && later.may(Opaque)) {
      changing.insert(id);
      opaqueOpsStore = true;
    }
  }
  // A later call can reach an object that an earlier call handed out only as an argument. It is
  // then like any object of the environment.
  const auto isPublic = [&](GlobalId global) { return publicGlobals.contains(global); };
  sharingChanges |= startUp.may(PassesPointersOut) || later.may(PassesPointersOut);
  sharingChanges &= !llvm::all_of(exposed, isPublic);
  sharingChanges |= llvm::any_of(program.globals, std::mem_fn(&core::Global::holdsReference));
  anythingChanges |= later.may(Unsupported);
  for (const GlobalId global : later.stored)
    changing.insert(global);
  if (later.may(StoresIndirectly) || sharingChanges)
    changing.insert_range(llvm::make_filter_range(exposed, [&](GlobalId global) {
      return program.globals[global].storage != core::Storage::Constant;
    }));

  startsTheSameEveryTime = program.knowsAllConstants() &&
                           !startUp.may(CallsEnvironment | Prints | Chooses) &&
                           llvm::all_of(program.globals, [](const core::Global &global) {
                             return global.initial == core::InitialValue::Constant;
                           });

  for (const GlobalId global : exposed)
    exposedTraits.set(traitsOf(global));
  summaries = EffectSummary::ofEachFunction(program, core::CallGraph(program),
                                            [&](GlobalId global) { return traitsOf(global); });
}

/// A symbol without semantics may write the global, and hand out its address.
void HistoryAnalysis::exposeToOpaqueSymbol(const Symbol &global) {
  for (const GlobalId id : program.globalsOf(global))
    if (program.globals[id].isMutable) {
      exposed.insert(id);
      changing.insert(id);
      sharingChanges = true;
    }
}

unsigned HistoryAnalysis::traitsOf(GlobalId id) const {
  const core::Global &global = program.globals[id];
  // The environment overwrites some globals at will, so one call already meets their every value.
  const bool carriesState = !environmentWrites.contains(id) &&
                            ((anythingChanges && !isFixed(global)) || changing.contains(id));
  const bool isShared = publicGlobals.contains(id) || (sharingChanges && exposed.contains(id));
  return (carriesState ? CarriesState : 0) | (isShared ? IsShared : 0) |
         (global.type.element().isFloat() ? HoldsFloats : 0) |
         (global.boundaryType().isOpaque() ? HasOpaqueType : 0);
}

/// Whether one of the globals has all of `traits`.
static bool anyHas(const llvm::SparseBitVector<> &globals, unsigned traits) {
  for (const unsigned global : globals)
    if ((global & traits) == traits)
      return true;
  return false;
}

void HistoryAnalysis::classify(EntryId entry, HistoryTraits &state) const {
  using enum EffectSet;
  EffectSummary call = summaries[functionOf(program, interface, entry)];
  if (call.may(LoadsIndirectly))
    call.loaded |= exposedTraits;
  if (call.may(StoresIndirectly))
    call.stored |= exposedTraits;
  const auto touches = [&](unsigned traits) {
    return anyHas(call.loaded, traits) || anyHas(call.stored, traits);
  };
  const core::Signature &signature = interface.entries[entry].signature;
  const bool usesPointers =
      call.may(LoadsIndirectly | StoresIndirectly | PassesPointersOut | TakesPointersIn) ||
      core::hasPointer(signature.arguments) || core::hasPointer(signature.results);
  const bool changesSharing = sharingChanges && usesPointers;
  // The sides may have left different NaNs in shared memory, which the environment takes as equal.
  const bool seesStaleNaNs =
      call.may(Reinterprets) &&
      (call.may(LoadsIndirectly) || anyHas(call.loaded, IsShared | HoldsFloats));
  // Dropping a store shows only if the global held something else.
  const bool overwritesSharedState = anyHas(call.stored, IsShared | CarriesState);

  state.dependsOnHistory |=
      seesStaleNaNs || changesSharing || overwritesSharedState || anyHas(call.loaded, CarriesState);
  state.makesHistory |= changesSharing || call.may(StoresGlobal | StoresIndirectly | Unsupported) ||
                        (opaqueOpsStore && call.may(Opaque));
  state.readsMemory |= usesPointers || call.may(LoadsGlobal);
  state.sharesOpaqueState |= call.may(Opaque) && (call.may(NamesSymbol) || touches(HasOpaqueType));
  state.isFunctionOfArguments &= startsTheSameEveryTime && !usesPointers &&
                                 !call.may(CallsEnvironment) && !touches(IsShared) &&
                                 (side == Side::Input || !call.may(Chooses));
}

std::vector<HistoryTraits> classifyEntries(const Sides &sides) {
  const HistoryAnalysis input(sides, Side::Input);
  const HistoryAnalysis output(sides, Side::Output);
  std::vector<HistoryTraits> histories(sides.interface.entries.size());
  for (const auto [entry, state] : llvm::enumerate(histories)) {
    input.classify(entry, state);
    output.classify(entry, state);
    state.isFunctionOfArguments &= !state.dependsOnHistory;
  }
  return histories;
}

} // namespace assay
