// Prints a module buried in generated code, as an input for reducers.

#include "fuzz/generate/Generator.h"
#include "harness/input/Contexts.h"
#include "harness/input/ModuleIO.h"
#include "tools/flags/NumberFlags.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/InitLLVM.h"

#include <random>

namespace {

namespace cl = llvm::cl;
using mlir::ModuleOp;
using mlir::Operation;
using mlir::func::FuncOp;

bool hasFreeSignature(FuncOp function) {
  return !function.isExternal() && function.isPublic() &&
         mlir::SymbolTable::symbolKnownUseEmpty(function, function->getParentOp());
}

/// Interleaves the ops of `guest` with those of the entry block of `host`, which also takes over
/// the arguments and results of `guest`.
void interleave(FuncOp guest, FuncOp host, std::mt19937_64 &random) {
  mlir::Block &from = guest.front();
  mlir::Block &into = host.front();
  for (mlir::BlockArgument argument : from.getArguments())
    argument.replaceAllUsesWith(into.addArgument(argument.getType(), argument.getLoc()));
  size_t ahead = into.getOperations().size() - 1;
  Operation *next = &into.front();
  for (size_t left = from.getOperations().size() - 1; left != 0; --left) {
    for (; random() % (ahead + left) < ahead; --ahead)
      next = next->getNextNode();
    from.front().moveBefore(next);
  }
  host.walk(
      [&](mlir::func::ReturnOp op) { op.getOperandsMutable().append(from.back().getOperands()); });
  const auto results = llvm::to_vector(
      llvm::concat<const mlir::Type>(host.getResultTypes(), guest.getResultTypes()));
  host.setFunctionType(
      mlir::FunctionType::get(host.getContext(), into.getArgumentTypes(), results));
  guest.erase();
}

/// Moves all of `filler` into `module`, and interleaves its uncalled functions with `host`.
void addFiller(ModuleOp filler, const llvm::Twine &prefix, ModuleOp module, FuncOp host,
               std::mt19937_64 &random) {
  mlir::SymbolTable symbols(filler);
  for (mlir::SymbolOpInterface symbol : filler.getOps<mlir::SymbolOpInterface>())
    (void)symbols.rename(symbol, (prefix + symbol.getName()).str());
  for (FuncOp guest : llvm::filter_to_vector(filler.getOps<FuncOp>(), hasFreeSignature))
    if (guest.getBody().hasOneBlock() && mlir::isa<mlir::func::ReturnOp>(guest.front().back()))
      interleave(guest, host, random);
  mlir::Block &body = *module.getBody();
  body.getOperations().splice(random() % 2 != 0 ? body.begin() : body.end(),
                              filler.getBody()->getOperations());
}

} // namespace

int main(int argc, char **argv) {
  const llvm::InitLLVM init(argc, argv);
  const llvm::ExitOnError exitOnError("error: ", 2);
  cl::OptionCategory category("Options");
  const cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("FILE"),
                                  cl::cat(category));
  const assay::CountFlag<> ops("ops", cl::init(500), cl::desc("How many to add, at least"),
                               cl::cat(category));
  const assay::CountFlag<> seed("seed", cl::cat(category));
  const cl::list<std::string> dialects("dialects", cl::CommaSeparated,
                                       cl::desc("Of the generated code"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Buries a module in generated code\n");

  const std::unique_ptr<mlir::MLIRContext> context =
      exitOnError(assay::ContextFactory::create()).newContext();
  const auto module = mlir::parseSourceFile<ModuleOp>(path, context.get());
  if (!module)
    return 2;
  const auto hosts = llvm::filter_to_vector(module.get().getOps<FuncOp>(), hasFreeSignature);
  if (hosts.empty())
    exitOnError(llvm::createStringError("it has no public 'func.func' that nothing calls"));

  const assay::Generator generator =
      exitOnError(assay::Generator::create({.dialects = {dialects.begin(), dialects.end()}}));
  std::mt19937_64 random(seed);
  const uint64_t total = assay::countOps(*module) + ops;
  for (unsigned index = 0; assay::countOps(*module) < total; ++index)
    addFiller(*generator.generate(*context, assay::bytesFromSeed(random())),
              "m" + llvm::Twine(index) + "_", *module, hosts.front(), random);
  if (mlir::failed(mlir::verify(*module)))
    return 1;
  llvm::outs() << assay::printModule(*module);
  return 0;
}
