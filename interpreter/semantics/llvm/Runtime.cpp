// The external functions of C's library and of MLIR's runtime that lowerings call. A call to one
// has the meaning of the op that it stands for.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Print.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/PointerClasses.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::llvm_dialect {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

static std::optional<int64_t> laterAlignmentOf(mlir::Value allocated) {
  std::optional<int64_t> greatest;
  for (Operation *user : allocated.getUsers())
    if (auto address = mlir::dyn_cast<LLVM::PtrToIntOp>(user))
      if (const std::optional<AlignedPointer> aligned = AlignedPointer::from(address))
        greatest = std::max(greatest.value_or(1), aligned->alignment);
  return greatest;
}

Reg usableLength(Lowering &lowering, mlir::Value allocated, ScalarType granule) {
  const Positions math(lowering);
  const Reg size = lowering.resize(
      ZExt, lowering.value(allocated.getDefiningOp()->getOperands().back()), core::positionType);
  const Reg skipped = math.constant(laterAlignmentOf(allocated).value_or(1) - 1);
  const Reg bytes = lowering.knownBits(skipped) == 0
                        ? size
                        : lowering.apply(Sub, lowering.apply(UMax, size, skipped), skipped);
  return lowering.apply(UDiv, bytes, math.constant(bytesOf(granule)));
}

namespace {

/// What `malloc` guarantees on the common 64-bit targets.
constexpr uint64_t mallocAlignment = 16;

// An allocation never fails, as that of a memref does not.
void lowerMalloc(Lowering &lowering, Operation *call) {
  const mlir::Value result = call->getResult(0);
  const std::optional<ScalarType> granule =
      lowering.module().fact<PointerClasses>().granuleOf(result);
  if (!granule)
    return giveUpOnPointers(lowering, " to allocate a buffer of several element types");
  const Reg size =
      lowering.resize(ZExt, lowering.value(call->getOperands().back()), core::positionType);
  lowering.undefinedIfPoison(size, negativeSize);
  lowering.excludedIf(lowering.isNegative(size), tooManyElements);
  const Reg length = usableLength(lowering, result, *granule);
  const Reg object = lowering.allocate(
      core::Storage::Heap, lowering.filledArray(lowering.uninitialized(*granule)), length);
  Pointer pointer = Pointer::to(lowering, object,
                                laterAlignmentOf(result) ? Positions(lowering).constant(0) : length,
                                mallocAlignment);
  if (call->getNumOperands() == 2)
    pointer.alignment =
        lowering.resize(ZExt, lowering.value(call->getOperand(0)), core::positionType);
  pointer.bindTo(lowering, result);
}

void lowerFree(Lowering &lowering, Operation *call) {
  const std::optional<Pointee> pointee = Pointee::of(lowering, call->getOperand(0));
  if (!pointee)
    return;
  const Pointer &pointer = pointee->pointer;
  lowering.undefinedIf(lowering.negate(lowering.both(
                           pointer.mayFree, lowering.equal(pointer.position, pointer.base))),
                       "freeing a pointer that no allocation gave");
  runIf(lowering, lowering.negate(lowering.isZero(pointer.object)),
        [&] { lowering.deallocate(pointer.object, pointee->granule); });
}

/// The C string in the constant global that the pointer is the address of.
std::optional<llvm::StringRef> stringAt(Lowering &lowering, mlir::Value pointer) {
  auto step = pointer.getDefiningOp<LLVM::GEPOp>();
  if (step && llvm::all_of(step.getRawConstantIndices(), [](int32_t index) { return index == 0; }))
    pointer = step.getBase();
  auto address = pointer.getDefiningOp<LLVM::AddressOfOp>();
  const core::Symbol *symbol =
      address ? lowering.module().resolve(address->getParentOp(), address.getGlobalNameAttr())
              : nullptr;
  auto global = symbol ? mlir::dyn_cast<LLVM::GlobalOp>(symbol->op) : nullptr;
  if (!global || !global.getConstant())
    return std::nullopt;
  llvm::StringRef text;
  if (const auto string = mlir::dyn_cast_if_present<mlir::StringAttr>(global.getValueOrNull()))
    text = string.getValue();
  else if (const auto dense =
               mlir::dyn_cast_if_present<mlir::DenseIntElementsAttr>(global.getValueOrNull());
           dense && dense.getElementType().isInteger(8))
    text = {dense.getRawData().data(), dense.getRawData().size()};
  return text.contains('\0') ? std::optional(text.split('\0').first) : std::nullopt;
}

OpRule stringRule(llvm::StringRef ending) {
  return [=](Lowering &lowering, Operation *call) {
    const auto next = call->getNextNode()
                          ? call->getNextNode()->getAttrOfType<mlir::FlatSymbolRefAttr>("callee")
                          : nullptr;
    const std::optional<llvm::StringRef> text = stringAt(lowering, call->getOperand(0));
    if (!text)
      return giveUpOnPointers(lowering, " to print a computed string");
    // The message of a failed assertion is not compared.
    if (next && next.getValue() == "abort")
      return;
    for (const llvm::StringRef part : {*text, ending})
      if (!part.empty())
        lowering.print(part);
  };
}

OpRule textRule(llvm::StringRef text) {
  return [=](Lowering &lowering, Operation *) { lowering.print(text); };
}

OpRule integerRule(Signedness signedness) {
  return [=](Lowering &lowering, Operation *call) {
    printInteger(lowering, lowering.value(call->getOperand(0)), signedness);
  };
}

OpRule floatRule(core::FloatFormat format) {
  return [=](Lowering &lowering, Operation *call) {
    printFloat(lowering, lowering.reinterpret(lowering.value(call->getOperand(0)),
                                              ScalarType::floating(format)));
  };
}

struct RuntimeFunction {
  std::string type;
  OpRule rule;
};

llvm::StringMap<RuntimeFunction> makeRuntime() {
  using enum core::FloatFormat;
  llvm::StringMap<RuntimeFunction> rules{
      {"malloc", {"(i64) -> !llvm.ptr", lowerMalloc}},
      {"aligned_alloc", {"(i64, i64) -> !llvm.ptr", lowerMalloc}},
      {"free", {"(!llvm.ptr) -> ()", lowerFree}},
      {"memrefCopy", {"(i64, !llvm.ptr, !llvm.ptr) -> ()", lowerStridedCopy}},
      {"abort", {"() -> ()", [](Lowering &lowering, Operation *) { lowering.trap("abort"); }}},
      {"puts", {"(!llvm.ptr) -> ()", stringRule("\n")}},
      {"printString", {"(!llvm.ptr) -> ()", stringRule("")}},
      {"printNewline", {"() -> ()", textRule("\n")}},
      {"printOpen", {"() -> ()", textRule("( ")}},
      {"printClose", {"() -> ()", textRule(" )")}},
      {"printComma", {"() -> ()", textRule(", ")}},
      {"printI64", {"(i64) -> ()", integerRule(Signedness::Signed)}},
      {"printU64", {"(i64) -> ()", integerRule(Signedness::Unsigned)}},
      {"printF16", {"(i16) -> ()", floatRule(Half)}},
      {"printBF16", {"(i16) -> ()", floatRule(BFloat)}},
      {"printF32", {"(f32) -> ()", floatRule(Single)}},
      {"printF64", {"(f64) -> ()", floatRule(Double)}}};
  constexpr llvm::StringLiteral mathematics =
      "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs:absf floor "
      "log log10 log1p log2 round roundeven sin sinh sqrt tan tanh trunc atan2 pow:powf fma";
  for (const llvm::StringRef word : llvm::split(mathematics, ' ')) {
    const auto [name, op] = word.split(':');
    const size_t operands = name == "fma" ? 3 : llvm::is_contained({"atan2", "pow"}, name) ? 2 : 1;
    const ScalarRule rule =
        Semantics::builtin().find(("math." + (op.empty() ? name : op)).str())->scalar;
    for (const auto &[suffix, type] : {std::pair("f", "f32"), {"", "f64"}})
      rules[(name + suffix).str()] = {
          llvm::formatv("({0}) -> {1}",
                        llvm::join(llvm::SmallVector<llvm::StringRef>(operands, type), ", "), type),
          [=](Lowering &lowering, Operation *call) { lowerLanewise(lowering, call, rule); }};
  }
  return rules;
}

const OpRule *findRuntimeRule(ModuleLowering &module, const core::Symbol &symbol) {
  static const llvm::StringMap<RuntimeFunction> rules = makeRuntime();
  if (symbol.kind != core::Symbol::Kind::Function ||
      !module.program().functions[symbol.id].isExternal)
    return nullptr;
  const auto type = mlir::cast<mlir::FunctionType>(symbol.type);
  const auto found = rules.find(mlir::SymbolTable::getSymbolName(symbol.op));
  const auto isOpaque = [&](mlir::Type each) { return isOpaqueType(each, module.model()); };
  return found == rules.end() || llvm::formatv("{0}", symbol.type).str() != found->second.type ||
                 llvm::any_of(type.getInputs(), isOpaque) ||
                 llvm::any_of(type.getResults(), isOpaque)
             ? nullptr
             : &found->second.rule;
}

} // namespace

bool isRuntimeFunction(ModuleLowering &module, const core::Symbol &function) {
  return findRuntimeRule(module, function) != nullptr;
}

} // namespace assay::llvm_dialect

bool assay::lowerRuntimeCall(Lowering &lowering, mlir::Operation *call,
                             const core::Symbol &callee) {
  if (const OpRule *rule = llvm_dialect::findRuntimeRule(lowering.module(), callee)) {
    (*rule)(lowering, call);
    return true;
  }
  return lowering.model().linksRunner && lowerRunnerCall(lowering, call, callee);
}
