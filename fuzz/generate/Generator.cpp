#include "fuzz/generate/Generator.h"

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/aims/Aims.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace assay::generate;

namespace assay {

static bool namesShapedDialect(const GeneratorOptions &options) {
  return llvm::any_of(options.dialects, isShapedDialect);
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
  constexpr unsigned defaultShapedShare = 40;
  unsigned shapedShare = options.dialects.empty() ? defaultShapedShare : 0;
  // A user who names a shaped dialect wants to see it, and aimed modules are scalar.
  if (namesShapedDialect(options) && options.aim.empty()) {
    shapedShare = 100;
    aims->clear();
  }
  if (shapedShare == 0 || !options.aim.empty())
    llvm::erase_if(*dialects, std::mem_fn(&DialectSupport::isShaped));
  auto table = std::make_shared<const Table>(std::move(*dialects), *aims, shapedShare);
  if (!options.aim.empty() && table->aims().empty())
    return llvm::createStringError("cannot aim at '" + options.aim + "' with only the dialects " +
                                   llvm::join(options.dialects, ", "));
  return Generator(std::move(table), options.indexWidth);
}

static void fillPlainModule(Draft &draft) {
  Choices &choices = draft.choices;
  bool isTiny = choices.chance(10);
  unsigned size = isTiny ? choices.between(1, 12) : choices.between(25, 100);
  // Shaped statements need more ops for their operands.
  if (!draft.mix.shaped.isScalar())
    size += size / 2;
  unsigned declarations = choices.among({0, 0, 0, 1, 1, 2, 3, 5}) / (isTiny ? 2 : 1);
  unsigned entryPoints = isTiny ? 1 : 1 + choices.weighted({5, 4, 2});

  auto emitEntryPoint = [&] {
    unsigned opsLeft = size - std::min(size, draft.budget.ops);
    draft.budget.opLimit = draft.budget.ops + opsLeft / entryPoints--;
    draft.emit(Role::EntryPoint);
  };
  for (; declarations > 0; --declarations) {
    // An initializer can call only the public functions above it.
    if (entryPoints > 1 && choices.chance(10))
      emitEntryPoint();
    draft.budget.opLimit = size / 2;
    draft.emit(Role::Declaration);
  }
  while (entryPoints > 0)
    emitEntryPoint();
}

void Generator::loadDialects(MLIRContext &context) const {
  context.loadDialect<arith::ArithDialect>();
  for (const DialectSupport &dialect : table->dialects())
    dialect.load(context);
}

OwningOpRef<ModuleOp> Generator::generate(MLIRContext &context, ArrayRef<uint8_t> bytes) const {
  loadDialects(context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  Draft draft(*module, *table, bytes, indexWidth);
  if (draft.mix.aim)
    fillAimedModule(draft);
  else
    fillPlainModule(draft);
  return module;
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

std::vector<StringRef> opsOfGeneratedDialects(ArrayRef<StringRef> opNames) {
  SmallVector<StringRef> dialects = {"builtin"};
  for (const DialectSupport &dialect : supportedDialects())
    dialects.push_back(dialect.name);
  std::vector<StringRef> names;
  llvm::copy_if(opNames, std::back_inserter(names), [&](StringRef name) {
    return llvm::is_contained(dialects, name.split('.').first);
  });
  return names;
}

} // namespace assay
