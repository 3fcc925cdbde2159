#include "harness/suite/LitRuns.h"

#include "harness/suite/LitScript.h"
#include "harness/transform/OptArgument.h"
#include "harness/transform/PipelineText.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;
using Obstacle = LitRun::Obstacle;
using Words = llvm::ArrayRef<std::string>;

/// A command without what the shell and lit wrap around it.
struct Command {
  std::string program;
  /// A file that it gets as standard input is among them.
  std::vector<std::string> arguments;
  /// Where -o or the shell sends what it prints.
  std::string output;
  bool isNegated = false;
};

Command unwrap(Words words) {
  static const llvm::Regex redirection("^([0-9&]?>>?|--?o=|--?o$)");
  Command command;
  while (!words.empty()) {
    StringRef word = words.consume_front();
    if (llvm::SmallVector<StringRef, 2> sign; redirection.match(word, &sign)) {
      word.consume_front(sign.front());
      if (word.empty() && !words.empty())
        word = words.consume_front();
      if (!sign.front().starts_with('2'))
        command.output = word;
    } else if (word.consume_front("<") || !command.program.empty()) {
      command.arguments.push_back(word.str());
    } else if (word == "not" || word == "!") {
      command.isNegated = true;
    } else if (word != "env" && !word.starts_with('-') && !word.contains('=')) {
      command.program = llvm::sys::path::filename(word.ltrim('('));
    }
  }
  return command;
}

/// Those of `mlir-opt` that have no bearing on what the passes do.
bool isDriverFlag(StringRef name) {
  constexpr std::array<StringRef, 15> names = {"allow-unregistered-dialect",
                                               "color",
                                               "debug",
                                               "debug-only",
                                               "dump-pass-pipeline",
                                               "elide-resource-data-from-bytecode",
                                               "emit-bytecode",
                                               "emit-bytecode-version",
                                               "irdl-file",
                                               "load-dialect-plugin",
                                               "load-pass-plugin",
                                               "no-implicit-module",
                                               "output-split-marker",
                                               "profile-actions-to",
                                               "stats"};
  return llvm::is_contained(names, name) || name.starts_with("mlir-") ||
         name.starts_with("verify-") || name.starts_with("remarks-") || name.starts_with("log-");
}

class RunFinder {
public:
  RunFinder(StringRef fileText, StringRef path, const Accused &runner)
      : fileText(fileText), path(path), runner(runner) {}

  /// It has no stages and no obstacle unless the pipe runs passes.
  LitRun read(const LitPipe &pipe) {
    run = {.line = pipe.line};
    bool carriesFile = false;
    for (const std::string &text : pipe.commands) {
      if (StringRef(text).trim().empty())
        continue;
      llvm::Expected<std::vector<std::string>> words = splitWords(text);
      if (!words) {
        obstruct(Obstacle::Unreadable, llvm::toString(words.takeError()));
        break;
      }
      if (!follow(unwrap(*words), carriesFile))
        break;
    }
    return std::move(run);
  }

private:
  /// False once the file has gone into a program that does something else with it.
  bool follow(const Command &command, bool &carriesFile) {
    if (command.program == "split-file" && llvm::is_contained(command.arguments, "%s"))
      partsFolder = command.arguments.back() + "/";
    const bool isDriver = isOptDriver(command.program);
    if (!isDriver && command.program != "cat" && command.program != "tee") {
      carriesFile = false;
      written.erase(command.output);
      return run.stages.empty();
    }
    carriesFile = carriesFile || takesUpFile(command.arguments);
    if (isDriver)
      readFlags(command.arguments);
    if (!run.stages.empty() && command.isNegated)
      obstruct(Obstacle::NotApplicable, "it expects " + command.program + " to fail");
    if (!carriesFile && (!run.stages.empty() || run.obstacle != Obstacle::None)) {
      run.obstacle = Obstacle::NotApplicable;
      run.explanation = "its passes get something else than the file as it stands";
    }
    written.erase(command.output);
    if (carriesFile && !command.output.empty())
      written[command.output] = run;
    return true;
  }

  bool isOptDriver(StringRef program) const {
    static const llvm::Regex usualName(R"([-_{%]opt(-[0-9]+)?(\.exe|\})?$)");
    return usualName.match(program) ||
           (runner.tool() &&
            program == llvm::sys::path::filename(runner.tool()->command().words().front()));
  }

  bool takesUpFile(Words arguments) {
    for (StringRef word : arguments) {
      if (const auto earlier = written.find(word); earlier != written.end()) {
        const unsigned line = run.line;
        run = earlier->second;
        run.line = line;
        return true;
      }
      if (word == "%s")
        return true;
      if (!partsFolder.empty() && word.consume_front(partsFolder) &&
          !findFilePart(fileText, word).empty()) {
        run.cutting.filePart = word;
        return true;
      }
    }
    return false;
  }

  void readFlags(Words arguments) {
    while (!arguments.empty()) {
      const OptArgument argument = OptArgument::take(arguments);
      const auto &[word, name, value] = argument;
      if (static const llvm::Regex path("^%[sSptT]($|[^a-zA-Z_])");
          word.starts_with('%') && !path.match(word))
        obstructForSubstitution(word);
      if (name.empty())
        continue;

      if (argument.isPipeline())
        addPipeline(value);
      else if (name == "split-input-file")
        run.cutting.marker = value.empty() ? StringRef(splitMarker) : value.trim();
      else if (name == "verify-each" && (value == "0" || value.equals_insensitive("false")))
        obstruct(Obstacle::NotApplicable, "it turns the verifier off");
      else if (runner.knowsPass(name))
        addStage(argument.asStage());
      else if (!isDriverFlag(name) && !isGivenByUser(word))
        obstructForLackOf(name);
    }
  }

  void addPipeline(StringRef text) {
    text = text.trim();
    // At the top, `any` is the module itself.
    if (text.starts_with("any(") && text.ends_with(')'))
      text = text.drop_front(4).drop_back();
    for (const std::string &stage : splitPipeline(text))
      if (const std::string name = passNameOf(stage); runner.knowsPass(name))
        addStage(stage);
      else
        obstructForLackOf(name);
  }

  void addStage(StringRef stage) {
    const StringRef parent = llvm::sys::path::parent_path(path);
    auto [expanded, rest] = std::pair(stage.split('%').first.str(), stage.substr(stage.find('%')));
    while (!rest.empty()) {
      if (rest.consume_front("%s"))
        expanded += path;
      else if (rest.consume_front("%S") || rest.consume_front("%p"))
        expanded += parent.empty() ? "." : parent;
      else
        return obstructForSubstitution(stage);
      expanded += rest.split('%').first;
      rest = rest.substr(rest.find('%'));
    }
    run.stages.push_back(std::move(expanded));
  }

  bool isGivenByUser(StringRef flag) const {
    return runner.tool() && llvm::any_of(runner.tool()->command().words(), [&](StringRef word) {
             return word.ltrim('-') == flag.ltrim('-');
           });
  }

  void obstructForSubstitution(StringRef word) {
    obstruct(Obstacle::Unreadable, "only lit knows the substitution in '" + word.str() + "'");
  }

  void obstructForLackOf(StringRef name) {
    obstruct(Obstacle::Unreadable,
             "'" + name.str() + "' is no pass that " +
                 (runner.tool() ? "the tool lists; if it is another flag, add it to --tool"
                                : "Assay knows; load its plugin, or name your program in --tool"));
  }

  void obstruct(Obstacle obstacle, std::string explanation) {
    if (run.obstacle != Obstacle::None)
      return;
    run.obstacle = obstacle;
    run.explanation = std::move(explanation);
  }

  StringRef fileText;
  StringRef path;
  const Accused &runner;
  /// Where `split-file` has put the parts. Empty before it has run.
  std::string partsFolder;
  /// The files that earlier lines have made of this one, and how.
  llvm::StringMap<LitRun> written;
  LitRun run;
};

} // namespace

std::vector<StringRef> Cutting::operator()(StringRef text) const {
  if (!filePart.empty())
    text = findFilePart(text, filePart);
  return marker.empty() ? std::vector{text} : cutAt(text, marker);
}

std::vector<LitRun> findLitRuns(StringRef text, StringRef path, const Accused &runner) {
  std::vector<LitRun> runs;
  RunFinder finder(text, path, runner);
  for (const LitPipe &pipe : readLitScript(text)) {
    LitRun run = finder.read(pipe);
    const auto isSame = [&](const LitRun &other) {
      return std::tie(run.cutting, run.stages, run.explanation) ==
             std::tie(other.cutting, other.stages, other.explanation);
    };
    if ((!run.stages.empty() || run.obstacle != Obstacle::None) && llvm::none_of(runs, isSame))
      runs.push_back(std::move(run));
  }
  return runs;
}

} // namespace assay
