// The lists of dialects and aims, and the table that a generator's options select from them.
#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"
#include "fuzz/generate/Generator.h"
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/aims/Aims.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace assay::generate;

namespace assay {

template <typename Dialect>
static DialectSupport shapedDialect(void (*addEntries)(Table &)) {
  DialectSupport support = DialectSupport::of<Dialect>(addEntries);
  support.isShaped = true;
  return support;
}

static std::vector<DialectSupport> supportedDialects() {
  return {
      DialectSupport::of<arith::ArithDialect>(addArithEntries),
      DialectSupport::of<cf::ControlFlowDialect>(addCfEntries),
      DialectSupport::of<func::FuncDialect>(addFuncEntries),
      DialectSupport::of<index::IndexDialect>(addIndexEntries),
      DialectSupport::of<ml_program::MLProgramDialect>(addMlProgramEntries),
      DialectSupport::of<scf::SCFDialect>(addScfEntries),
      DialectSupport::of<ub::UBDialect>(addUbEntries),
      DialectSupport::of<util::UtilDialect>(addUtilEntries),
      DialectSupport::of<LLVM::LLVMDialect>(addLlvmEntries),
      shapedDialect<affine::AffineDialect>(addAffineEntries),
      shapedDialect<bufferization::BufferizationDialect>(addBufferizationEntries),
      shapedDialect<linalg::LinalgDialect>(addLinalgEntries),
      shapedDialect<math::MathDialect>(addMathEntries),
      shapedDialect<memref::MemRefDialect>(addMemRefEntries),
      shapedDialect<scf::SCFDialect>(addShapedScfEntries),
      shapedDialect<tensor::TensorDialect>(addTensorEntries),
      shapedDialect<vector::VectorDialect>(addVectorEntries),
  };
}

/// Few passes have anything to do with these.
static std::vector<DialectSupport> dialectsOnRequest() {
  return {DialectSupport::of<complex::ComplexDialect>(addComplexEntries),
          shapedDialect<tosa::TosaDialect>(addTosaEntries),
          DialectSupport::of<vm::VMDialect>(addVMEntries)};
}

static std::vector<Aim> supportedAims() {
  // Name, entries, share, statement rate, and the least and the most declarations.
  return {
      {"globals", addGlobalsAim, rates::globalsAim, 0, 1, 2},
      {"const-exprs", addConstExprsAim, rates::constExprsAim, 60, 1, 3},
      {"sinking", addSinkingAim, rates::sinkingAim, 60, 0, 1},
      {"regions", addRegionsAim, rates::regionsAim, 60, 0, 1},
      {"constants", addConstantsAim, rates::constantsAim, 55, 0, 1},
      {"ranges", addArithRangeEntries, rates::rangesAim, 70, 0, 0},
  };
}

static llvm::Expected<std::vector<DialectSupport>> selectDialects(const GeneratorOptions &options) {
  ArrayRef<std::string> names = options.dialects;
  std::vector<DialectSupport> dialects = supportedDialects();
  if (names.empty() && !options.available.empty())
    llvm::erase_if(dialects, [&](const DialectSupport &dialect) {
      return dialect.name != "arith" && dialect.name != "func" &&
             !llvm::is_contained(options.available, dialect.name);
    });
  llvm::append_range(dialects, options.extensions);
  if (names.empty())
    return dialects;
  llvm::append_range(dialects, dialectsOnRequest());
  llvm::SetVector<StringRef> known(llvm::from_range,
                                   llvm::map_range(dialects, std::mem_fn(&DialectSupport::name)));
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      return llvm::createStringError("cannot generate dialect '" + name + "'; choose from " +
                                     llvm::join(known, ", "));
  SmallVector<StringRef> wanted(names);
  if (!llvm::is_contained(names, "util"))
    wanted.push_back("func");
  addPrerequisites(wanted);
  llvm::erase_if(dialects, [&](const DialectSupport &dialect) {
    return !llvm::is_contained(wanted, dialect.name);
  });
  return dialects;
}

static llvm::Expected<std::vector<Aim>> selectAims(StringRef name) {
  std::vector<Aim> aims = supportedAims();
  if (name.empty())
    return aims;
  for (Aim aim : aims) {
    aim.share = 100;
    if (aim.name == name)
      return std::vector{aim};
  }
  return llvm::createStringError("cannot aim at '" + name + "'; choose from " +
                                 llvm::join(llvm::map_range(aims, std::mem_fn(&Aim::name)), ", "));
}

llvm::Expected<Generator> Generator::create(const GeneratorOptions &options) {
  if (options.indexWidth != 32 && options.indexWidth != 64)
    return llvm::createStringError("the index width must be 32 or 64, not " +
                                   Twine(options.indexWidth));
  llvm::Expected<std::vector<DialectSupport>> dialects = selectDialects(options);
  if (!dialects)
    return dialects.takeError();
  llvm::Expected<std::vector<Aim>> aims = selectAims(options.aim);
  if (!aims)
    return aims.takeError();
  unsigned shapedShare = options.dialects.empty() ? rates::shapedModules : 0;
  // A user who names a shaped dialect wants to see it, and aimed modules are scalar.
  if (llvm::any_of(options.dialects, isShapedDialect) && options.aim.empty()) {
    shapedShare = 100;
    aims->clear();
  }
  if (shapedShare == 0 || !options.aim.empty())
    llvm::erase_if(*dialects, std::mem_fn(&DialectSupport::isShaped));
  const unsigned uncommonShare =
      options.dialects.empty() ? rates::uncommonOpModules : rates::uncommonOpModulesOfNamedDialects;
  auto table = std::make_shared<const Table>(std::move(*dialects), *aims, shapedShare,
                                             uncommonShare, options.allowsHazards,
                                             ShapedHooks{drawShapedType, makeShaped, pickAlike});
  if (!options.aim.empty() && table->aims().empty())
    return llvm::createStringError("cannot aim at '" + options.aim + "' with only the dialects " +
                                   llvm::join(options.dialects, ", "));
  return Generator(std::move(table), options.indexWidth);
}

void Generator::loadDialects(MLIRContext &context) const {
  context.loadDialect<arith::ArithDialect>();
  for (const DialectSupport &dialect : table->dialects())
    dialect.load(context);
}

std::vector<StringRef> Generator::opNames() const {
  std::vector<StringRef> names = {ModuleOp::getOperationName(),
                                  arith::ConstantOp::getOperationName()};
  for (size_t dialect = 0; dialect < table->dialects().size(); ++dialect)
    for (const Entry &entry : table->entriesOf(dialect))
      llvm::append_range(names, entry.ops);
  llvm::sort(names);
  names.erase(llvm::unique(names), names.end());
  return names;
}

/// The ops that have semantics, and no entry.
static bool isLeftOut(StringRef name) {
  constexpr StringRef words =
      // A check takes these for opaque, in general.
      "bufferization.dealloc_tensor memref.assume_alignment llvm.inttoptr "
      // These are inexact. Most share a rule with an op of math.
      "linalg.fill_rng_2d llvm.intr.acos llvm.intr.asin llvm.intr.atan llvm.intr.atan2 "
      "llvm.intr.cos llvm.intr.cosh llvm.intr.exp llvm.intr.exp2 llvm.intr.log llvm.intr.log10 "
      "llvm.intr.log2 llvm.intr.pow llvm.intr.powi llvm.intr.sin llvm.intr.sincos llvm.intr.sinh "
      "llvm.intr.tan llvm.intr.tanh";
  // No module has debug information, a scalable vector or a small float.
  return llvm::is_contained(llvm::split(words, ' '), name) || name.starts_with("llvm.intr.dbg.") ||
         name.starts_with("vector.scalable.") || name.starts_with("arith.scaling_");
}

std::vector<StringRef> opsOfGeneratedDialects(ArrayRef<StringRef> opNames) {
  SmallVector<StringRef> dialects = {"builtin"};
  for (const DialectSupport &dialect : supportedDialects())
    dialects.push_back(dialect.name);
  std::vector<StringRef> names;
  llvm::copy_if(opNames, std::back_inserter(names), [&](StringRef name) {
    return llvm::is_contained(dialects, name.split('.').first) && !isLeftOut(name);
  });
  return names;
}

} // namespace assay
