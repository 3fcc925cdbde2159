#include "harness/definitions/Expansion.h"

#include "harness/definitions/Template.h"
#include "harness/definitions/TypeConversion.h"
#include "harness/input/FirstError.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Types.h"

#include "llvm/Support/FormatVariadic.h"

#include <set>

namespace assay::definitions {
namespace {

using namespace mlir;

/// Each round goes one definition deeper, or into one more copy of a region.
constexpr unsigned mostRounds = 32;

/// Visits each op before those in it, and leaves out transform scripts.
void forEachOp(ArrayRef<ModuleOp> modules, function_ref<void(Operation *)> visit) {
  for (ModuleOp module : modules)
    module.getBody()->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isCompilerScript(*op))
        return WalkResult::skip();
      visit(op);
      return WalkResult::advance();
    });
}

bool mayBePure(Operation *op) {
  return op->getNumResults() != 0 && op->getNumRegions() == 0 &&
         llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) &&
         llvm::none_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>);
}

class Expanding {
public:
  Expanding(ArrayRef<ModuleOp> originals, const Sources &sources, const Semantics &semantics,
            const Model &model)
      : sources(sources), semantics(semantics), model(model), planner(sources, semantics, model) {
    for (ModuleOp original : originals)
      modules.push_back(*result.modules.emplace_back(original.clone()));
  }

  Expansion run() &&;

private:
  /// Calls `ask` until the sources have answered all that it asks.
  void askUntilAnswered(function_ref<void()> ask) {
    planner.forgetSymbols();
    do
      ask();
    while (planner.flush());
  }

  // Each returns whether it has changed a module in a way that calls for another round.
  bool applyDeclarations();
  bool deriveArguments();
  bool replaceOps();
  void markRegionEnds();
  void forEachForeignType(function_ref<void(Type, ModuleOp)> visit);
  void learnTypes(const Choice &choice);
  TypeMap chooseTypes();
  /// Describes a function whose type the sides spell differently, in foreign types on both.
  std::string findChangedSignature() const;

  const Sources &sources;
  const Semantics &semantics;
  const Model &model;
  Planner planner;
  Expansion result;
  SmallVector<ModuleOp, 2> modules;
  DenseMap<const Source *, std::set<std::string>> trusted;
  DenseMap<const Source *, TypeMap> learntTypes;
};

/// Applies aliases and `assay.pure`, which need no template.
bool Expanding::applyDeclarations() {
  SmallVector<std::pair<Operation *, const Definition *>> renamings;
  const auto declare = [&](Operation *op) {
    const StringRef name = op->getName().getStringRef();
    for (const FileSource &file : sources.files)
      for (const Definition &definition : file.definitionsOf(name)) {
        const bool isAlias = definition.kind == DefinitionKind::Alias;
        if ((!isAlias && (definition.kind != DefinitionKind::Pure || !mayBePure(op))) ||
            !definition.findUncovered(op).empty() ||
            llvm::is_contained(definedOpsAt(op->getLoc()), name))
          continue;
        trusted[&file].emplace(name);
        if (isAlias)
          renamings.emplace_back(op, &definition);
        else
          op->setAttr(pureMark, UnitAttr::get(op->getContext()));
        return;
      }
  };
  if (!sources.files.empty())
    forEachOp(modules, declare);
  for (const auto [op, definition] : renamings) {
    for (const StringRef ignored : definition->ignored.keys())
      removeAttribute(op, ignored);
    renameOp(op, definition->target, locationOfDefinition(op));
  }
  return !renamings.empty();
}

bool Expanding::deriveArguments() {
  struct Derivation {
    func::FuncOp function;
    unsigned number;
    Choice choice;
  };
  std::vector<Derivation> derivations;
  askUntilAnswered([&] {
    derivations.clear();
    const SymbolTable others(modules.back());
    for (func::FuncOp function : modules.front().getOps<func::FuncOp>()) {
      // If the pass has lowered a type, the output gets the same values through a cast.
      auto other = others.lookup<func::FuncOp>(function.getNameAttr());
      if (!function.isPublic() || !other || other.isExternal() ||
          other.getNumArguments() != function.getNumArguments())
        continue;
      for (const auto [number, type] : llvm::enumerate(function.getArgumentTypes())) {
        const Choice choice =
            isOpaqueType(type, model) ? planner.chooseForArgument(type, modules.front()) : Choice();
        if (choice.definition)
          derivations.push_back({function, static_cast<unsigned>(number), choice});
        if (choice.definition && other != function)
          derivations.push_back({other, static_cast<unsigned>(number), choice});
      }
    }
  });
  if (derivations.empty())
    return false;

  // The callers within the module go on passing the old types, to a private copy.
  DenseMap<Operation *, StringAttr> copies;
  for (const Derivation &derivation : derivations)
    copies.try_emplace(derivation.function);
  SymbolTableCollection symbols;
  const auto redirect = [&](Operation *user) {
    const StringRef key = isa<func::CallOp>(user) ? "callee" : "value";
    const auto reference = isa<func::CallOp, func::ConstantOp>(user)
                               ? user->getAttrOfType<FlatSymbolRefAttr>(key)
                               : nullptr;
    const auto module = user->getParentOfType<ModuleOp>();
    const auto found = copies.find(reference ? symbols.lookupSymbolIn(module, reference) : nullptr);
    if (found == copies.end())
      return;
    // The copy goes to the end of the module, where the walk has yet to come.
    if (!found->second) {
      func::FuncOp copy = cast<func::FuncOp>(found->first).clone();
      copy.setPrivate();
      copy.setName(copy.getName().str() + ".called");
      found->second = symbols.getSymbolTable(module).insert(copy);
    }
    user->setAttr(key, FlatSymbolRefAttr::get(found->second));
  };
  for (ModuleOp module : modules)
    for (Operation &op : module)
      op.walk(redirect);
  Instantiator instantiator(modules);
  for (auto &[function, number, choice] : derivations) {
    trusted[choice.source].insert(llvm::formatv(
        "{0}", cast<func::FuncOp>(choice.definition.getBody()->back()).getResultTypes().front()));
    instantiator.deriveArgument(function, number, choice.definition);
  }
  return true;
}

void Expanding::learnTypes(const Choice &choice) {
  choice.definition->walk([&](Operation *op) {
    if (!isBridge(op))
      return;
    const Type from = op->getOperand(0).getType(), to = op->getResult(0).getType();
    if (isForeignType(from, model) != isForeignType(to, model))
      learntTypes[choice.source].insert(isForeignType(from, model) ? std::pair(from, to)
                                                                   : std::pair(to, from));
  });
}

void Expanding::forEachForeignType(function_ref<void(Type, ModuleOp)> visit) {
  DenseSet<Type> seen;
  forEachOp(modules, [&](Operation *op) {
    const auto visitAll = [&](TypeRange types) {
      for (const Type type : types)
        if (seen.insert(type).second && isForeignType(type, model))
          visit(type, op->getParentOfType<ModuleOp>());
    };
    visitAll(op->getResultTypes());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        visitAll(block.getArgumentTypes());
    if (auto function = dyn_cast<FunctionOpInterface>(op)) {
      visitAll(function.getArgumentTypes());
      visitAll(function.getResultTypes());
    }
  });
}

// Nothing says whether an unregistered op is a terminator. One that has a definition or a region
// of its own is taken for none.
void Expanding::markRegionEnds() {
  forEachOp(modules, [&](Operation *op) {
    const auto definesOp = [&](const FileSource &file) {
      return !file.definitionsOf(op->getName().getStringRef()).empty();
    };
    if (leavesRegion(op) && !op->isRegistered() && !op->getParentOp()->isRegistered() &&
        (op->getNumRegions() != 0 || op->getName().getStringRef() == outputOpName ||
         llvm::any_of(sources.files, definesOp)))
      op->getBlock()->push_back(Operation::create(OperationState(op->getLoc(), regionEnd)));
  });
}

bool Expanding::replaceOps() {
  markRegionEnds();
  std::vector<Choice> choices;
  std::map<StringRef, DefinitionGap> gaps;
  askUntilAnswered([&] {
    choices.clear();
    gaps.clear();
    // The types are asked about early, so that they share a process with the ops.
    forEachForeignType([&](Type type, ModuleOp module) { planner.chooseForType(type, module); });
    forEachOp(modules, [&](Operation *op) {
      if (Choice choice = planner.chooseForOp(op); choice.definition)
        choices.push_back(std::move(choice));
      else if (!choice.why.empty() && !op->hasAttr(pureMark))
        gaps.try_emplace(
            op->getName().getStringRef(), op->getName().getStringRef().str(),
            llvm::formatv("{0}", Type(FunctionType::get(op->getContext(), op->getOperandTypes(),
                                                        op->getResultTypes()))),
            choice.why);
    });
  });
  result.gaps = llvm::to_vector_of<DefinitionGap>(llvm::make_second_range(gaps));
  DenseSet<Operation *> learnt;
  for (Instantiator instantiator(modules); const Choice &choice : choices) {
    if (learnt.insert(choice.definition).second) {
      trusted[choice.source].emplace(choice.plan.op->getName().getStringRef());
      learnTypes(choice);
    }
    instantiator.replace(choice.plan, choice.definition);
  }
  llvm::for_each(modules, eraseUnusedCasts);
  return !choices.empty();
}

TypeMap Expanding::chooseTypes() {
  askUntilAnswered([&] {
    forEachForeignType([&](Type type, ModuleOp module) {
      if (const Choice choice = planner.chooseForType(type, module); choice.definition)
        learnTypes(choice);
    });
  });
  TypeMap types;
  const auto adopt = [&](const Source &source) {
    for (const auto &entry : learntTypes.lookup(&source))
      if (types.insert(entry).second && trusted[&source].empty())
        trusted[&source].insert(llvm::formatv("{0}", entry.first));
  };
  llvm::for_each(sources.files, adopt);
  llvm::for_each(sources.lowerings, adopt);
  return types;
}

std::string Expanding::findChangedSignature() const {
  const auto areDifferentForeign = [&](const std::tuple<Type, Type> &types) {
    const auto [lhs, rhs] = types;
    return lhs != rhs && isForeignType(lhs, model) && isForeignType(rhs, model);
  };
  const SymbolTable others(modules.back());
  for (FunctionOpInterface function : ModuleOp(modules.front()).getOps<FunctionOpInterface>())
    if (auto other = others.lookup<FunctionOpInterface>(function.getNameAttr());
        other && (function.isPublic() || function.isExternal()) &&
        (llvm::any_of(llvm::zip(function.getArgumentTypes(), other.getArgumentTypes()),
                      areDifferentForeign) ||
         llvm::any_of(llvm::zip(function.getResultTypes(), other.getResultTypes()),
                      areDifferentForeign)))
      return "the type of @" + function.getName().str() + " has changed";
  return {};
}

Expansion Expanding::run() && {
  const auto giveUp = [](const std::string &why) {
    return Expansion{.modules = {}, .trusted = {}, .gaps = {{"", "", why}}};
  };
  const FirstError quiet(*modules.front().getContext());
  const auto findInvalid = [&] {
    std::string error;
    for (const ModuleOp module : modules)
      error = error.empty() ? findVerifierError(module) : error;
    return error;
  };
  bool hasArguments = false;
  for (unsigned round = 0; round < mostRounds; ++round) {
    // Later steps read the renamed ops through their C++ classes.
    if (const std::string error = applyDeclarations() ? findInvalid() : ""; !error.empty())
      return giveUp("an op does not verify under its alias: " + error);
    // Two foreign types may have one lowered form, which would hide the change.
    if (const std::string change = round == 0 ? findChangedSignature() : ""; !change.empty())
      return giveUp(change);
    // Arguments come last, when it is plain which ops are calls.
    if (!replaceOps() && (std::exchange(hasArguments, true) || !deriveArguments()))
      break;
  }
  for (ModuleOp module : modules)
    module.walk([](Operation *op) {
      if (op->getName().getStringRef() == regionEnd)
        op->erase();
    });
  const TypeMap types = chooseTypes();
  const auto report = [&](const Source &source) {
    if (const std::set<std::string> &ops = trusted[&source]; !ops.empty())
      result.trusted.push_back({source.flag, {ops.begin(), ops.end()}});
  };
  llvm::for_each(sources.files, report);
  llvm::for_each(sources.lowerings, report);
  if (result.trusted.empty()) {
    result.modules.clear();
    return std::move(result);
  }
  if (!types.empty())
    for (const ModuleOp module : modules)
      convertTypes(module, types, semantics);
  if (const std::string error = findInvalid(); !error.empty())
    return giveUp("the module does not verify with them in place: " + error);
  return std::move(result);
}

} // namespace

Expansion expandModules(ArrayRef<ModuleOp> modules, const Sources &sources,
                        const Semantics &semantics, const Model &model) {
  return Expanding(modules, sources, semantics, model).run();
}

} // namespace assay::definitions
