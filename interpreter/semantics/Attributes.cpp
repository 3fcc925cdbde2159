#include "interpreter/semantics/Attributes.h"

#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace assay {

using core::MemoryAccesses;
using llvm::ModRefInfo;
using mlir::NamedAttribute;
using mlir::Operation;
using mlir::StringAttr;

namespace {

struct AttributeRow {
  AttributeMeaning meaning;
  /// Separated by spaces.
  llvm::StringLiteral names;
};

// The lowering to LLVM hands a function's unprefixed attributes to `llvm.func`, so the names of
// that op's own attributes are here too.
constexpr auto attributeTable = std::to_array<AttributeRow>({
    {AttributeMeaning::Range, "llvm.range"},
    {AttributeMeaning::NoUndef, "llvm.noundef"},
    {AttributeMeaning::NoAlias, "llvm.noalias"},
    {AttributeMeaning::NoAccess, "llvm.readnone nosideeffects"},
    {AttributeMeaning::OnlyReads, "llvm.readonly"},
    {AttributeMeaning::OnlyWrites, "llvm.writeonly"},
    {AttributeMeaning::MemoryEffects, "llvm.memory_effects llvm.memory memory_effects memory"},
    {AttributeMeaning::BufferAccess, "bufferization.access"},
    {AttributeMeaning::UncheckedPromise,
     "llvm.align llvm.allocalign llvm.allocptr llvm.dereferenceable llvm.dereferenceable_or_null "
     "llvm.nocapture llvm.nofree llvm.nonnull llvm.returned no_unwind will_return "
     "no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math fastmathFlags unnamed_addr "
     "vscale_range"},
    {AttributeMeaning::Linkage, "llvm.linkage linkage"},
    {AttributeMeaning::Export,
     "llvm.emit_c_interface gpu.kernel nvvm.kernel rocdl.kernel spirv.entry_point_abi "
     "iree.module.export"},
    {AttributeMeaning::Interface,
     "llvm.signext llvm.zeroext llvm.inreg llvm.byval llvm.byref llvm.sret llvm.inalloca "
     "llvm.preallocated llvm.nest llvm.alignstack llvm.elementtype CConv TailCallKind "
     "func.varargs visibility_ section comdat convergent passthrough denormal_fp_math "
     "denormal_fp_math_f32 fp_contract alignment tied_operands bufferization.writable "
     "bufferization.buffer_layout dlti.dl_spec llvm.data_layout llvm.target_triple"},
    {AttributeMeaning::Hint,
     "no_inline noinline always_inline inline_hint optimize_none function_entry_count "
     "dso_local dbg_exprs frame_pointer tune_cpu llvm.ident llvm.commandline gpu.container_module "
     "transform.with_named_sequence transform.target_tag"},
});

} // namespace

AttributeMeaning meaningOf(StringAttr name) {
  static const llvm::StringMap<AttributeMeaning> meanings = [] {
    llvm::StringMap<AttributeMeaning> all;
    for (const AttributeRow &row : attributeTable)
      for (const llvm::StringRef each : llvm::split(row.names, ' '))
        all[each] = row.meaning;
    return all;
  }();
  // By MLIR's convention such a name marks an op for a pass, or holds what an analysis has found.
  if (name.getValue().starts_with("__"))
    return AttributeMeaning::Hint;
  return meanings.lookup(name.getValue());
}

static bool isDefaultOfLlvm(Operation *op, NamedAttribute attribute) {
  using enum mlir::LLVM::Linkage;
  if (const auto linkage = mlir::dyn_cast<mlir::LLVM::LinkageAttr>(attribute.getValue()))
    return linkage.getLinkage() == External ||
           (!op->hasAttr("function_type") &&
            llvm::is_contained({Private, Internal}, linkage.getLinkage()));
  if (const auto convention = mlir::dyn_cast<mlir::LLVM::CConvAttr>(attribute.getValue()))
    return convention.getCallingConv() == mlir::LLVM::CConv::C;
  const auto number = mlir::dyn_cast<mlir::IntegerAttr>(attribute.getValue());
  return number && number.getValue().isZero();
}

llvm::SmallVector<NamedAttribute, 0> attributesOfSymbol(Operation *op) {
  llvm::SmallVector<NamedAttribute, 0> all(op->getRawDictionaryAttrs().getValue());
  if (op->getName().getDialectNamespace() != "llvm")
    return all;
  for (const StringAttr name : op->getName().getAttributeNames())
    if (const mlir::Attribute value = op->getAttr(name);
        value && !isDefaultOfLlvm(op, {name, value}))
      // This is the name under which other functions carry it.
      all.emplace_back(name == "linkage" ? StringAttr::get(op->getContext(), "llvm.linkage") : name,
                       value);
  return all;
}

/// The rules for promises about memory take each argument to have one place and one object.
static bool hasPlainArguments(Operation *function, const Model &model) {
  return llvm::none_of(typeOfFunction(function).getInputs(), [&](mlir::Type type) {
    return isAggregate(type, model) || isBytePointer(type, model);
  });
}

static mlir::ArrayAttr attributeListOf(Operation *op, ValuePlace place) {
  return op->getAttrOfType<mlir::ArrayAttr>(place == ValuePlace::Argument ? "arg_attrs"
                                                                          : "res_attrs");
}

bool hasValueAttributes(Operation *op, ValuePlace place) {
  return static_cast<bool>(attributeListOf(op, place));
}

llvm::ArrayRef<NamedAttribute> attributesAt(Operation *op, ValuePlace place, unsigned position) {
  const mlir::ArrayAttr list = attributeListOf(op, place);
  const auto attributes = list && position < list.size()
                              ? mlir::dyn_cast<mlir::DictionaryAttr>(list[position])
                              : nullptr;
  return attributes ? attributes.getValue() : llvm::ArrayRef<NamedAttribute>();
}

bool isValuePromise(NamedAttribute attribute, mlir::Type type, const Model &model) {
  const bool isVector = mlir::isa<mlir::VectorType>(type) && isShapedWithSemantics(type, model);
  const std::optional<core::ScalarType> scalar =
      scalarTypeOf(isVector ? mlir::cast<mlir::VectorType>(type).getElementType() : type, model);
  const AttributeMeaning meaning = meaningOf(attribute.getName());
  if (!scalar || meaning != AttributeMeaning::Range)
    return scalar && meaning == AttributeMeaning::NoUndef;
  const auto range = mlir::dyn_cast<mlir::LLVM::ConstantRangeAttr>(attribute.getValue());
  return range && *scalar == core::ScalarType::integer(range.getLower().getBitWidth()) &&
         range.getLower() != range.getUpper();
}

/// What a promise allows, if it is one that treats all memory alike.
static std::optional<ModRefInfo> accessAllowedBy(NamedAttribute attribute) {
  switch (meaningOf(attribute.getName())) {
  case AttributeMeaning::NoAccess:
    return ModRefInfo::NoModRef;
  case AttributeMeaning::OnlyReads:
    return ModRefInfo::Ref;
  case AttributeMeaning::OnlyWrites:
    return ModRefInfo::Mod;
  case AttributeMeaning::BufferAccess:
    if (const auto text = mlir::dyn_cast<StringAttr>(attribute.getValue()))
      return llvm::StringSwitch<ModRefInfo>(text.getValue())
          .Case("none", ModRefInfo::NoModRef)
          .Case("read", ModRefInfo::Ref)
          .Case("write", ModRefInfo::Mod)
          .Default(ModRefInfo::ModRef);
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

static std::optional<MemoryAccesses> accessesAllowedBy(NamedAttribute attribute, size_t arguments) {
  if (const std::optional<ModRefInfo> access = accessAllowedBy(attribute))
    return MemoryAccesses::uniform(arguments, *access);
  const auto effects = mlir::dyn_cast<mlir::LLVM::MemoryEffectsAttr>(attribute.getValue());
  if (!effects || meaningOf(attribute.getName()) != AttributeMeaning::MemoryEffects)
    return std::nullopt;
  // The dialect numbers its cases as LLVM does.
  const auto of = [](mlir::LLVM::ModRefInfo access) { return static_cast<ModRefInfo>(access); };
  MemoryAccesses allowed = MemoryAccesses::uniform(arguments, of(effects.getArgMem()));
  allowed.locations[MemoryAccesses::Globals] = of(effects.getOther());
  allowed.locations[MemoryAccesses::Inaccessible] = of(effects.getInaccessibleMem());
  allowed.locations[MemoryAccesses::Errno] = of(effects.getErrnoMem());
  allowed.locations[MemoryAccesses::FirstOfTarget] = of(effects.getTargetMem0());
  allowed.locations[MemoryAccesses::SecondOfTarget] = of(effects.getTargetMem1());
  return allowed;
}

std::optional<MemoryAccesses> findAllowedAccesses(Operation *function, const Model &model) {
  if (!hasPlainArguments(function, model))
    return std::nullopt;
  MemoryAccesses allowed = MemoryAccesses::uniform(0, ModRefInfo::ModRef);
  for (const auto [position, type] : llvm::enumerate(typeOfFunction(function).getInputs())) {
    if (!refersToMemory(type, model))
      continue;
    ModRefInfo &access = allowed.arguments.emplace_back(ModRefInfo::ModRef);
    for (const NamedAttribute attribute : attributesAt(function, ValuePlace::Argument, position))
      access &= accessAllowedBy(attribute).value_or(ModRefInfo::ModRef);
  }
  for (const NamedAttribute attribute : attributesOfSymbol(function))
    if (const std::optional<MemoryAccesses> promised =
            accessesAllowedBy(attribute, allowed.arguments.size()))
      for (auto [access, limit] : llvm::zip_equal(allowed.all(), promised->all()))
        access &= limit;
  if (llvm::all_of(allowed.all(), llvm::isModAndRefSet))
    return std::nullopt;
  return allowed;
}

llvm::SmallVector<unsigned, 0> findNoAliasArguments(Operation *function, const Model &model) {
  llvm::SmallVector<unsigned, 0> positions;
  for (const auto [position, type] : llvm::enumerate(typeOfFunction(function).getInputs()))
    for (const NamedAttribute attribute : attributesAt(function, ValuePlace::Argument, position))
      if (meaningOf(attribute.getName()) == AttributeMeaning::NoAlias &&
          refersToMemory(type, model) && !mlir::isa<mlir::FunctionType>(type) &&
          hasPlainArguments(function, model))
        positions.push_back(position);
  return positions;
}

bool isExportedByAttribute(Operation *function) {
  using enum mlir::LLVM::Linkage;
  return llvm::any_of(attributesOfSymbol(function), [](NamedAttribute attribute) {
    const AttributeMeaning meaning = meaningOf(attribute.getName());
    const auto linkage = mlir::dyn_cast<mlir::LLVM::LinkageAttr>(attribute.getValue());
    return meaning == AttributeMeaning::Export ||
           (meaning == AttributeMeaning::Linkage && linkage &&
            !llvm::is_contained({Internal, Private, Linkonce, LinkonceODR, AvailableExternally},
                                linkage.getLinkage()));
  });
}

bool isInterposable(Operation *function) {
  using enum mlir::LLVM::Linkage;
  return llvm::any_of(attributesOfSymbol(function), [](NamedAttribute attribute) {
    const auto linkage = mlir::dyn_cast<mlir::LLVM::LinkageAttr>(attribute.getValue());
    return linkage && llvm::is_contained({Weak, Linkonce}, linkage.getLinkage());
  });
}

static core::UnmodelledAttribute::Freedom freedomOf(AttributeMeaning meaning, bool isDefinition) {
  using enum core::UnmodelledAttribute::Freedom;
  if (meaning >= AttributeMeaning::UncheckedPromise)
    return MayDrop;
  // On a declaration, such an attribute changes which symbol is called.
  return meaning == AttributeMeaning::Export && isDefinition ? MayAdd : MustKeep;
}

std::vector<core::UnmodelledAttribute>
findUnmodelledAttributes(Operation *op, llvm::function_ref<bool(StringAttr)> isKnown,
                         const Model &model) {
  const bool isFunction = op->hasAttr("function_type");
  const bool isDefinition = isFunction && op->getNumRegions() == 1 && !op->getRegion(0).empty();
  std::vector<core::UnmodelledAttribute> found;
  const auto add = [&](NamedAttribute attribute, std::string place) {
    if (const AttributeMeaning meaning = meaningOf(attribute.getName());
        meaning != AttributeMeaning::Hint)
      found.push_back({attribute, std::move(place), freedomOf(meaning, isDefinition)});
  };
  const bool modelsMemory = isFunction && hasPlainArguments(op, model);
  for (const NamedAttribute attribute : attributesOfSymbol(op))
    if (!isKnown(attribute.getName()) && !(modelsMemory && accessesAllowedBy(attribute, 0)))
      add(attribute, "");
  if (!isFunction)
    return found;

  const auto isTied = [](mlir::Attribute tie) {
    const auto position = mlir::dyn_cast<mlir::IntegerAttr>(tie);
    return !position || !position.getValue().isNegative();
  };
  if (const auto ties = op->getAttrOfType<mlir::ArrayAttr>("tied_operands");
      ties && llvm::any_of(ties, isTied))
    add({StringAttr::get(op->getContext(), "tied_operands"), ties}, "");

  const mlir::FunctionType signature = typeOfFunction(op);
  for (const auto [position, type] : llvm::enumerate(signature.getInputs()))
    for (const NamedAttribute attribute : attributesAt(op, ValuePlace::Argument, position)) {
      const bool isNoAlias = meaningOf(attribute.getName()) == AttributeMeaning::NoAlias;
      const bool isOnMemory =
          modelsMemory && (accessAllowedBy(attribute) || (isNoAlias && isDefinition));
      if (!isValuePromise(attribute, type, model) && !(isOnMemory && refersToMemory(type, model)))
        add(attribute, "argument " + std::to_string(position));
    }
  for (const auto [position, type] : llvm::enumerate(signature.getResults()))
    for (const NamedAttribute attribute : attributesAt(op, ValuePlace::Result, position))
      if (!isValuePromise(attribute, type, model))
        add(attribute, "result " + std::to_string(position));
  return found;
}

StringAttr findUnmodelledValueAttribute(Operation *call, const Model &model) {
  // An indirect call takes its callee first.
  const mlir::TypeRange arguments(call->getOperands().drop_front(call->hasAttr("callee") ? 0 : 1));
  for (const ValuePlace place : {ValuePlace::Argument, ValuePlace::Result}) {
    const mlir::TypeRange types =
        place == ValuePlace::Argument ? arguments : mlir::TypeRange(call->getResults());
    for (const auto [position, type] : llvm::enumerate(types))
      for (const NamedAttribute attribute : attributesAt(call, place, position))
        if ((meaningOf(attribute.getName()) > AttributeMeaning::Hint ||
             attribute.getName().getValue().starts_with("llvm.")) &&
            !isValuePromise(attribute, type, model))
          return attribute.getName();
  }
  return {};
}

std::optional<unsigned> findIndexWidth(Operation *module) {
  for (const NamedAttribute attribute : module->getRawDictionaryAttrs())
    if (const auto layout = mlir::dyn_cast<mlir::DataLayoutSpecInterface>(attribute.getValue()))
      for (const mlir::DataLayoutEntryInterface entry : layout.getEntries())
        if (const auto width = mlir::dyn_cast<mlir::IntegerAttr>(entry.getValue());
            width && mlir::isa_and_present<mlir::IndexType>(entry.getKey().dyn_cast<mlir::Type>()))
          return width.getValue().getLimitedValue(std::numeric_limits<unsigned>::max());
  return std::nullopt;
}

bool isBigEndian(Operation *op) {
  const auto saysSo = [](NamedAttribute attribute) {
    if (const auto layout = mlir::dyn_cast<mlir::DataLayoutSpecInterface>(attribute.getValue()))
      return llvm::any_of(layout.getEntries(), [&](mlir::DataLayoutEntryInterface entry) {
        return entry.getValue() == StringAttr::get(layout.getContext(), "big");
      });
    const auto text = mlir::dyn_cast<StringAttr>(attribute.getValue());
    return text && attribute.getName() == "llvm.data_layout" && text.getValue().starts_with("E");
  };
  for (; op; op = op->getParentOp())
    if (llvm::any_of(op->getRawDictionaryAttrs(), saysSo))
      return true;
  return false;
}

namespace {

/// The unprefixed attributes on the ops of one side.
struct TagCensus {
  explicit TagCensus(Operation *root) {
    root->walk([&](Operation *op) {
      ops.push_back(op);
      for (const NamedAttribute attribute : op->getRawDictionaryAttrs())
        if (op->isRegistered() && !attribute.getName().getValue().contains('.')) {
          tags.insert({op->getName(), attribute.getName()});
          values.insert(attribute);
        }
    });
  }

  /// For each op of this name, in order: its value of the tag, or null.
  llvm::SmallVector<mlir::Attribute> valuesOn(mlir::OperationName name, StringAttr tag) const {
    llvm::SmallVector<mlir::Attribute> found;
    for (Operation *op : ops)
      if (op->getName() == name)
        found.push_back(op->getRawDictionaryAttrs().get(tag));
    return found;
  }

  std::vector<Operation *> ops;
  TagSet tags;
  llvm::DenseSet<NamedAttribute> values;
};

} // namespace

// Ops have no identity across a pass, so they are paired by name and order where their number is
// the same, and only counted where it is not.
TagSet findChangedTags(Operation *input, Operation *output) {
  const TagCensus before(input);
  const TagCensus after(output);
  TagSet changed;
  for (const TagSet *tags : {&before.tags, &after.tags})
    for (const auto &[name, tag] : *tags) {
      const llvm::SmallVector<mlir::Attribute> old = before.valuesOn(name, tag);
      const llvm::SmallVector<mlir::Attribute> now = after.valuesOn(name, tag);
      const auto isNew = [&](mlir::Attribute value) {
        return value && !before.values.contains({tag, value});
      };
      const auto bare = [](llvm::ArrayRef<mlir::Attribute> values) -> size_t {
        return llvm::count(values, mlir::Attribute());
      };
      const bool gainsBare = bare(now) > bare(old);
      const bool losesBare = bare(now) < bare(old);
      const size_t oldTagged = old.size() - bare(old);
      const size_t nowTagged = now.size() - bare(now);
      if ((old.size() == now.size() && old != now) || llvm::any_of(now, isNew) ||
          (gainsBare && nowTagged < oldTagged) || (losesBare && nowTagged > oldTagged))
        changed.insert({name, tag});
    }
  return changed;
}

} // namespace assay
