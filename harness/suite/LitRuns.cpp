#include "harness/suite/LitRuns.h"

#include "harness/input/Files.h"
#include "harness/suite/LitScript.h"
#include "harness/transform/PipelineText.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

namespace paths = llvm::sys::path;
using llvm::StringRef;
using Obstacle = LitRun::Obstacle;
using Words = llvm::ArrayRef<std::string>;

/// The flags of `mlir-opt` whose value may be the next word.
constexpr std::array<StringRef, 5> flagsWithValue = {"emit-bytecode-version", "irdl-file",
                                                     "load-dialect-plugin", "load-pass-plugin",
                                                     "profile-actions-to"};

/// Whether this is a flag of `mlir-opt` that does not affect what the passes do.
bool isDriverFlag(StringRef name) {
  constexpr std::array<StringRef, 10> names = {"allow-unregistered-dialect",
                                               "color",
                                               "debug",
                                               "debug-only",
                                               "dump-pass-pipeline",
                                               "elide-resource-data-from-bytecode",
                                               "emit-bytecode",
                                               "no-implicit-module",
                                               "output-split-marker",
                                               "stats"};
  return llvm::is_contained(names, name) || llvm::is_contained(flagsWithValue, name) ||
         name.starts_with("mlir-") || name.starts_with("verify-") || name.starts_with("remark") ||
         name.starts_with("log-");
}

bool hasFlag(Words words, StringRef name) {
  return llvm::any_of(words, [&](StringRef word) { return OptArgument::flagName(word) == name; });
}

bool loadsDialects(Words words) {
  return hasFlag(words, "load-dialect-plugin") || hasFlag(words, "irdl-file");
}

/// Whether the program's arguments are only text, even if they look like passes.
bool onlyHandlesText(StringRef program) {
  constexpr std::array<StringRef, 5> names = {"FileCheck", "echo", "grep", "printf", "sed"};
  return llvm::is_contained(names, program);
}

bool isTemporary(StringRef path) {
  static const llvm::Regex temporary("^%[tT]($|[^a-zA-Z_])");
  return temporary.match(path);
}

/// What a pipe or a file is known to hold.
struct Contents {
  enum class Source : uint8_t {
    /// The test itself, after the passes of `run`.
    Test,
    /// Another file, or the output of a program that is not an opt driver.
    Elsewhere,
    Unknown,
  };

  Source source = Source::Elsewhere;
  LitRun run = {};
};

using Source = Contents::Source;

/// Interprets a script abstractly, without running anything. It tracks which pipes and files hold
/// the test's text, and which passes have been applied to it, and adds each pipeline to `runs`.
class RunFinder {
public:
  RunFinder(StringRef fileText, StringRef path, const TransformUnderTest &transform,
            std::vector<LitRun> &runs)
      : fileText(fileText), path(path), transform(transform), runs(runs) {
    wholePath = path;
    std::ignore = llvm::sys::fs::make_absolute(wholePath);
    folder = paths::parent_path(wholePath);
  }

  void read(const LitPipe &pipe) {
    line = pipe.line;
    piped = {};
    for (const std::string &each : pipe.commands) {
      commandText = StringRef(each).trim();
      const std::optional<std::vector<std::string>> words =
          llvm::expectedToOptional(splitWords(commandText));
      if (words && pipe.isResolved) {
        follow(LitCommand::of(*words));
        continue;
      }
      endPipe();
      if (hidesPasses(each))
        addNotUnderstood(pipe.isResolved ? "a quote is never closed"
                                         : "an %if is malformed, or the file has too many");
    }
    endPipe();
  }

private:
  void follow(const LitCommand &command) {
    Contents output;
    if (isOptDriver(command.program)) {
      output = runDriver(command);
    } else if (command.program == "cat") {
      output = inputOf(command, command.arguments);
    } else if (command.program == "tee") {
      output = inputOf(command, {});
      for (const std::string &file : command.arguments)
        files[locate(file)] = output;
    } else {
      endPipe();
      runOther(command);
    }
    piped = output;
    if (!command.output.empty()) {
      files[locate(command.output)] = command.appends ? Contents() : output;
      endPipe();
    }
  }

  /// Records the pipeline that the pipe's contents went through, since they go no further.
  void endPipe() { add(std::exchange(piped, {}).run); }

  void add(LitRun found) {
    if (found.stages.empty() && found.obstacle == Obstacle::None)
      return;
    const auto same = llvm::find_if(runs, [&](const LitRun &other) {
      return std::tie(found.split, found.stages, found.explanation) ==
             std::tie(other.split, other.stages, other.explanation);
    });
    const auto later =
        llvm::find_if(runs, [&](const LitRun &other) { return other.line > found.line; });
    if (same == runs.end())
      runs.insert(later, std::move(found));
    else
      same->otherDialects = std::max(same->otherDialects, found.otherDialects);
  }

  void addNotUnderstood(std::string explanation) {
    run = {.line = line};
    obstruct(Obstacle::NotUnderstood, std::move(explanation));
    add(run);
  }

  void runOther(const LitCommand &command) {
    const StringRef program = command.program;
    std::vector<std::string> operands;
    llvm::copy_if(command.arguments, std::back_inserter(operands),
                  [](StringRef word) { return !word.starts_with('-'); });
    if ((program == "cd" || program == "pushd") && operands.size() == 1) {
      folder = locate(operands.front());
    } else if (program == "split-file" && operands.size() == 2) {
      const bool isOfTest = locate(operands.front()) == locate("%s");
      (isOfTest ? partsFolder : otherFolder) = locate(operands.back()) + "/";
    } else if ((program == "cp" || program == "mv" || program == "ln") && operands.size() > 1) {
      copy(llvm::ArrayRef(operands).drop_back(), operands.back());
    } else if (program == "sed" && hasFlag(command.arguments, "i")) {
      for (const std::string &file : operands)
        files[locate(file)] = {};
    } else if (!onlyHandlesText(program) && !command.mustFail &&
               hidesPasses(llvm::join(command.arguments, " "))) {
      addNotUnderstood("'" + command.program +
                       "' seems to run passes, and Assay does not know how; if it is built like "
                       "mlir-opt, name it in --tool");
    }
  }

  /// `target` may be a file or a folder, so both readings are recorded.
  void copy(Words sources, const std::string &target) {
    for (const std::string &source : sources) {
      const Contents contents = contentsOf(source);
      files[locate(target)] = contents;
      files[locate(target + "/" + paths::filename(locate(source)).str())] = contents;
    }
  }

  /// Whether a command that cannot be interpreted names a pass, or an opt driver with a flag that
  /// may be a pass.
  bool hidesPasses(StringRef text) const {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \t'\"`()");
    bool hasDriver = false;
    for (const StringRef word : words) {
      const StringRef name = OptArgument::flagName(word);
      if (name.empty())
        hasDriver |= isOptDriver(paths::filename(word));
      else if (name == "pass-pipeline" || transform.knowsPass(name) ||
               (hasDriver && !isDriverFlag(name) && name != "o" && name != "split-input-file"))
        return true;
    }
    return false;
  }

  bool isOptDriver(StringRef program) const {
    static const llvm::Regex usualName(R"([-_{%]opt(-[0-9]+)?(\.exe|\})?$)");
    return usualName.match(program) ||
           (transform.tool() &&
            program == paths::filename(transform.tool()->command().words().front()));
  }

  /// The canonical path of a file. It starts with `%` if only lit knows where the file is.
  std::string locate(StringRef word) const {
    llvm::SmallString<128> place(substitutePaths(word, wholePath));
    if (!place.starts_with("/") && !place.starts_with("%"))
      place = folder + "/" + place.str().str();
    paths::remove_dots(place, /*remove_dot_dot=*/true);
    return place.starts_with("/") ? resolvedPath(place) : place.str().str();
  }

  Contents contentsOf(StringRef word) const {
    const std::string place = locate(word);
    if (const auto written = files.find(place); written != files.end())
      return written->second;
    if (place == locate("%s"))
      return {Source::Test};
    if (StringRef part = place; !partsFolder.empty() && part.consume_front(partsFolder) &&
                                !findFilePart(fileText, part).empty())
      return {Source::Test, {.split = {.filePart = part.str()}}};
    const bool isOtherPart = !otherFolder.empty() && place.starts_with(otherFolder);
    return {isOtherPart || llvm::sys::fs::exists(place) ? Source::Elsewhere : Source::Unknown};
  }

  /// What a command reads: one of `operands`, or else its standard input.
  Contents inputOf(const LitCommand &command, Words operands) {
    std::vector<Contents> named;
    for (const StringRef word : operands)
      if (!word.starts_with('-') && word != "/dev/stdin")
        named.push_back(contentsOf(word));
    if (named.empty() && command.input.empty())
      return piped;
    endPipe();
    if (!command.input.empty())
      named.push_back(contentsOf(command.input));
    return *llvm::min_element(named, [](const Contents &left, const Contents &right) {
      return left.source < right.source;
    });
  }

  Contents runDriver(const LitCommand &command) {
    run = {.line = line};
    const std::vector<std::string> operands = readFlags(command.arguments);
    Contents contents = inputOf(command, operands);
    // An obstacle to the earlier passes of a pipe blocks these too.
    if (contents.run.obstacle != Obstacle::None)
      return contents;
    const bool runsPasses = !run.stages.empty() || run.obstacle != Obstacle::None;
    if (!runsPasses) {
      if (!run.split.marker.empty())
        contents.run.split.marker = run.split.marker;
      return contents;
    }

    if (command.mustFail || contents.source == Source::Elsewhere) {
      run.obstacle = Obstacle::None;
      obstruct(Obstacle::NotApplicable, command.mustFail
                                            ? "the RUN line expects " + command.program + " to fail"
                                            : "the passes do not run on the file as it is written");
    } else if (contents.source == Source::Unknown) {
      obstruct(Obstacle::NotUnderstood, "Assay cannot tell where the RUN line's input comes from");
    }
    if (run.obstacle != Obstacle::None) {
      endPipe();
      return {Source::Elsewhere, run};
    }

    LitRun &whole = contents.run;
    whole.line = line;
    llvm::append_range(whole.stages, run.stages);
    if (!run.split.marker.empty())
      whole.split.marker = run.split.marker;
    whole.otherDialects = std::max(whole.otherDialects, otherDialectsOf(command));
    return contents;
  }

  LitRun::Dialects otherDialectsOf(const LitCommand &command) const {
    using enum LitRun::Dialects;
    const Tool *tool = transform.tool();
    // A test that passes without this flag holds only ops that its program has registered.
    if (!hasFlag(command.arguments, "allow-unregistered-dialect") ||
        (loadsDialects(command.arguments) && !(tool && loadsDialects(tool->command().words()))))
      return Any;
    if (static const llvm::Regex stock("^[%{]*mlir[-_]opt[-0-9}]*$"); stock.match(command.program))
      return OfMlirTests;
    return tool || command.program == "assay-opt" ? None : Any;
  }

  /// Adds the passes among `arguments` to `run`, and returns the words that are not flags.
  std::vector<std::string> readFlags(Words arguments) {
    std::vector<std::string> operands;
    while (!arguments.empty()) {
      const OptArgument argument = OptArgument::take(arguments);
      const auto &[word, name, value] = argument;
      if (name.empty()) {
        operands.push_back(word.str());
        checkOperand(word);
      } else if (argument.isPipeline()) {
        addPipeline(value);
      } else if (name == "split-input-file") {
        run.split.marker = value.empty() ? StringRef(splitMarker) : value.trim();
      } else if (name == "verify-each" && (value == "0" || value.equals_insensitive("false"))) {
        obstruct(Obstacle::NotApplicable, "the RUN line turns the verifier off");
      } else if (transform.knowsPass(name)) {
        addStage(argument.asStage());
      } else if (!isDriverFlag(name) && !isGivenByUser(word)) {
        obstructForLackOf(name);
      } else if (llvm::is_contained(flagsWithValue, name) && !word.contains('=') &&
                 !arguments.empty()) {
        arguments.consume_front();
      }
    }
    return operands;
  }

  /// Refuses a substitution, a variable or a response file, since any of them may hide passes.
  void checkOperand(StringRef word) {
    const std::string place = substitutePaths(word, wholePath);
    if (word.starts_with('$') || word.starts_with('@') || word.starts_with('`'))
      obstruct(Obstacle::NotUnderstood, "Assay does not expand '" + word.str() + "'");
    else if (place.starts_with('%') && !isTemporary(place) &&
             contentsOf(word).source == Source::Unknown)
      obstructForSubstitution(word);
  }

  void addPipeline(StringRef text) {
    text = text.trim();
    // At the top level, `any` is the module itself.
    if (text.starts_with("any(") && text.ends_with(')'))
      text = text.drop_front(4).drop_back();
    for (const std::string &stage : splitPipeline(text))
      if (const std::string name = passNameOf(stage); transform.knowsPass(name))
        addStage(stage);
      else if (StringRef(name).contains('%'))
        obstructForSubstitution(name);
      else
        obstructForLackOf(name);
  }

  void addStage(StringRef stage) {
    std::string expanded = substitutePaths(stage, path);
    if (const std::string option = findOptionThatWrites(expanded); !option.empty())
      obstruct(Obstacle::NotUnderstood, "the option '" + option + "' in '" + stage.str() +
                                            "' may write a file; --passes runs it if you name it");
    // A `%` in the test's own path is not a substitution.
    else if (StringRef(substitutePaths(stage, "a/b")).contains('%'))
      obstructForSubstitution(stage);
    else
      run.stages.push_back(std::move(expanded));
  }

  bool isGivenByUser(StringRef flag) const {
    return transform.tool() &&
           llvm::any_of(transform.tool()->command().words(),
                        [&](StringRef word) { return word.ltrim('-') == flag.ltrim('-'); });
  }

  void obstructForSubstitution(StringRef word) {
    obstruct(Obstacle::NotUnderstood, "only lit knows the substitution in '" + word.str() + "'");
  }

  void obstructForLackOf(StringRef name) {
    obstruct(Obstacle::MissingPass,
             "'" + name.str() + "' is no pass that " +
                 (transform.tool()
                      ? "the tool lists; if it is another flag, add it to --tool"
                      : "Assay knows; load its plugin with --load-pass-plugin, or name "
                        "your program in --tool"));
  }

  void obstruct(Obstacle obstacle, std::string explanation) {
    if (run.obstacle != Obstacle::None)
      return;
    run.obstacle = obstacle;
    run.explanation = std::move(explanation);
    run.command = commandText;
  }

  StringRef fileText;
  StringRef path;
  llvm::SmallString<128> wholePath;
  const TransformUnderTest &transform;
  std::vector<LitRun> &runs;

  /// The script's working folder.
  std::string folder;
  /// Where `split-file` has put the parts of the test, and of another file. Empty until it has.
  std::string partsFolder;
  std::string otherFolder;
  /// The files that earlier commands have written.
  llvm::StringMap<Contents> files;

  unsigned line = 0;
  StringRef commandText;
  /// What the previous command has written to the pipe.
  Contents piped;
  /// The passes and the obstacle of the current command alone.
  LitRun run;
};

} // namespace

bool LitRun::mayKnow(StringRef dialect) const {
  const bool isOfMlirTests = dialect == "test" || dialect.starts_with("test_");
  return otherDialects == Dialects::Any ||
         (otherDialects == Dialects::OfMlirTests && isOfMlirTests);
}

std::vector<StringRef> CaseSplit::operator()(StringRef text) const {
  if (!filePart.empty())
    text = findFilePart(text, filePart);
  return marker.empty() ? std::vector{text} : splitAt(text, marker);
}

std::vector<LitRun> findLitRuns(StringRef text, StringRef path,
                                const TransformUnderTest &transform) {
  std::vector<LitRun> runs;
  for (const LitScript &script : readLitScripts(text)) {
    RunFinder finder(text, path, transform, runs);
    for (const LitPipe &pipe : script)
      finder.read(pipe);
  }
  return runs;
}

} // namespace assay
