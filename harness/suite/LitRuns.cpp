#include "harness/suite/LitRuns.h"

#include "harness/suite/LitScript.h"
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
  bool isNegated = false;
};

Command unwrap(Words words) {
  static const llvm::Regex redirection("^[0-9&]?>>?");
  Command command;
  while (!words.empty()) {
    StringRef word = words.consume_front();
    if (llvm::SmallVector<StringRef, 1> sign; redirection.match(word, &sign)) {
      if (sign.front() == word && !words.empty())
        words.consume_front();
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
  RunFinder(StringRef path, const Accused &runner) : path(path), runner(runner) {}

  /// It has no stages and no obstacle unless the pipe runs passes on the file.
  LitRun read(const LitPipe &pipe) {
    run = {.line = pipe.line};
    bool carriesFile = false;
    for (const std::string &text : pipe.commands) {
      if (StringRef(text).trim().empty())
        break;
      llvm::Expected<std::vector<std::string>> words = splitWords(text);
      if (!words) {
        obstruct(Obstacle::Unreadable, llvm::toString(words.takeError()));
        break;
      }
      const Command command = unwrap(*words);
      if (command.program == "split-file" && llvm::is_contained(command.arguments, "%s"))
        partsFolder = command.arguments.back() + "/";
      if (command.program != "cat" && !isOptDriver(command.program))
        break;
      if (!carriesFile && !namesFile(command.arguments))
        break;
      carriesFile = true;
      if (command.isNegated)
        obstruct(Obstacle::MeantToFail, "it expects " + command.program + " to fail");
      if (command.program != "cat")
        readFlags(command.arguments);
    }
    return std::move(run);
  }

private:
  bool isOptDriver(StringRef program) const {
    static const llvm::Regex usualName(R"([-_{%]opt(-[0-9]+)?(\.exe|\})?$)");
    return usualName.match(program) ||
           (runner.tool() &&
            program == llvm::sys::path::filename(runner.tool()->command().words().front()));
  }

  bool namesFile(Words arguments) {
    StringRef previous;
    for (StringRef word : arguments) {
      if (std::exchange(previous, word) == "-o")
        continue;
      if (word == "%s")
        return true;
      if (!partsFolder.empty() && word.consume_front(partsFolder)) {
        run.cutting.filePart = word;
        return true;
      }
    }
    return false;
  }

  void readFlags(Words arguments) {
    while (!arguments.empty()) {
      const StringRef word = arguments.consume_front();
      auto [name, value] = word.ltrim('-').split('=');
      if (!word.starts_with('-') || name.empty())
        continue;
      const bool isPipeline = name == "pass-pipeline" || name == "p";
      if ((isPipeline || name == "o") && !word.contains('=') && !arguments.empty())
        value = arguments.consume_front();

      if (isPipeline)
        addPipeline(value);
      else if (name == "split-input-file")
        run.cutting.marker = value.empty() ? StringRef(splitMarker) : value.trim();
      else if (name == "verify-each" && (value == "0" || value.equals_insensitive("false")))
        obstruct(Obstacle::MeantToFail, "it turns the verifier off");
      else if (runner.knowsPass(name))
        addStage((value.empty() ? name : name + "{" + value + "}").str());
      else if (name != "o" && !isDriverFlag(name) && !isGivenByUser(word))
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
        return obstruct(Obstacle::Unreadable,
                        "only lit knows the substitution in '" + stage.str() + "'");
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

  StringRef path;
  const Accused &runner;
  /// Where `split-file` has put the parts. Empty before it has run.
  std::string partsFolder;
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
  RunFinder finder(path, runner);
  for (const LitPipe &pipe : readLitScript(text)) {
    LitRun run = finder.read(pipe);
    const auto isSame = [&](const LitRun &other) {
      return std::tie(run.cutting, run.stages, run.explanation) ==
             std::tie(other.cutting, other.stages, other.explanation);
    };
    // A part that the file lacks is one that an earlier line has written.
    const bool hasInput =
        run.cutting.filePart.empty() || !findFilePart(text, run.cutting.filePart).empty();
    if (hasInput && (!run.stages.empty() || run.obstacle != Obstacle::None) &&
        llvm::none_of(runs, isSame))
      runs.push_back(std::move(run));
  }
  return runs;
}

} // namespace assay
