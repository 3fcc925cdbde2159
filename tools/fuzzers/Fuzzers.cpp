#include "tools/fuzzers/Fuzzers.h"

#include "fuzz/targets/Target.h"
#include "tools/flags/CommandLine.h"
#include "tools/flags/Flags.h"
#include "triage/finding/FindingFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

struct TargetFlags {
  GeneratorFlags generator;
  ModelFlags model;
  StrictFlag strict;
  ExtensionFlags plugins;
  cl::list<std::string> known{
      "known", cl::value_desc("path"),
      cl::desc("Findings of known bugs, which do not end the target; the folder 'known-findings' "
               "beside the program counts too")};
};

/// ClusterFuzz gives a target no flags of the user's, so findings can also stand beside it.
llvm::Expected<llvm::StringSet<>> readKnownSignatures(const TargetFlags &flags) {
  std::vector<std::string> paths(flags.known.begin(), flags.known.end());
  llvm::SmallString<128> beside(llvm::sys::fs::getMainExecutable(nullptr, nullptr));
  llvm::sys::path::remove_filename(beside);
  llvm::sys::path::append(beside, "known-findings");
  if (llvm::sys::fs::is_directory(beside))
    paths.emplace_back(beside);
  llvm::StringSet<> signatures;
  if (llvm::Error error = forEachKnownFinding(paths, [&](auto &, const Finding &finding, auto) {
        signatures.insert(finding.signature);
      }))
    return error;
  return signatures;
}

llvm::Expected<TargetSetup> setupFrom(const TargetFlags &flags, llvm::StringRef defaultDialects,
                                      Extensions extensions) {
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();
  const Model model = flags.model.model();
  GeneratorOptions options = flags.generator.options(model.indexWidth, extensions);
  if (options.dialects.empty() && !defaultDialects.empty())
    for (const llvm::StringRef dialect : llvm::split(defaultDialects, ','))
      options.dialects.emplace_back(dialect);
  llvm::Expected<Generator> generator = Generator::create(options);
  if (!generator)
    return generator.takeError();
  llvm::Expected<llvm::StringSet<>> known = readKnownSignatures(flags);
  if (!known)
    return known.takeError();
  return TargetSetup{
      std::move(*contexts),
      std::move(extensions.semantics),
      std::move(*generator),
      {.model = model, .pluginFlags = flags.plugins.spelling(), .strict = flags.strict},
      std::move(*known)};
}

/// The defaults go first, so that the user's own flags override them.
void addLibFuzzerDefaults(int *argc, char ***argv) {
  static std::vector<std::string> defaults = libFuzzerFlags();
  static std::vector<char *> arguments(*argv, *argv + *argc + 1);
  for (std::string &flag : defaults)
    arguments.insert(arguments.begin() + 1, flag.data());
  *argc += defaults.size();
  *argv = arguments.data();
}

/// `passes` is null for a target that runs no passes.
int start(int *argc, char ***argv, const char *passes, llvm::StringRef dialects,
          Extensions extensions, BuiltInFlags builtInFlags,
          llvm::function_ref<TargetOrError(TargetSetup, const std::string &)> makeTarget) {
  llvm::SmallVector<const char *> ours(builtInFlags);
  llvm::copy_if(llvm::ArrayRef<const char *>(*argv + 1, *argc - 1), std::back_inserter(ours),
                [](llvm::StringRef argument) { return argument.starts_with("--"); });
  const CommandLine commandLine("fuzzer", "A libFuzzer target. -help=1 lists libFuzzer's flags",
                                ours);
  TargetFlags flags;
  std::optional<cl::opt<std::string, false, PipelineParser>> pipeline;
  if (passes)
    pipeline.emplace("passes", cl::desc("The passes to test"), cl::value_desc("pipeline"),
                     cl::init(passes));
  commandLine.parse("  assay-pipeline-fuzzer --passes=canonicalize -max_total_time=60 corpus\n");

  llvm::ExitOnError orExit("assay: ", static_cast<int>(ExitStatus::BadUsage));
  std::unique_ptr<Target> target =
      orExit(makeTarget(orExit(setupFrom(flags, dialects, std::move(extensions))),
                        pipeline ? pipeline->getValue() : ""));
  setFuzzClient(*target.release());
  addLibFuzzerDefaults(argc, argv);
  return 0;
}

} // namespace

int startPipelineFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions,
                        BuiltInFlags flags) {
  return start(argc, argv, passes, "", std::move(extensions), flags, makePipelineTarget);
}

int startRandomOrderFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions,
                           BuiltInFlags flags) {
  return start(argc, argv, passes, "", std::move(extensions), flags, makeRandomOrderTarget);
}

int startSyntaxFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions,
                      BuiltInFlags flags) {
  return start(argc, argv, nullptr, dialects, std::move(extensions), flags,
               [](TargetSetup setup, auto &) { return makeSyntaxTarget(std::move(setup)); });
}

int startProverFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions,
                      BuiltInFlags flags) {
  return start(argc, argv, nullptr, dialects, std::move(extensions), flags,
               [](TargetSetup setup, auto &) { return makeProverTarget(std::move(setup)); });
}

} // namespace assay
