#include "bench/model/Toggles.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay::bench {

using mlir::Attribute;
using mlir::NamedAttribute;
using mlir::Operation;

/// Every value of an enumeration up to `last`. For flags, that is every combination.
template <typename EnumAttr>
static void addEnumerators(Attribute value, unsigned last, llvm::SmallVectorImpl<Attribute> &all) {
  if (const auto present = mlir::dyn_cast<EnumAttr>(value))
    for (const unsigned number : llvm::seq_inclusive(0U, last))
      all.push_back(
          EnumAttr::get(value.getContext(), static_cast<decltype(present.getValue())>(number)));
}

/// Other values of the same kind. Null stands for dropping the attribute.
static llvm::SmallVector<Attribute> alternativesTo(Attribute value) {
  using namespace mlir;
  MLIRContext *context = value.getContext();
  SmallVector<Attribute> all;
  if (isa<UnitAttr, arith::RoundingModeAttr>(value))
    all.emplace_back();
  if (const auto integer = dyn_cast<IntegerAttr>(value))
    for (const APInt &other : {integer.getValue() + 1, integer.getValue().shl(1)})
      all.push_back(IntegerAttr::get(integer.getType(), other));
  if (const auto flags = dyn_cast<arith::FastMathFlagsAttr>(value))
    for (auto flag = 1U; flag < llvm::to_underlying(arith::FastMathFlags::fast); flag *= 2)
      all.push_back(arith::FastMathFlagsAttr::get(
          context, flags.getValue() ^ static_cast<arith::FastMathFlags>(flag)));
  addEnumerators<arith::IntegerOverflowFlagsAttr>(value, 3, all);
  addEnumerators<linalg::IteratorTypeAttr>(value, utils::getMaxEnumValForIteratorType(), all);
  addEnumerators<linalg::TypeFnAttr>(value, linalg::getMaxEnumValForTypeFn(), all);
  addEnumerators<vector::CombiningKindAttr>(value, vector::getMaxEnumValForCombiningKind(), all);
  if (const auto array = dyn_cast<ArrayAttr>(value))
    for (const auto [position, element] : llvm::enumerate(array))
      for (const Attribute other : alternativesTo(element)) {
        SmallVector<Attribute> elements(array.getValue());
        elements[position] = other;
        if (other)
          all.push_back(ArrayAttr::get(context, elements));
      }
  llvm::erase(all, value);
  return all;
}

std::vector<Toggle> listInherentToggles(Operation *op) {
  mlir::Builder builder(op);
  // An op ignores a value of the wrong kind for an attribute that it does not have yet.
  const llvm::SmallVector<Attribute> additions = {
      builder.getUnitAttr(), builder.getBoolAttr(true), builder.getI64IntegerAttr(64),
      mlir::arith::RoundingModeAttr::get(op->getContext(), mlir::arith::RoundingMode::upward)};
  const auto accepts = [&](mlir::StringAttr name, Attribute value) {
    op->setInherentAttr(name, value);
    const bool isKept = op->getAttr(name) == value;
    op->setInherentAttr(name, nullptr);
    return isKept;
  };
  std::vector<Toggle> toggles;
  for (const mlir::StringAttr name : op->getName().getAttributeNames()) {
    if (!op->getInherentAttr(name))
      continue;
    const Attribute present = op->getAttr(name);
    for (const Attribute value : present ? alternativesTo(present) : additions)
      if (present || accepts(name, value))
        toggles.push_back({op->getName().getStringRef().str(), name,
                           [=](Operation *copy) { copy->setInherentAttr(name, value); }});
  }
  return toggles;
}

/// The attributes that LLVM takes on a parameter or a result of this type.
static llvm::SmallVector<NamedAttribute> parameterAttributes(mlir::FunctionType signature,
                                                             mlir::Type type, bool isResult) {
  mlir::Builder builder(type.getContext());
  llvm::SmallVector<NamedAttribute> all;
  const auto addUnits = [&](std::initializer_list<llvm::StringRef> names) {
    for (const llvm::StringRef name : names)
      all.emplace_back(name, builder.getUnitAttr());
  };
  if (type.isIntOrIndexOrFloat())
    addUnits({"llvm.noundef", "llvm.inreg"});
  if (type.isIntOrIndexOrFloat() && !isResult && signature.getResults() == llvm::ArrayRef(type))
    addUnits({"llvm.returned"});
  if (type.isInteger() && type.getIntOrFloatBitWidth() < 32)
    addUnits({"llvm.signext", "llvm.zeroext"});
  if (type.isIntOrIndex() && !type.isInteger(1)) {
    const unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
    for (const llvm::APInt &end : {llvm::APInt(width, 2), llvm::APInt::getSignedMinValue(width)})
      for (const uint64_t start : {0, 1})
        all.emplace_back("llvm.range", mlir::LLVM::ConstantRangeAttr::get(
                                           type.getContext(), llvm::APInt(width, start), end));
  }
  if (mlir::isa<mlir::MemRefType>(type) && !isResult) {
    addUnits({"llvm.noalias", "llvm.nocapture", "llvm.nofree", "llvm.nonnull", "llvm.readnone",
              "llvm.readonly", "llvm.writeonly"});
    all.emplace_back("llvm.align", builder.getI64IntegerAttr(64));
    all.emplace_back("llvm.dereferenceable", builder.getI64IntegerAttr(4096));
  }
  return all;
}

static mlir::DictionaryAttr functionAttributes(mlir::MLIRContext *context) {
  constexpr llvm::StringLiteral text = R"({
    llvm.emit_c_interface, llvm.readnone, llvm.linkage = #llvm.linkage<internal>,
    CConv = #llvm.cconv<fastcc>, no_unwind, will_return, passthrough = ["noreturn"],
    memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read,
                                          errnoMem = read, targetMem0 = read, targetMem1 = read>
  })";
  return mlir::cast<mlir::DictionaryAttr>(mlir::parseAttribute(text, context));
}

/// Drops the attribute if it has this value already, and otherwise sets it.
static mlir::DictionaryAttr toggled(mlir::DictionaryAttr present, NamedAttribute attribute) {
  mlir::NamedAttrList list(present);
  if (list.set(attribute.getName(), attribute.getValue()) == attribute.getValue())
    list.erase(attribute.getName());
  return list.getDictionary(attribute.getName().getContext());
}

std::vector<Toggle> listFunctionToggles(Operation *op) {
  using mlir::func::FuncOp;
  auto function = mlir::dyn_cast<FuncOp>(op);
  if (!function)
    return {};
  const std::string kind = function.isExternal() ? "external function"
                           : function.isPublic() ? "public function"
                                                 : "private function";
  const mlir::FunctionType signature = function.getFunctionType();
  std::vector<Toggle> toggles;
  for (const NamedAttribute attribute : functionAttributes(op->getContext()))
    toggles.push_back({kind, attribute.getName(), [=](Operation *copy) {
                         copy->setDiscardableAttrs(
                             toggled(copy->getDiscardableAttrDictionary(), attribute));
                       }});
  for (const auto [index, type] : llvm::enumerate(function.getArgumentTypes()))
    for (const NamedAttribute attribute : parameterAttributes(signature, type, /*isResult=*/false))
      toggles.push_back({kind + "'s argument", attribute.getName(),
                         [attribute, position = index](Operation *copy) {
                           auto target = mlir::cast<FuncOp>(copy);
                           target.setArgAttrs(position,
                                              toggled(target.getArgAttrDict(position), attribute));
                         }});
  if (function.getNumResults() == 1)
    for (const NamedAttribute attribute :
         parameterAttributes(signature, function.getResultTypes().front(), /*isResult=*/true))
      toggles.push_back({kind + "'s result", attribute.getName(), [=](Operation *copy) {
                           auto target = mlir::cast<FuncOp>(copy);
                           target.setResultAttrs(0,
                                                 toggled(target.getResultAttrDict(0), attribute));
                         }});
  return toggles;
}

} // namespace assay::bench
