#include "verify/Statefulness.h"

namespace assay {

using core::Effects;
using core::GlobalId;

namespace {

/// One side's view of which globals carry something from one call to the next.
class History {
public:
  History(const core::Program &program, const Interface &interface);

  void classify(EntryId entry, bool isOutput, EntryState &state) const;

private:
  bool carriesState(GlobalId global) const {
    // The outside overwrites these at will, so one call already meets every value.
    return !outsideWrites.contains(global) && (anythingChanges || changing.contains(global));
  }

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
};

} // namespace

History::History(const core::Program &program, const Interface &interface)
    : program(program), interface(interface), startUp(Effects::of(program, program.initializers)) {
  // Public functions that cannot be called here still count as writers.
  std::vector<core::FunctionId> roots;
  for (const core::Symbol &symbol : program.symbols)
    if (symbol.kind == core::Symbol::Kind::Function && symbol.isPublic)
      roots.push_back(symbol.id);
  for (const auto [entry, description] : llvm::enumerate(interface.entries)) {
    roots.push_back(functionOf(program, interface, entry));
    sharingChanges |= core::hasPointer(description.signature.results);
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
  }
  // What a call makes and hands out, a later call can reach only as an argument. It is then like
  // any object of the outside's.
  const auto isPublic = [&](GlobalId global) { return publicGlobals.contains(global); };
  sharingChanges |= startUp.leaksPointers || later.leaksPointers;
  sharingChanges &= !llvm::all_of(exposed, isPublic);
  sharingChanges |= llvm::any_of(program.globals, std::mem_fn(&core::Global::holdsReference));
  anythingChanges = later.meetsUnsupported;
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
}

void History::classify(EntryId entry, bool isOutput, EntryState &state) const {
  const core::Signature &signature = interface.entries[entry].signature;
  Effects effects = Effects::of(program, functionOf(program, interface, entry));
  if (effects.loadsIndirectly)
    effects.loaded.insert_range(exposed);
  if (effects.storesIndirectly)
    effects.stored.insert_range(exposed);

  const bool usesPointers = core::hasPointer(signature.arguments) ||
                            core::hasPointer(signature.results) || effects.exchangesPointers ||
                            effects.loadsIndirectly || effects.storesIndirectly;
  const auto isSeenOutside = [&](GlobalId global) {
    return publicGlobals.contains(global) || (sharingChanges && exposed.contains(global));
  };
  const auto carries = [&](GlobalId global) { return carriesState(global); };
  // Dropping a store shows only if the global held something else.
  const auto storeShows = [&](GlobalId global) { return carries(global) && isSeenOutside(global); };

  // The sides may have left different NaNs in shared memory, which the outside takes as equal.
  const auto isSharedFloat = [&](GlobalId global) {
    return isSeenOutside(global) && program.globals[global].type.element().isFloat();
  };
  const bool seesStaleNaNs = effects.reinterprets && (effects.loadsIndirectly ||
                                                      llvm::any_of(effects.loaded, isSharedFloat));

  state.dependsOnHistory |= (usesPointers && sharingChanges) || seesStaleNaNs ||
                            llvm::any_of(effects.loaded, carries) ||
                            llvm::any_of(effects.stored, storeShows);
  state.makesHistory |=
      (usesPointers && sharingChanges) || effects.storesIndirectly || !effects.stored.empty();
  state.readsMemory |= !effects.loaded.empty() || usesPointers;
  state.isFunctionOfArguments &= startsTheSameEveryTime && !usesPointers && !effects.callsOutside &&
                                 !(isOutput && effects.isNondeterministic) &&
                                 llvm::none_of(effects.loaded, isSeenOutside) &&
                                 llvm::none_of(effects.stored, isSeenOutside);
}

std::vector<EntryState> classifyEntries(const Sides &sides) {
  const History input(sides.input, sides.interface);
  const History output(sides.output, sides.interface);
  std::vector<EntryState> states(sides.interface.entries.size());
  for (const auto [entry, state] : llvm::enumerate(states)) {
    input.classify(entry, /*isOutput=*/false, state);
    output.classify(entry, /*isOutput=*/true, state);
    state.isFunctionOfArguments &= !state.dependsOnHistory;
  }
  return states;
}

} // namespace assay
