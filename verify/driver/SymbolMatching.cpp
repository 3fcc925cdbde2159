#include "verify/driver/SymbolMatching.h"

#include "interpreter/core/Effects.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/References.h"
#include "verify/StructuralEquality.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

namespace {

class SymbolMatcher {
public:
  SymbolMatcher(Sides &sides, const CheckOptions &options,
                llvm::function_ref<bool(const Symbol &)> isUntouched, ResultBuilder &results)
      : sides(sides), options(options), isUntouched(isUntouched), results(results) {}

  SymbolMatching match();
  SymbolMatching matchPrivate(llvm::ArrayRef<const Symbol *> functions);

private:
  bool isDefinedFunction(const Symbol &symbol) const {
    return symbol.kind == Symbol::Kind::Function && !sides.input.functions[symbol.id].isExternal;
  }
  /// With `--function`, the other functions are called only to set up state, and get no verdict.
  bool isInQuestion(const Symbol &symbol) const {
    return options.function.empty() || options.function == symbol.name;
  }
  void matchSymbol(const Symbol &symbol);
  /// For a public symbol that is gone or private in the output.
  void reportLoss(const Symbol &symbol, const Symbol *counterpart);
  void matchFunction(const Symbol &symbol, const Symbol &counterpart);
  void matchGlobal(const Symbol &symbol, const Symbol &counterpart);
  void reportChange(const Symbol &symbol, const Symbol &counterpart, std::string before,
                    std::string after);
  void addVerdict(const Symbol &symbol, const PartialVerdict &partial) {
    if (isInQuestion(symbol))
      results.addForFunction(symbol.name, partial);
  }

  Sides &sides;
  const CheckOptions &options;
  llvm::function_ref<bool(const Symbol &)> isUntouched;
  ResultBuilder &results;
  SymbolMatching matching;
};

} // namespace

static std::string labelOf(const Symbol &symbol) { return "@" + spellName(symbol.name); }

static std::string describe(const Symbol &symbol) {
  if (symbol.type)
    return llvm::formatv("{0}", symbol.type);
  return "'" + symbol.op->getName().getStringRef().str() + "'";
}

/// Two spellings of an unregistered type or attribute may mean the same.
static bool differOnlyInOpaqueText(mlir::Type before, mlir::Type after) {
  mlir::AttrTypeReplacer blanker;
  blanker.addReplacement(
      [](mlir::OpaqueType type) { return mlir::OpaqueType::get(type.getDialectNamespace(), ""); });
  blanker.addReplacement([](mlir::OpaqueAttr attribute) {
    return mlir::OpaqueAttr::get(attribute.getDialectNamespace(), "", attribute.getType());
  });
  return before && after && before != after && blanker.replace(before) == blanker.replace(after);
}

static PartialVerdict brokenInterface(const Symbol &symbol, const Symbol *counterpart,
                                      std::string before, std::string after) {
  return PartialVerdict::wrong(
      {.kind = DifferenceKind::Interface,
       .scenario = "",
       .subject = "symbol " + labelOf(symbol),
       .before = std::move(before),
       .after = std::move(after),
       .beforeSite = SourceSite::of(symbol.op),
       .afterSite = SourceSite::of(counterpart ? counterpart->op : nullptr)});
}

/// Unnamed modules are paired by position, which shifts when one is dropped or added.
static bool unnamedModulesShift(const Sides &sides) {
  const size_t before = sides.input.unnamedModules;
  const size_t after = sides.output.unnamedModules;
  return before != after && before != 0 && after != 0;
}

/// The environment gives an extern the same contents on both sides, so its type must not change.
static Limitation findRetypedExtern(const Sides &sides) {
  for (const core::Global &global : sides.input.globals)
    if (const Symbol *other = sides.output.findSymbol(global.name, Symbol::Kind::Global);
        other && global.initial == core::InitialValue::Extern &&
        sides.output.globals[other->id].type != global.type)
      return {Cause::InterfaceChanged, "the extern " + labelOf(*other) + " changed from " +
                                           describe(*sides.input.findSymbol(global.name)) + " to " +
                                           describe(*other)};
  return {};
}

/// Whether the program may write the global, or let its address out.
static bool mayWriteBuffer(const core::Program &program, const Symbol &global) {
  using enum core::EffectSet;
  if (global.kind != Symbol::Kind::Global)
    return !mlir::SymbolTable::symbolKnownUseEmpty(global.op, global.op->getParentOp());
  const auto all = core::EffectSummary::ofAllFunctions(program);
  const auto returnsPointer = [](const core::Function &function) {
    return !function.name.empty() &&
           (!function.signature || core::hasPointer(function.signature->results));
  };
  return all.may(Unsupported) ||
         (all.addressed.test(global.id) && (all.may(StoresIndirectly | PassesPointersOut) ||
                                            llvm::any_of(program.functions, returnsPointer)));
}

/// A declaration that is only read may go, together with its loads.
static bool isDroppedDeclaration(const Sides &sides, const Symbol &symbol) {
  return symbol.looksPrivate && symbol.kind != Symbol::Kind::Function && symbol.type &&
         !sides.output.findSymbol(symbol.name) && !mayWriteBuffer(sides.input, symbol);
}

/// A function with the same type and body that the output keeps in the same module, or null.
static const Symbol *findSurvivingTwin(const Sides &sides, const Symbol &symbol) {
  const auto twin = llvm::find_if(sides.input.symbols, [&](const Symbol &other) {
    return other.kind == Symbol::Kind::Function && other.type == symbol.type &&
           other.op->getParentOp() == symbol.op->getParentOp() &&
           sides.output.findSymbol(other.name) && haveIdenticalRegions(other.op, symbol.op);
  });
  return twin == sides.input.symbols.end() ? nullptr : &*twin;
}

/// Whether an op without semantics, such as a `spirv.module`, holds a symbol of this name.
static bool holdsInOpaqueOp(const core::Program &program, mlir::Attribute name) {
  const auto holds = [&](Operation *root) {
    return root
        ->walk([&](Operation *op) {
          return op != root && op->getAttr("sym_name") == name ? mlir::WalkResult::interrupt()
                                                               : mlir::WalkResult::advance();
        })
        .wasInterrupted();
  };
  return llvm::any_of(program.unnamedOpaqueOps, holds) ||
         llvm::any_of(program.symbols, [&](const Symbol &symbol) {
           return symbol.kind == Symbol::Kind::Opaque && holds(symbol.op);
         });
}

void SymbolMatcher::reportLoss(const Symbol &symbol, const Symbol *counterpart) {
  // The symbols in a module speak for themselves.
  if (symbol.kind == Symbol::Kind::Module)
    return;
  const std::string fate = counterpart ? "private" : "gone";
  std::string doubt;
  if (symbol.looksPrivate)
    doubt = "it is marked private, though the outside may reach it";
  else if (symbol.kind == Symbol::Kind::Opaque && !symbol.type &&
           !symbol.op->hasAttr("function_type"))
    doubt = "nothing says whether the outside reaches a " + describe(symbol);
  else if (!counterpart && holdsInOpaqueOp(sides.output, symbol.op->getAttr("sym_name")))
    doubt = "an op without semantics now holds a symbol of that name";
  else if (const Symbol *twin = counterpart || !isDefinedFunction(symbol)
                                    ? nullptr
                                    : findSurvivingTwin(sides, symbol))
    doubt = "it may have been merged into the identical " + labelOf(*twin);
  if (doubt.empty() || options.strictInterface)
    return addVerdict(symbol, brokenInterface(symbol, counterpart, "public", fate));
  addVerdict(symbol, PartialVerdict::unknown(Cause::InterfaceChanged,
                                             labelOf(symbol) + " is " + fate + ", but " + doubt));
}

SymbolMatching SymbolMatcher::match() {
  if (sides.input.indexWidth != sides.output.indexWidth) {
    matching.mismatch = {Cause::InterfaceChanged,
                         llvm::formatv("the data layout changed 'index' from {0} to {1} bits",
                                       sides.input.indexWidth, sides.output.indexWidth)};
    return matching;
  }
  if (unnamedModulesShift(sides)) {
    matching.mismatch = {Cause::InterfaceChanged,
                         "the input and the output have different numbers of unnamed modules, so "
                         "those cannot be paired; give them names"};
    return matching;
  }
  matching.mismatch = findRetypedExtern(sides);
  matching.entriesArePrivate =
      options.function.empty() && llvm::none_of(sides.input.symbols, [&](const Symbol &symbol) {
        return symbol.isPublic && isDefinedFunction(symbol);
      });
  for (const Symbol &symbol : sides.input.symbols) {
    const Symbol *counterpart = sides.output.findSymbol(symbol.name, Symbol::Kind::Function);
    const bool standsIn = matching.entriesArePrivate && isDefinedFunction(symbol) && counterpart &&
                          counterpart->type == symbol.type;
    if ((!symbol.isPublic && !standsIn && symbol.name != options.function) ||
        isDroppedDeclaration(sides, symbol))
      continue;
    const size_t entries = sides.interface.entries.size();
    const size_t globals = sides.interface.publicGlobals.size();
    matchSymbol(symbol);
    if (symbol.kind == Symbol::Kind::Global && sides.interface.publicGlobals.size() == globals)
      matching.lostGlobal = labelOf(symbol);
    const bool mayRun = isDefinedFunction(symbol) || (symbol.kind == Symbol::Kind::Opaque &&
                                                      (!symbol.type || namesSymbol(symbol.op)));
    if (mayRun && sides.interface.entries.size() == entries && !isUntouched(symbol))
      matching.uncallable = labelOf(symbol);
  }
  sides.interface.addExternsOf(sides.input);
  sides.interface.addExternsOf(sides.output);
  return matching;
}

SymbolMatching SymbolMatcher::matchPrivate(llvm::ArrayRef<const Symbol *> functions) {
  matching.entriesArePrivate = true;
  sides.interface.entries.clear();
  for (const Symbol *function : functions)
    matchSymbol(*function);
  return matching;
}

void SymbolMatcher::matchSymbol(const Symbol &symbol) {
  if (isDefinedFunction(symbol) && isInQuestion(symbol))
    results.addFunction(symbol.name, !isUnchanged(symbol, sides.output));

  const Symbol *counterpart = sides.output.findSymbol(symbol.name);
  if (symbol.isPublic && (!counterpart || !counterpart->isPublic))
    return reportLoss(symbol, counterpart);
  if (!counterpart)
    return addVerdict(symbol, PartialVerdict::unknown(Cause::InterfaceChanged,
                                                      "private " + labelOf(symbol) + " is gone"));

  if (symbol.type && counterpart->type && symbol.type != counterpart->type)
    return reportChange(symbol, *counterpart, describe(symbol), describe(*counterpart));
  if (symbol.kind == Symbol::Kind::Opaque || counterpart->kind == Symbol::Kind::Opaque) {
    if (!isUntouched(symbol))
      addVerdict(symbol,
                 PartialVerdict::unknown(
                     Cause::NoSemantics,
                     "no semantics for " + labelOf(symbol) + ", a " +
                         describe(symbol.kind == Symbol::Kind::Opaque ? symbol : *counterpart)));
    return;
  }
  if (symbol.kind != counterpart->kind)
    return reportChange(symbol, *counterpart, describe(symbol), describe(*counterpart));
  if (symbol.kind == Symbol::Kind::Function)
    matchFunction(symbol, *counterpart);
  else if (symbol.kind == Symbol::Kind::Global)
    matchGlobal(symbol, *counterpart);
}

void SymbolMatcher::matchFunction(const Symbol &symbol, const Symbol &counterpart) {
  const core::Function &function = sides.input.functions[symbol.id];
  if (function.isExternal) {
    if (!sides.output.functions[counterpart.id].isExternal)
      reportChange(symbol, counterpart, "external", "defined");
    return;
  }
  if (!function.signature) {
    if (!isUntouched(symbol))
      addVerdict(symbol, PartialVerdict::unknown(Cause::NoSemantics,
                                                 "no semantics for the type of " + labelOf(symbol) +
                                                     ", " + describe(symbol)));
    return;
  }
  if (symbol.name == options.function)
    matching.namedEntry = sides.interface.entries.size();
  sides.interface.addEntry(function);
}

void SymbolMatcher::matchGlobal(const Symbol &symbol, const Symbol &counterpart) {
  const core::Global &global = sides.input.globals[symbol.id];
  sides.interface.addPublicGlobal(global, options.model);
  if (sides.interface.publicGlobals.back().isWritable &&
      !sides.output.globals[counterpart.id].isMutable)
    reportChange(symbol, counterpart, "mutable", "immutable");
}

void SymbolMatcher::reportChange(const Symbol &symbol, const Symbol &counterpart,
                                 std::string before, std::string after) {
  if (options.strictInterface && (symbol.isPublic || symbol.name == options.function) &&
      !differOnlyInOpaqueText(symbol.type, counterpart.type))
    return addVerdict(symbol,
                      brokenInterface(symbol, &counterpart, std::move(before), std::move(after)));
  addVerdict(symbol,
             PartialVerdict::unknown(Cause::InterfaceChanged,
                                     labelOf(symbol) + " changed from " + before + " to " + after));
}

SymbolMatching matchSymbols(Sides &sides, const CheckOptions &options,
                            llvm::function_ref<bool(const Symbol &)> isUntouched,
                            ResultBuilder &results) {
  return SymbolMatcher(sides, options, isUntouched, results).match();
}

SymbolMatching matchPrivateFunctions(Sides &sides, llvm::ArrayRef<const Symbol *> functions,
                                     const CheckOptions &options,
                                     llvm::function_ref<bool(const Symbol &)> isUntouched,
                                     ResultBuilder &results) {
  return SymbolMatcher(sides, options, isUntouched, results).matchPrivate(functions);
}

llvm::DenseSet<const Symbol *> findUntouchedSymbols(const core::Program &input,
                                                    const core::Program &output) {
  llvm::DenseMap<Operation *, const Symbol *> functions;
  for (const Symbol &symbol : input.symbols)
    if (symbol.kind == Symbol::Kind::Function)
      functions[symbol.op] = &symbol;

  mlir::SymbolTableCollection tables;
  llvm::DenseSet<const Symbol *> untouched;
  llvm::DenseMap<const Symbol *, llvm::SmallVector<const Symbol *>> users;
  llvm::SmallVector<const Symbol *> touched;
  for (const Symbol &symbol : input.symbols) {
    if (symbol.kind == Symbol::Kind::Module)
      continue;
    bool namesOnlyFunctions = true;
    const auto noteReference = [&](mlir::SymbolRefAttr reference) {
      Operation *target = tables.lookupSymbolIn(symbol.op->getParentOp(), reference);
      if (const Symbol *named = functions.lookup(target))
        users[named].push_back(&symbol);
      // A comdat only tells the linker which copies of a symbol to merge.
      else if (!target || target->getName().getStringRef() != "llvm.comdat_selector")
        namesOnlyFunctions = false;
    };
    const bool isSame = isUnchanged(symbol, output);
    if (isSame)
      symbol.op->walk([&](Operation *op) { forEachSymbolReference(op, noteReference); });
    if (isSame && namesOnlyFunctions)
      untouched.insert(&symbol);
    else
      touched.push_back(&symbol);
  }

  while (!touched.empty())
    for (const Symbol *user : users.lookup(touched.pop_back_val()))
      if (untouched.erase(user))
        touched.push_back(user);
  return untouched;
}

static bool isPrivateFunction(const Symbol &symbol) {
  // A function of a dialect without semantics is recognised by having a body.
  return !symbol.isPublic &&
         (symbol.kind == Symbol::Kind::Function || symbol.kind == Symbol::Kind::Opaque) &&
         llvm::any_of(symbol.op->getRegions(), [](mlir::Region &body) { return !body.empty(); });
}

namespace {

using Symbols = llvm::SetVector<const Symbol *>;

/// The references to private functions. A null symbol stands for every other referrer.
struct PrivateCalls {
  using Edges = llvm::DenseMap<const Symbol *, Symbols>;

  explicit PrivateCalls(const core::Program &program) {
    llvm::DenseMap<Operation *, const Symbol *> privates;
    for (const Symbol &symbol : program.symbols)
      if (isPrivateFunction(symbol))
        privates[symbol.op] = &symbol;
    mlir::SymbolTableCollection tables;
    const auto addReferences = [&](Operation *root) {
      const Symbol *user = privates.lookup(root);
      root->walk([&](Operation *op) {
        forEachSymbolReference(op, [&](mlir::SymbolRefAttr reference) {
          if (const Symbol *named =
                  privates.lookup(tables.lookupSymbolIn(root->getParentOp(), reference))) {
            callees[user].insert(named);
            callers[named].insert(user);
          }
        });
      });
    };
    for (const Symbol &symbol : program.symbols)
      if (symbol.kind != Symbol::Kind::Module)
        addReferences(symbol.op);
    for (const core::FunctionId initializer : program.initializers)
      addReferences(program.functions[initializer].op);
    extend(called, nullptr, callees);
  }

  static void extend(Symbols &reached, const Symbol *from, Edges &edges) {
    size_t next = reached.size();
    for (reached.insert(from); next < reached.size(); ++next)
      reached.insert_range(edges[reached[next]]);
  }

  Edges callees;
  Edges callers;
  Symbols called;
};

/// Whether the output has a new private function without callers, which may be a renamed one.
bool addsUncalledFunction(const core::Program &input, const core::Program &output) {
  const auto isNew = [&](const Symbol &symbol) {
    return isPrivateFunction(symbol) && !input.findSymbol(symbol.name);
  };
  if (llvm::none_of(output.symbols, isNew))
    return false;
  const PrivateCalls calls(output);
  return llvm::any_of(output.symbols, [&](const Symbol &symbol) {
    return isNew(symbol) && !calls.callers.contains(&symbol);
  });
}

} // namespace

std::vector<const Symbol *> findChangedUncalledFunctions(const core::Program &input,
                                                         const core::Program &output) {
  const bool mayBeRenamed = addsUncalledFunction(input, output);
  const auto isKept = [&](const Symbol *symbol) {
    return mayBeRenamed || output.findSymbol(symbol->name);
  };
  Symbols changed;
  for (const Symbol &symbol : input.symbols)
    if (isPrivateFunction(symbol) && isKept(&symbol) && !isUnchanged(symbol, output))
      changed.insert(&symbol);
  if (changed.empty())
    return {};

  PrivateCalls calls(input);
  Symbols leadToChange;
  for (const Symbol *symbol : changed)
    if (!calls.called.contains(symbol))
      PrivateCalls::extend(leadToChange, symbol, calls.callers);
  std::vector<const Symbol *> roots;
  // The second round takes one function from each cycle that nothing else calls.
  for (const bool takesAny : {false, true})
    for (const Symbol *symbol : leadToChange)
      if (isKept(symbol) && !calls.called.contains(symbol) &&
          (takesAny || llvm::none_of(calls.callers[symbol], isKept))) {
        roots.push_back(symbol);
        PrivateCalls::extend(calls.called, symbol, calls.callees);
      }
  llvm::sort(roots);
  return roots;
}

} // namespace assay
