#include "tools/flags/Flags.h"

#include "assay/Assay.h"
#include "assay/Plugin.h"
#include "harness/definitions/Definitions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <dlfcn.h>

namespace assay {

bool AssumptionParser::parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text,
                             std::string &value) {
  if (llvm::Error error = parseAssumptions(text).takeError())
    return option.error(llvm::toString(std::move(error)));
  return parser::parse(option, name, text, value);
}

void AssumptionParser::printOptionInfo(const cl::Option &option, size_t width) const {
  parser::printOptionInfo(option, width);
  // The layout is that of the values of an enum option.
  for (const AssumptionInfo &info : assumptionTable)
    llvm::outs() << llvm::left_justify(("    =" + info.name).str(), width - 3) << " -   "
                 << llvm::toUpper(info.condition.front()) << info.condition.drop_front() << '\n';
}

AssumptionSet AssumeFlag::granted() const {
  AssumptionSet all;
  for (const std::string &names : lists)
    all |= llvm::cantFail(parseAssumptions(names));
  return all;
}

Model ModelFlags::model() const {
  return {.indexWidth = indexWidth.bits(),
          .uninitialized = uninitialized,
          .closedWorld = closedWorld,
          .floatTolerance = floatTolerance,
          .vscale = vscale == Vscale::Each
                        ? std::nullopt
                        : std::optional(static_cast<unsigned>(vscale.getValue())),
          .assumed = assume.granted()};
}

RunLimitFlags::RunLimitFlags(const Limits &defaults)
    : fuelHelp("Instructions that the interpreter may execute in one run (default: " +
               (defaults.fuel == Limits::unlimited ? "no limit" : std::to_string(defaults.fuel)) +
               ")"),
      fuel("fuel", cl::desc(fuelHelp), cl::value_desc("N"), cl::init(defaults.fuel)),
      memory("max-memory", "Memory that the interpreter may use in one run (default: 2048)",
             defaults.memoryBytes) {}

InputLimits InputFlags::applyLimits() const {
  const InputLimits limits = {.bytes = size.bytes(), .depth = static_cast<unsigned>(depth)};
  reserveStackFor(limits);
  return limits;
}

/// The library stays loaded until the process ends.
static llvm::Error loadSemanticsPlugin(const std::string &path, Extensions &extensions) {
  const auto refuse = [&](const llvm::Twine &cause) {
    return llvm::createStringError("cannot load the semantics plugin '" + path + "': " + cause);
  };
  // LLVM's loader binds lazily, so a symbol that this Assay lacks would abort it in mid-run.
  void *library = dlopen(libraryPath(path).c_str(), RTLD_NOW | RTLD_GLOBAL);
  if (!library)
    return refuse(dlerror());
  const auto getInfo = reinterpret_cast<decltype(&assayGetSemanticsPluginInfo)>(
      dlsym(library, "assayGetSemanticsPluginInfo"));
  if (!getInfo)
    return refuse("it does not define assayGetSemanticsPluginInfo");

  const SemanticsPluginInfo info = getInfo();
  if (!info.name || !info.extend)
    return refuse("it gives no name, or no function to call");
  if (info.apiVersion != semanticsPluginApiVersion)
    return refuse(llvm::Twine(info.name) + " was built for version " +
                  llvm::Twine(info.apiVersion) + " of the plugin API, and this Assay has version " +
                  llvm::Twine(semanticsPluginApiVersion));
  info.extend(extensions);
  return llvm::Error::success();
}

llvm::Error SemanticsPluginFlag::load(Extensions &extensions) const {
  for (const std::string &path : *this)
    if (llvm::Error error = loadSemanticsPlugin(path, extensions))
      return error;
  return llvm::Error::success();
}

llvm::Expected<ContextFactory> ExtensionFlags::load(Extensions &extensions,
                                                    NormalizeFlag *normalizer) const {
  registerKnownPasses();
  for (const std::string &path : passPlugins)
    if (llvm::Error error = loadPassPlugin(path))
      return error;
  if (llvm::Error error = semanticsPlugins.load(extensions))
    return error;
  llvm::Expected<ContextFactory> contexts =
      ContextFactory::create(dialectPlugins, extensions.dialects);
  const auto all = [](const cl::list<std::string> &list) {
    return std::vector(list.begin(), list.end());
  };
  const DefinitionOptions definitions{all(definitionFiles), all(definingPipelines),
                                      all(definingTools), normalizer ? normalizer->getValue() : ""};
  if (!contexts || definitions.empty())
    return contexts;
  llvm::Expected<LoadedDefinitions> loaded = loadDefinitions(definitions, *contexts);
  if (!loaded)
    return loaded.takeError();
  extensions.semantics.expander = loaded->expander;
  if (normalizer && normalizer->empty() && loaded->printer)
    normalizer->setValue(loaded->printer->spelling());
  return contexts;
}

static std::string
spellFlags(llvm::ArrayRef<std::reference_wrapper<const cl::list<std::string>>> lists) {
  std::vector<std::string> flags;
  for (const cl::list<std::string> &paths : lists)
    for (const std::string &path : paths)
      flags.push_back(quoteWord(("--" + paths.ArgStr + "=" + path).str()));
  return llvm::join(flags, " ");
}

std::string ExtensionFlags::spelling() const {
  return spellFlags({passPlugins, dialectPlugins, semanticsPlugins, definitionFiles,
                     definingPipelines, definingTools});
}

std::string ExtensionFlags::spellingForOpt() const {
  return spellFlags({passPlugins, dialectPlugins});
}

bool PipelineParser::parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text,
                           std::string &value) {
  if (option.getNumOccurrences() > 1)
    return option.error("give it once, with commas between the passes");
  return parser::parse(option, name, text, value);
}

TransformFlags::TransformFlags(llvm::StringRef passesHelp, llvm::StringRef timeHelp)
    : passes("passes", cl::desc(passesHelp), cl::value_desc("pipeline")),
      tool("tool", cl::value_desc("command"),
           cl::desc("A command to test in place of --passes; it reads MLIR on standard input and "
                    "prints MLIR")),
      time("transform-time", timeHelp),
      memory("transform-memory", "Memory that the passes may take (default: 4096)",
             ProcessLimits().memoryBytes) {}

std::optional<std::string> TransformFlags::pipeline() const {
  return passes.getNumOccurrences() == 0 ? std::nullopt : std::optional(passes.getValue());
}

llvm::Error TransformFlags::check() const {
  for (const cl::opt<std::string> *command :
       std::array<const cl::opt<std::string> *, 2>{&tool, &normalizer}) {
    if (command->getNumOccurrences() > 1)
      return llvm::createStringError("give --" + command->ArgStr + " once");
    if (command->getNumOccurrences() == 1)
      if (llvm::Error error = ExternalCommand::parse(*command).takeError())
        return llvm::createStringError("--" + command->ArgStr + ": " +
                                       llvm::toString(std::move(error)));
  }
  if (pipeline() && !tool.empty())
    return llvm::createStringError("give --passes or --tool, but not both");
  return llvm::Error::success();
}

std::optional<TransformSpec> TransformFlags::spec() const {
  if (!pipeline() && tool.empty())
    return std::nullopt;
  return TransformSpec{passes, tool, normalizer};
}

ProcessLimits TransformFlags::limits(const ProcessLimits &defaults) const {
  return {.time = time.time().value_or(defaults.time), .memoryBytes = memory.bytes()};
}

bool OutputFolderParser::parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text,
                               std::string &value) {
  namespace fs = llvm::sys::fs;
  llvm::SmallString<128> probe;
  std::error_code error = fs::create_directories(text);
  if (!error)
    error = fs::createUniqueFile(text + "/probe-%%%%%%%%", probe);
  if (!error)
    error = fs::remove(probe);
  if (error)
    return option.error("cannot write to '" + text + "': " + error.message());
  return parser::parse(option, name, text, value);
}

CheckOptions EffortFlags::options() const {
  CheckOptions options;
  options.solverTime = solverTime.time().value_or(options.solverTime);
  options.solverMemoryBytes = solverMemory.bytes();
  options.smtFolder = smtFolder;
  options.explains = explain;
  options.unrollBound = unroll;
  options.callBound = calls;
  options.sampledUses = samples;
  options.seed = seed;
  options.limits = runLimits.limits();
  return options;
}

GeneratorOptions GeneratorFlags::options(unsigned indexWidth, const Extensions &extensions) const {
  return {.dialects = {dialects.begin(), dialects.end()},
          .indexWidth = indexWidth,
          .aim = aim,
          .extensions = extensions.generators};
}

} // namespace assay
