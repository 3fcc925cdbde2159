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

namespace cl = llvm::cl;

class IndexWidthFlag {
public:
  unsigned bits() const { return static_cast<unsigned>(width.getValue()); }

private:
  enum class Width : uint8_t { Narrow = 32, Wide = 64 };
  cl::opt<Width> width{
      "index-width", cl::desc("The width of the 'index' type, in bits"), cl::init(Width::Wide),
      cl::values(clEnumValN(Width::Narrow, "32", "As on a 32-bit target"),
                 clEnumValN(Width::Wide, "64", "As on a 64-bit target (default)"))};
};

/// Refuses a name that is not in `assumptionTable`, and lists that table in --help.
struct AssumptionParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text, std::string &value);
  void printOptionInfo(const cl::Option &option, size_t width) const;
};

/// --assume, which may be given several times.
class AssumeFlag {
public:
  AssumptionSet granted() const;

private:
  cl::list<std::string, bool, AssumptionParser> lists{
      "assume", cl::value_desc("a,b"), cl::desc("Grant these assumptions, or 'all' of them")};
};

struct StrictFlag : cl::opt<bool> {
  StrictFlag()
      : opt("strict", cl::desc("Report a pass that is right only under an assumption as 'wrong' "
                               "instead of 'conditional'")) {}
};

/// The flags that choose among the readings of MLIR's semantics.
class ModelFlags {
public:
  Model model() const;

private:
  IndexWidthFlag indexWidth;
  cl::opt<Uninitialized> uninitialized{
      "uninitialized", cl::desc("The contents of a util.global that has no initial value"),
      cl::init(Uninitialized::Zero),
      cl::values(clEnumValN(Uninitialized::Zero, "zero", "Zero (default)"),
                 clEnumValN(Uninitialized::Undefined, "undefined", "Any value"))};
  cl::opt<bool> closedWorld{
      "closed-world", cl::desc("Assume that code outside the module never writes a public global")};
  cl::opt<double, false, FractionParser> floatTolerance{
      "float-tolerance",
      cl::desc("The relative error to tolerate, beyond rounding, in floats that have no exact "
               "answer (default: 0.001)"),
      cl::value_desc("fraction"), cl::init(Model().floatTolerance)};
  enum class Vscale : uint8_t { Each = 0, One = 1, Two = 2, Four = 4, Eight = 8, Sixteen = 16 };
  cl::opt<Vscale> vscale{
      "vscale",
      cl::desc(
          "The factor in the sizes of scalable vectors (default: each in a check, and 1 in a run)"),
      cl::values(clEnumValN(Vscale::One, "1", "128 bits on Arm's SVE"),
                 clEnumValN(Vscale::Two, "2", "256 bits"),
                 clEnumValN(Vscale::Four, "4", "512 bits"),
                 clEnumValN(Vscale::Eight, "8", "1,024 bits"),
                 clEnumValN(Vscale::Sixteen, "16", "2,048 bits"))};
  AssumeFlag assume;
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

class InputFlags {
public:
  /// Returns the limits, and makes room on the stack for input that nests that deep.
  InputLimits applyLimits() const;

private:
  MebibytesFlag size{"max-input-size", "The size limit for an input file (default: 256)",
                     InputLimits().bytes};
  CountFlag<1, 1'000'000> depth{"max-depth", cl::desc("How deep an input may nest (default: 1000)"),
                                cl::value_desc("N"), cl::init(InputLimits().depth)};
};

struct SemanticsPluginFlag : cl::list<std::string> {
  SemanticsPluginFlag()
      : list("load-semantics-plugin",
             cl::desc("Load semantics and generators for your own ops from a plugin"),
             cl::value_desc("library")) {}
  llvm::Error load(Extensions &extensions) const;
};

struct NormalizeFlag : cl::opt<std::string> {
  NormalizeFlag()
      : opt("normalize", cl::value_desc("command"),
            cl::desc("A command that reprints MLIR in generic form, for syntax that Assay cannot "
                     "parse")) {}
};

/// The flags that teach Assay further passes, dialects and ops.
class ExtensionFlags {
public:
  /// Loads the plugins and the definitions, registers every known pass, and returns a factory with
  /// every dialect. If `normalizer` is empty, the program of --define-by-tool may take its place.
  llvm::Expected<ContextFactory> load(Extensions &extensions,
                                      NormalizeFlag *normalizer = nullptr) const;
  /// The flags as they were given, quoted for a shell. Empty if none was given.
  std::string spelling() const;
  /// Like `spelling`, with only the flags that `mlir-opt` has too.
  std::string spellingForOpt() const;

private:
  cl::list<std::string> passPlugins{"load-pass-plugin",
                                    cl::desc("Load passes from a plugin of mlir-opt"),
                                    cl::value_desc("library")};
  cl::list<std::string> dialectPlugins{"load-dialect-plugin",
                                       cl::desc("Load dialects from a plugin of mlir-opt"),
                                       cl::value_desc("library")};
  SemanticsPluginFlag semanticsPlugins;
  cl::list<std::string> definitionFiles{
      "define", cl::value_desc("file"),
      cl::desc("Take the meaning of ops from the functions and patterns in this file")};
  cl::list<std::string> definingPipelines{
      "define-by-passes", cl::value_desc("pipeline"),
      cl::desc("An op without semantics means what this pipeline lowers it to")};
  cl::list<std::string> definingTools{
      "define-by-tool", cl::value_desc("command"),
      cl::desc("An op without semantics means what this command lowers it to")};
};

/// Refuses a second occurrence of the option, which would otherwise silently replace the first.
struct PipelineParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text, std::string &value);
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

  cl::opt<std::string, false, PipelineParser> passes;
  cl::opt<std::string> tool;
  NormalizeFlag normalizer;
  SecondsFlag<> time;
  MebibytesFlag memory;
};

/// Creates the folder that the option names, and refuses one that cannot be written.
struct OutputFolderParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &option, llvm::StringRef name, llvm::StringRef text, std::string &value);
};

/// How hard to try for a verdict, and which verdicts pass.
class EffortFlags {
public:
  CheckOptions options() const;
  Requirement requirement() const { return required; }
  void setRequireHelp(llvm::StringRef help) { required.setDescription(help); }

private:
  SecondsFlag</*AllowZero=*/true> solverTime{
      "solver-time", "CPU time of the solver for one case; 0 turns the prover off (default: 10)"};
  MebibytesFlag solverMemory{"solver-memory", "Memory that the solver may take (default: 2048)",
                             CheckOptions().solverMemoryBytes};
  cl::opt<std::string, false, OutputFolderParser> smtFolder{
      "dump-smt", cl::desc("Write each query to Z3 into this folder, as SMT-LIB 2"),
      cl::value_desc("folder")};
  cl::opt<bool> explain{"explain", cl::desc("Print the method, invariants and maps of a proof")};
  SmallCountFlag<1> unroll{
      "unroll",
      cl::desc(
          "The prover's bound on loop iterations, recursion depth and dynamic sizes (default: 4)"),
      cl::value_desc("N"), cl::init(CheckOptions().unrollBound)};
  SmallCountFlag<1> calls{
      "calls",
      cl::desc("The prover's bound on the number of public calls in a scenario (default: 3)"),
      cl::value_desc("N"), cl::init(CheckOptions().callBound)};
  SmallCountFlag<> samples{"samples",
                           cl::desc("How many random scenarios (sequences of calls) to run on the "
                                    "input and the output (default: 200)"),
                           cl::value_desc("N"), cl::init(CheckOptions().sampledUses)};
  CountFlag<> seed{"seed", cl::desc("The random seed for sampling scenarios (default: 0)"),
                   cl::value_desc("N")};
  RunLimitFlags runLimits{CheckOptions().limits};
  cl::opt<Requirement> required{
      "require",
      cl::desc("The evidence that a case needs to pass; with less, the exit status is 3"),
      cl::init(Requirement::Bounded),
      cl::values(clEnumValN(Requirement::Proved, "proved", "A proof"),
                 clEnumValN(Requirement::Bounded, "bounded", "A proof up to a bound (default)"),
                 clEnumValN(Requirement::Tested, "tested",
                            "Runs that agree and cover all the changed code"),
                 clEnumValN(Requirement::None, "none", "Any case that ran and has no witness"))};
};

struct GeneratorFlags {
  GeneratorOptions options(unsigned indexWidth, const Extensions &extensions) const;

  cl::list<std::string> dialects{"dialects",
                                 cl::desc("Generate only ops of these dialects (default: all)"),
                                 cl::value_desc("a,b"), cl::CommaSeparated};
  cl::opt<std::string> aim{
      "aim", cl::value_desc("kind"),
      cl::desc("Generate modules that exercise one kind of pass: constants, const-exprs, globals, "
               "ranges, regions or sinking (default: a mix)")};
};

struct JsonFlag : cl::opt<bool> {
  JsonFlag() : opt("json", cl::desc("Print the report as one JSON object")) {}
};

} // namespace assay
