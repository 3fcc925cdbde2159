#include "fuzz/generate/Generator.h"
#include "harness/input/SourceFile.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"

namespace assay {
namespace {

constexpr llvm::StringLiteral genExamples =
    "  assay gen --seed 7\n"
    "  assay gen --seed 1 --count 100 --dialects arith,scf\n";

struct GenFlags {
  CountFlag<> seed{
      "seed", cl::value_desc("N"),
      cl::desc("The random seed of the first module; the next module uses N+1 (default: 0)")};
  CountFlag<1> count{"count", cl::value_desc("K"), cl::init(1),
                     cl::desc("How many modules to print, separated by '// -----' (default: 1)")};
  GeneratorFlags generator;
  IndexWidthFlag indexWidth;
  SemanticsPluginFlag plugins;
};

} // namespace

llvm::Expected<ExitStatus> genCommand(const CommandLine &commandLine, Extensions &extensions) {
  GenFlags flags;
  commandLine.parse(genExamples);
  if (llvm::Error error = flags.plugins.load(extensions))
    return error;
  llvm::Expected<Generator> generator =
      Generator::create(flags.generator.options(flags.indexWidth.bits(), extensions));
  if (!generator)
    return generator.takeError();

  // A context never frees the attributes and types that it has seen.
  constexpr uint64_t modulesPerContext = 4096;
  std::optional<mlir::MLIRContext> context;
  llvm::raw_fd_ostream &out = llvm::outs();
  for (uint64_t index = 0; index < flags.count && !out.has_error(); ++index) {
    if (index % modulesPerContext == 0)
      context.emplace(mlir::MLIRContext::Threading::DISABLED);
    if (index != 0)
      out << '\n' << splitMarker << "\n\n";
    generator->generate(*context, bytesFromSeed(flags.seed + index))->print(out);
    out << '\n';
  }
  return ExitStatus::Passed;
}

} // namespace assay
