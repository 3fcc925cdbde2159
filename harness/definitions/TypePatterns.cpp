#include "harness/definitions/TypePatterns.h"

#include "harness/input/FirstError.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::definitions {
namespace {

using namespace mlir;

std::string spellType(Type type) { return llvm::formatv("{0}", type); }

Type readType(StringRef text, MLIRContext *context) {
  const FirstError quiet(*context);
  return parseType(text, context);
}

/// An `x` separates the parts of a shape, and any other letter or digit continues a word.
bool startsAt(StringRef text, size_t at, StringRef variable) {
  const StringRef before = text.take_front(at), after = text.substr(at + variable.size());
  const auto isInWord = [](char each) { return llvm::isAlnum(each) || each == '_' || each == '.'; };
  const bool followsSize = before.size() > 1 && before.back() == 'x' &&
                           StringRef("0123456789?*]").contains(before[at - 2]);
  return text.substr(at).starts_with(variable) &&
         (before.empty() || !isInWord(before.back()) || followsSize) &&
         (after.empty() || !isInWord(after.front()) ||
          (llvm::isDigit(variable.front()) && after.front() == 'x'));
}

/// Whether a float may have lost digits to its example type that the wider type would have kept.
bool mayBeRounded(Attribute number, Type type) {
  if (const auto splat = dyn_cast<SplatElementsAttr>(number))
    number = splat.getSplatValue<Attribute>();
  const auto real = dyn_cast<FloatAttr>(number);
  auto target = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  if (!real || !target || !real.getValue().isFiniteNonZero())
    return false;
  const unsigned digits = cast<FloatType>(real.getType()).getFPMantissaWidth();
  return target.getFPMantissaWidth() > digits &&
         real.getValue().bitcastToAPInt().countr_zero() < digits / 2;
}

/// Copies regions with new types. One value may become any number of them.
class Specializer {
public:
  explicit Specializer(const TypeBindings &bindings) : bindings(bindings) {
    typeAttributes.addReplacement([&](TypeAttr attribute) -> std::pair<Attribute, WalkResult> {
      const auto types = bindings.substitute(attribute.getValue());
      return {types && types->size() == 1 ? TypeAttr::get(types->front()) : attribute,
              WalkResult::skip()};
    });
  }

  bool copy(Region &from, Region &into) {
    for (Block &block : from) {
      Block *copied = blocks[&block] = &into.emplaceBlock();
      for (const BlockArgument argument : block.getArguments()) {
        const auto types = bindings.substitute(argument.getType());
        if (!types)
          return false;
        SmallVector<Value> &list = values[argument];
        for (const Type type : *types)
          list.push_back(copied->addArgument(type, argument.getLoc()));
      }
    }
    return llvm::all_of(from.getOps(), [&](Operation &op) { return copy(op); });
  }

private:
  bool copy(Operation &op) {
    OperationState state(op.getLoc(), op.getName());
    for (const Value operand : op.getOperands()) {
      if (!values.contains(operand))
        return false;
      state.addOperands(values.at(operand));
    }
    const auto types = bindings.substitute(op.getResultTypes());
    if (!types)
      return false;
    state.addTypes(*types);
    for (Block *successor : op.getSuccessors())
      state.addSuccessors(blocks.at(successor));
    for (const NamedAttribute attribute : op.getAttrs()) {
      Attribute value = typeAttributes.replace(attribute.getValue());
      if (op.hasTrait<OpTrait::ConstantLike>() && isa<TypedAttr>(value) && types->size() == 1 &&
          op.getResult(0).getType() != types->front())
        value =
            mayBeRounded(value, types->front()) ? nullptr : convertNumber(value, types->front());
      if (!value)
        return false;
      state.addAttribute(attribute.getName(), value);
    }
    if (const Attribute properties = op.isRegistered() ? nullptr : op.getPropertiesAsAttribute())
      state.propertiesAttr = typeAttributes.replace(properties);
    for (Region &region : op.getRegions())
      if (!copy(region, *state.addRegion()))
        return false;
    Operation *copied = Operation::create(state);
    blocks.at(op.getBlock())->push_back(copied);
    ValueRange results = copied->getResults();
    for (const Value result : op.getResults()) {
      const size_t count = bindings.substitute(result.getType())->size();
      values[result] = results.take_front(count);
      results = results.drop_front(count);
    }
    return true;
  }

  const TypeBindings &bindings;
  AttrTypeReplacer typeAttributes;
  DenseMap<Value, SmallVector<Value>> values;
  DenseMap<Block *, Block *> blocks;
};

} // namespace

bool mentions(StringRef text, StringRef variable) {
  return llvm::any_of(llvm::seq(text.size()),
                      [&](size_t at) { return startsAt(text, at, variable); });
}

TypedAttr convertNumber(Attribute number, Type type) {
  if (const auto typed = dyn_cast<TypedAttr>(number); typed && typed.getType() == type)
    return typed;
  if (const auto splat = dyn_cast<SplatElementsAttr>(number))
    number = splat.getSplatValue<Attribute>();
  if (const auto shaped = dyn_cast<ShapedType>(type)) {
    const Attribute element = convertNumber(number, shaped.getElementType());
    return element && shaped.hasStaticShape() && !isa<BaseMemRefType>(type)
               ? DenseElementsAttr::get(shaped, element)
               : nullptr;
  }
  if (const auto real = dyn_cast<FloatAttr>(number); real && isa<FloatType>(type))
    return FloatAttr::get(type, real.getValueAsDouble());
  const auto integer = dyn_cast<IntegerAttr>(number);
  if (!integer || !type.isIntOrIndex())
    return nullptr;
  const unsigned width =
      type.isIndex() ? IndexType::kInternalStorageBitWidth : type.getIntOrFloatBitWidth();
  const APInt bits = integer.getValue();
  if (integer.getType().isUnsignedInteger() || bits.getBitWidth() == 1 || !bits.isNegative())
    return bits.isIntN(width) ? IntegerAttr::get(type, bits.zextOrTrunc(width)) : nullptr;
  return bits.isSignedIntN(width) ? IntegerAttr::get(type, bits.sextOrTrunc(width)) : nullptr;
}

StringRef TypeBindings::variableAt(StringRef pattern, size_t at) const {
  const auto found = llvm::find_if(
      variables.single, [&](StringRef variable) { return startsAt(pattern, at, variable); });
  return found == variables.single.end() ? StringRef() : *found;
}

bool TypeBindings::isVariadic(Type pattern) const {
  return llvm::is_contained(variables.variadic, spellType(pattern));
}

bool TypeBindings::matchText(StringRef pattern, size_t at, StringRef text, MLIRContext *context) {
  while (at < pattern.size()) {
    const StringRef variable = variableAt(pattern, at);
    if (variable.empty() || texts.contains(variable)) {
      if (!text.consume_front(variable.empty() ? pattern.substr(at, 1) : texts.at(variable)))
        return false;
      at += std::max<size_t>(variable.size(), 1);
      continue;
    }
    at += variable.size();
    for (const size_t length : llvm::seq_inclusive<size_t>(1, text.size())) {
      const StringRef part = text.take_front(length);
      if (text.substr(length, 1) != pattern.substr(at, 1) ||
          !(llvm::isDigit(variable.front()) ? part == "?" || llvm::all_of(part, llvm::isDigit)
                                            : static_cast<bool>(readType(part, context))))
        continue;
      texts[variable] = part;
      if (matchText(pattern, at, text.drop_front(length), context))
        return true;
      texts.erase(variable);
    }
    return false;
  }
  return text.empty();
}

bool TypeBindings::match(TypeRange patterns, TypeRange types) {
  for (const auto [index, pattern] : llvm::enumerate(patterns)) {
    size_t count = 1;
    if (isVariadic(pattern)) {
      // A new list takes all that the later patterns leave.
      const size_t later = patterns.size() - index - 1;
      const SmallVector<Type> &list =
          lists.try_emplace(pattern, types.drop_back(std::min(later, types.size()))).first->second;
      count = list.size();
      if (count > types.size() || !llvm::equal(list, types.take_front(count)))
        return false;
    } else if (types.empty() ||
               !matchText(spellType(pattern), 0, spellType(types.front()), pattern.getContext())) {
      return false;
    }
    types = types.drop_front(count);
  }
  return types.empty();
}

std::optional<SmallVector<Type>> TypeBindings::substitute(TypeRange patterns) const {
  SmallVector<Type> types;
  for (const Type pattern : patterns) {
    if (lists.contains(pattern)) {
      types.append(lists.at(pattern));
    } else if (const auto function = dyn_cast<FunctionType>(pattern)) {
      const auto inputs = substitute(function.getInputs());
      const auto results = substitute(function.getResults());
      types.push_back(inputs && results ? function.clone(*inputs, *results) : nullptr);
    } else {
      const std::string written = spellType(pattern);
      std::string text;
      for (size_t at = 0; at < written.size();) {
        const StringRef variable = variableAt(written, at);
        const bool isBound = texts.contains(variable);
        text += isBound ? texts.at(variable) : written.substr(at, 1);
        at += isBound ? variable.size() : 1;
      }
      types.push_back(text == written ? pattern : readType(text, pattern.getContext()));
    }
  }
  return llvm::is_contained(types, nullptr) ? std::nullopt : std::optional(types);
}

OwningOpRef<func::FuncOp> TypeBindings::specialize(func::FuncOp function) const {
  const auto type = substitute(function.getFunctionType());
  if (!type)
    return nullptr;
  OwningOpRef<func::FuncOp> copy = func::FuncOp::create(function.getLoc(), function.getName(),
                                                        cast<FunctionType>(type->front()));
  return Specializer(*this).copy(function.getBody(), copy->getBody()) ? std::move(copy) : nullptr;
}

} // namespace assay::definitions
