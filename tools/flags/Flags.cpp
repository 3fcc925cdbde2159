#include "tools/flags/Flags.h"

#include "assay/Assay.h"
#include "assay/Plugin.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <dlfcn.h>

namespace assay {

namespace cl = llvm::cl;

IndexWidthFlag::IndexWidthFlag()
    : width("index-width", cl::desc("The bits of the type 'index'"), cl::init(Width::Wide),
            cl::values(clEnumValN(Width::Narrow, "32", "As on a 32-bit target"),
                       clEnumValN(Width::Wide, "64", "As on a 64-bit target (default)"))) {}

ModelFlags::ModelFlags()
    : uninitialized("uninitialized", cl::desc("What a util.global without a value starts with"),
                    cl::init(Uninitialized::Zero),
                    cl::values(clEnumValN(Uninitialized::Zero, "zero", "Zero (default)"),
                               clEnumValN(Uninitialized::Undefined, "undefined", "Any value"))),
      closedWorld("closed-world", cl::desc("The outside never writes a public global")),
      floatTolerance("float-tolerance",
                     cl::desc("The relative error that inexact float code may have beyond rounding "
                              "(default: 0.001)"),
                     cl::value_desc("fraction"), cl::init(Model().floatTolerance)) {}

Model ModelFlags::model() const {
  return {.indexWidth = indexWidth.bits(),
          .uninitialized = uninitialized,
          .closedWorld = closedWorld,
          .floatTolerance = floatTolerance};
}

RunLimitFlags::RunLimitFlags(const Limits &defaults)
    : fuelHelp("Steps that one run may take (default: " +
               (defaults.fuel == Limits::unlimited ? "no limit" : std::to_string(defaults.fuel)) +
               ")"),
      fuel("fuel", cl::desc(fuelHelp), cl::value_desc("N"), cl::init(defaults.fuel)),
      memory("max-memory", "Memory that one run may take (default: 2048)", defaults.memoryBytes) {}

InputFlags::InputFlags()
    : size("max-input-size", "The size of an input file (default: 256)", InputLimits().bytes),
      depth("max-depth", cl::desc("How deep an input may nest (default: 1000)"),
            cl::value_desc("N"), cl::init(InputLimits().depth)) {}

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

SemanticsPluginFlag::SemanticsPluginFlag()
    : list("load-semantics-plugin", cl::desc("Load the meaning of ops, and how to generate them"),
           cl::value_desc("library")) {}

llvm::Error SemanticsPluginFlag::load(Extensions &extensions) const {
  for (const std::string &path : *this)
    if (llvm::Error error = loadSemanticsPlugin(path, extensions))
      return error;
  return llvm::Error::success();
}

PluginFlags::PluginFlags()
    : passPlugins("load-pass-plugin", cl::desc("Load passes from a plugin of mlir-opt"),
                  cl::value_desc("library")),
      dialectPlugins("load-dialect-plugin", cl::desc("Load dialects from a plugin of mlir-opt"),
                     cl::value_desc("library")) {}

llvm::Expected<ContextFactory> PluginFlags::load(Extensions &extensions) const {
  registerKnownPasses();
  for (const std::string &path : passPlugins)
    if (llvm::Error error = loadPassPlugin(path))
      return error;
  if (llvm::Error error = semanticsPlugins.load(extensions))
    return error;
  return ContextFactory::create(dialectPlugins, extensions.dialects);
}

static std::string
spellFlags(llvm::ArrayRef<std::reference_wrapper<const cl::list<std::string>>> lists) {
  std::vector<std::string> flags;
  for (const cl::list<std::string> &paths : lists)
    for (const std::string &path : paths)
      flags.push_back(quoteWord(("--" + paths.ArgStr + "=" + path).str()));
  return llvm::join(flags, " ");
}

std::string PluginFlags::spelling() const {
  return spellFlags({passPlugins, dialectPlugins, semanticsPlugins});
}

std::string PluginFlags::spellingForOpt() const {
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
           cl::desc("In place of --passes: a command from standard input to standard output")),
      normalizer("normalize", cl::value_desc("command"),
                 cl::desc("A command that turns syntax that Assay cannot read into generic form")),
      time("transform-time", timeHelp),
      memory("transform-memory", "Memory that the passes may take (default: 4096)",
             ProcessLimits().memoryBytes) {}

std::optional<std::string> TransformFlags::pipeline() const {
  return passes.getNumOccurrences() == 0 ? std::nullopt : std::optional(passes.getValue());
}

llvm::Error TransformFlags::check() const {
  for (const cl::opt<std::string> *command : {&tool, &normalizer}) {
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

EffortFlags::EffortFlags()
    : solverTime("solver-time",
                 "CPU time of the solver for one case; 0 turns the prover off (default: 10)"),
      solverMemory("solver-memory", "Memory that the solver may take (default: 2048)",
                   CheckOptions().solverMemoryBytes),
      smtFolder("dump-smt", cl::desc("Write each query to Z3 into this folder, as SMT-LIB 2"),
                cl::value_desc("folder")),
      explain("explain", cl::desc("Print the invariants that a proof rests on")),
      unroll("unroll", cl::desc("The prover's bound on iterations and recursion (default: 4)"),
             cl::value_desc("N"), cl::init(CheckOptions().unrollBound)),
      calls("calls", cl::desc("The prover's bound on public calls in a row (default: 3)"),
            cl::value_desc("N"), cl::init(CheckOptions().callBound)),
      samples("samples", cl::desc("Sampled uses to run on both sides (default: 200)"),
              cl::value_desc("N"), cl::init(CheckOptions().sampledScenarios)),
      seed("seed", cl::desc("Seeds the sampled uses (default: 0)"), cl::value_desc("N")),
      runLimits(CheckOptions().limits),
      required(
          "require", cl::desc("The least evidence that gives exit status 0, and not 3"),
          cl::init(Requirement::Bounded),
          cl::values(
              clEnumValN(Requirement::Proved, "proved", "A proof"),
              clEnumValN(Requirement::Bounded, "bounded", "A proof up to a bound (default)"),
              clEnumValN(Requirement::Tested, "tested", "Runs of all the changed code that agreed"),
              clEnumValN(Requirement::None, "none",
                         "Anything but a failure or a case that did not run"))) {}

CheckOptions EffortFlags::options() const {
  CheckOptions options;
  options.solverTime = solverTime.time().value_or(options.solverTime);
  options.solverMemoryBytes = solverMemory.bytes();
  options.smtFolder = smtFolder;
  options.explains = explain;
  options.unrollBound = unroll;
  options.callBound = calls;
  options.sampledScenarios = samples;
  options.seed = seed;
  options.limits = runLimits.limits();
  return options;
}

GeneratorFlags::GeneratorFlags()
    : dialects("dialects", cl::desc("Generate only ops of these dialects (default: all)"),
               cl::value_desc("a,b"), cl::CommaSeparated),
      aim("aim", cl::value_desc("kind"),
          cl::desc("Aim every module at one kind of pass: constants, const-exprs, globals, ranges, "
                   "regions or sinking (default: a mix)")) {}

GeneratorOptions GeneratorFlags::options(unsigned indexWidth, const Extensions &extensions) const {
  return {.dialects = {dialects.begin(), dialects.end()},
          .indexWidth = indexWidth,
          .aim = aim,
          .extensions = extensions.generators};
}

JsonFlag::JsonFlag() : opt("json", cl::desc("Print the report as one JSON object")) {}

} // namespace assay
