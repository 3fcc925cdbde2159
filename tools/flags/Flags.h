// Groups of options that several subcommands take. Each registers itself when it is constructed.
#pragma once

#include "assay/Extensions.h"
#include "fuzz/generate/Generator.h"
#include "harness/CaseResult.h"
#include "harness/input/Contexts.h"
#include "harness/input/InputLimits.h"
#include "harness/transform/TransformUnderTest.h"
#include "interpreter/Limits.h"
#include "interpreter/Model.h"
#include "tools/flags/NumberFlags.h"
#include "verify/CheckOptions.h"

namespace assay {

class IndexWidthFlag {
public:
  IndexWidthFlag();
  unsigned bits() const { return static_cast<unsigned>(width.getValue()); }

private:
  enum class Width : uint8_t { Narrow = 32, Wide = 64 };
  llvm::cl::opt<Width> width;
};

/// --index-width, --uninitialized, --closed-world and --float-tolerance.
class ModelFlags {
public:
  ModelFlags();
  Model model() const;

private:
  IndexWidthFlag indexWidth;
  llvm::cl::opt<Uninitialized> uninitialized;
  llvm::cl::opt<bool> closedWorld;
  llvm::cl::opt<double, false, FractionParser> floatTolerance;
};

/// --fuel and --max-memory.
class RunLimitFlags {
public:
  explicit RunLimitFlags(const Limits &defaults);
  Limits limits() const { return {.fuel = fuel, .memoryBytes = memory.bytes()}; }

private:
  std::string fuelHelp;
  CountFlag<1> fuel;
  MebibytesFlag memory;
};

/// --max-input-size, --max-depth.
class InputFlags {
public:
  InputFlags();
  /// Returns the limits, and makes room on the stack for input that nests that deep.
  InputLimits applyLimits() const;

private:
  MebibytesFlag size;
  CountFlag<1, 1'000'000> depth;
};

struct SemanticsPluginFlag : llvm::cl::list<std::string> {
  SemanticsPluginFlag();
  llvm::Error load(Extensions &extensions) const;
};

/// --load-pass-plugin, --load-dialect-plugin and --load-semantics-plugin.
class PluginFlags {
public:
  PluginFlags();
  /// Loads the plugins, registers every known pass, and returns a factory with every dialect.
  llvm::Expected<ContextFactory> load(Extensions &extensions) const;
  /// The flags as they were given, quoted for a shell. Empty if none was given.
  std::string spelling() const;
  /// Like `spelling`, with only the flags that `mlir-opt` has too.
  std::string spellingForOpt() const;

private:
  llvm::cl::list<std::string> passPlugins;
  llvm::cl::list<std::string> dialectPlugins;
  SemanticsPluginFlag semanticsPlugins;
};

/// Refuses a second occurrence of the option, which `llvm::cl` would silently let replace the
/// first.
struct PipelineParser : llvm::cl::parser<std::string> {
  using parser::parser;

  bool parse(llvm::cl::Option &option, llvm::StringRef name, llvm::StringRef text,
             std::string &value);
};

/// --passes, --tool, --normalize, --transform-time and --transform-memory.
struct TransformFlags {
  TransformFlags(llvm::StringRef passesHelp, llvm::StringRef timeHelp);
  /// Nothing if --passes was not given.
  std::optional<std::string> pipeline() const;
  /// Fails if the flags contradict each other.
  llvm::Error check() const;
  /// Nothing if neither --passes nor --tool was given.
  std::optional<TransformSpec> spec() const;
  ProcessLimits limits(const ProcessLimits &defaults) const;

  llvm::cl::opt<std::string, false, PipelineParser> passes;
  llvm::cl::opt<std::string> tool;
  llvm::cl::opt<std::string> normalizer;
  SecondsFlag<> time;
  MebibytesFlag memory;
};

/// Creates the folder that the option names, and refuses one that cannot be written.
struct OutputFolderParser : llvm::cl::parser<std::string> {
  using parser::parser;

  bool parse(llvm::cl::Option &option, llvm::StringRef name, llvm::StringRef text,
             std::string &value);
};

/// The solver's flags, --unroll, --calls, --samples, --seed, --require and the limits of a run.
class EffortFlags {
public:
  EffortFlags();
  CheckOptions options() const;
  Requirement requirement() const { return required; }

private:
  SecondsFlag</*AllowZero=*/true> solverTime;
  MebibytesFlag solverMemory;
  llvm::cl::opt<std::string, false, OutputFolderParser> smtFolder;
  llvm::cl::opt<bool> explain;
  SmallCountFlag<1> unroll;
  SmallCountFlag<1> calls;
  SmallCountFlag<> samples;
  CountFlag<> seed;
  RunLimitFlags runLimits;
  llvm::cl::opt<Requirement> required;
};

/// --dialects and --aim.
struct GeneratorFlags {
  GeneratorFlags();
  GeneratorOptions options(unsigned indexWidth, const Extensions &extensions) const;

  llvm::cl::list<std::string> dialects;
  llvm::cl::opt<std::string> aim;
};

struct JsonFlag : llvm::cl::opt<bool> {
  JsonFlag();
};

} // namespace assay
